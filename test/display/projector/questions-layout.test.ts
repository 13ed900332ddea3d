// Every look of a question, from the real engine, on the built projector page.
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { seriousFaults } from "../../support/axe.ts";
import { launchBrowser } from "../../support/browser.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { builtProjector } from "../../support/built-projector.ts";
import { addSet } from "../../support/question-sets.ts";
import { quiz } from "../../support/questions.ts";
import { LONG_NAMES } from "../../support/stage-views.ts";
import { strayText } from "../../support/stray-text.ts";

let browser;
beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser.close());

const filled = (words, length = 300) => words.repeat(length).slice(0, length - 1) + "?";
const TRAIN = "A train leaves the station at noon with 48 people on board, and stops twice. ";
const SET = {
  long: { text: filled(TRAIN), answer: "Twelve" },
  choices: { text: "Which is a prime?", answer: "47", choices: ["47", "49", "51", "57"] },
  arabic: { text: filled("ما هي عاصمة سلطنة عُمان (Oman)؟ "), answer: filled("مسقط ", 120) },
  markup: { text: "Is <b>3</b> < 4 && {x} × 2?", answer: "<i>Yes</i>" },
  wordy: {
    text: filled(TRAIN),
    answer: filled("Half of them get off. ", 75),
    choices: ["Half of them get off. ", "Nobody does. ", "All do. ", "Two more get on. "].map(
      (words) => filled(words, 75),
    ),
  },
  most: {
    text: filled("W"),
    answer: filled("0 words. "),
    choices: [0, 1, 2, 3, 4, 5].map((n) => filled(`${n} words. `)),
  },
};

async function viewsFor(teamCount) {
  const engine = await memoryEngine();
  const teams = [{ name: LONG_NAMES[0] }];
  const views = {};
  const sums = await quiz(engine, { teamCount, teams, settings: { timeLimitMinutes: 10 } });
  const { view, move, ask, buzz, untilOpen, teacher, clock } = sums;
  const keep = (name) => (views[name] = view());
  keep("ready");
  await move("forward");
  await buzz(1);
  keep("countdown");
  await untilOpen();
  await buzz(...view().seats.keys());
  keep("together");
  await move("back");
  await untilOpen();
  await teacher.request("input.press", { team: 1, at: clock.now() - 9 });
  await buzz(0);
  keep("claim");
  await move("blank");
  keep("wrong");
  await untilOpen();
  keep("race");
  await buzz(0);
  await move("forward");
  keep("right");
  await teacher.ask("game.end", { game: sums.game });
  keep("over");

  await quiz(engine, { teamCount, questions: { from: "spoken" } });
  await ask();
  await buzz(1);
  keep("spoken");

  const setId = await addSet(engine, "Hard to fit", Object.values(SET));
  await quiz(engine, { teamCount, questions: { from: "set", setId } });
  for (const name of Object.keys(SET)) {
    await ask();
    keep(name);
    await move("blank");
    keep(`${name}-answer`);
  }
  engine.crash();
  return views;
}

/** Runs in the page: the size of its type, as a share of the screen's height. */
const share = (text) =>
  parseFloat(getComputedStyle(text.shadowRoot.querySelector("div")).fontSize) / innerHeight;

test.each([
  [1024, 768, 12, "de", "the system's"],
  [1280, 720, 8, "fr", "dark"],
  [1920, 1080, 2, "en", "light"],
])("questions fit %i×%i with %i teams, in %s", async (width, height, teams, language, theme) => {
  const { page, show, send } = await builtProjector(browser, width, height, theme);
  send({ type: "part", name: "preferences", value: { language }, at: 0 });
  await page.locator(`html[lang^=${language}]`).waitFor();
  const folder = process.env.SCREENSHOTS;
  for (const [name, view] of Object.entries(await viewsFor(teams))) {
    await show("questions", view);
    if (folder) await page.screenshot({ path: join(folder, `${width}-${teams}-${name}.png`) });
    expect.soft(await page.locator(".stage").evaluate(strayText), name).toEqual([]);
    if (typeof view.question?.text === "string") {
      const text = page.locator(".question");
      expect(await text.textContent()).toBe(view.question.text);
      const way = await text.locator("[dir]").evaluate((own) => getComputedStyle(own).direction);
      expect(way).toBe(name.startsWith("arabic") ? "rtl" : "ltr");
      if (name === "long") expect(await text.evaluate(share)).toBeGreaterThan(0.05);
    }
    if (name === "choices-answer" && theme === "the system's")
      expect(await seriousFaults(page, name)).toEqual([]);
  }
  await page.close();
});
