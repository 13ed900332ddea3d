// Builds dist/tribulation.html: the console, the projector, the engine and its tasks in one file.
import { createHash } from "node:crypto";
import { renameSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, join } from "node:path";
import { build, type InlineConfig, type Plugin, type Rolldown, type UserConfig } from "vite";
import { writeSite } from "./site.config.ts";
import { compileWords } from "./words.config.ts";

const root = import.meta.dirname;
const LICENCES = "licences.md";
/** The first of each with Web Locks and all else that the engine uses. */
const target = ["chrome110", "firefox115", "safari16.4"];

/** On a busy computer the bundler would warn that its plugins were slow. */
const checks = { bundlerTimings: false };

/** Or a browser would compile every module as the file opens, though few are wanted so soon. */
const optimization = { pifeForModuleWrappers: false };

/** Johnny-Five names these, and uses them only to find a board, to animate, or at a terminal. */
const UNUSED = ["serialport", "firmata", "browser-serialport", "temporal", "repl"];
/** What it does use of Node, which packages of the same names supply. */
const SHIMMED = ["events", "buffer"];

/** Vite would put an empty module in place of one of Node's, and fail only when it is used. */
const withoutNode = (): Plugin => ({
  name: "without-node",
  enforce: "pre",
  resolveId: {
    filter: { id: /^\w/ },
    handler(id, importer) {
      if (UNUSED.includes(id)) return "\0unused";
      return isBuiltin(id) && !SHIMMED.includes(id) ? this.error(`${importer} needs ${id}`) : null;
    },
  },
  load: { filter: { id: /unused$/ }, handler: (id) => (id === "\0unused" ? "export {};" : null) },
});

const textOf = (file: Rolldown.OutputAsset | Rolldown.OutputChunk | undefined): string =>
  file?.type === "chunk" ? file.code : Buffer.from(file?.source ?? "").toString();

/** A module and all that it imports, as one classic script. Its export is the global `name`. */
export async function classicScript(input: string, more: InlineConfig = {}, name?: string) {
  const { output } = (await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [withoutNode(), compileWords()],
    // pdfkit files its colour profile under a URL as it loads, though it never fetches it.
    define: { "import.meta.url": '"file:///"', "import.meta.resolve": "undefined" },
    build: {
      target,
      write: false,
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      license: { fileName: LICENCES },
      rolldownOptions: {
        input,
        checks,
        preserveEntrySignatures: name ? "strict" : false,
        optimization,
        output: { format: "iife", name },
      },
    },
    ...more,
  })) as Rolldown.RolldownOutput;
  const licences = textOf(output.find(({ fileName }) => fileName === LICENCES));
  return { code: output[0].code, licences };
}

