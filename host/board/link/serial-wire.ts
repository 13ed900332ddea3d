import { BAUD_RATE } from "../pins.ts";
import type { Wire } from "./wire.ts";

export async function openSerialWire(path: string): Promise<Wire> {
  const { SerialPort } = await import("serialport");
  const port = new SerialPort({ path, baudRate: BAUD_RATE, autoOpen: false });
  await new Promise<void>((resolve, reject) =>
    port.open((error) => (error ? reject(error) : resolve())),
  );

  let closing: Promise<void> | undefined;
  const wire: Wire = {
    write: (bytes) => {
      if (port.isOpen) port.write(bytes);
    },
    onBytes: () => {},
    onGone: () => {},
    close: () => (closing ??= new Promise((resolve) => port.close(() => resolve()))),
  };
  port.on("data", (bytes: Buffer) => wire.onBytes(bytes));
  port.on("error", () => wire.onGone());
  port.on("close", () => wire.onGone());
  return wire;
}
