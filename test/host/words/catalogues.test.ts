import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import MessageFormat from "@messageformat/core";
import { parse } from "@messageformat/parser";
import { describe, expect, test } from "vitest";

const root = join(import.meta.dirname, "../../..");
const read = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => readFileSync(join(root, folder, file), "utf8"));
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const files = read("host/words/en", ".json");
// Read from the text, as JSON.parse would hide a code that one file has twice.
const CODE_LINE = /^\s*"([^"]+)":/gm;
const codes = files.flatMap((text) => found(text, CODE_LINE));

const source = [
  ...read("host", ".ts"),
  ...read("display", ".ts"),
  readFileSync(join(root, "words.config.ts"), "utf8"),
]
  .join("\n")
  .replace(/^\s*(\/\/|\/?\*).*$/gm, "");
const CALL = String.raw`\b(?:say|phrase)\(\s*`;
const CODE = String.raw`"([\w-]+\.[\w.-]+)"`;
/** The fixed start of a code that ends in a variable, as in `theme.${id}`. */
const FAMILY = "`([\\w-]+\\.[\\w.-]*)\\$\\{";

test("every code is of the form first.second", () => {
  expect(codes.filter((code) => !/^[\w-]+(\.[\w-]+)+$/.test(code))).toEqual([]);
});

/** Each value that a message takes, and each choice of a `select`. Plural forms go by the language. */
const needsOf = (tokens) =>
  tokens.flatMap(({ type, arg, cases = [] }) => [
    ...(arg ? [arg] : []),
    ...cases.flatMap(({ key, tokens: inner }) => [
      ...(type === "select" ? [`${String(arg)}=${String(key)}`] : []),
      ...needsOf(inner),
    ]),
  ]);
const placeholders = (message) => [...new Set(needsOf(parse(message)))].map(String).sort();

/** Every fault of a translation, whose messages are keyed as the English ones are. */
function faultsIn(language, translated, english) {
  const format = new MessageFormat(language);
  const faults = Object.keys(english)
    .filter((key) => !(key in translated))
    .map((key) => `${key} is missing`);
  for (const [key, message] of Object.entries(translated)) {
    try {
      format.compile(message);
    } catch {
      faults.push(`${key} does not compile`);
      continue;
    }
    if (!(key in english)) faults.push(`${key} is extra`);
    else {
      const [has, needs] = [message, english[key]].map((each) => placeholders(each).join(" "));
      if (has !== needs) faults.push(`${key} has {${has}}, not {${needs}}`);
    }
  }
  return faults;
}

/** By file and code, as a page is given its words by the file. */
function catalogueOf(language) {
  const folder = join(root, "host/words", language);
  return Object.fromEntries(
    readdirSync(folder).flatMap((file) =>
      Object.entries(JSON.parse(readFileSync(join(folder, file), "utf8"))).map(
        ([code, message]) => [`${file} ${code}`, message],
      ),
    ),
  );
}

const languages = readdirSync(join(root, "host/words"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

describe.each(languages)("in %s", (language) => {
  const catalogue = catalogueOf(language);

  test("every English message is there and compiles, with the same placeholders", () => {
    // The doctor's words are the command line's own output, which is English only.
    const english = Object.entries(catalogueOf("en")).filter(
      ([key]) => language === "en" || !key.startsWith("doctor.json "),
    );
    expect(faultsIn(language, catalogue, Object.fromEntries(english))).toEqual([]);
  });

  test("no code is written twice", () => {
    const written = read(`host/words/${language}`, ".json").flatMap((text) =>
      found(text, CODE_LINE),
    );
    expect(written.filter((code, place) => written.indexOf(code) !== place)).toEqual([]);
  });

  test("no apostrophe hides a value: ICU reads '{name} as plain text", () => {
    expect(Object.values(catalogue).filter((message) => /(?<!')'\{\w/.test(message))).toEqual([]);
  });
});

test.each([
  [{}, "a is missing"],
  [{ a: "{who, select, cat {{n}} other {}}", b: "" }, "b is extra"],
  [{ a: "{who, select, cat {{n}}" }, "a does not compile"],
  [{ a: "{who, select, cat {{n, plural, few {#} other {#}}} other {}}" }, "a does not compile"],
  [{ a: "{who, select, cat {{m}} other {}}" }, "a has {m who who=cat who=other}, not"],
  [{ a: "{who, select, Katze {{n}} other {}}" }, "a has {n who who=Katze who=other}, not"],
])("the translation %j is caught", (translated, fault) => {
  const english = { a: "{who, select, cat {{n, plural, one {#} other {#}}} other {}}" };
  expect(faultsIn("de", translated, english)).toEqual([expect.stringContaining(fault)]);
});

test("every code that is used has a message", () => {
  const either = String.raw`[^,;"\`]*\?\s*`;
  const used = [
    CALL + CODE,
    CALL + either + CODE,
    `${CALL}${either}"[^"]*"\\s*:\\s*${CODE}`,
  ].flatMap((pattern) => found(source, new RegExp(pattern, "g")));
  expect(used).toContain("words.verbatim");
  expect(used.filter((code) => !codes.includes(code))).toEqual([]);
  const families = found(source, new RegExp(CALL + FAMILY, "g"));
  expect(families.filter((start) => !codes.some((code) => code.startsWith(start)))).toEqual([]);
});

test("every message is used", () => {
  const named = new Set(found(source, new RegExp(CODE, "g")));
  const families = found(source, new RegExp(FAMILY, "g"));
  const endings = found(source, /phrase\(`\$\{\w+\}(\.[\w-]+)`/g);
  const isUsed = (code) =>
    named.has(code) ||
    endings.some((end) => code.endsWith(end)) ||
    families.some((start) => code.startsWith(start));
  expect(codes.filter((code) => !isUsed(code))).toEqual([]);
});
