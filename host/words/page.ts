// A page's voice: only the areas that its shell hands over, in the language of that page.
import { speaker, withTimesSign, type Catalogues, type Say, type TimesSign } from "./speaker.ts";
import { DELETED, type Name } from "../rules/phrase.ts";

export { listOf, phrase, type Phrase } from "../rules/phrase.ts";
export type { Catalogue } from "./speaker.ts";

/** Right-to-left scripts, and the controls that change direction. */
const REORDERS = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202a-\u202e\u2066-\u2068]/;

/** What `<bdi>` does, for plain text: the name cannot reorder the words round it. */
export const isolated = (name: string): string =>
  REORDERS.test(name) ? `\u2068${name}\u2069` : name;

interface Habits {
  /** A language with, if it is known, its country. */
  locale?: string;
  timesSign?: TimesSign;
}

let current = speaker({});
let habits: Habits = {};

/** Replaces the page's words. They must include the `common` area, which joins lists. */
export function setWords(catalogues: Catalogues, local: Habits = {}): void {
  current = speaker(catalogues, isolated);
  habits = local;
}

/** For a sum that is shown outside a message. The engine writes every sum with ×. */
export const written = (sum: string): string => withTimesSign(sum, habits.timesSign);

export const say: Say = (what, values) => written(current(what, values));

/** A name as this page shows it. What was typed stays as it is, but for the mark that an erasure leaves. */
export const sayName = (name: Name): string =>
  typeof name === "string" ? name.split(DELETED).join(say("name.deleted")) : say(name);

/** For `Intl` and `toLocaleString`. */
export const locale = (): string => habits.locale ?? "en";
