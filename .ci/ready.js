// Makes a clone ready to run: installs and builds only what is missing or out of date.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { ensureCompilers, ensureBrowser, ensureSocat, root, succeeds } from "./tools.js";

function changedAt(path) {
  const full = join(root, path);
  if (!existsSync(full)) return 0;
  const inside = statSync(full).isDirectory() ? readdirSync(full, { recursive: true }) : [];
  return Math.max(...["", ...inside].map((file) => statSync(join(full, file)).mtimeMs));
}

const isStale = (product, sources) => sources.some((path) => changedAt(path) > changedAt(product));

try {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`Tribulation needs Node 20.19 or later, and this is ${process.version}.`);
  }
  if (isStale("node_modules/.package-lock.json", ["package-lock.json"])) {
    console.error("Installing Tribulation's parts. This needs the internet, once.");
    if (!succeeds("npm ci --ignore-scripts --include=dev --no-audit --no-fund")) {
      throw new Error("Installing failed. Check the internet connection and try again.");
    }
  }
  const sources = [
    "host",
    "display",
    "firmware",
    "one-file.config.ts",
    "site.config.ts",
    "vite.config.ts",
    "words.config.ts",
    "package-lock.json",
  ];
  const build = (product, script) => {
    if (!isStale(product, sources) || succeeds(`npm run --silent ${script}`)) return;
    throw new Error("Building failed; the messages above say why.");
  };
  build("dist/host/main.js", "build:node");
  if (process.argv.includes("--one-file") || process.argv.includes("--for-tests")) {
    build("dist/tribulation.html", "build:one-file");
  }
  if (process.argv.includes("--for-tests")) {
    await ensureBrowser();
    ensureSocat();
  }
  if (process.argv.includes("--for-firmware")) ensureCompilers();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
