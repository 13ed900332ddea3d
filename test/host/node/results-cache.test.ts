import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../support/scratch.ts";
import { runningHost } from "../../support/show.ts";
import { storeGames } from "../../support/term.ts";

test("opening the console replays the stored games before any report is asked for", async () => {
  const dataDir = scratchFolder();
  storeGames(dataDir, { classId: "5b", pupils: [], count: 25, days: 30 });
  const cache = join(dataDir, "lessons.json");
  const host = await runningHost({ dataDir });
  expect(existsSync(cache)).toBe(false);
  await host.connect();
  await expect.poll(() => JSON.parse(readFileSync(cache, "utf8")).pages).toHaveLength(25);
});
