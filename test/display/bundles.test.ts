import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const assets = new URL("../../dist/display/assets/", import.meta.url);

test("no page carries the protocol's schemas", () => {
  const scripts = readdirSync(assets).filter((file) => file.endsWith(".js"));
  const withZod = scripts.filter((file) => readFileSync(new URL(file, assets)).includes("_zod"));
  expect(scripts).not.toEqual([]);
  expect(withZod, "move the value that the page imports to protocol/constants.ts").toEqual([]);
});
