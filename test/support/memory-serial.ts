import { SerialError } from "../../host/ports/serial.ts";
import { serialStandIn } from "./relay/serial-stand-in.js";

/** The Serial port in memory. Bytes pass at once: whoever plays the device supplies any delay. */
export class MemorySerial {
  #sockets = new Map();

  /** Returns the device's end of the cable: set its `onBytes`, and `send` or `unplug`. */
  plugIn(path, usbId = "2341:0043", serialNumber?) {
    const socket = { usbId, serialNumber, connection: null };
    this.#sockets.set(path, socket);
    return (socket.device = {
      path,
      onBytes() {},
      send: (bytes) => socket.connection?.onBytes(bytes),
      unplug: () => {
        const { connection } = socket;
        socket.connection = null;
        this.#sockets.delete(path);
        connection?.onGone();
      },
    });
  }

  async list() {
    return [...this.#sockets].map(([path, { usbId, serialNumber }]) => ({
      path,
      usbId,
      serialNumber,
    }));
  }

  async open(path) {
    const socket = this.#sockets.get(path);
    if (!socket) throw new SerialError("missing", `No device at ${path}`);
    if (socket.connection) throw new SerialError("busy", `${path} is locked`);
    const isOpen = () => socket.connection === connection;
    const connection = {
      write: (bytes) => {
        if (isOpen()) socket.device.onBytes(bytes);
      },
      onBytes() {},
      onGone() {},
      async setLines() {},
      async close() {
        if (isOpen()) socket.connection = null;
      },
    };
    return (socket.connection = connection);
  }
}

/** The stand-in for `navigator.serial`, with one granted device. `fault` is a line's error, by name. */
export function standInOverMemory(usbId = "2341:0043") {
  const sockets = new MemorySerial();
  const device = sockets.plugIn("USB 1", usbId);
  const serial = serialStandIn({
    ports: async () => (await sockets.list()).map(({ path: id, usbId }) => ({ id, usbId })),
    async open(id, _, { bytes, fault }) {
      device.fault = fault;
      return Object.assign(await sockets.open(id), {
        onBytes: bytes,
        onGone: () => fault("NetworkError"),
      });
    },
  });
  return { serial, device, sockets };
}
