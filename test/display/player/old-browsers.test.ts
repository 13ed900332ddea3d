import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../../host/node/paths.ts";

const built = (path) => readFileSync(packagePath("dist/display", path), "utf8");
const sent = built("player/index.html")
  .match(/assets\/[^"]+/g)
  .map(built)
  .join("\n");

// The build rewrites newer syntax. It leaves alone newer methods, and the styles inside elements.
test.each([
  ["gaps in a flex box", /\{(?=[^{}]*display: ?(inline-)?flex)[^{}]*[\s;](row-|column-)?gap:/],
  ["newer properties", /[\s;{](inset|aspect-ratio|rotate|translate|(margin|padding)-inline):/],
  ["newer CSS functions", /[\s:(](min|max|clamp|color-mix)\([\d.]+[a-z%]/],
  ["newer selectors and units", /:(has|is|where)\(|@container|\d(cq[whib]|cqm|[dsl]vh)/],
  ["newer array methods", /\.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced)\(/],
  ["other newer methods", /\.(replaceAll|matchAll|fromEntries|hasOwn|replaceChildren)\(/],
  ["what plain HTTP lacks", /randomUUID|crypto\.subtle|wakeLock|serviceWorker/],
  ["optional chaining", /[\w)\]]\?\.[a-z([]/i],
])("the player's page, as built, does without %s", (_, newer) => {
  expect(newer.exec(sent)?.[0]).toBeUndefined();
});
