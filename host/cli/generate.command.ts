import { randomInt } from "node:crypto";
import { range } from "../rules/lists.ts";
import { MAX_SEED } from "../rules/random.ts";
import { CLASSIC } from "../rules/tribulation/edition.ts";
import { generateGrid } from "../rules/tribulation/generator.ts";
import { rowsOf } from "../rules/tribulation/grid.ts";
import { readArgs, wholeNumber, type CliCommand } from "./command.ts";

const MOST_GRIDS = 10_000;

const help = `Usage: tribulation generate [options]

Makes grids from the boxed game's tiles. On each, every disk from 1 to 50 is
made by a row or column, by at least four lines, within each 6×6 corner, and
without any one digit.

  --seed N    the same seed gives the same grids (default: a random one)
  --count N   how many, up to ${MOST_GRIDS}, from that seed and the next ones (default: 1)
  --json      print {"grids": [[[5,7,3,...], ...], ...]}, rows from the top`;

function run(args: string[]): void {
  const { values } = readArgs(args, {
    seed: { type: "string" },
    count: { type: "string" },
    json: { type: "boolean" },
  });
  const first = wholeNumber("seed", values.seed, 0, MAX_SEED) ?? randomInt(1_000_000);
  const count = wholeNumber("count", values.count, 1, MOST_GRIDS) ?? 1;
  const made = range(first, first + count - 1)
    .map((seed) => seed % (MAX_SEED + 1))
    .map((seed) => ({ seed, rows: rowsOf(CLASSIC, generateGrid(seed)) }));
  if (values.json) return console.log(JSON.stringify({ grids: made.map(({ rows }) => rows) }));
  const blocks = made.map(({ seed, rows }) =>
    [`# Seed ${seed}`, ...rows.map((row) => row.join(" "))].join("\n"),
  );
  console.log(blocks.join("\n\n"));
}

export const command: CliCommand = { help, run };
