// The flags that choose the maths, which solve, generate and print share.
import { refuseConflict } from "../rules/tribulation/edition.ts";
import { EDITION_NAMES, MOST_TABLES, TABLES, variantOf, type Variant } from "../rules/variant.ts";
import { fail, oneOf, wholeNumber } from "./command.ts";

export const MATHS_FLAGS = {
  edition: { type: "string", default: "classic" },
  table: { type: "string", multiple: true },
  "in-order": { type: "boolean", default: false },
} as const;

export const MATHS_HELP = `  --edition NAME      classic (7×7, 1 to 9; the default), junior (5×5, 1 to 5),
                      twelve (7×7, 1 to 12) or negatives (7×7, −4 to 4)
  --table N           one of the two multiplied numbers must be N, from 2 to 12,
                      on a grid of 1 to 12. Repeat it for up to ${MOST_TABLES} tables
  --in-order          the middle cell must be one of the two multiplied`;

interface Flags {
  edition: string;
  table?: string[];
  "in-order": boolean;
  brackets?: boolean;
  four?: boolean;
}

export function variantFrom(flags: Flags): Variant {
  const [lowest, highest] = [Math.min(...TABLES), Math.max(...TABLES)];
  const variant = variantOf({
    edition: oneOf("edition", flags.edition, EDITION_NAMES),
    focusTables: flags.table?.flatMap((text) => wholeNumber("table", text, lowest, highest) ?? []),
    inOrder: flags["in-order"],
    brackets: flags.brackets ?? false,
    four: flags.four ?? false,
  });
  if ((variant.focusTables?.length ?? 0) > MOST_TABLES) {
    fail(`A grid can be made for up to ${MOST_TABLES} tables. For them all, use --edition twelve.`);
  }
  refuseConflict(variant);
  return variant;
}
