// `npm run test:quick`: the rules, and every test of the engine on ports in memory. It needs no build.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import whole from "../vitest.config.ts";

const IN_MEMORY = /support\/memory-engine\.ts/;
const REAL_PARTS = /support\/(show|host|cli|room|pages|browser|bundle|arduino|wired-\w+)\.ts/;

const folder = join(import.meta.dirname, "host");
const onEngine = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith(".test.ts"))
  .filter((file) => {
    const source = readFileSync(join(folder, file), "utf8");
    return IN_MEMORY.test(source) && !REAL_PARTS.test(source);
  })
  .map((file) => `test/host/${file.replaceAll(sep, "/")}`);

export default {
  ...whole,
  root: join(import.meta.dirname, ".."),
  test: { ...whole.test, include: ["test/host/rules/**/*.test.ts", ...onEngine] },
};
