import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { defineConfig, type UserConfig } from "vite";
import manifest from "./package.json" with { type: "json" };
import { oneFile } from "./one-file.config.ts";
import { compileWords } from "./words.config.ts";

const root = import.meta.dirname;

function filesEnding(folder: string, ending: string): string[] {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(ending))
    .map((file) => resolve(root, folder, file));
}

/**
 * Whatever is not a dependency is bundled. Johnny-Five is not one because it would bring an old
 * serialport that needs a C++ compiler. Each `*.worker.ts` becomes a file beside `main.js`.
 */
const host = (): UserConfig => ({
  plugins: [compileWords()],
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    target: "node20",
    outDir: "dist/host",
    license: { fileName: "licences.md" },
    rolldownOptions: {
      input: Object.fromEntries(
        [join(root, "host/main.ts"), ...filesEnding("host/node", ".worker.ts")].map((file) => [
          basename(file, ".ts"),
          file,
        ]),
      ),
      external: ["serialport", "firmata", "browser-serialport"],
    },
  },
});

/** Pages take constants from the protocol; this leaves its schemas, and zod, behind. */
const treeshake = { moduleSideEffects: (id: string) => !/[\\/]host[\\/]protocol/.test(id) };

const display = (): UserConfig => ({
  plugins: [compileWords()],
  root: "display",
  build: {
    target: ["safari12", "chrome70", "firefox68"],
    outDir: "../dist/display",
    emptyOutDir: true,
    license: { fileName: "licences.md" },
    rolldownOptions: {
      input: filesEnding("display", "index.html"),
      treeshake,
    },
  },
});

export default defineConfig(({ isSsrBuild, mode }) => {
  if (mode === "one-file") return oneFile(treeshake);
  return isSsrBuild ? host() : display();
});
