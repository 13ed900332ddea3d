import { MAX_NAME_LENGTH, MAX_PLAYER_NAME } from "../protocol/index.ts";
import { phrase, type Name } from "../rules/phrase.ts";
import { refuse } from "../rules/refusal.ts";
import { sayName } from "../words/english.ts";

/** Controls, direction overrides and blank fillers. Joiners stay: Persian and emoji need them. */
const UNSEEN = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u3164\uffa0\u2800]/gu;
/** More marks than any script puts on one letter would spill over the lines around it. */
const PILED_MARKS = /(\p{M}{4})\p{M}+/gu;
/** Leaves room for " 500". */
const MOST_UNITS = MAX_NAME_LENGTH - 4;

let segmenter: Intl.Segmenter | undefined;
const letters = (text: string) => [...(segmenter ??= new Intl.Segmenter()).segment(text)].length;

/** A typed name as it will be shown. */
export function tidyName(typed: string): string {
  const name = typed
    .replace(/[\t\n\r]/g, " ")
    .replace(UNSEEN, "")
    .normalize("NFC")
    .replace(PILED_MARKS, "$1")
    .replace(/\s+/g, " ")
    .trim();
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(name)) refuse("no-name.player");
  if (name.length > MOST_UNITS || letters(name) > MAX_PLAYER_NAME) {
    refuse("long-name.player", { most: MAX_PLAYER_NAME });
  }
  return name;
}

/** A name from a class list or a seat, which is shortened rather than refused. */
export const fittedName = (name: Name): Name =>
  typeof name === "string" ? name.slice(0, MOST_UNITS).replace(/\p{Cs}$/u, "") : name;

/** Greek and Cyrillic letters that pass for Latin ones, and the letters that they pass for. */
const LOOKALIKES = "аеорсухѕіјкмнтвαβεζηικμνορτυχ";
const LOOKS_LIKE = "aeopcyxsijkmhtbabezhikmnoptyx";

/** The same for names that a class would take for one another. */
export function likeness(name: Name): string {
  return sayName(name)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "")
    .replace(/[\u0370-\u04ff]/g, (letter) => LOOKS_LIKE[LOOKALIKES.indexOf(letter)] ?? letter);
}

/** "Sam", then "Sam 2", then "Sam 3". */
export function distinctName(name: Name, isTaken: (likeness: string) => boolean): Name {
  let distinct = name;
  for (let count = 2; isTaken(likeness(distinct)); count++) {
    distinct =
      typeof name === "string" ? `${name} ${count}` : phrase("tablets.player.nth", { name, count });
  }
  return distinct;
}
