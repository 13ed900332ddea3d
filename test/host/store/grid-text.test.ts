import fc from "fast-check";
import { expect, it } from "vitest";
import { MAX_GRID_BYTES } from "../../../host/protocol/index.ts";
import { Refusal } from "../../../host/rules/refusal.ts";
import { CLASSIC, editionOf, rowsOf } from "../../../host/rules/tribulation/grid.ts";
import { readGrid } from "../../../host/store/grid-text.ts";
import { anyGrid, digits, MIXED } from "../../support/brute-force.ts";

const each = (write, grid = MIXED) => rowsOf(CLASSIC, grid).map(write).join("\n");
const parted = (by, grid = MIXED) => each((row) => row.join(by), grid);
const CSV = parted(",");
const LABELLED = `,A,B,C,D,E,F,G\n${each((row, at) => `${at + 1},${row.join(",")}`)}`;

it.each(
  Object.entries({
    spaces: parted(" "),
    "commas and spaces": parted(", "),
    semicolons: parted(";"),
    tabs: parted("\t"),
    "no separator": parted(""),
    dashes: parted("-"),
    "no-break spaces": parted("\u00a0"),
    "one line": MIXED.join(""),
    "one line of rows": parted("").replaceAll("\n", " / "),
    "one line of cells": MIXED.join(","),
    "Windows line ends and a mark": Buffer.from(`\ufeff${CSV.replaceAll("\n", "\r\n")}\r\n\x1a`),
    "old Mac line ends": CSV.replaceAll("\n", "\r"),
    "UTF-16": Buffer.from(`\ufeff${parted("\t")}`, "utf16le"),
    "a title in Windows-1252": Buffer.from(`Grille des \xe9l\xe8ves\n${CSV}`, "latin1"),
    "no-break spaces in Windows-1252": Buffer.from(parted("\u00a0"), "latin1"),
    "blank lines": `\n\n${CSV.replaceAll("\n", "\n \n")}\n\n`,
    "titles with numbers, and a note": `Year 7, table 3\n12/03/2025\n2025\n${CSV}\nSet by 7B`,
    "a title that lists tables": `Tables 6, 7, 8, 9\n${CSV}`,
    comments: `# 1234567\n${CSV}`,
    "a spreadsheet's empty cells": `sep=;\n;;;;;;;;\n${each((row) => `;${row.join(";")};;`)}\n;;;;;;;;`,
    "quoted cells": each((row) => `"${row.join('","')}"`),
    "decimal points": each((row) => `${row.join(".0,")}.0`),
    "decimal commas": each((row) => `${row.join(",00;")},00`),
    "full-width digits": CSV.replaceAll(/\d/g, (digit) =>
      String.fromCharCode(0xff10 + Number(digit)),
    ),
    "scientific cells": LABELLED.replaceAll(/\d/g, "$&.00E+00"),
    "A–G and 1–7 labels": LABELLED,
    "labels with no separator": `  ABCDEFG\n${each((row, at) => `${at + 1} ${row.join("")}`)}`,
    "labels on both sides": each((row, at) => `${at + 1} | ${row.join(" ")} | ${at + 1}`),
    "a numbered list": each((row, at) => `${at + 1}. ${row.join(" ")}`),
    "rows named in words": each((row, at) => `Row ${at + 1}: ${row.join(" ")}`),
    "lettered rows": `1 2 3 4 5 6 7\n${each((row, at) => `${"ABCDEFG"[at]} ${row.join(" ")}`)}`,
    "column letters alone": `A B C D E F G\n${parted(" ")}`,
    "a drawn table": `|A|B|C|D|E|F|G|\n|-|-|-|-|-|-|-|\n${each((row) => `|${row.join("|")}|`)}`,
    JSON: JSON.stringify({ grids: [rowsOf(CLASSIC, MIXED)] }),
  }),
)("reads %s", (_, source) => {
  expect(readGrid(source)).toEqual(MIXED);
});

it("reads any grid back, even one that looks like labels or a date", () => {
  const counting = digits("1234567 2345678 3456789 4567891 5678912 6789123 7891234");
  fc.assert(
    fc.property(anyGrid, fc.constantFrom("", " ", ",", ";", "\t", "-", "/"), (grid, by) => {
      expect(readGrid(parted(by, grid))).toEqual(grid);
    }),
    {
      examples: [
        [counting, ""],
        [counting, ","],
      ],
    },
  );
});

