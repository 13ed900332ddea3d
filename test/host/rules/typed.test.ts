import { expect, test } from "vitest";
import { CLASSIC } from "../../../host/rules/tribulation/grid.ts";
import { cellsNamed } from "../../../host/rules/tribulation/verify.ts";
import { readSheetCode, sheetCode } from "../../../host/rules/tribulation/sheet-code.ts";
import { plainDigits } from "../../../host/rules/typed.ts";
import { readGrid } from "../../../host/store/grid-text.ts";
import { CodeChecker } from "../../../host/tablets/code.ts";

const inScript = (numberingSystem, text) =>
  text.replace(/\d/g, (digit) => Number(digit).toLocaleString("en", { numberingSystem }));
const SCRIPTS = ["arab", "arabext", "deva", "beng", "thai", "fullwide", "mathmono", "mymr"];

test.each(SCRIPTS)("%s digits are read in a number, a room code, a cell and a grid", (script) => {
  expect(plainDigits(inScript(script, "0123456789"))).toBe("0123456789");
  const checker = new CodeChecker({ now: () => 0 });
  expect(() => checker.check("device", inScript(script, "407 912"), "407912")).not.toThrow();
  expect(cellsNamed(CLASSIC, { text: inScript(script, "a1a3") })).toEqual(
    cellsNamed(CLASSIC, { text: "a1a3" }),
  );
  const grid = new TextEncoder().encode(inScript(script, "9 8 7 6 5 4 2\n".repeat(7)));
  expect(readGrid(grid, CLASSIC).join("")).toBe("9876542".repeat(7));
});

test("Cyrillic and Greek letters that look Latin are read as Latin in cells and codes", () => {
  const cells = cellsNamed(CLASSIC, { text: "b3c5a1e2" });
  expect(cells).toHaveLength(4);
  expect(cellsNamed(CLASSIC, { text: "В3с5Α1Ε2" })).toEqual(cells);
  const id = { four: false, brackets: false, number: 10 * 32 + 11 };
  const code = sheetCode(id);
  const foreign = code.replace(/[ABCE]/g, (letter) => "АΒСΕ"["ABCE".indexOf(letter)]);
  expect(foreign).not.toBe(code);
  expect(readSheetCode(foreign)).toMatchObject(id);
});
