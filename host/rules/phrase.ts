/** Something to be said, in no language yet: the code of a message, and what fills its gaps. */
export interface Phrase {
  code: string;
  values?: Values;
}

/** What somebody typed, or the code of a name that nobody chose, such as "Red" or "Table 3". */
export type Name = string | Phrase;

/** Stands in a typed name where a deleted pupil's was. */
export const DELETED = "(deleted)";

export type Values = Readonly<Record<string, Value>>;

/** Plain JSON. A string is never read as a message; an array is said as "5, 7 and 3". */
export type Value = string | number | boolean | Phrase | List | readonly Value[];

/** "5, 7 and 3", "5, 7 or 3", "5, 7, 3", or sentences one after another. */
export interface List {
  join: "and" | "or" | "comma" | "space";
  items: readonly Value[];
}

export const phrase = (code: string, values?: Values): Phrase =>
  values ? { code, values } : { code };

export const listOf = (join: List["join"], items: readonly Value[]): List => ({ join, items });
