import type { FlashProgress } from "../board/flash/flash.ts";
import { findBoards, type BoardSearch } from "../board/find-boards.ts";
import { systemClock } from "../node/clock.ts";
import { nodeSerial } from "../node/serial.ts";
import { refuse } from "../rules/refusal.ts";
import { fail, readArgs, type CliCommand } from "./command.ts";

const STEPS = { waking: "Waking the board", writing: "Writing", checking: "Reading it back" };

function onlyBoard({ boards, problem }: BoardSearch): string {
  if (problem) refuse(problem.code, problem.values);
  const [board, second] = boards;
  if (!board) {
    fail('No Uno or Nano was found. Plug it in, or run "tribulation doctor".');
  }
  if (second) {
    const choices = boards.map(({ path, name }) => `\n  --board ${path}  ${name}`).join("");
    fail(`Several boards are plugged in. Say which one to flash:${choices}`);
  }
  return board.path;
}

/** A terminal gets one line that counts up; a log gets a line for each tenth. */
function progressPrinter(): (progress: FlashProgress) => void {
  let last = "";
  return ({ step, percent }) => {
    const shown = process.stdout.isTTY ? percent : percent - (percent % 10);
    const line = `${String(shown).padStart(3)}%  ${STEPS[step]}`;
    if (line === last) return;
    console.log(process.stdout.isTTY && last ? `\x1b[A\x1b[2K${line}` : line);
    last = line;
  };
}

export const command: CliCommand = {
  help: `Usage: tribulation flash [--board PATH]

Puts Tribulation's firmware on an Arduino Uno or Nano, in place of the program on it,
and reads it back to be sure.

  --board PATH  The board's port, such as /dev/ttyACM0 or COM3. Not needed for one board.`,

  async run(args) {
    const { board = "auto" } = readArgs(args, { board: { type: "string" } }).values;
    if (["virtual", "none", ""].includes(board)) {
      fail("Only a real board can be flashed. Give --board its port, or leave it out.");
    }
    const ports = { clock: systemClock, serial: nodeSerial(systemClock) };
    const path = board === "auto" ? onlyBoard(await findBoards(ports.serial)) : board;
    const { flashFirmware } = await import("../board/flash/flash.ts");
    console.log(`Flashing the board on ${path}. Leave the cable in.`);
    await flashFirmware(ports, path, progressPrinter());
    console.log("Done: the firmware was written and read back correctly. The board is ready.");
  },
};
