// The screens as a classroom has them: left alone, translated, recoloured, and tapped twice.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../host/node/paths.ts";
import { MIXED } from "../support/brute-force.ts";
import { changeLesson, start } from "../support/console.ts";
import { seeThroughShadows } from "../support/every-screen.ts";
import { settled } from "../support/fast-clock.ts";
import { button, phase, seen, setUp, texts, useConsoles } from "../support/pages.ts";
import { openRoom } from "../support/room.ts";
import { startLesson } from "../support/start.ts";
import { swipe } from "../support/touch.ts";

const openConsole = useConsoles();
const QUICK = { grid: MIXED, settings: { countdownSeconds: 0, huntSeconds: 300 } };

/** Runs in the page: keeps each lock that the browser grants. */
function noteWakeLocks() {
  window.locks = [];
  const request = navigator.wakeLock?.request.bind(navigator.wakeLock);
  if (!request) return;
  navigator.wakeLock.request = async (type) => locks[locks.push(await request(type)) - 1];
}

/** Runs in the page, as on plain HTTP. */
function noteVideos() {
  delete Navigator.prototype.wakeLock;
  const { value: play } = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, "play");
  HTMLMediaElement.prototype.play = function () {
    window.video = this;
    return play.call(this);
  };
}

test("a Chart keeps the laptop's screens awake, and a tablet stays so with no wake lock", async () => {
  const prepare = async ({ context }) => {
    await context.grantPermissions(["screen-wake-lock"]);
    await context.addInitScript(noteWakeLocks);
  };
  const { host, laptop, newLaptop, desk, teacher } = await openConsole({ prepare });
  const projector = await laptop.open(host.projectorUrl);
  await phase(projector, "lobby");
  const held = () => window.locks.filter(({ released }) => !released).length;
  const locks = () => Promise.all([desk, projector].map((page) => page.evaluate(held)));
  expect(await locks()).toEqual([0, 0]);
  const { game } = await startLesson(teacher, "chart", QUICK);
  await teacher.request("tribulation.turn", { game });
  await expect.poll(locks).toEqual([1, 1]);

  const device = await newLaptop({ width: 768, height: 1024 }, true);
  await device.context.addInitScript(noteVideos);
  const tablet = await device.open((await openRoom(teacher)).url);
  await tablet.getByLabel("Your name").fill("Ada");
  await button(tablet, "Join").tap();
  // Browsers keep the screen on for a video that has sound, even if that is silence.
  const isKeptOn = () => window.video?.currentTime > 0 && !video.paused && !video.muted;
  await expect.poll(() => tablet.evaluate(isKeptOn)).toBe(true);
});

test("no page lets the browser translate it", async () => {
  const pages = readdirSync(packagePath("display"), { recursive: true }).filter((file) =>
    file.endsWith(".html"),
  );
  expect(pages.length).toBeGreaterThan(5);
  for (const page of pages) {
    expect(readFileSync(packagePath("display", page), "utf8"), page).toMatch(
      /<html [^>]*translate="no"/,
    );
  }
});

test("two taps on “Pick a child” turn no line, and a turned line that a child had is counted", async () => {
  const { desk, teacher } = await openConsole({ touch: true, mirrored: true });
  const { classId } = await teacher.request("class.add", { name: "5B", names: ["Ada", "Bob"] });
  const settings = { ...QUICK.settings, lowestDisk: 32, highestDisk: 32 };
  const { game } = await startLesson(teacher, "whiteboards", { ...QUICK, settings, classId });
  await teacher.request("tribulation.turn", { game });
  await phase(desk, "race");
  await teacher.request("tribulation.showMe", { game });
  const large = desk.locator(".next > .primary");
  await seen(desk, ".next > .primary").toContain("Pick a child");

  // The button's timer stands still between the taps, which land too far apart for a double click.
  const { x, y, width, height } = await large.boundingBox();
  await desk.evaluate(() => {
    window.realTimeout = setTimeout;
    window.held = [];
    window.setTimeout = (action, ms) => (ms === 700 ? held.push(action) : realTimeout(action, ms));
  });
  await desk.touchscreen.tap(x + width * 0.1, y + height / 2);
  await seen(desk, ".next > .primary").toContain("Turn a line");
  await desk.touchscreen.tap(x + width * 0.9, y + height / 2);
  await settled(desk);
  expect(await desk.locator(".found .chip").count()).toBe(0);

  await desk.evaluate(() => held.forEach((action) => action()));
  await large.click();
  await desk.locator(".chip.turned").waitFor();
  const { phase: shown } = await teacher.until(
    ({ tribulation: view }) => view.phase.lines[0] && view,
  );
  await swipe(desk, shown.lines[0].cells);
  await seen(desk, ".found-count [role=status]").toBe("Found 1 of 7");
  expect(await desk.locator(".chip.turned").count()).toBe(0);
});

test("a complaint goes once she has put it right, or has tapped a covered disk", async () => {
  const prepare = ({ context }) =>
    // Or a message would go by itself while the test waited for it to.
    context.addInitScript(() => {
      const real = setTimeout.bind(window);
      window.setTimeout = (action, ms) => (ms > 8000 ? 0 : real(action, ms));
    });
  const { desk, teacher } = await openConsole({ touch: true, prepare });
  await teacher.request("lesson.set", {
    classId: null,
    lesson: { activity: "buzzer", settings: { lowestDisk: 40, highestDisk: 20 } },
  });
  await changeLesson(desk);
  await start(desk);
  await seen(desk, ".toast").toContain("The lowest disk is above the highest");
  await setUp(desk, "Disks", { "Lowest disk": 10 });
  await seen(desk, ".toast").toBe("");

  const { game } = await startLesson(teacher, "chart", QUICK);
  await teacher.request("tribulation.turn", { game });
  await teacher.request("tribulation.check", { game, text: "a1c1", disk: 32 });
  await teacher.request("tribulation.check", { game, text: "a2c2", disk: 26 });
  await seen(desk, ".banner .title").toBe("Not quite!");
  await desk.locator('[data-disk="32"]').tap();
  await seen(desk, ".banner .says").toBe("5 × 7 = 35, then 35 − 3 = 32");
});

/** Runs in the page: how the controls are drawn, by whether they are chosen. */
function looksOf() {
  const look = (element) =>
    getComputedStyle(element).backgroundColor.match(/\d+/g).slice(0, 3).join();
  const of = (selector) => [...new Set(everything(selector).map(look))];
  return {
    chosen: of('[aria-pressed="true"], [aria-current]'),
    others: of('[aria-pressed="false"], nav button:not([aria-current])'),
  };
}

test.each(["light", "dark"])(
  "in %s high contrast, what is chosen looks it, and a game keeps its colours",
  async (colorScheme) => {
    const prepare = ({ context }) => context.addInitScript(seeThroughShadows);
    const { desk, teacher } = await openConsole({ prepare });
    await desk.emulateMedia({ forcedColors: "active", colorScheme });
    await changeLesson(desk, "Buzzers", "7 times table");
    await desk.locator('[aria-pressed="true"]', { hasText: "Buzzers" }).waitFor();
    const { chosen, others } = await desk.evaluate(looksOf);
    expect(chosen).toHaveLength(1);
    expect(others.length).toBeGreaterThan(0);
    expect(others).not.toContain(chosen[0]);

    await startLesson(teacher, "buzzer", QUICK);
    await expect.poll(() => texts(desk, ".score")).toHaveLength(4);
    const colourOf = (score) => getComputedStyle(score).backgroundColor;
    expect(await desk.locator(".score").first().evaluate(colourOf)).toBe("rgb(255, 107, 107)");
  },
);
