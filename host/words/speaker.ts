import type { List, Phrase, Value, Values } from "../rules/phrase.ts";

/** One file of messages, as the build compiles it. */
export type Catalogue = Record<string, (values: Record<string, unknown>) => unknown>;

/** What `import.meta.glob` gives for some catalogues, by path. */
export type Catalogues = Record<string, Catalogue>;

export type Say = (what: string | Phrase, values?: Values) => string;

export type TimesSign = "×" | "·";

export const withTimesSign = (text: string, sign: TimesSign = "×"): string =>
  text.replace(/×/g, sign);

/**
 * Makes sentences from these catalogues. A code that they lack is said as itself. Each value that
 * is text, such as a name, goes through `quote`.
 */
export function speaker(catalogues: Catalogues, quote = (text: string) => text): Say {
  const messages = new Map<string, Catalogue[string]>();
  for (const catalogue of Object.values(catalogues)) {
    for (const [code, message] of Object.entries(catalogue)) messages.set(code, message);
  }

  function sayList({ join, items }: List): string {
    const said = items.map((item) => String(fill(item)));
    if (join === "space" || said.length < 2) return said.join(" ");
    return said.reduce((first, next, place) =>
      say(`list.${place < said.length - 1 ? "comma" : join}`, { first, next }),
    );
  }

  function fill(value: Value): string | number | boolean {
    if (typeof value === "string") return quote(value);
    if (typeof value === "number" && value < 0) return `−${-value}`;
    if (typeof value !== "object") return value;
    if ("code" in value) return say(value);
    return sayList("items" in value ? value : { join: "and", items: value });
  }

  function say(what: string | Phrase, values: Values = {}): string {
    if (typeof what !== "string") return say(what.code, what.values);
    const message = messages.get(what);
    if (!message) return what;
    const filled: Record<string, unknown> = {};
    for (const [name, value] of Object.entries(values)) filled[name] = fill(value);
    return String(message(filled));
  }

  return say;
}
