import { flashFirmware } from "../board/flash.ts";
import { findBoards, type BoardSearch } from "../board/find-boards.ts";
import { systemClock } from "../node/clock.ts";
import { nodeSerial } from "../node/serial.ts";
import type { FlashProgress } from "../protocol/board.ts";
import { refuse } from "../rules/refusal.ts";
import { fail, readArgs, TEXT, type CliCommand } from "./command.ts";

const STEPS = { waking: "Waking the board", writing: "Writing", checking: "Reading it back" };

function onlyBoard({ boards, problem }: BoardSearch): string {
  if (problem) refuse(problem);
  // Any other board is chosen only to be told which sketch it needs.
  const flashable = boards.filter(({ sketch }) => sketch === "uno");
  const [board = boards[0], second] = flashable;
  if (!board) {
    fail('No Uno or Nano was found. Plug it in, or run "tribulation doctor".');
  }
  if (second) {
    const choices = flashable.map(({ path, name }) => `\n  --board ${path}  ${name}`).join("");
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
and reads it back to be sure. Other boards take the portable sketch: see hardware.md.

  --board PATH  The board's port, such as /dev/ttyACM0 or COM3. Not needed for one board.`,

  async run(args) {
    const { board = "auto" } = readArgs(args, { board: TEXT }).values;
    if (["virtual", "none", ""].includes(board)) {
      fail("Only a real board can be flashed. Give --board its port, or leave it out.");
    }
    const ports = { clock: systemClock, serial: nodeSerial(systemClock) };
    const search = await findBoards(ports.serial);
    const path = board === "auto" ? onlyBoard(search) : board;
    const found = search.boards.find((each) => each.path === path);
    if (found?.sketch === "radio") refuse("wrong-chip.radio");
    if (found?.sketch === "portable") refuse("wrong-chip.model", { name: found.name });
    console.log(`Flashing the board on ${path}. Leave the cable in.`);
    await flashFirmware(ports, path, progressPrinter());
    console.log("Done: the firmware was written and read back correctly. The board is ready.");
  },
};
