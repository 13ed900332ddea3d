// The host's voice: every area, in English, for the command line .
import { phrase, type Name, type Phrase } from "../rules/phrase.ts";
import { Refusal } from "../rules/refusal.ts";
import { speaker, type Catalogue } from "./speaker.ts";

export const say = speaker(
  import.meta.glob<Catalogue>("./en/*.json", { eager: true, import: "default" }),
);

/** An error that is not a refusal has only the words that the system gave it. */
export function phraseOf(error: unknown): Phrase {
  if (error instanceof Refusal) return error.phrase;
  return phrase("words.verbatim", { text: error instanceof Error ? error.message : String(error) });
}

export const messageOf = (error: unknown): string => say(phraseOf(error));

export const sayName = (name: Name): string => (typeof name === "string" ? name : say(name));
