// A page's voice: only the areas that its shell hands over, in the language of that page.
import { speaker, type Catalogues, type Say } from "./speaker.ts";

export { listOf, phrase, type Phrase } from "../rules/phrase.ts";
export type { Catalogue } from "./speaker.ts";

let current = speaker({});

/** Replaces the page's words. They must include the `common` area, which joins lists. */
export function setWords(catalogues: Catalogues): void {
  current = speaker(catalogues);
}

export const say: Say = (what, values) => current(what, values);
