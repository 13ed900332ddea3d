import { parseArgs, type ParseArgsConfig } from "node:util";

/** One word of the command line. `run` throws for bad input, and the message is printed. */
export interface CliCommand {
  /** What `--help` prints. */
  help: string;
  run(args: string[]): Promise<void> | void;
}

/** Ends the command with a sentence. The command line speaks only English, so it has no catalogue. */
export function fail(sentence: string): never {
  throw new Error(sentence);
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
      return fail(`${cause}. Add --help to see the options.`);
    }
  };
  const parsed = parse();
  const extra = parsed.positionals[positionals];
  if (extra !== undefined) fail(`"${extra}" was not expected here. Add --help for usage.`);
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
  return fail(`--${flag} takes a whole number from ${lowest} to ${highest}, not "${text}".`);
}
