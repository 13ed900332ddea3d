import { readFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import type { Plugin } from "vite";

const CATALOGUE = /[\\/]words[\\/]([\w-]+)[\\/][\w-]+\.json$/;

/**
 * Turns each `words/<language>/<area>.json` into functions, so that nothing is parsed or evaluated
 * at run time. With `strict`, a message throws when one of its values is left out.
 */
export const compileWords = ({ strict = false } = {}): Plugin => ({
  name: "compile-words",
  // Vite's own JSON plugin cannot be told to pass a file by, so its result is replaced.
  enforce: "post",
  transform: {
    filter: { id: CATALOGUE },
    handler(_, path) {
      const language = CATALOGUE.exec(path)?.[1] ?? "en";
      const format = new MessageFormat(language, { requireAllArguments: strict });
      const code = compileModule(format, JSON.parse(readFileSync(path, "utf8")));
      return { code, map: null, moduleType: "js" };
    },
  },
});

/** For a build that needs nothing else, such as a benchmark's. */
export default { plugins: [compileWords()] };
