/** The computer's serial ports. It asks for nothing that Web Serial cannot give. */
export interface Serial {
  /** The USB ports that may be opened now. It opens none, and is cheap enough to call often. */
  list(): Promise<SerialDevice[]>;
  /** Opens a port at 8N1, for this caller alone. Rejects with a `SerialError`. */
  open(path: string, baudRate: number): Promise<SerialConnection>;
}

export interface SerialDevice {
  /** What `open` takes, and what the teacher is shown. It holds while the device stays plugged in. */
  path: string;
  /** Vendor and product in lower-case hexadecimal, as in "2341:0043". */
  usbId: string;
  /** Where the device has one and the platform tells it. Cheap adapters all give the same. */
  serialNumber?: string | undefined;
}

/** Bytes to and from a chip, whether real or simulated. Once it has closed it is never reopened. */
export interface ByteStream {
  /** Bytes leave in order. Once the stream has closed, they are dropped. */
  write(bytes: Uint8Array): void;
  /** Set it at once: bytes that arrive before then are dropped. */
  onBytes: (bytes: Uint8Array) => void;
  /** Called once if it goes away by itself, which may be noticed only at the next write. */
  onGone: () => void;
  /** Resolves when the port can be opened again. Never rejects, and may be called twice. */
  close(): Promise<void>;
}

export interface SerialConnection extends ByteStream {
  /** Never rejects: a pseudo-terminal has no such lines, and some adapters lack them. */
  setLines(lines: { dtr: boolean; rts: boolean }): Promise<void>;
}

export type SerialFault = "missing" | "permission" | "busy" | "not-serial" | "driver" | "unknown";

/** Why a port would not open. The message is in the system's own words. */
export class SerialError extends Error {
  readonly fault: SerialFault;
  /** Some cures differ from one system to another. */
  readonly system: "linux" | "browser" | "other";

  constructor(fault: SerialFault, said: string, system: SerialError["system"] = "other") {
    super(said);
    this.fault = fault;
    this.system = system;
  }
}
