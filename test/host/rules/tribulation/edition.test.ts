import { createHash } from "node:crypto";
import { expect, it, onTestFinished } from "vitest";
import { planSchema } from "../../../../host/protocol/tribulation.ts";
import { deal } from "../../../../host/rules/tribulation/deal.ts";
import { CLASSIC, describeEdition, EDITIONS } from "../../../../host/rules/tribulation/edition.ts";
import { readEntry } from "../../../../host/rules/tribulation/entry.ts";
import { fitting } from "../../../../host/rules/tribulation/fit.ts";
import { generateGrid, runToEnd } from "../../../../host/rules/tribulation/generator.ts";
import { rowsOf } from "../../../../host/rules/tribulation/grid.ts";
import { solve } from "../../../../host/rules/tribulation/solver.ts";
import { BASIC } from "../../../../host/rules/tribulation/sums.ts";

// The digest was made by release f80705b. Teachers keep seeds: never change it.
it("gives a seed the grid and the disks that it has always had", () => {
  const hash = createHash("sha256");
  for (let seed = 0; seed < 40; seed++) {
    const { settings, seats } = planSchema.parse({
      settings: {
        brackets: seed % 4 === 1,
        four: seed % 4 === 2,
        practice: true,
        tables: seed % 3 ? [] : [7],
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
    "e3cf03b4e95ce59239bfe3cb586cefe616747278879f85b1abd0682ad4178778",
  );
});

/** What each line of three makes, by plain arithmetic on rows and columns. */
function valuesByLine(rows) {
  const steps = [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
  ];
  return rows
    .flatMap((row, y) =>
      row.flatMap((_, x) =>
        steps.map(([down, right]) => [0, 1, 2].map((at) => rows[y + at * down]?.[x + at * right])),
      ),
    )
    .filter((held) => !held.includes(undefined))
    .map(([a, b, c]) => [a * b + c, a * b - c, a * c + b, a * c - b, b * c + a, b * c - a]);
}

it.each([
  ["small", 1, [5, 5, 5, 5, 5], [1, 20], 4],
  ["large", 1, [5, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4], [1, 100], 3],
  ["signed", -4, [5, 6, 6, 6, 6, 6, 5, 5, 4], [-15, 15], 4],
])(
  "generates, solves, deals and names the cells of a %s edition from its description alone",
  (name, lowestTile, tileCounts, disks, lines) => {
    const promises = { lines, handicaps: false };
    const edition = (EDITIONS[name] = describeEdition({
      name,
      lowestTile,
      tileCounts,
      disks,
      promises,
    }));
    onTestFinished(() => delete EDITIONS[name]);
    const variant = { ...BASIC, edition: name };

    const grid = generateGrid(1, name);
    expect(grid.toSorted((a, b) => a - b)).toEqual(edition.tiles);
    const made = valuesByLine(rowsOf(edition, grid));
    const counts = edition.disks.map((disk) => made.filter((each) => each.includes(disk)).length);
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(lines);
    expect(edition.disks.map((disk) => solve(grid, variant, disk).length)).toEqual(counts);

    const all = { diskCount: 100, lowestDisk: -100, highestDisk: 100, tables: [] };
    const dealt = deal(1, grid, { ...variant, ...all }, [{}]).disks;
    expect(dealt.toSorted((a, b) => a - b)).toEqual(edition.disks);
    expect(readEntry(grid, variant, { text: "a1a3" })[0].line).toEqual([
      0,
      edition.size,
      2 * edition.size,
    ]);
  },
);
