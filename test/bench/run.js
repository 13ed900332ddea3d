// Builds one `<name>.bench.ts` as the host is built, so that the figures are those of shipped code.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const here = import.meta.dirname;
const names = readdirSync(here).flatMap((file) => file.match(/^(.+)\.bench\.ts$/)?.[1] ?? []);
const args = process.argv.slice(2);
const [name, ...extra] = args.filter((arg) => arg !== "--json" && arg !== "--quick");

if (!names.includes(name) || extra.length > 0) {
  console.error(`Usage: npm run bench -- ${names.join("|")} [--json] [--quick]`);
  process.exit(args.includes("--help") ? 0 : 2);
}

const outDir = join(here, "../../dist/bench", name);
// Built in this process, it would leave a heap whose collection would pass for the host's stalls.
execFileSync(process.execPath, [
  join(here, "../../node_modules/vite/bin/vite.js"),
  "build",
  "--config",
  join(here, "../../words.config.ts"),
  "--logLevel",
  "error",
  "--ssr",
  join(here, `${name}.bench.ts`),
  "--outDir",
  outDir,
  "--target",
  "node20",
]);
const bench = await import(pathToFileURL(join(outDir, `${name}.bench.js`)).href);
const { figures, misses } = await bench.measure({ quick: args.includes("--quick") });
const machine = `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`;

if (args.includes("--json")) {
  console.log(JSON.stringify({ ...figures, misses, machine }, null, 2));
} else {
  for (const [key, value] of Object.entries({ ...figures, machine })) {
    if (typeof value === "object" && value !== null) {
      console.log(`${key}:`);
      console.table(value);
    } else console.log(`${key}: ${value}`);
  }
  console.log(misses.length === 0 ? "Every target holds." : `Missed: ${misses.join("; ")}`);
}
process.stdout.write("", () => process.exit(misses.length === 0 ? 0 : 1));
