export const EDITION_NAMES = ["classic", "junior", "twelve", "negatives"] as const;
export type EditionName = (typeof EDITION_NAMES)[number];

/** The times tables that can be practised. */
export const TABLES: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
/** With any more, a grid could not be rich in each. */
export const MOST_TABLES = 6;

/** What the class practises. Older settings, journals and sheets have none of it, and are classic. */
export interface Maths {
  edition?: EditionName;
  /** One of the two multiplied numbers must be one of these. Empty for no such rule. */
  focusTables?: number[];
  /** The middle cell must be one of the two multiplied. */
  inOrder?: boolean;
  /** The tables' grid is the easiest homework's, of 5 by 5. No lesson has it. */
  small?: true;
}

/** Everything that decides which lines make which disks. */
export interface Variant extends Maths {
  brackets: boolean;
  /** Lines of four cells instead of three. */
  four: boolean;
}

/** The tables to practise, rising, each once. */
export function tablesOf({ focusTables = [] }: Maths): number[] {
  return TABLES.filter((table) => focusTables.includes(table));
}

/** The variant alone, out of settings that hold more. What is as in the boxed game is left out. */
export function variantOf(settings: Variant): Variant {
  const { brackets, four, edition = "classic", inOrder } = settings;
  const focusTables = tablesOf(settings);
  return {
    brackets,
    four,
    ...(edition === "classic" ? {} : { edition }),
    ...(focusTables.length === 0 ? {} : { focusTables }),
    ...(inOrder ? { inOrder } : {}),
  };
}
