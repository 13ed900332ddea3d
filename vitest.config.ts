import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { compileWords } from "./words.config.ts";

export default defineConfig({
  plugins: [compileWords({ strict: true })],
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seeded.ts", "test/support/english.ts"],
    // The journeys mostly wait for countdowns, so even two cores can take three files at once.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // These limits only catch a hang: speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 20 }, requireAssertions: true },
  },
});
