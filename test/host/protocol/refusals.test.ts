import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { REASONS } from "../../../host/protocol/index.ts";

const root = join(import.meta.dirname, "../../..");

/** These stop the host from starting, or are shown as a sentence in a part. */
const NEVER_SENT = ["already-running", "data-folder", "port"];

const source = readdirSync(join(root, "host"), { recursive: true })
  .filter((file) => file.endsWith(".ts") && !/^(cli|protocol|main)\b/.test(file))
  .map((file) => readFileSync(join(root, "host", file), "utf8"))
  .join("\n");

test("every reason that the host gives is declared in protocol/refusals.ts", () => {
  const calls = source.matchAll(/\b(?:refuse|Refusal)\(\s*(?:[^,;"`()]*\?\s*)?["`]([a-z-]+)/g);
  const given = new Set(Array.from(calls, ([, reason]) => reason));
  expect(given).toContain("not-now");
  const known = [...Object.keys(REASONS), ...NEVER_SENT];
  expect([...given].filter((reason) => !known.includes(reason))).toEqual([]);
});

test("every declared reason is still in the host", () => {
  const isNamed = (reason) => new RegExp(`["\`]${reason}[."]`).test(source);
  expect(Object.keys(REASONS).filter((reason) => !isNamed(reason))).toEqual([]);
});
