// For what the engine itself writes in the teacher's language: PDFs and spreadsheets.
import { speaker, withTimesSign, type Catalogue, type Say, type TimesSign } from "./speaker.ts";

const WORDS = new Map(
  Object.entries(
    import.meta.glob<Catalogue>("./*/common.json", {
      query: "?for=files",
      import: "default",
      eager: true,
    }),
  ).map(([path, words]) => [path.split("/")[1] ?? "", words]),
);

export const LANGUAGES = [...WORDS.keys()];

export interface Habits {
  /** A tag such as `de` or `de-CH`. One that has no catalogue is English. */
  language?: string;
  timesSign?: TimesSign;
}

export function voice({ language: tag = "en", timesSign }: Habits) {
  const language = LANGUAGES.find((known) => known === tag.split("-")[0]) ?? "en";
  const plain = speaker({ words: WORDS.get(language) ?? {} });
  const written = (sum: string) => withTimesSign(sum, timesSign);
  const say: Say = (what, values) => written(plain(what, values));
  return { language, say, written };
}
