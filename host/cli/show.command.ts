import { startHost } from "../node/node-host.ts";
import { MOST_WIRED_BOARDS } from "../protocol/constants.ts";
import { MAX_SEED } from "../rules/random.ts";
import { dataFolder } from "../node/file-storage.ts";
import { fail, readArgs, wholeNumber, SWITCH, TEXT, type CliCommand } from "./command.ts";
import { say } from "../words/english.ts";

const DEFAULT_PORT = 7749;

const help = `Usage: tribulation [options]     Runs the show, and prints the address of each page

  --port N          The port to serve on (default ${DEFAULT_PORT}; 0 takes any that is free)
  --board WHICH     auto (default), virtual, none, or a serial port such as COM3.
                    Repeat it with ports to play on several boards at once
  --data-dir DIR    Where games, classes and settings are kept
  --seed N          The same seed gives the same grid and disks
  --lan             Lets tablets join from the start
  --no-open         Does not open the console in a browser

Other commands, each with its own --help:

  solve GRID_FILE   Lists the lines that make each disk
  generate          Makes grids that reach every disk
  print             Makes the print-and-play pack, or Battle Dice mats
  flash             Puts the buzzer firmware on an Uno or Nano
  doctor            Says what is connected, what is wrong and what to do
  class import FILE Reads a class list
  questions import  Reads a file of your own questions`;

async function openInBrowser(address: string): Promise<void> {
  try {
    const { default: open } = await import("open");
    (await open(address)).on("error", () => undefined);
  } catch {
    console.log("No browser could be opened. Open the teacher's address yourself.");
  }
}

function exit(unsaved: string[]): never {
  if (unsaved.length > 0) {
    console.error(
      `Saving was failing, so the latest changes to these are not saved:\n  ${unsaved.join("\n  ")}`,
    );
  }
  process.exit(unsaved.length > 0 ? 1 : 0);
}

/** Ports add up. Any other choice stands alone, and the last flag wins, as it does for every option. */
function boardsIn(given: string[]): string[] {
  const afterLastWord = given.findLastIndex((board) => /^(auto|virtual|none)$/.test(board)) + 1;
  const ports = [...new Set(given.slice(afterLastWord))];
  if (ports.length > MOST_WIRED_BOARDS) {
    fail(`--board takes up to ${MOST_WIRED_BOARDS} ports, not ${ports.length}.`);
  }
  return ports.length > 0 ? ports : given.slice(-1);
}

async function run(args: string[]): Promise<void> {
  const { values } = readArgs(args, {
    port: TEXT,
    board: { ...TEXT, multiple: true, default: ["auto"] },
    "data-dir": TEXT,
    seed: TEXT,
    lan: SWITCH,
    "no-open": SWITCH,
  });

  const options = {
    port: wholeNumber("port", values.port, 0, 65535) ?? DEFAULT_PORT,
    seed: wholeNumber("seed", values.seed, 0, MAX_SEED),
    board: boardsIn(values.board),
    lan: values.lan,
    dataFolder: dataFolder(values["data-dir"]),
  };
  const host = await startHost(options);

  // Every step is already saved, and a lesson is better served by a show that goes on.
  process.on("uncaughtException", (error) => console.error(error));
  for (const output of [process.stdout, process.stderr]) output.on("error", () => undefined);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => void host.stop().then(exit));
  }

  const teacher = `${host.origin}/teacher/#key=${host.key}`;
  const { invitation, trouble } = host.tablets;
  const lines = [
    `Teacher:   ${teacher}`,
    `Projector: ${host.origin}/`,
    ...(invitation ? [`Tablets:   ${invitation.url} (code ${invitation.code})`] : []),
    ...(trouble ? [say(trouble)] : []),
    `Saving in: ${options.dataFolder}`,
  ];
  console.log(`Tribulation is ready. Ctrl+C stops it.\n\n  ${lines.join("\n  ")}\n`);
  if (!values["no-open"]) await openInBrowser(teacher);
}

export const command: CliCommand = { help, run };
