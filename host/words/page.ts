// A page's voice: only the areas that its shell hands over, in the language of that page.
import { speaker, type Catalogues, type Say } from "./speaker.ts";

export { listOf, phrase, type Phrase } from "../rules/phrase.ts";
export type { Catalogue } from "./speaker.ts";

/** Right-to-left scripts, and the controls that change direction. */
const REORDERS = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202a-\u202e\u2066-\u2068]/;

/** What `<bdi>` does, for plain text: the name cannot reorder the words round it. */
export const isolated = (name: string): string =>
  REORDERS.test(name) ? `\u2068${name}\u2069` : name;

let current = speaker({});

/** Replaces the page's words. They must include the `common` area, which joins lists. */
export function setWords(catalogues: Catalogues): void {
  current = speaker(catalogues, isolated);
}

export const say: Say = (what, values) => current(what, values);
