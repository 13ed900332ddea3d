import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../../host/node/paths.ts";

const built = (path) => readFileSync(packagePath("dist/display", path), "utf8");

/** The page's own files, and each game's player screens, which it loads as it opens. */
function filesSent() {
  const files = new Set(built("player/index.html").match(/(?<=assets\/)[^"]+/g));
  for (const file of files) {
    for (const [, other] of built(`assets/${file}`).matchAll(/["`]\.\/([\w-]+\.js)["`]/g)) {
      if (!/^(teacher|projector)-/.test(other)) files.add(other);
    }
  }
  return [...files].map((file) => built(`assets/${file}`));
}
const sent = filesSent().join("\n");

test("a tablet is sent every game's player screens, and none of the other roles'", () => {
  // A tag is given to `define`, or to a decorator whose name the build has shortened.
  const defined = [...sent.matchAll(/(?:define|\(\[[\w$]+)\(["`]([\w-]+)/g)].map(([, tag]) => tag);
  expect(defined).toEqual(expect.arrayContaining(["seat-screen", "dice-player"]));
  const others = ["game-stage", "game-setup", "bottom-sheet", "dice-console", "dice-projector"];
  for (const tag of others) {
    expect(defined).not.toContain(tag);
  }
});

// The build rewrites newer syntax. It leaves alone newer methods, and the styles inside elements.
test.each([
  ["gaps in a flex box", /\{(?=[^{}]*display: ?(inline-)?flex)[^{}]*[\s;](row-|column-)?gap:/],
  ["newer properties", /[\s;{](inset|aspect-ratio|rotate|translate|(margin|padding)-inline):/],
  ["newer CSS functions", /[\s:(](min|max|clamp|color-mix)\([\d.]+[a-z%]/],
  ["newer selectors and units", /:(has|is|where)\(|@container|\d(cq[whib]|cqm|[dsl]vh)/],
  ["newer array methods", /\.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced)\(/],
  [
    "other newer methods",
    /\.(replaceAll|matchAll|fromEntries|hasOwn|replaceChildren|allSettled)\(/,
  ],
  ["what plain HTTP lacks", /randomUUID|crypto\.subtle|serviceWorker/],
  ["optional chaining", /[\w)\]]\?\.[a-z([]/i],
])("the player's page, as built, does without %s", (_, newer) => {
  expect(newer.exec(sent)?.[0]).toBeUndefined();
});
