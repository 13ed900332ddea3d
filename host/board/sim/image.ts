import { readFileSync } from "node:fs";
import { packagePath } from "../../node/paths.ts";

const FLASH_BYTES = 32 * 1024;

/** The whole flash of an ATmega328P, erased but for the data records of an Intel HEX text. */
export function flashFromHex(hex: string): Uint8Array {
  const flash = new Uint8Array(FLASH_BYTES).fill(0xff);
  for (const line of hex.match(/(?<=:)[0-9a-f]+/gi) ?? []) {
    const record = Buffer.from(line, "hex");
    if (record[3] === 0) flash.set(record.subarray(4, -1), record.readUInt16BE(1));
  }
  return flash;
}

export function ourFlash(): Uint8Array {
  return flashFromHex(readFileSync(packagePath("firmware", "tribulation.hex"), "utf8"));
}
