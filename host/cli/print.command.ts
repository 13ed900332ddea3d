import { randomInt } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { MAT_THEMES, MOST_BOARDS, PAPERS } from "../protocol/constants.ts";
import { MAX_SEED } from "../rules/random.ts";
import { fail, readArgs, wholeNumber, type CliCommand } from "./command.ts";
import { loadGrid, refuseFile } from "./grid-file.ts";

const help = `Usage: tribulation print [options] --out FILE
       tribulation print mats [--theme regular|zombie] [--paper a4|letter] --out FILE

Writes the print-and-play pack as a PDF: the rules, the grids, disks to cut
out, shuffled tables of 1 to 50, and an answer key for each grid.
"print mats" writes the two mats for Battle Dice instead.

  --out FILE          where to write the PDF
  --paper a4|letter   (default: a4)
  --boards N          how many grids, up to ${MOST_BOARDS} (default: 10)
  --seed N            the same seed gives the same pack (default: a random one)
  --brackets          for the brackets variant
  --four              for the four-numbers variant
  --wrong-side        add an upside-down sheet of each grid
  --grid GRID_FILE    use your own grid, from a text or CSV file`;

const COMMON = { out: { type: "string" }, paper: { type: "string", default: "a4" } } as const;

function oneOf<Word extends string>(flag: string, text: string, words: readonly Word[]): Word {
  return (
    words.find((word) => word === text.toLowerCase()) ??
    fail(`--${flag} takes ${words.join(" or ")}, not "${text}".`)
  );
}

async function save(out: string | undefined, make: () => Promise<Uint8Array>): Promise<void> {
  if (!out) fail("Say where to write the PDF, such as: --out tribulation.pdf");
  await writeFile(out, await make()).catch((error: unknown) => refuseFile("write", out, error));
  console.log(`Wrote ${out}`);
}

async function printPack(args: string[]): Promise<void> {
  const { values } = readArgs(args, {
    ...COMMON,
    seed: { type: "string" },
    boards: { type: "string" },
    grid: { type: "string" },
    brackets: { type: "boolean", default: false },
    four: { type: "boolean", default: false },
    "wrong-side": { type: "boolean", default: false },
  });
  if (values.grid !== undefined && values.boards !== undefined) {
    fail("--grid prints the one grid in that file. Leave out --boards.");
  }
  const order = {
    paper: oneOf("paper", values.paper, PAPERS),
    variant: { brackets: values.brackets, four: values.four },
    seed: wholeNumber("seed", values.seed, 0, MAX_SEED) ?? randomInt(MAX_SEED),
    boards:
      values.grid === undefined
        ? (wholeNumber("boards", values.boards, 1, MOST_BOARDS) ?? 10)
        : await loadGrid(values.grid),
    wrongSide: values["wrong-side"],
  };
  await save(values.out, async () => (await import("../print/pack.ts")).packPdf(order));
}

async function printMats(args: string[]): Promise<void> {
  const { values } = readArgs(
    args,
    { ...COMMON, theme: { type: "string", default: "regular" } },
    1,
  );
  const order = {
    paper: oneOf("paper", values.paper, PAPERS),
    theme: oneOf("theme", values.theme, MAT_THEMES),
  };
  await save(values.out, async () => (await import("../print/mats.ts")).matsPdf(order));
}

export const command: CliCommand = {
  help,
  run: (args) => (args[0] === "mats" ? printMats(args) : printPack(args)),
};
