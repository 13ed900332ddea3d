import { strFromU8, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { refuse, Refusal } from "../rules/refusal.ts";
import { unpack } from "./unpack.ts";

const MAX_UNPACKED_BYTES = 8 * 2 ** 20;
/** The reader fills in every cell up to the furthest, so a tiny file can ask for a vast table. */
const MAX_CELLS = 2_000_000;

function cellsSpanned(sheet: string): number {
  let [rows, columns] = [1, 1];
  for (const [, letters = "", row] of sheet.matchAll(/\sr\s*=\s*["']([^"'\d]*)([^"']*)/g)) {
    const column = letters
      .split("")
      .reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    columns = Math.max(columns, column);
    rows = Math.max(rows, Number(row) || 0);
  }
  return rows * columns;
}

/** The text of each sheet of an xlsx file. Numbers and dates are never names, so they are blanked. */
export async function sheetsIn(bytes: Uint8Array): Promise<{ name: string; rows: string[][] }[]> {
  try {
    const parts = await unpack(bytes, MAX_UNPACKED_BYTES, (name) => /\.(?:xml|rels)$/.test(name));
    const cells = Object.values(parts).reduce((sum, xml) => sum + cellsSpanned(strFromU8(xml)), 0);
    if (cells > MAX_CELLS)
      refuse(
        "too-large",
        "The sheet is far larger than a class list. Copy the names to a new one.",
      );
    // Packed again from what was checked, so that the reader meets nothing else.
    const sheets = await readWorkbook(new Blob([zipSync(parts, { level: 0 }).slice()]));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map((cell) => (typeof cell === "string" ? cell : ""))),
    }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse("not-a-list", "This is not a readable xlsx workbook. Save it as xlsx or CSV.");
  }
}
