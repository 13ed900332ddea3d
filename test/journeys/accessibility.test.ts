import { expect, test } from "vitest";
import { seriousFaults } from "../support/axe.ts";
import { everyScreen, seeThroughShadows } from "../support/every-screen.ts";
import { button, keepFocus, phase, useConsoles } from "../support/pages.ts";
import { quickGame } from "../support/show.ts";
import { startLesson } from "../support/start.ts";

const openConsole = useConsoles();
const CONTROLS = ":is(button, input, select, textarea):enabled, summary, a[href]";

async function prepare({ context }) {
  await context.addInitScript(seeThroughShadows);
}

/** The controls that Tab never stops at, or stops at with no ring. One radio button stands for its group. */
async function beyondTab(page, name) {
  await keepFocus(page);
  const count = await page.evaluate((selector) => {
    window.unvisited = new Set(
      everything(selector).filter((each) => each.type !== "radio" || each.checked),
    );
    window.onkeydown = (event) => {
      const [focused] = event.composedPath();
      if (getComputedStyle(focused).outlineStyle !== "none") unvisited.delete(focused);
    };
    return unvisited.size + 8 * everything("[type=date]").length;
  }, CONTROLS);
  await Promise.all(Array.from({ length: count + 6 }, () => page.keyboard.press("Tab")));
  return page.evaluate(
    (name) =>
      [...unvisited].map(
        ({ outerHTML }) => `${name}: ${outerHTML.replace(/<!--.*?-->|\s+/g, " ").slice(0, 160)}`,
      ),
    name,
  );
}

test("axe finds no serious fault on the console in either theme, and Tab reaches every control", async () => {
  const { desk, teacher } = await openConsole({ mirrored: null, prepare });
  await button(desk, "Start").waitFor();
  const faults = await seriousFaults(desk, "a first visit");
  const screens = await everyScreen(desk, teacher);
  await teacher.request("preferences.set", { mirrored: false });
  for (const screen of screens) {
    const { name } = screen;
    await screen.show();
    await desk.evaluate(() => everything("details").forEach((fold) => (fold.open = true)));
    faults.push(...(await seriousFaults(desk, name)), ...(await beyondTab(desk, name)));
  }
  await screens[0].show();
  await button(desk, "Delete…").first().press("Enter");
  faults.push(...(await seriousFaults(desk, "a question")));
  expect(faults).toEqual([]);

  await desk.keyboard.press("Escape");
  await desk
    .locator("main")
    .evaluate((main) => main.insertAdjacentHTML("beforeend", "<button></button>"));
  expect(await seriousFaults(desk, "a nameless button")).toHaveLength(1);
});

test("nor on any game's screen, the projector or a tablet", async () => {
  const { host, laptop, desk, teacher } = await openConsole({ prepare });
  const projector = await laptop.open(host.projectorUrl);
  await teacher.request("room.open", { address: "127.0.0.1" });
  const tablet = await laptop.open((await teacher.until(({ invitation }) => invitation)).url);
  await tablet.getByLabel("Your name").fill("Ada");
  const faults = [
    ...(await seriousFaults(projector, "title")),
    ...(await seriousFaults(tablet, "joining")),
  ];
  await tablet.keyboard.press("Enter");
  await teacher.until(({ room }) => room.players[0]);
  async function look(name, pages = [desk, projector]) {
    for (const page of pages) faults.push(...(await seriousFaults(page, name)));
    faults.push(...(await beyondTab(desk, name)));
  }

  for (const mode of ["whiteboards", "chart", "buzzer"]) {
    const game = await quickGame(teacher, {
      seats: mode === "chart" ? [] : [{}, {}],
      settings: { mode, huntSeconds: 300 },
    });
    await teacher.request("tribulation.turn", { game });
    await phase(desk, mode === "chart" ? mode : "race");
    await look(mode);
    await teacher.request("game.end", { game });
    await button(desk, "Finish").waitFor();
    await look(`the end of ${mode}`, [desk]);
  }
  const { game } = await startLesson(teacher, "everyone", {
    settings: { countdownSeconds: 0, huntSeconds: 300 },
  });
  await teacher.request("tribulation.turn", { game });
  await phase(desk, "race");
  await look("tablets", [desk, tablet]);
  await startLesson(teacher, "battle-dice", { dice: { mode: "show" } });
  await desk.locator("dice-console").waitFor();
  await look("Battle Dice");
  expect(faults).toEqual([]);
});