/** The HTML parser would end a script in the wrong place at these. */
const inElement = (text: string) => text.replace(/<(\/script|!--)/gi, "\\x3C$1");
/** It would also replace a NUL, and a browser reads a script of ASCII alone at half the cost. */
const inScript = (code: string) =>
  inElement(code).replace(
    /[^\t-~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
const sha256 = (text: string) => createHash("sha256").update(text).digest("base64");

/** Stands straight after the engine's script, which then loads while the rest of the file is read. */
const EARLY_START = `if (!/^#(homework|projector=)/.test(location.hash) && !history.state?.isProjector) {
  const script = new Blob([document.currentScript.previousElementSibling.text], { type: "text/javascript" });
  window.early = { worker: new Worker(URL.createObjectURL(script), { name: "engine" }) };
  early.worker.onerror = ({ message = "" }) => void (early.failure = message);
}`;

/**
 * Stands straight after the pages' script. From a blob, that is compiled off the main thread, which
 * the engine's worker needs in order to start. A browser that refuses the blob is given the text.
 */
const PAGE_START = `{
  const { text } = document.currentScript.previousElementSibling;
  const run = (how) => document.head.append(Object.assign(document.createElement("script"), { type: "module" }, how));
  run({ src: URL.createObjectURL(new Blob([text], { type: "text/javascript" })), onerror: () => run({ text }) });
}`;

/** The browser itself then refuses anything that would use the network. */
const policy = (scripts: string[]) =>
  `default-src 'none'; script-src ${scripts.map((code) => `'sha256-${sha256(code)}'`).join(" ")} blob:; worker-src blob:; style-src 'unsafe-inline'; img-src data: blob:; font-src data:; form-action 'none'`;

function licenceNotice(lists: string[]): string {
  const notices = new Set(
    lists.flatMap((list) =>
      list
        .trim()
        .split(/\n+(?=## )/)
        .slice(1),
    ),
  );
  return `Tribulation is under the MIT licence, and holds these:\n\n${[...notices].join("\n\n")}`;
}

const intoOneFile = (): Plugin => {
  /** The file that each script is built from. The engine shares its script with the jobs. */
  const sources = {
    engine: "jobs",
    beat: "beat",
    print: "print",
    "virtual-board": "virtual-board",
  };
  const workers = Promise.all(
    Object.entries(sources).map(async ([name, file]) => ({
      name,
      ...(await classicScript(join(root, `host/browser/${file}.worker.ts`))),
    })),
  );
  /** Each language's words for each page. The browser compiles only those that are asked for. */
  const words = new Map<string, string>();
  return {
    name: "into-one-file",
    transform: {
      order: "post",
      filter: { id: /\.json\?for=/ },
      async handler(_, id) {
        const name = `${basename(dirname(id))} ${id.split("=")[1]}`;
        words.set(name, inScript((await classicScript(id, {}, "words")).code));
        const code = `const { text } = document.querySelector('[data-words="${name}"]');
          document.head.append(Object.assign(document.createElement("script"), { text }));
          export default window.words;`;
        return { code, map: null };
      },
    },
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const part = (ending: string) =>
          textOf(Object.values(bundle).find(({ fileName }) => fileName.endsWith(ending)));
        const built = await workers;
        const script = inScript(part(".js").replaceAll("__VITE_PRELOAD__", "void 0"));
        const licences = licenceNotice([part(LICENCES), ...built.map((one) => one.licences)]);
        const inert = ({ name, code }: (typeof built)[number]) =>
          `<script type="text/plain" data-worker="${name}">${inScript(code)}</script>`;
        const engine = built.filter(({ name }) => name === "engine").map(inert);
        const scripts = [
          ...built.filter(({ name }) => name !== "engine").map(inert),
          ...[...words.keys()]
            .toSorted()
            .map(
              (name) =>
                `<script type="text/plain" data-words="${name}">${words.get(name)}</script>`,
            ),
          `<script type="text/plain">${script}</script><script>${PAGE_START}</script>`,
          `<script type="text/plain">${inElement(licences)}</script>`,
        ].join("\n");
        // Every browser that can run this file reads the smaller kind of font.
        const styles = part(".css").replace(
          /,\s*url\(data:font\/woff;[^)]*\)\s*format\([^)]*\)/g,
          "",
        );
        const head = `<meta http-equiv="content-security-policy" content="${policy([script, EARLY_START, PAGE_START, ...[...words.values()].toSorted()])}" />
${engine.join("")}<script>${EARLY_START}</script>
<style>${styles}</style>`;
        const html = part(".html")
          .replace(/\s*<(script .*<\/script|link rel="stylesheet".*)>/g, "")
          .replace(
            /(?<=rel="icon" href=")[^"]+/,
            `data:image/svg+xml,${encodeURIComponent(part(".svg"))}`,
          )
          .replace("<html", `<html data-build="${sha256(head + scripts).slice(0, 12)}"`)
          .replace("</head>", () => `${head}</head>`)
          .replace(/<\/body>(?=\s*<\/html>\s*$)/, () => `${scripts}</body>`);
        writeSite(join(root, "dist/site"), html);
        // Whole or not at all, as a running host may be serving it.
        const file = join(root, "dist/tribulation.html");
        const draft = `${file}.${process.pid}`;
        writeFileSync(draft, html);
        renameSync(draft, file);
      },
    },
  };
};

export const oneFile = (treeshake: Rolldown.TreeshakingOptions): UserConfig => ({
  plugins: [compileWords(), intoOneFile()],
  root: "display",
  build: {
    target,
    write: false,
    modulePreload: false,
    cssCodeSplit: false,
    assetsInlineLimit: Infinity,
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
    license: { fileName: LICENCES },
    rolldownOptions: {
      input: join(root, "display/one-file/tribulation.html"),
      treeshake,
      checks,
      optimization,
      output: { codeSplitting: false },
    },
  },
});
