// Journals of format 1 hold each miss and hint as an English sentence. Knowing those sentences by
// sight lets such a game be read in any language.
import { listOf, phrase, type Phrase, type Value } from "../../rules/phrase.ts";

const SENTENCES: [code: string, sentence: RegExp][] = [
  ["miss.sum", /^(?<worked>.+), not (?<disk>\d+)\.$/],
  ["miss.line", /^(?<digits>.+) make (?<made>.+?)(?<more> and others|), but not (?<disk>\d+)\.$/],
  [
    "miss.corner",
    /^(?<sum>.+) = (?<disk>\d+), but it leaves .+ the (?<corner>\S+) (?<side>6)×6\.$/,
  ],
  ["miss.banned-digit", /^(?<sum>.+) = (?<disk>\d+), but (?<digit>\d) is .+ banned digit\.$/],
  ["miss.late", /^Out of time(?<needsMore>: .+|)\.$/],
  ["miss.ruled-wrong", /^No line was shown\b/],
  ["hint.no-line", /^Are you sure that any line makes (?<disk>\d+)\?$/],
  ["hint.table", /^Think of the (?<table>\d+) times table\.$/],
  ["hint.product", /^Look for (?<a>\d)×(?<b>\d), (?<where>.+)\.$/],
  ["hint.cell", /^Use the (?<digit>\d) at (?<cell>\w+): (?<a>\d)×(?<b>\d), (?<where>.+)\.$/],
  ["hint.in-row", /^in row (?<row>\d)$/],
  ["hint.in-column", /^in column (?<column>\w)$/],
  ["hint.on-diagonal", /^on a diagonal that crosses row (?<row>\d)$/],
];

function valueOf(name: string, text: string): Value {
  if (name === "where") return releasedPhrase(text);
  if (name === "corner") return phrase(`miss.corner.${text}`);
  if (name === "more" || name === "needsMore") return text !== "";
  const items = text.split(/, | and | or /);
  if (items.length > 1) return listOf(text.includes(" or ") ? "or" : "and", items);
  return /^\d+$/.test(text) ? Number(text) : text;
}

function releasedPhrase(text: string): Phrase {
  for (const [code, sentence] of SENTENCES) {
    const found = sentence.exec(text);
    if (!found) continue;
    const gaps = Object.entries(found.groups ?? {});
    return phrase(code, Object.fromEntries(gaps.map(([name, gap]) => [name, valueOf(name, gap)])));
  }
  return phrase("words.verbatim", { text });
}

/** A stored fact as it is written today. A game that was carried on has facts of both formats. */
export function withPhrases(fact: unknown): unknown {
  const { type, message, text } = Object(fact) as {
    type?: string;
    message?: string;
    text?: string;
  };
  if (type === "missed" && message) return { ...(fact as object), why: releasedPhrase(message) };
  if (type === "hinted" && text) return { ...(fact as object), clue: releasedPhrase(text) };
  return fact;
}
