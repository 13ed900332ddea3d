import shipped from "../../../firmware/tribulation.hex?raw";

const FLASH_BYTES = 32 * 1024;
const DATA_RECORD = /:[0-9a-f]{2}([0-9a-f]{4})00([0-9a-f]*)[0-9a-f]{2}/gi;

/** The whole flash of an ATmega328P, erased but for the data records of an Intel HEX text. */
export function flashFromHex(hex: string): Uint8Array {
  const flash = new Uint8Array(FLASH_BYTES).fill(0xff);
  for (const [, address = "", data = ""] of hex.matchAll(DATA_RECORD)) {
    const bytes = (data.match(/../g) ?? []).map((pair) => parseInt(pair, 16));
    flash.set(bytes, parseInt(address, 16));
  }
  return flash;
}

export const ourFlash = (): Uint8Array => flashFromHex(shipped);
