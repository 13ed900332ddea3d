import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { homeworkPdf } from "../../../host/print/homework.ts";
import { packPdf } from "../../../host/print/pack.ts";
import { runToEnd } from "../../../host/rules/tribulation/generator.ts";
import { homeworkOf } from "../../../host/rules/tribulation/homework.ts";
import { readSheetCode, sheetGrid } from "../../../host/rules/tribulation/sheet-code.ts";
import { say } from "../../../host/words/english.ts";
import { examplesIn, sumWorkedBy, workOut } from "../../support/brute-force.ts";
import { boxOf, linesByDisk } from "../../support/brute-force-editions.ts";
import { tribulation } from "../../support/cli.ts";
import { readPdf } from "../../support/pdf-text.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { runningHost } from "../../support/show.ts";

const numbersIn = (text) => (text.replaceAll("−", "-").match(/-?\d+/g) ?? []).map(Number);
const rising = (numbers) => numbers.toSorted((a, b) => a - b);
const codeOn = (page) => /\b[A-Z]\w\w(-\w{3}){1,2}\b/.exec(page)[0];

function gridOn(page, { size }) {
  const rows = page.matchAll(new RegExp(String.raw`^\d((?: −?\d+){${size}})$`, "gm"));
  return [...rows].slice(0, size).flatMap(([, row]) => numbersIn(row));
}

/** Checks each row of a key by brute force, and gives the rows' disks. */
function checkedDisks(key, grid, variant) {
  const truth = linesByDisk(grid, variant);
  return [...key.matchAll(/^(−?\d+) ((?:[A-G]\d ){3}.*) (\d+) lines?$/gm)].map(
    ([, shown, row, count]) => {
      const [disk] = numbersIn(shown);
      const answers = [...row.matchAll(/((?:[A-G]\d ){3,4}) *([^A-G]+)/g)];
      expect([answers.length > 0, Number(count)]).toEqual([true, truth.get(disk).length]);
      for (const [, cells, working] of answers) {
        const sum = sumWorkedBy(working);
        const line = truth.get(disk).find(({ name }) => name === cells.trim());
        const tiles = sum.match(/\(−\d\)|\d+/g).flatMap(numbersIn);
        expect([workOut(sum), rising(tiles)]).toEqual([disk, rising(line.held)]);
        if (variant.brackets || variant.four) continue;
        expect(line.facts.map((fact) => String(rising(fact)))).toContain(
          String(rising(tiles.slice(0, 2))),
        );
      }
      return disk;
    },
  );
}

