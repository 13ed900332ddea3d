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

/** The two kinds of flag. */
export const TEXT = { type: "string" } as const;
export const SWITCH = { type: "boolean", default: false } as const;

/** Joins `--disk -7` into `--disk=-7`, as the number would otherwise be taken for a flag. */
function withNegatives(args: string[]): string[] {
  const isJoined = (at: number) =>
    /^--[\w-]+$/.test(args[at] ?? "") && /^-\d+$/.test(args[at + 1] ?? "");
  return args.flatMap((arg, at) => {
    if (isJoined(at - 1)) return [];
    return isJoined(at) ? `${arg}=${args[at + 1]}` : arg;
  });
}

/** Reads flags, and at most `positionals` other words. */
export function readArgs<const Known extends Options>(
  args: string[],
  options: Known,
  positionals = 0,
) {
  const parse = () => {
    try {
      return parseArgs({ args: withNegatives(args), options, allowPositionals: true });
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

export function oneOf<Word extends string>(
  flag: string,
  text: string,
  words: readonly Word[],
): Word {
  const choices = () => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);
  const word = words.find((each) => each === text.toLowerCase());
  return word ?? fail(`--${flag} takes ${choices()}, not "${text}".`);
}

export function wholeNumber(
  flag: string,
  text: string | undefined,
  lowest: number,
  highest: number,
): number | undefined {
  if (text === undefined) return undefined;
  const value = /^[-−]?\d+$/.test(text.trim()) ? Number(text.replace("−", "-")) + 0 : NaN;
  if (value >= lowest && value <= highest) return value;
  return fail(`--${flag} takes a whole number from ${lowest} to ${highest}, not "${text}".`);
}
