#!/usr/bin/env node
import type { CliCommand } from "./cli/command.ts";
import { Refusal } from "./rules/refusal.ts";

/** Each `cli/<word>.command.ts` is loaded only when it is asked for, to keep the start quick. */
const commands = import.meta.glob<CliCommand>("./cli/*.command.ts", { import: "command" });

async function run(args: string[]): Promise<void> {
  const load = commands[`./cli/${args[0]}.command.ts`];
  if (!load) throw new Refusal("usage", `There is no command "${args[0]}".`);
  const command = await load();
  if (args.includes("--help") || args.includes("-h")) console.log(command.help);
  else await command.run(args.slice(1));
}

run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : String(error));
  process.exit(1);
});
