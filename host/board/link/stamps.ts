/** The sysex messages that our firmware adds to Firmata; see docs/serial.md. */
export const STAMP = { down: 0x01, up: 0x02, clock: 0x03, probe: 0x04 } as const;
export const STAMP_KINDS: number[] = Object.values(STAMP);

export const TICKS_PER_MS = 2000;
/** The chip's time wraps at this many ticks, which is every 134 seconds. */
export const TICKS_PER_WRAP = 2 ** 28;

export interface Stamp {
  kind: number;
  /** Counts every stamp sent, and wraps at 128. */
  count: number;
  /** The mask of buttons, the question's token, or the probe's result. */
  detail: number;
  ticks: number;
}

const fromSevens = (bytes: number[]) => bytes.reduceRight((sum, byte) => sum * 128 + byte, 0);

/** CRC-16/MODBUS, which avr-libc has as `_crc16_update`. */
function checksum(bytes: number[]): number {
  let check = 0xffff;
  for (const byte of bytes) {
    check ^= byte;
    for (let bit = 0; bit < 8; bit++) check = check & 1 ? (check >> 1) ^ 0xa001 : check >> 1;
  }
  return check;
}

/** `body` is what lies between the start and end of a sysex message. */
export function isSoundStamp(body: number[]): boolean {
  return body.length === 9 && fromSevens(body.slice(7)) === (checksum(body.slice(0, 7)) & 0x3fff);
}

export function readStamp([kind = 0, count = 0, detail = 0, ...rest]: number[]): Stamp {
  return { kind, count, detail, ticks: fromSevens(rest.slice(0, 4)) };
}
