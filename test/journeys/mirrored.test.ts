// A child at the whiteboard tries every control and every key. One step must never be enough.
// The games' own screens are walked in mirrored-game.test.ts.
import { expect, test } from "vitest";
import { uncover } from "../support/console.ts";
import { everyScreen, PUPILS, seeThroughShadows } from "../support/every-screen.ts";
import { button, phase, seen, texts, useConsoles } from "../support/pages.ts";
import { addClass, askOnBoard, boardRound, startFacts } from "../support/quick-facts.ts";
import { IS_SHORT } from "../support/short-run.ts";

const openConsole = useConsoles();
const CONTROLS = "button:enabled, summary, [type=checkbox], [type=radio]";
const KEYS = [
  ..."abcdefghijklmnopqrstuvwxyz0123456789.,/;-=".split(""),
  ..."Space Enter Escape Backspace Delete Tab Home End PageUp PageDown".split(" "),
  ..."ArrowUp ArrowDown ArrowLeft ArrowRight".split(" "),
];
/** The screens that cover something. The short run only looks at the others, and taps nothing. */
const COVERING = ["class/reports", "class/league", "change to buzzer"];

/** Runs in the page: gives it `secrets()`, whatever is drawn that the class must not see. */
function lookForSecrets(pupils) {
  window.print = window.open = () => {};
  const isNamed = ({ textContent }) => pupils.some((name) => textContent.includes(name));
  const words = (elements) =>
    elements.map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());
  // A pupil beside a figure or a tick, in a table or a match; any share of right answers; and gaps.
  window.secrets = () => [
    ...words(everything("tr, .side").filter(isNamed)).filter((row) => /[\d✓✗]/.test(row)),
    ...words(everything("p, td, li")).filter((text) => /\d ?%|Out of reach/.test(text)),
    ...words(everything("td.own, .bars, .to-see li")),
  ];
}

async function mirrored() {
  const prepare = async ({ context }) => {
    await context.addInitScript(seeThroughShadows);
    await context.addInitScript(lookForSecrets, PUPILS);
  };
  const { desk, teacher } = await openConsole({ mirrored: null, prepare });
  desk.on("filechooser", () => {});
  // Sheets are made for paper, and take the host seconds each.
  await desk.route("**/api/print", (route) => route.abort());
  /** After the page's own requests have been answered, and it has drawn what came back. */
  const secrets = () =>
    desk.evaluate(async () => {
      const { waiting } = document.querySelector("teacher-console").connection;
      do await new Promise(requestAnimationFrame);
      while (waiting.size > 0);
      return secrets();
    });
  const count = () => desk.evaluate((selector) => everything(selector).length, CONTROLS);
  const tap = (at) =>
    desk.evaluate(
      ([selector, at]) => {
        const control = everything(selector)[at];
        control?.dispatchEvent(
          new MouseEvent("click", { bubbles: true, composed: true, cancelable: true }),
        );
        return control?.textContent.trim();
      },
      [CONTROLS, at],
    );
  const closeDialogs = () =>
    desk.evaluate(() => everything("dialog").forEach((dialog) => dialog.close()));
  const running = () =>
    desk.evaluate(() =>
      document.querySelector("teacher-console").connection.parts.lessons.map(({ id }) => id),
    );
  return { desk, teacher, running, secrets, count, tap, closeDialogs };
}

test(
  "no one tap or key on any screen of the console shows a pupil's result",
  { timeout: 280_000 },
  async () => {
    const { desk, teacher, running, secrets, count, tap, closeDialogs } = await mirrored();
    const screens = await everyScreen(desk, teacher);
    const named = (name) => screens.find((screen) => screen.name === name);
    // What the walk looks for is there to be found, two steps in.
    for (const name of COVERING) {
      await named(name).show();
      await uncover(desk);
      await expect.poll(secrets, { message: name }).not.toEqual([]);
    }

    let taps = 0;
    for (const screen of screens) {
      async function check(what) {
        expect(await secrets(), `${screen.name}: ${what}`).toEqual([]);
        await closeDialogs();
        // Saying that the class cannot see is itself a first step.
        await teacher.request("preferences.set", { mirrored: true });
        for (const lesson of await running()) await teacher.request("lesson.delete", { lesson });
        if (teacher.parts.buzzers?.check) await teacher.request("buzzers.check", { on: false });
      }
      await screen.show();
      await check("nothing");
      if (IS_SHORT && !COVERING.includes(screen.name)) continue;
      // From the last, so that a control that takes others away has had them tried first.
      for (let at = (await count()) - 1; at >= 0; at--, taps++) {
        const control = await tap(at);
        await check(control);
        await screen.show();
      }
      if (screen.place === "today/change" && screen.name !== "change to buzzer") continue;
      for (const key of KEYS) await desk.keyboard.press(key).then(() => check(key));
    }
    expect(taps).toBeGreaterThan(IS_SHORT ? 40 : 300);
  },
);

test("no one tap after quick facts, on Today or in the report shows a child's progress", async () => {
  const { desk, teacher, running, secrets, count, tap, closeDialogs } = await mirrored();
  teacher.ask = (type, body) => teacher.request(type, body);
  const group = await addClass(teacher, PUPILS);
  const { classId, pupils } = group;
  for (const _ of [1, 2]) await boardRound(teacher, group, [7], (pupil) => pupil === pupils[0]);
  const clear = async () => {
    await closeDialogs();
    await teacher.request("preferences.set", { mirrored: true });
    await teacher.request("school.project", { projection: null });
    for (const lesson of await running()) await teacher.request("lesson.close", { lesson });
    await secrets();
  };
  const at = (place, mark) => async () => {
    await desk.evaluate((to) => (location.hash = to), place);
    await desk.locator(mark).first().waitFor();
  };
  async function afterFacts() {
    const { game } = await startFacts(teacher, { classId, tables: [7] });
    await askOnBoard(teacher);
    await teacher.request("facts.step", { game, to: 7 });
    await phase(desk, "answers");
  }
  const toReport = at("class/reports", "reports-panel button");
  await clear();
  await toReport();
  await uncover(desk);
  await desk.getByLabel("Who").selectOption(PUPILS[0]);
  await expect.poll(secrets).toContainEqual(expect.stringMatching(/^\d+ ?○$/));

  await teacher.request("lesson.set", { classId, lesson: { quickFacts: "board" } });
  await at("today", "[data-lesson]")();
  await button(desk, "Show the wall of facts").click();
  await seen(desk, "facts-wall .count").toMatch(/^[1-9]\d? of 66 are gold/);
  expect((await texts(desk, "facts-wall section")).join()).not.toMatch(RegExp(PUPILS.join("|")));
  await clear();
  for (const show of [toReport, afterFacts]) {
    await show();
    for (let control = (await count()) - 1; control >= 0; control--) {
      const name = await tap(control);
      expect(await secrets(), name).toEqual([]);
      await clear();
      await show();
    }
  }
});
