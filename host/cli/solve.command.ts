import { cellNames, editionOf, isStraight, NO_HANDICAP } from "../rules/tribulation/grid.ts";
import { solveFor } from "../rules/tribulation/sums.ts";
import { fail, readArgs, wholeNumber, SWITCH, TEXT, type CliCommand } from "./command.ts";
import { loadGrid, MATHS_FLAGS, MATHS_HELP, SUM_FLAGS, variantFrom } from "./inputs.ts";

const help = `Usage: tribulation solve GRID_FILE [options]

Lists the lines of a grid that make each disk. The file is text or CSV, such as
7 rows of 7 digits, each from 1 to 9.

${MATHS_HELP}
  --disk N            only this disk, such as 32 or -7
  --straight          only rows and columns, no diagonals
  --brackets          also allow a×(b+c) and a×(b−c)
  --four              lines of four cells, making a×b+c×d or a×b−c×d
  --ban NUMBER        leave out every line that holds this number
  --json              print {"disks": {"32": [{"cells": [...], "sum": "5×7−3"}], ...}}`;

type Answers = [disk: number, lines: { cells: string[]; sum: string }[]][];

function asText(answers: Answers): string {
  const listed = answers.flatMap(([disk, lines]) => [
    `${disk}: ${lines.length || "no"} line${lines.length > 1 ? "s" : ""}`,
    ...lines.map(({ cells, sum }) => `  ${cells.join(" ")}   ${sum}`),
  ]);
  if (answers.length === 1) return listed.join("\n");
  const missing = answers.filter(([, lines]) => lines.length === 0).map(([disk]) => disk);
  const reach = missing.length > 0 ? `Out of reach: ${missing.join(", ")}` : "Every disk is made.";
  return [...listed, "", reach].join("\n");
}

async function run(args: string[]): Promise<void> {
  const flags = { ...MATHS_FLAGS, ...SUM_FLAGS, disk: TEXT, ban: TEXT, straight: SWITCH };
  const { values, positionals } = readArgs(args, { ...flags, json: SWITCH }, 1);
  const variant = variantFrom(values);
  const edition = editionOf(variant);
  const { disks, digits, lowestDisk, highestDisk } = edition;
  const only = wholeNumber("disk", values.disk, lowestDisk, highestDisk);
  const banned = wholeNumber("ban", values.ban, Math.min(...digits), Math.max(...digits));
  const handicap = { ...NO_HANDICAP, bannedDigit: banned ?? null };
  const path = positionals[0] ?? fail("Name the grid's file: tribulation solve GRID_FILE");
  const grid = await loadGrid(path, edition);
  const answers: Answers = (only === undefined ? disks : [only]).map((disk) => [
    disk,
    solveFor(grid, variant, disk, handicap)
      .filter(({ line }) => !values.straight || isStraight(edition, line))
      .map(({ line, sum }) => ({ cells: cellNames(edition, line), sum: sum.text })),
  ]);
  console.log(
    values.json ? JSON.stringify({ disks: Object.fromEntries(answers) }) : asText(answers),
  );
}

export const command: CliCommand = { help, run };
