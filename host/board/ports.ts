import { statSync } from "node:fs";
import type { Clock } from "../ports/clock.ts";
import { messageOf } from "../words/english.ts";

/** A port that may be an Uno or a Nano. */
export interface FoundBoard {
  path: string;
  /** What to call it when the teacher has to choose. */
  name: string;
  /** False for the general-purpose USB adapters that clones use, as other gadgets do too. */
  certain: boolean;
}

export interface BoardSearch {
  /** The certain ones first. */
  boards: FoundBoard[];
  /** The paths of the other USB serial devices, which are never opened unless they are named. */
  others: string[];
  /** Why the ports could not be listed, or null if they could. */
  problem: string | null;
}

interface ListedPort {
  path: string;
  vendorId?: string | undefined;
  productId?: string | undefined;
  pnpId?: string | undefined;
  locationId?: string | undefined;
}

const uno = { name: "Arduino Uno", certain: true };
const adapter = (chip: string) => ({ name: `Uno or Nano (${chip} adapter)`, certain: false });

/** By USB vendor and product. Megas, Leonardos and the R4 have other chips, and are left out. */
export const USB_BOARDS: Record<string, Omit<FoundBoard, "path">> = {
  "2341:0001": uno,
  "2341:0043": uno,
  "2341:0243": uno,
  "2a03:0043": uno,
  "1a86:7523": adapter("CH340"),
  "0403:6001": adapter("FTDI"),
  "10c4:ea60": adapter("CP210x"),
};

const LIST_TIMEOUT_MS = 5000;

/** Windows gives capitals, and for some drivers has the numbers only inside the device's id. */
export function usbId({ vendorId, productId, pnpId = "" }: Omit<ListedPort, "path">) {
  const vendor = vendorId || /VID_([\da-f]{4})/i.exec(pnpId)?.[1];
  const product = productId || /PID_([\da-f]{4})/i.exec(pnpId)?.[1];
  return vendor && product ? `${vendor}:${product}`.toLowerCase() : undefined;
}

/** A Mac with the maker's driver beside Apple's lists one socket under two names. */
function isSecondName(port: ListedPort, index: number, ports: ListedPort[]): boolean {
  if (!port.path.startsWith("/dev/tty.") || !port.locationId) return false;
  return ports.findIndex((other) => other.locationId === port.locationId) < index;
}

async function listPorts(): Promise<ListedPort[]> {
  const { SerialPort } = await import("serialport");
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("no answer")), LIST_TIMEOUT_MS);
    void SerialPort.list()
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** Tells boards from other devices by their USB numbers alone: it opens no port, and never rejects. */
export async function findBoards(list = listPorts): Promise<BoardSearch> {
  const search: BoardSearch = { boards: [], others: [], problem: null };
  try {
    const ports = (await list()).filter((port) => port.path && usbId(port));
    for (const [index, port] of ports.entries()) {
      if (isSecondName(port, index, ports)) continue;
      const board = USB_BOARDS[usbId(port) ?? ""];
      if (board) search.boards.push({ path: port.path, ...board });
      else search.others.push(port.path);
    }
    search.boards.sort((a, b) => Number(b.certain) - Number(a.certain));
  } catch (error) {
    const cause = messageOf(error);
    search.problem =
      `This computer's serial ports could not be listed (${cause}). ` +
      "Name the board's port instead, as in --board /dev/ttyACM0 or --board COM3.";
  }
  return search;
}

const devicesChangedAt = () =>
  process.platform === "linux"
    ? statSync("/dev", { throwIfNoEntry: false })?.mtimeMs
    : performance.now();

/**
 * `findBoards` for calling again and again. Linux answers by dumping its whole device database,
 * which would keep an idle laptop warm, so there an answer stands for a while if no device has
 * come or gone. Its USB numbers arrive a moment after a device does, hence the time to settle.
 */
export function boardFinder(clock: Clock, find = findBoards, changedAt = devicesChangedAt) {
  const SETTLE_MS = 2000;
  const FRESH_MS = 5000;
  let change = { mark: changedAt(), seenAt: -Infinity };
  let last: { search: BoardSearch; at: number } | undefined;
  return async (): Promise<BoardSearch> => {
    const now = clock.now();
    const mark = changedAt();
    if (mark !== change.mark) change = { mark, seenAt: now };
    if (!last || last.at < change.seenAt + SETTLE_MS || now - last.at >= FRESH_MS) {
      last = { search: await find(), at: now };
    }
    return last.search;
  };
}