it.each([
  [CSV.replace("5,6,4", "5,x,4"), 'Cell B3, on line 3, holds "x"'],
  [`Title\n\n${parted("").replace("5731", "573l")}`, 'Cell D1, on line 3, holds "l"'],
  [CSV.replace(/6$/, "O"), 'Cell G7, on line 7, holds "O"'],
  [CSV.replace("5", "0"), 'Cell A1, on line 1, holds "0"'],
  [CSV.replace("5", "-5"), 'holds "-5"'],
  [CSV.replace("5", "5.5"), 'holds "5.5"'],
  [CSV.replace("5,7", "57"), 'holds "57"'],
  [CSV.replace("5", "#REF!"), 'Cell A1, on line 1, holds "#REF!"'],
  [CSV.replace("5,6,4", "5,,4"), "Row 3, on line 3, has 6 digits"],
  [parted("").replace("5645", "56455"), "Row 3, on line 3, has 8 digits"],
  [LABELLED.replace("5,6,4", "5,,4"), "Row 3, on line 4, has 6 digits"],
  [LABELLED.replaceAll(/,.$/gm, ""), "Row 1, on line 2, has 6 digits"],
  [LABELLED.replace("A,B", "B,A"), "headed BACDEFG"],
  [CSV.slice(14), "6 rows, on lines 1 to 6"],
  [`${CSV}\n\n${CSV}`, "14 rows"],
  [MIXED.slice(1).join(""), "one row, of 48 digits"],
  [Buffer.from("%PDF-1.7".padEnd(MAX_GRID_BYTES + 1)), "This is a PDF"],
  ["", "no rows of digits"],
  [Buffer.from("PK\x03\x04\x14\0\0\0"), "spreadsheet"],
  ["{\\rtf1\\ansi 5731781}", "rich-text"],
  [CSV.padEnd(MAX_GRID_BYTES + 1), "over 32 kB"],
])("names the fault in case %#", (source, message) => {
  expect(() => readGrid(source)).toThrow(message);
});

it("answers any bytes with a refusal, never a crash", () => {
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ size: "medium" }), fc.string()), (source) => {
      expect(() => readGrid(source)).toThrow(Refusal);
    }),
  );
});

it.each(["junior", "twelve", "negatives"])("reads a grid of the %s edition", (name) => {
  const edition = editionOf({ edition: name });
  const { length } = edition.tiles;
  const grids = fc.array(fc.constantFrom(...edition.digits), {
    minLength: length,
    maxLength: length,
  });
  const partings = fc.constantFrom(" ", ",", ";", "\t", " | ", name === "twelve" ? "-" : "");
  const reads = fc.property(
    grids,
    partings,
    fc.constantFrom("-", "−"),
    fc.boolean(),
    (grid, by, minus, labelled) => {
      const rows = rowsOf(edition, grid).map((row) =>
        row.map((tile) => String(tile).replace("-", minus)),
      );
      const withLabels = [
        ["", ...edition.columns.split("")],
        ...rows.map((row, at) => [at + 1, ...row]),
      ];
      const text = labelled
        ? withLabels.map((row) => row.join(","))
        : rows.map((row) => row.join(by));
      expect(readGrid(text.join("\r\n"), edition)).toEqual(grid);
    },
  );
  fc.assert(reads, { seed: 1, numRuns: 300 });
});

it.each([
  ["twelve", "11 12 3 4 5", /Row 1, on line 1, has 5 digits/],
  ["twelve", "1 2 3 4 5 6 13", /G1, on line 1, holds "13".*from 1 to 12/],
  ["negatives", "1 2 - 3 4 1 2 3", /Line 1 has a minus sign that stands apart/],
  ["negatives", "1 2 -5 4 1 2 3", /C1, on line 1, holds "-5".*from −4 to 4/],
])("does not guess at a row of the %s edition such as %s", (edition, row, cause) => {
  const text = `${row}${"\n1 2 3 4 1 2 3".repeat(6)}`;
  expect(() => readGrid(text, editionOf({ edition }))).toThrow(cause);
});

it("reads an accountant's (3) as −3", () => {
  const text = "(3),2,1,0,(1),4,4\n".repeat(7);
  expect(readGrid(text, editionOf({ edition: "negatives" })).slice(0, 5)).toEqual([
    -3, 2, 1, 0, -1,
  ]);
});
