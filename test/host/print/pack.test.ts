import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { packagePath } from "../../../host/node/paths.ts";
import { runToEnd } from "../../../host/rules/tribulation/generator.ts";
import { readSheetCode, sheetGrid } from "../../../host/rules/tribulation/sheet-code.ts";
import { readGrid } from "../../../host/store/grid-text.ts";
import {
  bruteForce,
  digits,
  DISKS,
  MIXED,
  examplesIn,
  sumWorkedBy,
  workOut,
} from "../../support/brute-force.ts";
import { tribulation } from "../../support/cli.ts";
import { readPdf } from "../../support/pdf-text.ts";
import { scratchFolder } from "../../support/scratch.ts";

async function print(...args) {
  const out = join(scratchFolder(), "pack.pdf");
  expect(await tribulation("print", ...args, "--out", out)).toMatchObject({ code: 0, stderr: "" });
  return readPdf(readFileSync(out));
}

const title = (page) => page.split("\n")[0];
const codeOn = (page) => /^\w{3}-\w{3}$/m.exec(page)[0];
const gridOn = (page) => [...page.matchAll(/^\d((?: \d){7})$/gm)].flatMap(([, row]) => digits(row));
const rising = (numbers) => numbers.toSorted((a, b) => a - b);

/** Checks each key against the grid on its sheet, and counts the answers. */
function verifyKeys(pages, variant) {
  let verified = 0;
  for (const sheet of pages.filter((page) => /^Grid \d+$/.test(title(page)))) {
    const key = pages.find((page) => title(page) === `${title(sheet)}: answers`);
    const grid = gridOn(sheet);
    expect([gridOn(key), codeOn(key)]).toEqual([grid, codeOn(sheet)]);
    expect(runToEnd(sheetGrid(readSheetCode(codeOn(sheet))))).toEqual(grid);

    const [all, straight] = [false, true].map((only) =>
      bruteForce(grid, variant, { straight: only }),
    );
    const answers = [...key.matchAll(/^(\d+) ((?:[A-G]\d )+[A-G]\d) (.+) (\d+) lines?$/gm)];
    expect(answers.map(([, disk]) => Number(disk))).toEqual(DISKS);
    for (const [, disk, cells, working, count] of answers) {
      const sum = sumWorkedBy(working);
      const held = cells
        .split(" ")
        .map(([column, row]) => grid[(row - 1) * 7 + "ABCDEFG".indexOf(column)]);
      expect(straight[disk - 1]).toContain(cells);
      expect([workOut(sum), rising(digits(sum)), Number(count)]).toEqual([
        Number(disk),
        rising(held),
        all[disk - 1].length,
      ]);
      verified++;
    }
  }
  return verified;
}

it("prints ten different grids on A4, with 500 right answers, disks and tables", async () => {
  const { pages, size } = await print("--seed", "11");
  expect(size).toEqual([595, 842]);
  expect(pages).toHaveLength(24);
  expect(verifyKeys(pages, {})).toBe(500);
  expect(new Set(pages.slice(1, 11).map((page) => gridOn(page).join(""))).size).toBe(10);
  expect(readGrid(pages[1])).toEqual(gridOn(pages[1]));

  const numbers = (text) => text.match(/\d+/g).map(Number);
  expect(title(pages[0])).toBe("How to play Tribulation");
  expect(numbers(pages[11])).toEqual(DISKS);
  const tables = pages.slice(12, 14).flatMap((page) => page.split("Score").slice(1).map(numbers));
  expect(tables.map(rising)).toEqual(Array.from({ length: 12 }, () => DISKS));
  expect(new Set(tables.map(String)).size).toBe(12);
});

it.each([
  [["--brackets"], { brackets: true }, "three digits"],
  [["--four"], { four: true }, "four digits"],
  [["--four", "--brackets"], { four: true, brackets: true }, "four digits"],
])("follows the variant %j, on Letter", async (flags, variant, words) => {
  const { pages, size } = await print(
    ...flags,
    "--seed",
    "2",
    "--boards",
    "2",
    "--paper",
    "Letter",
    "--wrong-side",
  );
  expect(size).toEqual([612, 792]);
  expect(pages.map(title).slice(1, 3)).toEqual(["Grid 1", "Grid 1, wrong side"]);
  expect(pages).toHaveLength(9);
  expect(verifyKeys(pages, variant)).toBe(100);
  expect(pages[0]).toContain(words);
  const examples = examplesIn(pages[0], variant.four ? 3 : 2);
  expect(examples).toHaveLength(3);
  expect(examples.some((sum) => sum.includes("("))).toBe(Boolean(variant.brackets));
});

it("prints the same pack from the same seed", async () => {
  const pack = (seed) => print("--seed", seed, "--boards", "1");
  const [first, again, other] = await Promise.all(["4", "4", "5"].map(pack));
  expect(again).toEqual(first);
  expect(gridOn(other.pages[1])).not.toEqual(gridOn(first.pages[1]));
});

it("prints a teacher's own grid, and says which disk has no line", async () => {
  const file = join(scratchFolder(), "grid.txt");
  writeFileSync(file, MIXED.join(""));
  const { pages } = await print("--grid", file);
  expect(gridOn(pages[1])).toEqual(MIXED);
  expect(pages.at(-1)).toContain("49 No line");
});

it("prints the Battle Dice mats", async () => {
  const { pages } = await print("mats", "--theme", "zombie");
  expect(pages).toEqual([expect.stringMatching(/zombie/i), expect.stringContaining("Player 2")]);
});

it("prints the building cards: micro:bits, then one button, then the whole kit", async () => {
  const { pages } = await print("build");
  expect(pages).toHaveLength(3);
  expect(pages[0]).toContain("0 1 2 3V GND");
  expect(pages[1]).toMatch(/2 to NO\s+GND to COM/);
  // The table's rows are those of the wiring table in hardware.md.
  const manual = readFileSync(packagePath("hardware.md"), "utf8");
  const rows = [...manual.matchAll(/^\| (\w+) +\| D(\d) +\| D?(\w+) /gm)];
  expect(rows).toHaveLength(6);
  for (const [, ...cells] of rows)
    expect(pages[2].replaceAll("\n", " ")).toContain(cells.join(" "));
});

it("prints a practice check: slips with no question on them, and the key that it lists", async () => {
  const out = join(scratchFolder(), "check.pdf");
  const run = () => tribulation("print", "check", "--seed", "4", "--json", "--out", out);
  const { questions } = JSON.parse((await run()).stdout);
  const [slips, key] = (await readPdf(readFileSync(out))).pages;
  expect(slips.match(/Name/g)).toHaveLength(3);
  expect(slips).not.toContain("×");
  expect(questions).toHaveLength(25);
  expect(key.match(/\d+ × \d+ = \d+/g)).toEqual(
    questions.map(([a, b]) => `${a} × ${b} = ${a * b}`),
  );
  expect(JSON.parse((await run()).stdout)).toEqual({ questions });
});

it("refuses a bad order, and writes nothing", async () => {
  const out = join(scratchFolder(), "pack.pdf");
  for (const [args, message] of [
    [[], /Say where to write/],
    [["--out", out, "--paper", "a3"], /a4 or letter/],
    [["--out", out, "--boards", "101"], /from 1 to 100/],
    [["--out", join(out, "pack.pdf"), "--boards", "1"], /Cannot write .* no such file or folder/],
  ]) {
    expect(await tribulation("print", ...args)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message),
    });
  }
  expect(existsSync(out)).toBe(false);
});
