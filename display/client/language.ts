// Which language a page speaks: this device's own choice, the teacher's, her browser's, or its own.
import { setWords, type Catalogue } from "../../host/words/page.ts";
import { ifAllowed } from "../ui/kept.ts";
import { acceptAnyDigits } from "../ui/shortcuts.ts";
import type { Connection } from "./connection.ts";

/** What `import.meta.glob` gives for every language's `common.json?for=…`. */
type Loaders = Record<string, () => Promise<Catalogue>>;

const OWN = "tribulation.language";
/** A page that cannot reach the host must still be able to say so. */
const PATIENCE_MS = 1500;

const loaders = new Map<string, () => Promise<Catalogue>>();
let link: Connection | undefined;
let own: string | null = null;
let spoken = { key: "", loading: Promise.resolve() };

const NAMES = import.meta.glob<string>("../../host/words/*/common.json", {
  query: "?name",
  import: "default",
  eager: true,
});
const languageOf = (path: string) => /([\w-]+)\/common\.json/.exec(path)?.[1] ?? "";

/** Each language's code, and its own name for itself. */
export const LANGUAGES = Object.entries(NAMES).map(
  ([path, name]) => [languageOf(path), name] as const,
);

/** The first of this browser's tags that we have words for, with its country, as in `de-CH`. */
export const browserLocale = (): string =>
  navigator.languages.find((tag) => loaders.has(tag.split("-")[0] ?? "")) ?? "en";

function languageFor(ownWish: string | null): string {
  const { language: hers, browserLocale: herLocale } = link?.parts.preferences ?? {};
  const wishes = [ownWish, hers, herLocale, browserLocale()].map((tag) => tag?.split("-")[0] ?? "");
  return wishes.find((wish) => loaders.has(wish)) ?? "en";
}

/** To choose the room's language is to follow the room again. */
export function chooseOwnLanguage(language: string): Promise<void> {
  own = language === languageFor(null) ? null : language;
  // Where storage is blocked, the choice lasts until the page is closed.
  ifAllowed(() => (own ? localStorage.setItem(OWN, own) : localStorage.removeItem(OWN)));
  return speak();
}

function redraw(root: Document | ShadowRoot): void {
  for (const element of root.querySelectorAll<HTMLElement & { requestUpdate?(): void }>("*")) {
    element.requestUpdate?.();
    if (element.shadowRoot) redraw(element.shadowRoot);
  }
}

/** Resolves when the words that are now wanted are in place. */
function speak(): Promise<void> {
  const { browserLocale: herLocale, timesSign } = link?.parts.preferences ?? {};
  const locales = [herLocale, browserLocale()];
  const language = languageFor(own);
  const locale = locales.find((tag) => tag?.split("-")[0] === language) ?? language;
  const key = [locale, timesSign].join();
  const use = (words?: Catalogue) => {
    if (key !== spoken.key || !words) return;
    setWords({ words }, { locale, timesSign });

    document.documentElement.lang = language;
    redraw(document);
    // A page's first number takes a slow tablet 0.2 s to format, which must not fall on a buzz.
    setTimeout(() => new Intl.NumberFormat(language));
  };
  // A browser never asks again for a module that it failed to fetch.
  const startAgain = () => void setTimeout(() => location.reload(), PATIENCE_MS);
  if (key !== spoken.key) {
    spoken = { key, loading: Promise.resolve(loaders.get(language)?.()).then(use, startAgain) };
  }
  return spoken.loading;
}

interface Options {
  connection?: Connection;
  /** A child's device may differ from the room. */
  mayChoose?: boolean;
}

/** Resolves once the page has its words. It fetches no language but the one that it speaks. */
export async function loadWords(all: Loaders, { connection, mayChoose }: Options): Promise<void> {
  for (const [path, load] of Object.entries(all)) loaders.set(languageOf(path), load);
  link = connection;
  acceptAnyDigits();
  if (mayChoose) own = ifAllowed(() => localStorage.getItem(OWN)) ?? null;
  await new Promise<void>((resolve) => {
    const speakNow = () => void speak().then(resolve);
    if (!connection) return speakNow();
    const timer = setTimeout(speakNow, PATIENCE_MS);
    connection.listen((event) => {
      const isBarred = event.type === "link" && event.state === "barred";
      if (!isBarred && !(event.type === "part" && event.name === "preferences")) return;
      clearTimeout(timer);
      speakNow();
    });
  });
}
