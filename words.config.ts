import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import type { Plugin } from "vite";

const CATALOGUE = /^(.*[\\/]words[\\/]([\w-]+)[\\/][\w-]+\.json)(?:\?for=([\w-]+)|\?name)?$/;

/** The areas that each reader is given, so that a tablet does not fetch the console's words. */
const AREAS: Record<string, RegExp> = {
  teacher: /^(?!pdf|doctor)/,
  projector: /^(common|names|stage-)/,
  player:
    /^(common|names|stage-|player-|clients|school|show|tablets|quick-facts|.*-rules|.*-views)/,
  remote:
    /^(common|names|stage-|remote|player-room|console-(playing|quick-facts|tablets)|clients|lessons|school|show|quick-facts|.*-rules|.*-views)/,
  homework: /^(common|names|stage-|player-|homework|tribulation-rules)/,
  files: /^(common|names|pdf|reports)/,
};

type Messages = Record<string, string>;
const read = (path: string): Messages =>
  existsSync(path) ? (JSON.parse(readFileSync(path, "utf8")) as Messages) : {};

/** What a translation lacks is said in English. */
function messagesFor(reader: string, folder: string): Messages {
  const [areas, english] = [AREAS[reader], join(folder, "../en")];
  if (!areas) throw new Error(`words.config.ts gives "${reader}" no areas.`);
  const files = readdirSync(english).filter((file) => areas.test(file));
  const paths = [english, folder].flatMap((from) => files.map((file) => join(from, file)));
  return Object.assign({}, ...paths.map(read)) as Messages;
}

/**
 * Turns each `words/<language>/<area>.json` into functions, so that nothing is parsed or evaluated
 * at run time. `common.json?for=<reader>` gives all of that reader's areas as one module, and
 * `common.json?name` only the language's name. With `strict`,
 * a message throws when one of its values is left out.
 */
export const compileWords = ({ strict = false } = {}): Plugin => ({
  name: "compile-words",
  // Vite's own JSON plugin cannot be told to pass a file by, so its result is replaced.
  enforce: "post",
  transform: {
    filter: { id: CATALOGUE },
    handler(_, id) {
      const [, path = "", language = "en", reader] = CATALOGUE.exec(id) ?? [];
      if (id.endsWith("?name")) {
        const code = `export default ${JSON.stringify(read(path)["language.name"] ?? language)};`;
        return { code, map: null, moduleType: "js" };
      }
      const format = new MessageFormat(language, { requireAllArguments: strict });
      const code = compileModule(format, reader ? messagesFor(reader, dirname(path)) : read(path));
      return { code, map: null, moduleType: "js" };
    },
  },
});

/** For a build that needs nothing else, such as a benchmark's. */
export default { plugins: [compileWords()] };
