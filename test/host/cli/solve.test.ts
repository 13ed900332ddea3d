import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { brokenGuarantees, bruteForce, DISKS, MIXED } from "../../support/brute-force.ts";
import { brokenPromises, linesByDisk } from "../../support/brute-force-editions.ts";
import { tribulation } from "../../support/cli.ts";
import { scratchFolder } from "../../support/scratch.ts";

function saved(text = MIXED.join("").replaceAll(/.{7}/g, "$&\n")) {
  const file = join(scratchFolder(), "grid.txt");
  writeFileSync(file, text);
  return file;
}
const json = async (...args) => JSON.parse((await tribulation(...args, "--json")).stdout);

it.each([
  [[], {}],
  [["--straight", "--brackets"], { straight: true, brackets: true }],
  [["--four", "--ban", "5"], { four: true, bannedDigit: 5 }],
])("solves with %j", async (flags, options) => {
  const { disks } = await json("solve", saved(), ...flags);
  expect(DISKS.map((disk) => disks[disk].map(({ cells }) => cells.join(" ")))).toEqual(
    bruteForce(MIXED, options, options),
  );
});

it("solves one disk, and tells a reader which disks are out of reach", async () => {
  const { disks } = await json("solve", saved(), "--disk", "32");
  expect(Object.keys(disks)).toEqual(["32"]);
  expect(disks[32]).toContainEqual({ cells: ["A1", "B1", "C1"], sum: "5×7−3" });
  expect((await tribulation("solve", saved())).stdout).toMatch(/Out of reach: 49\n$/);
});

it("generates the same sound grids from a seed, in a form that solve reads", async () => {
  const { grids, disks } = await json("generate", "--seed", "5", "--count", "3");
  expect(grids.map((rows) => brokenGuarantees(rows.flat()))).toEqual([[], [], []]);
  expect(await json("generate", "--seed", "6")).toEqual({ grids: [grids[1]], disks: [disks[1]] });
  const { stdout } = await tribulation("generate", "--seed", "5");
  expect((await tribulation("solve", saved(stdout))).stdout).toMatch(/Every disk is made/);
});

it("refuses bad input with one message", async () => {
  for (const [args, message] of [
    [["solve"], /Name the grid's file/],
    [["solve", join(scratchFolder(), "none.txt")], /none.txt: there is no such file/],
    [["solve", scratchFolder()], /it is a folder/],
    [["solve", saved("1".repeat(1e6))], /too long to be a grid/],
    [["solve", saved(), "--disk", "51"], /from 1 to 50/],
    [["generate", "--count", "0"], /from 1 to 10000/],
  ]) {
    const { code, stdout, stderr } = await tribulation(...args);
    expect({ code, stdout, lines: stderr.trim().split("\n") }).toEqual({
      code: 1,
      stdout: "",
      lines: [expect.stringMatching(message)],
    });
  }
});

it.each([
  [["--edition", "junior"], { edition: "junior" }],
  [["--edition", "twelve"], { edition: "twelve" }],
  [["--edition", "negatives"], { edition: "negatives" }],
  [["--table", "12"], { focusTables: [12] }],
  [["--table", "7", "--table", "8", "--in-order"], { focusTables: [7, 8], inOrder: true }],
])("generates a grid and its disks with %j, and solves what it wrote", async (flags, maths) => {
  const made = await json("generate", "--seed", "4", ...flags);
  const [grid, disks] = [made.grids[0].flat(), made.disks[0]];
  expect(brokenPromises(grid, disks, maths)).toEqual([]);
  const file = saved((await tribulation("generate", "--seed", "4", ...flags)).stdout);
  const solved = (await json("solve", file, ...flags)).disks;
  const truth = linesByDisk(grid, maths);
  expect(disks.map((disk) => solved[disk].length)).toEqual(
    disks.map((disk) => truth.get(disk).length),
  );
});

it.each([[["--disk=-7"]], [["--disk", "-7"]]])(
  "solves one negative disk, given as %j",
  async (flag) => {
    const file = saved("-3 2 -1 4 4 4 4\n".repeat(7));
    const { disks } = await json("solve", file, "--edition", "negatives", ...flag);
    expect(Object.keys(disks)).toEqual(["-7"]);
    expect(disks[-7][0]).toEqual({ cells: ["A1", "B1", "C1"], sum: "(−3)×2+(−1)" });
  },
);
