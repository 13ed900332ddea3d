import { accessSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { compileWords } from "./words.config.ts";

/**
 * Each of these takes minutes, or runs a chip in real time and so needs a core to itself.
 * `.ci/platforms long` runs them one at a time, and `LONG=1` lets any run include them.
 */
const LONG = [
  "test/host/board/portable-round.test.ts",
  "test/host/{browser,node}/nothing-lost.test.ts",
  "test/host/browser/hung-engine.test.ts",
  "test/display/projector/show-layout.test.ts",
  "test/journeys/hall-final.test.ts",
  "test/journeys/six-weeks.test.ts",
  "test/journeys/table-games.test.ts",
  "test/journeys/{long-language,microbits,mirrored,mirrored-game,no-devices,one-file,own-show,show-by-phone,whole-show}.test.ts",
];

/** `LONG=short` runs these, some of them cut down: see `test/support/short-run.ts`. */
const SHORT = [
  "test/journeys/mirrored.test.ts",
  "test/journeys/mirrored-game.test.ts",
  "test/host/browser/nothing-lost.test.ts",
  "test/host/node/nothing-lost.test.ts",
  "test/journeys/one-file.test.ts",
  // For `EDITION=one-file`.
  "test/journeys/claim-entry.test.ts",
  "test/journeys/quick-facts.test.ts",
];
// Vitest would pass over a file that has been moved, and say nothing.
for (const file of SHORT) accessSync(new URL(file, import.meta.url));

const LISTS: Record<string, string[]> = { only: LONG, short: SHORT };

export default defineConfig({
  plugins: [compileWords({ strict: true })],
  test: {
    include: LISTS[process.env.LONG ?? ""] ?? ["test/**/*.test.ts"],
    exclude: process.env.LONG ? [] : LONG,
    setupFiles: ["test/support/seeded.ts", "test/support/english.ts"],
    // The journeys mostly wait for countdowns, so even two cores can take three files at once.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // These limits only catch a hang: speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 20 }, requireAssertions: true },
  },
});
