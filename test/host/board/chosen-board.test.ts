import { expect, test } from "vitest";
import { memoryEngine } from "../../support/memory-engine.ts";

test("the virtual board is remembered until she looks for a real one", async () => {
  const first = await memoryEngine({ board: "auto" });
  await first.teacher.ask("buzzers.choose", { board: "virtual" });
  const second = await first.restart();
  expect(second.teacher.parts.buzzers.chosen).toBe("virtual");
  await second.teacher.ask("buzzers.choose", { board: "auto" });
  const third = await second.restart();
  expect(third.teacher.parts.buzzers.chosen).toBe("auto");
  await third.stop();
});