describe.each([
  {},
  { edition: "junior" },
  { edition: "twelve" },
  { edition: "negatives" },
  { edition: "negatives", four: true, brackets: true },
  { inOrder: true },
  ...[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((table) => ({ focusTables: [table] })),
  { focusTables: [7, 8, 12], inOrder: true, brackets: true },
])("%j", (maths) => {
  const variant = { brackets: false, four: false, ...maths };
  const box = boxOf(maths);

  it("has a pack whose code, examples and key are right", async () => {
    const order = { paper: "letter", variant, seed: 3, boards: 1, wrongSide: false };
    const { pages } = await readPdf(await packPdf(order));
    const [rules, sheet] = pages;
    const grid = gridOn(sheet, box);
    expect(runToEnd(sheetGrid(readSheetCode(codeOn(sheet))))).toEqual(grid);

    expect(new Set(examplesIn(rules, variant.four ? 3 : 2)).size).toBe(3);

    const keys = pages.filter((page) => page.startsWith("Grid 1: answers")).join("\n");
    const underGrid = () => sheet.match(/^\d+( \d+){11}$/gm).flatMap(numbersIn);
    expect(checkedDisks(keys, grid, variant)).toEqual(maths.focusTables ? underGrid() : box.disks);
  });

  it("has homework at three unlabelled levels, whose codes and key are right", async () => {
    const sheets = [1, 2, 3].map((level) => ({ variant, level }));
    const { pages } = await readPdf(
      await homeworkPdf({ paper: "letter", seed: 3, sheets, address: "" }),
    );
    expect(pages).toHaveLength(4);
    const parts = pages[3].split(/^(?=[KM]\S+: )/m).slice(1);
    pages.slice(0, 3).forEach((page, at) => {
      const { grid, disks, stones, variant: own } = homeworkOf(codeOn(page));
      expect(page).not.toMatch(/easier|: middle|harder|level|scan/i);
      expect(gridOn(page, { size: Math.sqrt(grid.length) })).toEqual(grid);
      expect([...page.matchAll(/^(\S+)\s+Cells/gm)].flatMap(([, disk]) => numbersIn(disk))).toEqual(
        disks,
      );
      expect([codeOn(parts[at]), checkedDisks(parts[at], grid, own)]).toEqual([
        codeOn(page),
        disks.slice(stones.length),
      ]);
      const products = [...parts[at].matchAll(/^(\d+) [A-E]\d [A-E]\d +(\d+×\d+)=\1 /gm)];
      expect(products.map(([, , sum]) => workOut(sum))).toEqual(stones);
      const [sum] = examplesIn(page.replace(/\s+/g, " ").replaceAll(",", ""), own.four ? 3 : 2);
      expect(disks).not.toContain(workOut(sum));
    });
  });
});

it("prints a class set with each child's name and table, and the school's link", async () => {
  const host = await runningHost();
  const teacher = await host.connect();
  onTestFinished(() => teacher.close());
  const print = (pupils) =>
    fetch(`http://127.0.0.1:${host.port}/api/print`, {
      method: "POST",
      headers: { authorization: `Bearer ${host.key}` },
      body: JSON.stringify({
        what: "homework",
        variant: { edition: "junior", four: true },
        pupils,
      }),
    });
  const homeworkAddress = "https://school.example/maths.html";
  await expect(
    teacher.request("preferences.set", { homeworkAddress: "S:\\maths.html" }),
  ).rejects.toThrow(/web address/);
  await teacher.request("preferences.set", { homeworkAddress });

  const pupils = [
    { name: "Zoë {O'Neil}", focusTables: [8], level: 1 },
    { name: "Ben" },
    { name: "Cy" },
  ];
  const bytes = Buffer.from(await (await print(pupils)).arrayBuffer());
  const { pages } = await readPdf(bytes);
  expect(pages).toEqual([
    expect.stringMatching(/The 8 times table[^]*Zoë {O'Neil}/),
    expect.stringMatching(/Junior[^]*Ben/),
    expect.stringMatching(/Junior[^]*Cy/),
    expect.stringMatching(/answers\n.*The 8 times table[^]*Easier/),
    expect.stringMatching(/answers\n.*Junior[^]*Middle/),
  ]);
  expect(bytes.includes(`${homeworkAddress}#homework=${codeOn(pages[0])}`)).toBe(true);

  for (const pupil of [{ name: "Łucja" }, { name: "Łucja", picture: "AAAA" }]) {
    expect(say((await (await print([pupil])).json()).phrase)).toMatch(/Łucja has letters that/);
  }
});

it("prints homework from the command line, and refuses what cannot go together", async () => {
  const out = join(scratchFolder(), "homework.pdf");
  const print = (...args) => tribulation("print", "homework", "--out", out, ...args);
  expect(await print("--table", "7", "--table", "8")).toMatchObject({ code: 0, stderr: "" });
  expect((await readPdf(readFileSync(out))).pages[0]).toContain("The 7 and 8 times tables");
  for (const [args, cause] of [
    [["--table", "13"], /from 2 to 12/],
    [["--table", "7", "--four"], /lines of four have two/],
    [["--edition", "senior"], /classic, junior, twelve or negatives/],
    [["--address", "maths.html"], /takes a web address/],
  ]) {
    expect(await print(...args)).toMatchObject({ code: 1, stderr: expect.stringMatching(cause) });
  }
});
