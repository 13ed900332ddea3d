import { promiseHooks } from "node:v8";
import type { SerialPort } from "serialport";
import type { Clock } from "../ports/clock.ts";
import {
  SerialError,
  type Serial,
  type SerialConnection,
  type SerialFault,
} from "../ports/serial.ts";
import { messageOf } from "../words/english.ts";
import { cachedList } from "./serial-list.ts";

/** serialport gives no codes, only the system's words. The first match counts. */
const FAULTS: [SerialFault, RegExp][] = [
  ["missing", /no such (file|device)|not found|not configured|not a directory/i],
  // Windows has no permissions on ports: it denies access when another program has one open.
  ["busy", /cannot lock|busy|temporarily unavailable|access (is )?denied/i],
  ["permission", /permission denied|not permitted/i],
  ["not-serial", /inappropriate ioctl|is a directory|GetCommState/i],
  // Windows' error 31, "a device is not functioning": avrdudes/avrdude#1328.
  ["driver", /SetCommState.*\b31\b/i],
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
