import { expect, test } from "vitest";
import { lessonSchema } from "../../../host/protocol/index.ts";
import { togetherOf } from "../../../host/rules/tribulation/whole-class.ts";
import { migrateTables } from "../../../host/store/migrations/settings.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { memoryStorage } from "../../support/memory-storage.ts";
import { startSeats } from "../../support/start.ts";

const BANS_7 = { handicap: { bannedDigit: 7 } };

test.each([
  [{ tables: [7] }, {}, [7]],
  [{ tables: [8, 1, 7], edition: "twelve", inOrder: true }, {}, [7, 8]],
  [{ tables: [1, 2, 3, 4, 5, 6, 7] }, {}, [2, 3, 4, 5, 6, 7]],
  [{ tables: [2, 3, 4, 5, 6, 7, 8] }, {}, []],
  [{ tables: [1] }, {}, []],
  [{ tables: [7], focusTables: [8] }, {}, [8]],
  [{ tables: [3], edition: "junior" }, {}, []],
  [{ tables: [7], four: true }, {}, []],
  [{ tables: [7] }, { teams: [{}, BANS_7] }, []],
  [{ tables: [7] }, { player: BANS_7 }, []],
  [{ tables: [7] }, { gridFrom: "own" }, []],
])("the stored settings %j, in the lesson %j, practise %j", (old, rest, focusTables) => {
  const { tables: _, ...others } = old;
  const lesson = lessonSchema.parse(migrateTables({ ...rest, settings: old }));
  expect(lesson).toMatchObject({ ...rest, settings: { ...others, focusTables } });
});

test("a stored lesson and a preset open with every disk of their table", async () => {
  const settings = { tables: [7], diskCount: 50, highestDisk: 50, timeLimitMinutes: 7 };
  const storage = memoryStorage();
  const saved = [{ name: "Sevens", settings, seats: [{}] }];
  storage.write("presets.json", JSON.stringify({ format: 2, saved, last: null }));
  const lessons = { format: 1, classes: {}, noClass: { settings } };
  storage.write("next-lessons.json", JSON.stringify(lessons));
  const { parts } = (await memoryEngine({ storage })).teacher;
  const sevens = { focusTables: [7], highestDisk: 96, timeLimitMinutes: 7 };
  expect(parts.plans.noClass.settings).toMatchObject(sevens);
  expect(parts.savedLessons[0].plan.settings).toMatchObject(sevens);
});

// The key and the tasks were written by release 545d374.
test("bests and class records go on under the keys that they had", async () => {
  const engine = await memoryEngine();
  const game = await startSeats(engine.teacher, {
    seats: [{ name: "Ada" }],
    settings: { countdownSeconds: 0 },
  });
  const { state } = engine.registry.featured;
  const settings = { ...state.setup.settings, tables: [7] };
  const old = { ...state, setup: { ...state.setup, settings } };
  await engine.teacher.ask("game.end", { game });
  await engine.restart();
  const keys = Object.keys(JSON.parse(engine.storage.text("bests.json")).scores);
  expect(keys).toEqual(["26e684f5091c0279"]);
  expect([togetherOf(state).task, togetherOf(old).task]).toEqual([
    '["buzzer",{"brackets":false,"four":false},null,[50,1,50],[]]',
    '["buzzer",{"brackets":false,"four":false},null,[50,1,50],[7]]',
  ]);
});
