#!/usr/bin/env node
// The command line. With no word it runs the show, which `open-show.ts` puts together.
import manifest from "../package.json" with { type: "json" };
import { fail, type CliCommand } from "./cli/command.ts";
import { messageOf } from "./words/english.ts";

/** Each `cli/<word>.command.ts` is loaded only when it is asked for, to keep the start quick. */
const commands = import.meta.glob<CliCommand>("./cli/*.command.ts", { import: "command" });

/** A slow laptop takes over a second to load and run these. Only a terminal is told. */
const WAITS: Record<string, string> = {
  show: "Starting…",
  solve: "Solving…",
  generate: "Making the grids…",
  print: "Making the PDF…",
  class: "Reading the file…",
  questions: "Reading the file…",
};

async function run(given: string[]): Promise<void> {
  if (given[0] === "--version") return console.log(manifest.version);
  if (given[0] === "help") return run([...given.slice(1), "--help"]);
  const [word = "", ...args] = (given[0]?.startsWith("-") ?? true) ? ["show", ...given] : given;
  const load =
    commands[`./cli/${word}.command.ts`] ??
    fail(`There is no command "${word}". Run tribulation --help to see them all.`);
  if (args.includes("--help") || args.includes("-h")) return console.log((await load()).help);
  if (process.stderr.isTTY && WAITS[word]) console.error(WAITS[word]);
  await (await load()).run(args);
}

run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(messageOf(error));
  process.exit(1);
});
