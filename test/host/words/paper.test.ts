import { describe, expect, test, vi } from "vitest";
import { makePdf, MARGIN, write } from "../../../host/print/pdf.ts";
import { printTask } from "../../../host/print/print-task.ts";
import { LANGUAGES } from "../../../host/words/voices.ts";
import { MIXED } from "../../support/brute-force.ts";
import { readLayout } from "../../support/pdf-text.ts";

// The made-up language "xx" is English with every vowel accented, and 40% more letters.
vi.mock("../../../host/words/voices.ts", async (original) => {
  const real = await original();
  const { readFileSync } = await import("node:fs");
  const { default: MessageFormat } = await import("@messageformat/core");
  const { parse } = await import("@messageformat/parser");
  const { speaker } = await import("../../../host/words/speaker.ts");

  function stretch(text) {
    let owed = 0;
    const longer = text.replace(/\p{L}+/gu, (word, at) => {
      const more = Math.ceil((at + word.length) * 0.4) - owed;
      owed += more;
      return word + word.toLowerCase().repeat(more).slice(0, more);
    });
    return longer.replace(/[aeiou]/g, (vowel) => "àéîöü"["aeiou".indexOf(vowel)]);
  }
  const madeUp = (tokens) =>
    tokens
      .map(({ type, value, arg, cases, ctx }) => {
        if (type === "content") return stretch(value);
        if (!cases) return ctx.text;
        return `{${arg}, ${type}, ${cases.map((each) => `${each.key} {${madeUp(each.tokens)}}`).join(" ")}}`;
      })
      .join("");
  const format = new MessageFormat("en");
  const words = Object.fromEntries(
    ["common", "common-working", "names", "pdf", "pdf-build"]
      .map((area) => new URL(`../../../host/words/en/${area}.json`, import.meta.url))
      .flatMap((file) => Object.entries(JSON.parse(readFileSync(file, "utf8"))))
      .map(([code, message]) => [code, format.compile(madeUp(parse(message)))]),
  );
  const xx = { language: "xx", say: speaker({ words }), written: (sum) => sum };
  return { ...real, voice: (habits) => (habits.language === "xx" ? xx : real.voice(habits)) };
});

// Finding a grid takes longer than drawing it, and does not depend on the language.
vi.mock("../../../host/rules/tribulation/sheet-code.ts", async (original) => {
  const real = await original();
  const grids = new Map();
  function* sheetGrid(id) {
    const key = JSON.stringify(id);
    if (!grids.has(key)) grids.set(key, yield* real.sheetGrid(id));
    return grids.get(key);
  }
  return { ...real, sheetGrid };
});

const SMALLEST_READABLE = 7;
const ADDRESS = "https://school.example/tribulation.html";

/** Each edition and each kind of variant, in the mixtures with most words, and its pack's pages. */
const VARIANTS = [
  [{}, 6],
  [{ edition: "junior", four: true }, 6],
  [{ edition: "twelve", brackets: true, inOrder: true }, 8],
  [{ edition: "negatives", four: true, brackets: true }, 6],
  [{ focusTables: [7, 8, 9, 10, 11, 12], brackets: true, inOrder: true }, 4],
].map(([variant, pages]) => [{ four: false, brackets: false, ...variant }, pages]);

const sheets = VARIANTS.flatMap(([variant], at) =>
  (at === 0 ? [1, 2, 3] : [3]).map((level) => ({ variant, level, name: "Zöé" })),
);
const JOBS = [
  ...VARIANTS.map(([variant, pages]) => [
    { what: "pack", variant, seed: 1, boards: 1, wrongSide: true },
    pages,
  ]),
  [{ what: "wrong-side", grid: MIXED, variant: VARIANTS[0][0] }, 1],
  [{ what: "homework", seed: 1, address: ADDRESS, sheets }, sheets.length + VARIANTS.length],
  [{ what: "mats", theme: "regular" }, 2],
  [{ what: "mats", theme: "zombie" }, 2],
  [{ what: "build" }, 3],
  [{ what: "check", questions: Array.from({ length: 25 }, () => [12, 12]) }, 2],
];

const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.foot < b.head && b.foot < a.head;

function faultsOn({ width, height, runs }, untranslated) {
  const edge = MARGIN - 2;
  return runs.flatMap((run, at) => {
    const { text, size, left, right, foot, head } = run;
    const faults = {
      "off the page": left < edge || foot < edge || right > width - edge || head > height - edge,
      "too small": size < SMALLEST_READABLE,
      overlapping: runs.slice(0, at).some((other) => overlap(run, other)),
      // What a reader finds in place of a letter that the font does not have.
      "not in the font": text.includes("\0"),
      untranslated: !`${ADDRESS}#homework`.includes(text) && untranslated.test(text),
    };
    return Object.keys(faults)
      .filter((fault) => faults[fault])
      .map((fault) => `${fault}: ${text}`);
  });
}

/** With the dot for times: a cross, a dot with no room round it, or a dot between words. */
const WRONG_SIGN = /×|\S·|·\S|\p{L}\s·|·\s\p{L}/u;
const CODE = /[a-z]\.[a-z]/;
const UNTRANSLATED = { xx: /[aeiou]/, en: CODE };
const ENGLISH = new RegExp(String.raw`${CODE.source}|\b(the|and|lines?|grid|disks?|with)\b`, "i");

describe.each(["xx", ...LANGUAGES])("in %s", (language) => {
  test.each(["a4", "letter"])("every PDF is whole and readable on %s", async (paper) => {
    const faults = [];
    // English is printed with the cross by the other tests.
    const timesSign = language === "xx" ? "×" : "·";
    for (const [job, count] of JOBS) {
      const bytes = await new Promise((resolve, reject) => {
        printTask(resolve)({ ...job, paper, language, timesSign }).catch(reject);
      });
      const pages = await readLayout(bytes);
      const name = `${job.what} ${JSON.stringify(job.variant ?? job.theme ?? "")}`;
      if (pages.length !== count) faults.push(`${name} has ${pages.length} pages`);
      pages.forEach((page, at) => {
        const found = faultsOn(page, UNTRANSLATED[language] ?? ENGLISH);
        if (timesSign === "·") {
          found.push(
            ...page.runs
              .filter(({ text }) => WRONG_SIGN.test(text))
              .map(({ text }) => `wrong sign: ${text}`),
          );
        }
        faults.push(...found.map((fault) => `${name}, page ${at + 1}, ${fault}`));
      });
    }
    expect(faults).toEqual([]);
  });
});

test("each kind of fault is found on a page that has it", async () => {
  const bytes = await makePdf({ title: "", paper: "a4" }, (pdf) => {
    pdf.addPage();
    write(pdf, "12345", 540, 100, { size: 12 });
    write(pdf, "2", 100, 150, { size: 5 });
    write(pdf, "3333", 100, 200, { size: 12 });
    write(pdf, "4444", 90, 204, { size: 12 });
    write(pdf, "5ł5", 100, 250, { size: 12 });
    write(pdf, "Name", 100, 300, { size: 12 });
  });
  const [page] = await readLayout(bytes);
  expect(faultsOn(page, UNTRANSLATED.xx).map((fault) => fault.split(":")[0])).toEqual([
    "off the page",
    "too small",
    "overlapping",
    "not in the font",
    "untranslated",
  ]);
});
