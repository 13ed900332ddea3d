import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { promiseHooks } from "node:v8";
import type { SerialPort } from "serialport";
import type { Clock } from "../ports/clock.ts";
import { SerialError } from "../ports/serial.ts";
import type { Serial, SerialConnection, SerialDevice, SerialFault } from "../ports/serial.ts";
import { messageOf } from "../words/english.ts";

const LIST_TIMEOUT_MS = 5000;
/** A device's USB numbers arrive a moment after it does. */
const SETTLE_MS = 2000;
const FRESH_MS = 5000;

type ListedPort = Awaited<ReturnType<typeof SerialPort.list>>[number];

/** Windows gives capitals, and for some drivers has the numbers only inside the device's id. */
function usbIdOf({ vendorId, productId, pnpId = "" }: ListedPort) {
  const vendor = vendorId || /VID_([\da-f]{4})/i.exec(pnpId)?.[1];
  const product = productId || /PID_([\da-f]{4})/i.exec(pnpId)?.[1];
  return vendor && product ? `${vendor}:${product}`.toLowerCase() : undefined;
}

/** For a device with none, Windows makes one up from the socket, with "&" in it. */
const serialNumberOf = ({ serialNumber }: ListedPort) =>
  serialNumber && !serialNumber.includes("&") ? serialNumber : undefined;

/** A Mac with the maker's driver beside Apple's lists one socket under two names. */
function isSecondName(port: ListedPort, index: number, ports: ListedPort[]): boolean {
  if (!port.path.startsWith("/dev/tty.") || !port.locationId) return false;
  return ports.findIndex((other) => other.locationId === port.locationId) < index;
}

/** Each USB device in serialport's list, once. */
export function usbDevices(listed: ListedPort[]): SerialDevice[] {
  return listed
    .filter((port) => port.path && usbIdOf(port))
    .filter((...entry) => !isSecondName(...entry))
    .map((port) => ({
      path: port.path,
      usbId: usbIdOf(port) ?? "",
      serialNumber: serialNumberOf(port),
    }));
}

async function listNow(): Promise<SerialDevice[]> {
  const { SerialPort } = await import("serialport");
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("no answer")), LIST_TIMEOUT_MS);
    void SerialPort.list()
      .then(usbDevices)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

const devicesChangedAt = () =>
  process.platform === "linux"
    ? statSync("/dev", { throwIfNoEntry: false })?.mtimeMs
    : performance.now();

/**
 * Linux lists ports by dumping its whole device database, which would keep an idle laptop warm. So
 * there an answer, or a failure, stands for a while if no device has come or gone.
 */
export function cachedList(clock: Clock, list = listNow, changedAt = devicesChangedAt) {
  let change = { mark: changedAt(), seenAt: -Infinity };
  let last: { devices: Promise<SerialDevice[]>; at: number } | undefined;
  return (): Promise<SerialDevice[]> => {
    const now = clock.now();
    const mark = changedAt();
    if (mark !== change.mark) change = { mark, seenAt: now };
    if (!last || last.at < change.seenAt + SETTLE_MS || now - last.at >= FRESH_MS) {
      last = { devices: list(), at: now };
    }
    return last.devices;
  };
}

/** Linux shows what is on the USB bus even when no driver has made a port of it. */
export function usbIdsOnBus(folder = "/sys/bus/usb/devices"): string[] {
  const attempt = <Value>(read: () => Value[]): Value[] => {
    try {
      return read();
    } catch {
      return []; // Another system, or an entry that is not a device.
    }
  };
  return attempt(() => readdirSync(folder)).flatMap((device) =>
    attempt(() => {
      const read = (file: string) => readFileSync(join(folder, device, file), "utf8").trim();
      return [`${read("idVendor")}:${read("idProduct")}`];
    }),
  );
}

/** serialport gives no codes, only the system's words. The first match counts. */
const FAULTS: [SerialFault, RegExp][] = [
  ["missing", /no such (file|device)|not found|not configured|not a directory/i],
  // Windows has no permissions on ports: it denies access when another program has one open.
  ["busy", /cannot lock|busy|temporarily unavailable|access (is )?denied/i],
  ["permission", /permission denied|not permitted/i],
  ["not-serial", /inappropriate ioctl|is a directory|GetCommState/i],
  // Windows' error 31, "a device is not functioning": avrdudes/avrdude#1328.
  ["driver", /error code 31\b/i],
];

/** Node 24 does not need it today, but still takes changes from 26. */
const FIRST_NODE_TO_WAKE = 24;

export function nodeSerial(clock: Clock): Serial {
  return { list: cachedList(clock), open };
}

export function serialError(path: string, error: unknown, platform = process.platform) {
  const said = messageOf(error);
  const [fault = "unknown"] = FAULTS.find(([, words]) => words.test(said.replace(path, ""))) ?? [];
  return new SerialError(fault, said, platform === "linux" ? "linux" : "other");
}

async function open(path: string, baudRate: number): Promise<SerialConnection> {
  const port = await openPort(path, baudRate).catch((error: unknown) => {
    throw serialError(path, error);
  });
  const stopWaking = wakeOnSettling();
  let closing: Promise<void> | undefined;
  const connection: SerialConnection = {
    write: (bytes) => {
      if (port.isOpen) port.write(bytes);
    },
    onBytes: () => {},
    onGone: () => {},
    setLines: (lines) => new Promise((resolve) => port.set(lines, () => resolve())),
    close: () =>
      (closing ??= new Promise<void>((resolve) => port.close(() => resolve())).then(stopWaking)),
  };
  const gone = () => {
    if (closing) return;
    void connection.close();
    connection.onGone();
  };
  port.on("data", (bytes: Buffer) => connection.onBytes(bytes));
  port.on("error", gone);
  port.on("close", gone);
  return connection;
}

async function openPort(path: string, baudRate: number): Promise<SerialPort> {
  const { SerialPort } = await import("serialport");
  const port = new SerialPort({ path, baudRate, autoOpen: false });
  return new Promise((resolve, reject) =>
    port.open((error) => (error ? reject(error) : resolve(port))),
  );
}

/**
 * serialport's native code settles its promises where Node does not follow them up, and since Node
 * 26.4 they then wait for whatever runs next (serialport/node-serialport#3148). So each time that a
 * promise settles, something is made to run. A timer would do, but on Windows only every 16 ms.
 */
function wakeOnSettling(): () => void {
  if (parseInt(process.versions.node) < FIRST_NODE_TO_WAKE) return () => {};
  let due = false;
  return promiseHooks.onSettled(() => {
    if (!due) setImmediate(() => (due = false));
    due = true;
  }) as () => void;
}
