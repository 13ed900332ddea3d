declare module "firmata-io" {
  import type { EventEmitter } from "eventemitter3";

  /** The part of firmata-io that Johnny-Five's Board does not pass on. */
  export interface FirmataIo extends EventEmitter {
    isReady: boolean;
    MODES: { INPUT: number; OUTPUT: number };
    version: { major: number; minor: number };
    firmware: { name: string; version: { major: number; minor: number } };
    pins: { mode: number | undefined; state?: number }[];
    reportVersionTimeoutId: ReturnType<typeof setTimeout>;
    updateDigitalPort(pin: number, level: 0 | 1): void;
    writeDigitalPort(port: number): void;
    reportDigitalPin(pin: number, on: 0 | 1): void;
    i2cWrite(address: number, bytes: number[]): void;
    sysexCommand(message: number[]): void;
    sysexResponse(command: number, listener: (this: FirmataIo, data: number[]) => void): void;
    clearSysexResponse(command: number): void;
  }

  const exported: { Firmata: new (transport: EventEmitter, options: object) => FirmataIo };
  export default exported;
}
