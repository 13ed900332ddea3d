import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, it } from "vitest";
import { seatSchema, settingsSchema } from "../../../../host/protocol/tribulation.ts";
import { range } from "../../../../host/rules/lists.ts";
import { deal, fitting, runToEnd } from "../../../../host/rules/tribulation/generator.ts";
import { cellNames, CLASSIC, editionOf } from "../../../../host/rules/tribulation/grid.ts";
import { withMaths } from "../../../../host/rules/tribulation/grid.ts";
import { DEFAULT_SETTINGS } from "../../../../host/rules/tribulation/settings.ts";
import { solve } from "../../../../host/rules/tribulation/sums.ts";
import { workOut } from "../../../support/brute-force.ts";
import { boxOf, brokenPromises, linesByDisk } from "../../../support/brute-force-editions.ts";

const planned = ({ settings, seats }) => ({
  settings: settingsSchema.parse(settings),
  seats: seats.map((seat) => seatSchema.parse(seat)),
});

// The digest was made by release 545d374, which dealt as f80705b did. Teachers keep seeds: never change it.
it("gives a seed the grid and the disks that it has always had", () => {
  const hash = createHash("sha256");
  for (let seed = 0; seed < 40; seed++) {
    const { settings, seats } = planned({
      settings: {
        brackets: seed % 4 === 1,
        four: seed % 4 === 2,
        practice: true,
        order: seed % 5 ? "shuffled" : "easy-first",
      },
      seats: [{}, { handicap: { lines: 2, bannedDigit: 1 + (seed % 9) } }],
    });
    const handicaps = seats.map(({ handicap }) => handicap);
    const grid = runToEnd(fitting({ seed, variant: settings, handicaps, disks: CLASSIC.disks }));
    const { disks, practiceDisks, exampleDisk, startingSeat } = deal(seed, grid, settings, seats);
    hash.update(JSON.stringify([grid, disks, practiceDisks, exampleDisk, startingSeat]));
  }
  expect(hash.digest("hex")).toBe(
    "6ecdd08780abea2f620ac37f3b31151049c629be81c4d6f66c4f19af1b9fa441",
  );
});

const EDITIONS = ["classic", "junior", "twelve", "negatives"].map((edition) => ({ edition }));
const TABLES = range(2, 12).map((table) => ({ focusTables: [table] }));
const SEVERAL = [
  [7, 8],
  [2, 5, 10],
  [6, 7, 8, 9, 11, 12],
].map((focusTables) => ({ focusTables }));

function lesson(seed, given, handicaps = [{}]) {
  const { settings, seats } = planned({
    settings: given,
    seats: handicaps.map((handicap) => ({ handicap })),
  });
  const disks = range(settings.lowestDisk, settings.highestDisk);
  const wanted = { seed, variant: settings, disks, handicaps: seats.map((s) => s.handicap) };
  return deal(seed, runToEnd(fitting(wanted)), settings, seats);
}

it.each([...EDITIONS, ...TABLES, ...SEVERAL])("200 grids of %j keep their guarantees", (maths) => {
  for (const seed of range(1, 200)) {
    const { grid, disks } = lesson(seed, maths);
    expect(brokenPromises(grid, disks, maths), `seed ${seed}`).toEqual([]);
  }
});

it.each([...EDITIONS, ...TABLES, ...SEVERAL])(
  "solves any grid of %j as brute force does",
  (maths) => {
    const { size, lowest, highest } = boxOf(maths);
    const anyGrid = fc.array(fc.integer({ min: lowest, max: highest }), {
      minLength: size * size,
      maxLength: size * size,
    });
    const rules = fc
      .record({ brackets: fc.boolean(), four: fc.boolean(), inOrder: fc.boolean() })
      .filter(({ four, inOrder }) => !four || (!inOrder && !maths.focusTables));
    const agrees = fc.property(anyGrid, rules, (grid, rule) => {
      const variant = { ...maths, ...rule };
      const edition = editionOf(variant);
      const truth = linesByDisk(grid, variant);
      const solved = edition.disks.map((disk) => solve(grid, variant, disk));
      const names = ({ line }) => cellNames(edition, line).toSorted().join(" ");
      expect(solved.map((lines) => lines.map(names).map(String).toSorted())).toEqual(
        edition.disks.map((disk) => (truth.get(disk) ?? []).map(({ name }) => name).toSorted()),
      );
      expect(solved.map((lines) => lines.map(({ sum }) => workOut(sum.text)))).toEqual(
        solved.map((lines, at) => lines.map(() => edition.disks[at])),
      );
    });
    fc.assert(agrees, { seed: 1, numRuns: 20 });
  },
);

it.each([
  ...EDITIONS.flatMap((maths) =>
    [{ inOrder: true }, { brackets: true }, { four: true }].map((rule) => ({ ...maths, ...rule })),
  ),
  { focusTables: [12], inOrder: true },
  { focusTables: [6, 7, 8, 9, 11, 12], inOrder: true },
  { focusTables: [7], brackets: true },
])("leaves no disk out of reach in %j", (variant) => {
  const least = variant.focusTables ? 3 : variant.inOrder ? 2 : 1;
  for (const seed of range(1, 5)) {
    const { grid, disks } = lesson(seed, variant);
    const truth = linesByDisk(grid, variant);
    expect(disks.filter((disk) => (truth.get(disk) ?? []).length < least)).toEqual([]);
    expect(disks.length).toBeGreaterThanOrEqual(20);
  }
});

it("deals a table's disks so that every handicapped team can make them all", () => {
  const maths = { focusTables: [8] };
  for (const seed of range(1, 10)) {
    const { grid, disks } = lesson(seed, maths, [{ corner: "top-left" }, { bannedDigit: 2 }]);
    const truth = linesByDisk(grid, maths);
    const inCorner = ({ name }) => !/[G7]/.test(name);
    expect(disks.filter((disk) => !truth.get(disk).some(inCorner))).toEqual([]);
    expect(disks.filter((disk) => truth.get(disk).every(({ held }) => held.includes(2)))).toEqual(
      [],
    );
    expect(disks.length).toBeGreaterThanOrEqual(20);
  }
});

it("keeps a table's eleven facts first when the easy disks come first", () => {
  const maths = { focusTables: [9] };
  const { grid, disks } = lesson(3, { ...maths, order: "easy-first" });
  expect(brokenPromises(grid, disks, maths)).toEqual([]);
});

it("gives other maths their own disks, and keeps a short game short", () => {
  const twelve = withMaths({ ...DEFAULT_SETTINGS, four: true }, { edition: "twelve" });
  expect(twelve).toMatchObject({ highestDisk: 100, diskCount: 100, four: true });
  const short = withMaths({ ...twelve, diskCount: 10 }, { edition: "negatives", inOrder: true });
  expect(short).toMatchObject({ lowestDisk: -15, highestDisk: 15, diskCount: 10, four: false });
});
