import { randomInt } from "node:crypto";
import { range } from "../rules/lists.ts";
import { MAX_SEED } from "../rules/random.ts";
import { deal, fitting, runToEnd } from "../rules/tribulation/generator.ts";
import { editionOf, rowsOf, withMaths } from "../rules/tribulation/grid.ts";
import { DEFAULT_SETTINGS, type Settings } from "../rules/tribulation/settings.ts";
import { readArgs, wholeNumber, SWITCH, TEXT, type CliCommand } from "./command.ts";
import { MATHS_FLAGS, MATHS_HELP, variantFrom } from "./inputs.ts";

const MOST_GRIDS = 10_000;

const help = `Usage: tribulation generate [options]

Makes the grids that a game with the same seed would have. On a classic one,
every disk from 1 to 50 is made by a row or column, by at least four lines,
within each 6×6 corner, and without any one digit. The other editions promise
four lines for every disk, and twelve and a table three.

${MATHS_HELP}
  --seed N            the same seed gives the same grids (default: a random one)
  --count N           how many, up to ${MOST_GRIDS}, from that seed and the next ones
                      (default: 1)
  --json              print {"grids": [[[5,7,3,...], ...], ...], "disks": [[32,...], ...]}:
                      each grid's rows from the top, and its disks in the order of play`;

function gameOf(seed: number, settings: Settings) {
  const edition = editionOf(settings);
  const grid = runToEnd(fitting({ seed, variant: settings, handicaps: [], disks: edition.disks }));
  return { seed, rows: rowsOf(edition, grid), disks: deal(seed, grid, settings, []).disks };
}

function run(args: string[]): void {
  const { values } = readArgs(args, { ...MATHS_FLAGS, seed: TEXT, count: TEXT, json: SWITCH });
  const settings = withMaths(DEFAULT_SETTINGS, variantFrom(values));
  const first = wholeNumber("seed", values.seed, 0, MAX_SEED) ?? randomInt(1_000_000);
  const count = wholeNumber("count", values.count, 1, MOST_GRIDS) ?? 1;
  const made = range(first, first + count - 1)
    .map((seed) => seed % (MAX_SEED + 1))
    .map((seed) => gameOf(seed, settings));
  if (values.json) {
    const [grids, disks] = [made.map((game) => game.rows), made.map((game) => game.disks)];
    return console.log(JSON.stringify({ grids, disks }));
  }
  const width = Math.max(...editionOf(settings).digits.map((digit) => String(digit).length));
  const blocks = made.map(({ seed, rows, disks }) =>
    [
      `# Seed ${seed}`,
      ...rows.map((row) => row.map((digit) => String(digit).padStart(width)).join(" ")),
      // Only a table's grid has disks of its own.
      ...(settings.focusTables?.length ? [`# Disks ${disks.join(" ")}`] : []),
    ].join("\n"),
  );
  console.log(blocks.join("\n\n"));
}

export const command: CliCommand = { help, run };
