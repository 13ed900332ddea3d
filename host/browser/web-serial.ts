import type { Clock } from "../ports/clock.ts";
import { SerialError, type Serial, type SerialConnection } from "../ports/serial.ts";

/** The default of 255 bytes is 44 ms of traffic, which a busy worker might overrun. */
const BUFFER_BYTES = 16_384;
/** A hung adapter may never finish sending. */
const CLOSING_MS = 2000;

const CH340 = "1a86:7523";

const hex = (id: number) => id.toString(16).padStart(4, "0");

/** Empty for a port that is not on USB. */
function usbIdOf(port: SerialPort): string {
  const { usbVendorId: vendor, usbProductId: product = 0 } = port.getInfo();
  return vendor === undefined ? "" : `${hex(vendor)}:${hex(product)}`;
}

/** The ports that the teacher has granted. A browser without Web Serial has none. */
export function webSerial(
  serial: Pick<Navigator["serial"], "getPorts"> | undefined,
  clock: Clock,
  isWindows = false,
): Serial {
  /** A browser gives ports no names. Each takes the lowest that is free, as a replugged one will. */
  const named = new Map<string, SerialPort>();

  async function look(): Promise<Map<string, SerialPort>> {
    // A browser that forbids ports is found out, and explained, when she tries to pick one.
    const granted = await serial?.getPorts().catch(() => []);
    const ports = (granted ?? []).filter((port) => port.connected !== false);
    for (const [path, port] of named) if (!ports.includes(port)) named.delete(path);
    for (let number = 1, port; (port = ports.find((one) => !isNamed(one))); number++) {
      if (!named.has(`USB ${number}`)) named.set(`USB ${number}`, port);
    }
    return named;
  }
  const isNamed = (port: SerialPort) => [...named.values()].includes(port);

  return {
    async list() {
      return [...(await look())].map(([path, port]) => ({ path, usbId: usbIdOf(port) }));
    },

    async open(path, baudRate) {
      const port = (await look()).get(path);
      if (!port) throw new SerialError("missing", "", "browser");
      try {
        await port.open({ baudRate, bufferSize: BUFFER_BYTES });
      } catch (error) {
        // Every cause gives the same error, so this is the likeliest for the kind of port.
        const likeliest = isWindows && usbIdOf(port) === CH340 ? "driver" : "busy";
        const fault = (await look()).get(path) === port ? likeliest : "missing";
        throw new SerialError(fault, (error as DOMException).message, "browser");
      }
      return connectionTo(port, clock);
    },
  };
}

function connectionTo(port: SerialPort, clock: Clock): SerialConnection {
  const writer = port.writable?.getWriter();
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  let closing: Promise<void> | undefined;

  function gone(): void {
    if (closing) return;
    void connection.close();
    connection.onGone();
  }

  /** A framing error, as when the chip restarts, ends one stream and the port offers another. */
  async function read(): Promise<void> {
    while (!closing && (reader = port.readable?.getReader())) {
      for (let piece; (piece = await reader.read().catch(() => null))?.value && !closing;) {
        try {
          connection.onBytes(piece.value);
        } catch (error) {
          reportError(error);
        }
      }
      reader.releaseLock();
    }
    gone();
  }

  /** A port refuses to close while either of its streams is locked. */
  async function release(): Promise<void> {
    await Promise.allSettled([reader?.cancel(), writer?.close()]);
    await reading;
    writer?.releaseLock();
    await port.close().catch(() => undefined);
  }

  const connection: SerialConnection = {
    write(bytes) {
      if (!closing) writer?.write(new Uint8Array(bytes)).catch(gone);
    },
    onBytes: () => {},
    onGone: () => {},
    async setLines({ dtr: dataTerminalReady, rts: requestToSend }) {
      if (!closing) await port.setSignals({ dataTerminalReady, requestToSend }).catch(() => {});
    },
    close: () =>
      (closing ??= new Promise((resolve) => {
        const cancel = clock.after(CLOSING_MS, resolve);
        void release().then(cancel).then(resolve);
      })),
  };
  const reading = Promise.resolve().then(read);
  return connection;
}
