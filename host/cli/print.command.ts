import { randomInt } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { isHomeworkAddress, MAX_HOMEWORK_ADDRESS } from "../protocol/constants.ts";
import { MAT_THEMES, MOST_BOARDS, PAPERS } from "../protocol/constants.ts";
import type { PrintJob } from "../print/print-task.ts";
import { chooseCheck } from "../rules/quick-facts/practice-check.ts";
import { MAX_SEED, seededRandom } from "../rules/random.ts";
import { editionOf } from "../rules/tribulation/grid.ts";
import { LEVELS } from "../rules/tribulation/sheet-code.ts";
import { LANGUAGES } from "../words/voices.ts";
import { fail, oneOf, readArgs, wholeNumber, SWITCH, TEXT, type CliCommand } from "./command.ts";
import { loadGrid, MATHS_FLAGS, MATHS_HELP, refuseFile, SUM_FLAGS, variantFrom } from "./inputs.ts";

const help = `Usage: tribulation print [options] --out FILE
       tribulation print homework [options] --out FILE
       tribulation print mats [--theme regular|zombie] [--paper a4|letter] --out FILE
       tribulation print check [--seed N] [--json] [--paper a4|letter] --out FILE
       tribulation print build [--paper a4|letter] --out FILE

Writes the print-and-play pack as a PDF: the rules, the grids, the disks, and an
answer key for each grid. "print homework" writes a sheet at each of three
levels and their key, "print mats" the two mats for Battle Dice, "print check"
a practice tables check with its slips and key, and "print build" the cards
that children build the buzzers from.

  --out FILE          where to write the PDF
  --paper a4|letter   (default: a4)
  --language CODE     ${LANGUAGES.join(", ")} (default: en)
  --times cross|dot   write 7 × 8 or 7 · 8 (default: cross)
  --seed N            the same seed gives the same sheets (default: a random one)
${MATHS_HELP}
  --brackets          for the brackets variant
  --four              for the four-numbers variant

For a pack:
  --boards N          how many grids, up to ${MOST_BOARDS} (default: 10)
  --wrong-side        add an upside-down sheet of each grid
  --grid GRID_FILE    use your own grid, from a text or CSV file

For homework:
  --address URL       where the school keeps tribulation.html; adds a QR link

For a check:
  --json              print its questions, as {"questions": [[6, 8], ...]}`;

const COMMON = {
  out: TEXT,
  paper: { ...TEXT, default: "a4" },
  language: { ...TEXT, default: "en" },
  times: { ...TEXT, default: "cross" },
} as const;

const SHEETS = { ...COMMON, ...MATHS_FLAGS, ...SUM_FLAGS, seed: TEXT };

const seedFrom = (text?: string) => wholeNumber("seed", text, 0, MAX_SEED) ?? randomInt(MAX_SEED);

type Output = Record<"language" | "times", string> & { out?: string };

async function save({ out, ...flags }: Output, job: PrintJob, report = `Wrote ${out}`) {
  const language = oneOf("language", flags.language, LANGUAGES);
  const timesSign = oneOf("times", flags.times, ["cross", "dot"]) === "dot" ? "·" : "×";
  if (!out) fail("Say where to write the PDF, such as: --out tribulation.pdf");
  const { pdfOf } = await import("../print/print-task.ts");
  const pdf = await pdfOf({ ...job, language, timesSign });
  await writeFile(out, pdf).catch((error: unknown) => refuseFile("write", out, error));
  console.log(report);
}

async function printPack(args: string[]): Promise<void> {
  const { values } = readArgs(args, { ...SHEETS, boards: TEXT, grid: TEXT, "wrong-side": SWITCH });
  if (values.grid !== undefined && values.boards !== undefined) {
    fail("--grid prints the one grid in that file. Leave out --boards.");
  }
  const variant = variantFrom(values);
  await save(values, {
    what: "pack",
    paper: oneOf("paper", values.paper, PAPERS),
    variant,
    seed: seedFrom(values.seed),
    boards:
      values.grid === undefined
        ? (wholeNumber("boards", values.boards, 1, MOST_BOARDS) ?? 10)
        : await loadGrid(values.grid, editionOf(variant)),
    wrongSide: values["wrong-side"],
  });
}

async function printHomework(args: string[]): Promise<void> {
  const { values } = readArgs(args, { ...SHEETS, address: { ...TEXT, default: "" } }, 1);
  const { address } = values;
  if (address && !isHomeworkAddress(address)) {
    fail(
      `--address takes a web address of up to ${MAX_HOMEWORK_ADDRESS} characters, such as https://school.example/tribulation.html.`,
    );
  }
  const variant = variantFrom(values);
  await save(values, {
    what: "homework",
    paper: oneOf("paper", values.paper, PAPERS),
    seed: seedFrom(values.seed),
    sheets: LEVELS.map((level) => ({ variant, level })),
    address,
  });
}

async function printMats(args: string[]): Promise<void> {
  const { values } = readArgs(args, { ...COMMON, theme: { ...TEXT, default: "regular" } }, 1);
  const paper = oneOf("paper", values.paper, PAPERS);
  await save(values, { what: "mats", paper, theme: oneOf("theme", values.theme, MAT_THEMES) });
}

async function printCheck(args: string[]): Promise<void> {
  const { values } = readArgs(args, { ...COMMON, seed: TEXT, json: SWITCH }, 1);
  const questions = chooseCheck(seededRandom(seedFrom(values.seed)));
  const job = { what: "check", paper: oneOf("paper", values.paper, PAPERS), questions } as const;
  await save(values, job, values.json ? JSON.stringify({ questions }) : undefined);
}

async function printBuild(args: string[]): Promise<void> {
  const { values } = readArgs(args, COMMON, 1);
  await save(values, { what: "build", paper: oneOf("paper", values.paper, PAPERS) });
}

export const command: CliCommand = {
  help,
  run(args) {
    if (args[0] === "homework") return printHomework(args);
    if (args[0] === "check") return printCheck(args);
    if (args[0] === "build") return printBuild(args);
    return args[0] === "mats" ? printMats(args) : printPack(args);
  },
};
