import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import MessageFormat from "@messageformat/core";
import { expect, test } from "vitest";

const root = join(import.meta.dirname, "../../..");
const read = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => readFileSync(join(root, folder, file), "utf8"));
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const files = read("host/words/en", ".json");
const messages = files.flatMap((text) => Object.entries(JSON.parse(text)));
// Read from the text, as JSON.parse would hide a code that one file has twice.
const codes = files.flatMap((text) => found(text, /^\s*"([^"]+)":/gm));

const source = [
  ...read("host", ".ts"),
  ...read("display", ".ts"),
  readFileSync(join(root, "words.config.ts"), "utf8"),
]
  .join("\n")
  .replace(/^\s*(\/\/|\/?\*).*$/gm, "");
const CALL = String.raw`\b(?:say|phrase|refuse|Refusal)\(\s*`;
const CODE = String.raw`"([\w-]+\.[\w.-]+)"`;
/** The fixed start of a code that ends in a variable, as in `theme.${id}`. */
const FAMILY = "`([\\w-]+\\.[\\w.-]*)\\$\\{";

test("every code is of the form first.second, and has one message", () => {
  expect(codes.filter((code) => !/^[\w-]+(\.[\w-]+)+$/.test(code))).toEqual([]);
  expect(codes.filter((code, place) => codes.indexOf(code) !== place)).toEqual([]);
});

test("every message compiles", () => {
  const format = new MessageFormat("en");
  for (const [code, message] of messages) expect(() => format.compile(message), code).not.toThrow();
});

test("no apostrophe hides a value: ICU reads '{name} as plain text", () => {
  expect(messages.filter(([, message]) => /(?<!')'\{\w/.test(message))).toEqual([]);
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
  const isUsed = (code) => named.has(code) || families.some((start) => code.startsWith(start));
  expect(codes.filter((code) => !isUsed(code))).toEqual([]);
});
