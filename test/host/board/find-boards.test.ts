import { expect, test } from "vitest";
import { findBoards } from "../../../host/board/find-boards.ts";
import { cachedList, usbDevices } from "../../../host/node/serial.ts";
import { say } from "../../../host/words/english.ts";

const listing = (...ports) => findBoards({ list: async () => usbDevices(ports) });
const usb = (path, id, more = {}) => {
  const [vendorId, productId] = id.split(":");
  return { path, vendorId, productId, ...more };
};

test.each([
  ["an Uno on Linux", usb("/dev/ttyACM0", "2341:0043"), true],
  ["an Uno on Windows", usb("COM3", "2A03:0043"), true],
  ["an Uno on a Mac", usb("/dev/tty.usbmodem1101", "2341:0243"), true],
  ["a CH340 clone on Windows", usb("COM12", "1A86:7523"), false],
  ["a CP210x clone on Linux", usb("/dev/ttyUSB0", "10c4:ea60"), false],
  ["an FTDI Nano on Windows", { path: "COM4", pnpId: "FTDIBUS\\VID_0403+PID_6001+A5\\0" }, false],
])("finds %s", async (_, port, certain) => {
  expect((await listing(port)).boards).toMatchObject([{ path: port.path, certain }]);
});

test("leaves other devices alone, and puts a genuine board first", async () => {
  const search = await listing(
    { path: "/dev/ttyS0" },
    { path: "/dev/tty.Bluetooth-Incoming-Port" },
    usb("whiteboard", "0b8c:0001"),
    usb("makey", "1b4f:2b75"),
    usb("clone", "1a86:7523"),
    usb("uno", "2341:0001"),
  );
  expect(search.boards.map((board) => board.path)).toEqual(["uno", "clone"]);
  expect(search.others).toEqual(["whiteboard", "makey"]);
});

test.each([
  ["2341:0043", "Arduino Uno", "uno"],
  ["2341:0062", "Arduino Uno Mini", "uno"],
  ["0d28:0204", "micro:bit", "radio"],
  ["2341:0074", "Arduino Nano R4", "portable"],
  ["2e8a:000f", "Raspberry Pi Pico", "portable"],
  ["2341:0042", "Arduino Mega", "portable"],
  ["2341:8036", "Arduino Leonardo", "portable"],
  ["2341:1002", "Arduino Uno R4", "portable"],
  ["2E8A:000A", "Raspberry Pi Pico", "portable"],
])("%s is an %s, for the %s sketch", async (id, name, sketch) => {
  expect((await listing(usb("COM3", id))).boards).toMatchObject([{ name, sketch }]);
});

test("a Mac's two names for one socket are one board, and two sockets are two", async () => {
  const { boards } = await listing(
    usb("/dev/tty.usbserial-110", "1a86:7523", { locationId: "00110000" }),
    usb("/dev/tty.wchusbserial110", "1a86:7523", { locationId: "00110000" }),
    usb("/dev/tty.usbserial-120", "1a86:7523", { locationId: "00120000" }),
  );
  expect(boards.map((board) => board.path.slice(9))).toEqual(["usbserial-110", "usbserial-120"]);
});

test("ports that cannot be listed are a problem with a way out, not an error", async () => {
  const search = await findBoards({
    list: () => Promise.reject(new Error("spawn udevadm ENOENT")),
  });
  expect(search.boards).toEqual([]);
  expect(say(search.problem)).toMatch(/udevadm.*--board/);
});

test("a standing search lists again when a device comes, and seldom otherwise", async () => {
  const state = { now: 0, mark: 1, listedAt: [] };
  const find = cachedList(
    { now: () => state.now },
    async () => state.listedAt.push(state.now),
    () => state.mark,
  );
  for (; state.now <= 12_000; state.now += 1000) {
    if (state.now === 7000) state.mark = 2;
    await find();
  }
  expect(state.listedAt).toEqual([0, 5000, 7000, 8000, 9000]);
});
