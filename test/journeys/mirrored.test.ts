// A child at the whiteboard tries every control and every key. One step must never be enough.
import { expect, test } from "vitest";
import { MIXED } from "../support/brute-force.ts";
import { confirm, uncover } from "../support/console.ts";
import { everyScreen, PUPILS, seeThroughShadows } from "../support/every-screen.ts";
import { phase, useConsoles } from "../support/pages.ts";
import { quickGame } from "../support/show.ts";

const openConsole = useConsoles();
const CONTROLS = "button:enabled, summary, [type=checkbox], [type=radio], [data-cell='24']";
const KEYS = [
  ..."abcdefghijklmnopqrstuvwxyz0123456789.,/;-=".split(""),
  ..."Space Enter Escape Backspace Delete Tab Home End PageUp PageDown".split(" "),
  ..."ArrowUp ArrowDown ArrowLeft ArrowRight".split(" "),
];

/** Runs in the page: gives it `secrets()`, whatever is drawn that the class must not see. */
function lookForSecrets(pupils) {
  window.print = window.open = () => {};
  const isNamed = ({ textContent }) => pupils.some((name) => textContent.includes(name));
  const words = (elements) => elements.map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());
  window.secrets = () => ({
    // A pupil beside a figure or a tick, in a table or a match, and any share of right answers.
    results: [
      ...words(everything("tr, .side, .every-score p").filter(isNamed)).filter((row) => /[\d✓✗]/.test(row)),
      ...words(everything("p, td, li")).filter((text) => /\d ?%|Out of reach/.test(text)),
    ],
    answers: [
      ...everything("digit-grid").flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll(".line")].map(() => "a line")),
      ...words(everything("p, li, fitted-text, .title")).filter((text) => /× \d+ [+−] \d+ = 32/.test(text)),
    ],
  });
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
      await document.querySelector("teacher-console").connection.request("preferences.set", {});
      await new Promise(requestAnimationFrame);
      return secrets();
    });
  const count = () => desk.evaluate((selector) => everything(selector).length, CONTROLS);
  const tap = (at) =>
    desk.evaluate(
      ([selector, at]) => {
        const control = everything(selector)[at];
        control?.dispatchEvent(new MouseEvent("click", { bubbles: true, composed: true, cancelable: true }));
        return control?.textContent.trim();
      },
      [CONTROLS, at],
    );
  const closeDialogs = () => desk.evaluate(() => everything("dialog").forEach((dialog) => dialog.close()));
  return { desk, teacher, secrets, count, tap, closeDialogs };
}

test("no one tap or key on any screen of the console shows a pupil's result", { timeout: 280_000 }, async () => {
  const { desk, teacher, secrets, count, tap, closeDialogs } = await mirrored();
  const screens = await everyScreen(desk, teacher);
  const named = (name) => screens.find((screen) => screen.name === name);
  // What the walk looks for is there to be found, two steps in.
  for (const name of ["class/reports", "class/league", "change to buzzer"]) {
    await named(name).show();
    if (name === "class/league") await desk.locator("private-part").waitFor();
    await uncover(desk);
    await expect.poll(async () => (await secrets()).results, { message: name }).not.toEqual([]);
  }

  let taps = 0;
  for (const screen of screens) {
    async function check(what) {
      expect((await secrets()).results, `${screen.name}: ${what}`).toEqual([]);
      await closeDialogs();
      const game = teacher.parts.featured?.id;
      if (game) await teacher.request("game.delete", { game });
      if (teacher.parts.preferences.mirrored === false) await teacher.request("preferences.set", { mirrored: true });
      if (teacher.parts.kit?.check) await teacher.request("kit.check", { on: false });
    }
    await screen.show();
    await check("nothing");
    // From the last, so that a control that takes others away has had them tried first.
    for (let at = (await count()) - 1; at >= 0; at--, taps++) {
      const control = await tap(at);
      if (control === "No, only I see it") await teacher.request("preferences.set", { mirrored: true });
      await check(control);
      await screen.show();
    }
    if (screen.place === "today/change" && screen.name !== "change to buzzer") continue;
    for (const key of KEYS) await desk.keyboard.press(key).then(() => check(key));
  }
  expect(taps).toBeGreaterThan(300);
});

test.each(["whiteboards", "buzzer"])("no one tap or key shows an answer to a disk in play: %s", async (mode) => {
  const { desk, teacher, secrets, count, tap, closeDialogs } = await mirrored();
  const settings = { mode, lowestDisk: 32, highestDisk: 32, huntSeconds: 300 };
  let game;
  async function freshDisk() {
    await closeDialogs();
    const view = teacher.parts.tribulation;
    if (view?.phase.name === "race" && !view.paused && !view.hint) return;
    if (game) await teacher.request("game.delete", { game });
    game = await quickGame(teacher, { grid: MIXED, settings });
    await teacher.request("tribulation.turn", { game });
    await teacher.until(({ tribulation }) => tribulation?.phase.name === "race");
    await phase(desk, "race");
  }
  async function check(what) {
    const { answers } = await secrets();
    await teacher.request("preferences.set", {});
    if (teacher.parts.tribulation?.disk === 32) expect(answers, what).toEqual([]);
    await freshDisk();
  }

  await freshDisk();
  const controls = await count();
  expect(controls).toBeGreaterThan(6);
  for (let at = 0; at < controls; at++) await check(await tap(at));
  for (const key of [...KEYS, ..."HKLVXUSWW".split("").map((letter) => `Shift+${letter}`)]) {
    await desk.keyboard.press(key);
    await check(key);
  }

  await desk.keyboard.press("Escape");
  await desk.keyboard.press("Shift+L");
  await confirm(desk, "Show it now");
  await expect.poll(async () => (await secrets()).answers).not.toEqual([]);
});
