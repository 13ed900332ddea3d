// Every screen of a show, from the real engine, on the built projector page.
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { range } from "../../../host/rules/lists.ts";
import { seededRandom } from "../../../host/rules/random.ts";
import { seriousFaults } from "../../support/axe.ts";
import { launchBrowser } from "../../support/browser.ts";
import { builtProjector } from "../../support/built-projector.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { PACES, playModel, startShow } from "../../support/show-model.ts";
import { LONG_NAMES } from "../../support/stage-views.ts";
import { strayText } from "../../support/stray-text.ts";

let browser;
beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser.close());

const PUPILS = ["Amelia", "Muhammad", "Zoë", "Oluwaseun", "Jan", "Priya", "刘徽", "Alexandra"];

/** Null for one that is like another. */
function nameOf({ gameShow: { step, round, meet, results }, tribulation: view }) {
  if (meet) return meet.team > 0 ? null : `meet-${meet.team}`;
  if (results) return `results-${results.toCome.length}`;
  if (step !== "play") return `${round}-${step}`;
  if (!view) return null;
  const { isDecider, audienceHas } = view.show;
  return [round, isDecider && "last", view.phase.name, audienceHas].filter(Boolean).join("-");
}

/** The parts that the projector has at each, with its clock. */
async function screensFor(teams) {
  const engine = await memoryEngine();
  const { teacher, clock } = engine;
  const projector = await engine.connect("projector");
  const names = range(0, 31).map((at) => `${PUPILS[at % 8]} ${"ABCD"[at >> 3]}`);
  const { classId } = await teacher.ask("class.add", { name: "5B", names });
  await teacher.ask("class.makeTeams", { classId, count: teams });
  await teacher.ask("class.renameTeam", { classId, team: 0, name: LONG_NAMES[0] });
  await startShow(teacher, { classId });
  const screens = new Map();
  async function look() {
    const name = nameOf(projector.parts);
    const { featured, gameShow, tribulation } = projector.parts;
    if (name && !screens.has(name)) {
      screens.set(name, { at: clock.now(), parts: { featured, tribulation, gameShow } });
    }
    if (tribulation?.show.audienceHas !== "turn") return;
    await teacher.ask("tribulation.audience", { game: tribulation.id });
    await look();
  }
  const pace = { ...PACES.usual, line: 25 * teams };
  await playModel(engine, { teams, pace, random: seededRandom(3), look });
  engine.crash();
  return screens;
}

test.each([
  [1024, 768, 12, "de", "light"],
  [1280, 720, 8, "en", "dark"],
  [1920, 1080, 2, "fr", "dark"],
])("a show fits %i×%i with %i teams, in %s", async (width, height, teams, language, theme) => {
  const { page, send } = await builtProjector(browser, width, height, "system");
  send({ type: "welcome" });
  send({ type: "part", name: "preferences", value: { language }, at: 0 });
  await page.locator(`html[lang^=${language}]`).waitFor();
  const screens = await screensFor(teams);
  expect([...screens.keys()]).toEqual(expect.arrayContaining(["1-ready", "3-last-race"]));
  for (const [at, [name, screen]] of [...screens].entries()) {
    await page.emulateMedia({ colorScheme: theme });
    for (const [part, value] of Object.entries(screen.parts)) {
      send({ type: "part", name: part, value, at: screen.at });
    }
    const held = (element) => [element.parts.tribulation, element.parts.gameShow];
    await expect
      .poll(() => page.locator("show-screen").evaluate(held))
      .toEqual([screen.parts.tribulation, screen.parts.gameShow]);
    await page.evaluate(async () => {
      await document.fonts.ready;
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
    const [folder, file] = [process.env.SCREENSHOTS, `${width}-${teams}-${10 + at}-${name}.png`];
    if (folder) await page.screenshot({ path: join(folder, file) });
    expect.soft(await page.locator(".scene, .stage").evaluate(strayText), name).toEqual([]);
    if (["1-standings", "results-0"].includes(name))
      expect(await seriousFaults(page, name)).toEqual([]);
  }
  await page.close();
});
