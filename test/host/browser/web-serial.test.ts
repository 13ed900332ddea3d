import { describe, expect, test, vi } from "vitest";
import { findBoards, portTrouble } from "../../../host/board/find-boards.ts";
import { webSerial } from "../../../host/browser/web-serial.ts";
import { systemClock } from "../../../host/node/clock.ts";
import { say } from "../../../host/words/english.ts";
import { standInOverMemory } from "../../support/memory-serial.ts";

const nameOf = (work) =>
  work.then(
    () => "no error",
    (error) => error.name,
  );

async function openPort() {
  const { serial, device } = standInOverMemory();
  const [port] = await serial.getPorts();
  await port.open({ baudRate: 57600 });
  return { serial, device, port };
}

describe("the stand-in follows the specification", () => {
  test("a port has streams and signals only while it is open, and opens only once", async () => {
    const { port } = await openPort();
    expect(await nameOf(port.open({ baudRate: 57600 }))).toBe("InvalidStateError");
    expect(await nameOf(port.setSignals({}))).toBe("TypeError");
    expect(await nameOf(port.writable.getWriter().write([1]))).toBe("TypeError");
    const other = (await openPort()).port;
    await other.close();
    expect([other.readable, other.writable]).toEqual([null, null]);
    expect(await nameOf(other.close())).toBe("InvalidStateError");
    expect(await nameOf(other.setSignals({ requestToSend: true }))).toBe("InvalidStateError");
    expect(await nameOf(other.open({ baudRate: 57600, bufferSize: 0 }))).toBe("TypeError");
  });

  test.each([
    ["reader", (port) => port.readable.getReader()],
    ["writer", (port) => port.writable.getWriter()],
  ])("a port does not close while its %s holds the lock", async (_, lock) => {
    const { port } = await openPort();
    lock(port);
    expect(() => lock(port)).toThrow(TypeError);
    expect(await nameOf(port.close())).toBe("TypeError");
  });

  test("an error on the line gives a new stream, and a pulled cable gives none", async () => {
    const { serial, device, port } = await openPort();
    const first = port.readable.getReader();
    device.fault("FramingError");
    expect(await nameOf(first.read())).toBe("FramingError");
    const [reader, writer] = [port.readable.getReader(), port.writable.getWriter()];
    device.unplug();
    expect(await nameOf(reader.read())).toBe("NetworkError");
    expect(await nameOf(writer.write(Uint8Array.of(1)))).toBe("NetworkError");
    expect([port.readable, port.writable, await serial.getPorts()]).toEqual([null, null, []]);
    expect(await nameOf(port.close())).toBe("no error");
    expect(await nameOf(port.open({ baudRate: 57600 }))).toBe("NetworkError");
  });
});

describe("the Serial port over Web Serial", () => {
  test.each(["BreakError", "FramingError", "ParityError", "BufferOverrunError", "UnknownError"])(
    "reads on after a %s",
    async (name) => {
      const { serial, device } = standInOverMemory();
      const port = await webSerial(serial, systemClock).open("USB 1", 57600);
      Object.assign(port, { onBytes: vi.fn(), onGone: vi.fn() });
      device.fault(name);
      device.send(Uint8Array.of(7));
      await expect.poll(() => port.onBytes).toHaveBeenCalledWith(Uint8Array.of(7));
      expect(port.onGone).not.toHaveBeenCalled();
      await port.close();
    },
  );

  test("sends all that was written before it closes, as it was when written", async () => {
    const { serial, device } = standInOverMemory();
    const port = await webSerial(serial, systemClock).open("USB 1", 57600);
    const [received, reused] = [[], new Uint8Array(1)];
    device.onBytes = (bytes) => received.push(...bytes);
    for (const byte of [1, 2, 3]) port.write(reused.fill(byte));
    await port.close();
    expect(received).toEqual([1, 2, 3]);
  });

  test("opens several boards, and one that is plugged back in takes its old name", async () => {
    const { serial, device, sockets } = standInOverMemory();
    const ports = webSerial(serial, systemClock);
    const listed = async () => (await ports.list()).map(({ path, usbId }) => `${path} ${usbId}`);
    sockets.plugIn("second", "0403:6001");
    expect(await listed()).toEqual(["USB 1 2341:0043", "USB 2 0403:6001"]);
    const opened = [await ports.open("USB 1", 57600), await ports.open("USB 2", 57600)];
    device.unplug();
    sockets.plugIn("back", "2341:0043");
    expect(await listed()).toEqual(["USB 2 0403:6001", "USB 1 2341:0043"]);
    await Promise.all(opened.map((port) => port.close()));
  });

  test("a port that another program holds is busy, and opens once it is free", async () => {
    const { serial, sockets } = standInOverMemory();
    const [ports, held] = [webSerial(serial, systemClock), await sockets.open("USB 1")];
    await expect(ports.open("USB 1", 57600)).rejects.toMatchObject({ fault: "busy" });
    await held.close();
    await (await ports.open("USB 1", 57600)).close();
  });

  test("a CH340 that will not open on Windows is put down to its driver, and an Uno is not", async () => {
    const troubleWith = async (usbId) => {
      const { serial, sockets } = standInOverMemory(usbId);
      await sockets.open("USB 1");
      const opening = webSerial(serial, systemClock, true).open("USB 1", 57600);
      return say(portTrouble("USB 1", await opening.catch((error) => error)).phrase);
    };
    expect(await troubleWith("1a86:7523")).toMatch(/known fault.*CH340.*3\.5\.2019\.1/);
    expect(await troubleWith("2341:0043")).toMatch(/^Another program/);
  });

  test("a granted port that is not on USB can be chosen, and is never taken for a board", async () => {
    const ports = webSerial(standInOverMemory(null).serial, systemClock);
    expect(await findBoards(ports)).toMatchObject({ boards: [], others: ["USB 1"] });
  });

  test("a browser without it has no ports", async () => {
    expect(await webSerial(undefined, systemClock).list()).toEqual([]);
  });
});
