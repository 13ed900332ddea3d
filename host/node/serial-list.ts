import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Clock } from "../ports/clock.ts";
import type { SerialDevice } from "../ports/serial.ts";

const LIST_TIMEOUT_MS = 5000;
/** A device's USB numbers arrive a moment after it does. */
const SETTLE_MS = 2000;
const FRESH_MS = 5000;

interface ListedPort {
  path: string;
  vendorId?: string | undefined;
  productId?: string | undefined;
  serialNumber?: string | undefined;
  pnpId?: string | undefined;
  locationId?: string | undefined;
}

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
