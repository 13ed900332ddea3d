import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { compileWords } from "../../words.config.ts";
import { scratchFolder } from "./scratch.ts";

const root = join(import.meta.dirname, "../..");

/** `source` and all that it imports from "/host/…", as one classic script for a browser. */
export async function bundleScript(source, { target, define } = {}) {
  const input = join(scratchFolder(), "script.js");
  writeFileSync(input, source);
  const { output } = await build({
    root,
    configFile: false,
    logLevel: "error",
    plugins: [compileWords()],
    define,
    build: { write: false, target, rolldownOptions: { input, output: { format: "iife" } } },
  });
  return output[0].code;
}
