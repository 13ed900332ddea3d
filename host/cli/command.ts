import { parseArgs, type ParseArgsConfig } from "node:util";
import { refuse } from "../rules/refusal.ts";

/** One word of the command line. `run` throws a `Refusal` for bad input. */
export interface CliCommand {
  /** What `--help` prints. */
  help: string;
  run(args: string[]): Promise<void> | void;
}

type Options = NonNullable<ParseArgsConfig["options"]>;

/** Reads flags, and at most `positionals` other words. */
export function readArgs<const Known extends Options>(
  args: string[],
  options: Known,
  positionals = 0,
) {
  const parse = () => {
    try {
      return parseArgs({ args, options, allowPositionals: true });
    } catch (error) {
      const cause = error instanceof Error ? error.message.split(/\.\s/)[0] : String(error);
      return refuse("usage", `${cause}. Add --help to see the options.`);
    }
  };
  const parsed = parse();
  const extra = parsed.positionals[positionals];
  if (extra !== undefined)
    refuse("usage", `"${extra}" was not expected here. Add --help for usage.`);
  return parsed;
}

export function wholeNumber(
  flag: string,
  text: string | undefined,
  lowest: number,
  highest: number,
): number | undefined {
  if (text === undefined) return undefined;
  const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
  if (value >= lowest && value <= highest) return value;
  return refuse(
    "usage",
    `--${flag} takes a whole number from ${lowest} to ${highest}, not "${text}".`,
  );
}
