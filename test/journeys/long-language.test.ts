// With SPEAK=de or fr, the same walk looks for what is cut off in a real language.
// SCREENSHOTS=folder keeps a picture of each screen.
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../host/node/paths.ts";
import { sheetCode } from "../../host/rules/tribulation/sheet-code.ts";
import { everyScreen, PUPILS, seeThroughShadows } from "../support/every-screen.ts";
import { settled } from "../support/fast-clock.ts";
import { homeworkUrl } from "../support/homework-page.ts";
import { readPage, speakLongLanguage } from "../support/long-language.ts";
import { phase, useConsoles, useLaptops } from "../support/pages.ts";
import { startFacts } from "../support/quick-facts.ts";
import { openRoom } from "../support/room.ts";
import { quickGame, raceIsLive, runningHost } from "../support/show.ts";
import { CLASS_VIEWS, LONG_NAMES, VIEWS } from "../support/stage-views.ts";
import { startLesson } from "../support/start.ts";
import { strayText } from "../support/stray-text.ts";

const { SPEAK, SCREENSHOTS } = process.env;
const locale = SPEAK ?? "de";
const LAPTOP = { width: 1024, height: 768 };
const PHONE = { width: 360, height: 640 };

/** What people typed, and what is the same in every language. */
const NOT_WORDS = [
  ...LONG_NAMES,
  ...PUPILS,
  ..."Maryam Mirzakhani,Friday,Cup,Tribulation,English,Deutsch,Français".split(","),
  "Team ",
];
/** Addresses, sheet codes, cells and the code of a language. */
const NOT_MESSAGES =
  /https?:\S*|\S*\/play\b|\b[\dA-Z]{3}(-[\dA-Z]{3})+\b|\b([A-Ga-g]\d+)+\b|^[a-z]{2}$/g;

function isUntranslated(text) {
  const rest = NOT_WORDS.reduce((left, name) => left.replaceAll(name, " "), text);
  return /[aeiouy]\p{L}|\p{L}[aeiouy]/iu.test(rest.replace(NOT_MESSAGES, " "));
}

async function prepare({ context }) {
  await context.addInitScript(seeThroughShadows);
  if (!SPEAK) await speakLongLanguage(context);
}

/** Gathers each fault once, with the first screen that had it. */
function walker() {
  const found = new Map();
  async function look(page, name) {
    await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await document.fonts.ready;
      await new Promise(requestAnimationFrame);
    });
    const { texts, cut } = await page.evaluate(readPage);
    if (await page.locator("game-stage .stage").count())
      cut.push(...(await page.locator("game-stage .stage").evaluate(strayText)));
    const english = SPEAK ? [] : texts.filter(isUntranslated);
    const faults = [
      ...english.map((text) => `untranslated: ${text}`),
      ...cut.map((text) => `cut off: ${text}`),
    ];
    for (const fault of faults) if (!found.has(fault)) found.set(fault, name);
    const file = `${SPEAK ?? "long"}-${name.replace(/\W+/g, "-")}.png`;
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, file) });
  }
  return { look, faults: () => [...found].map(([fault, name]) => `${name}, ${fault}`) };
}

const openConsole = useConsoles();
const newDevice = useLaptops();
const openFolds = (page) =>
  page.evaluate(() => everything("details").forEach((fold) => (fold.open = true)));

test("the console's screens are all translated, and nothing is cut off", async () => {
  const { desk, teacher } = await openConsole({
    mirrored: null,
    prepare,
    locale,
    viewport: LAPTOP,
  });
  const { look, faults } = walker();
  await desk.locator("today-screen h1").waitFor();
  await look(desk, "first visit");
  const screens = await everyScreen(desk, teacher);
  await teacher.request("preferences.set", { mirrored: false });
  for (const screen of screens) {
    const { name } = screen;
    await screen.show();
    await openFolds(desk);
    await settled(desk);
    await look(desk, name);
  }
  await teacher.request("preferences.set", { mirrored: true });
  await screens.find(({ name }) => name === "class/reports").show();
  await desk.locator("private-part button").first().click();
  await desk.getByRole("dialog").waitFor();
  await look(desk, "a question");
  expect(faults()).toEqual([]);
});

test("so are the games, on the console, the projector and a phone", async () => {
  const { host, laptop, desk, teacher } = await openConsole({ prepare, locale, viewport: LAPTOP });
  const { look, faults } = walker();
  const projector = await laptop.open(host.projectorUrl);
  const { code } = await openRoom(teacher);
  const device = await newDevice(PHONE, true, locale);
  await prepare(device);
  const phone = await device.open(`${host.origin}/play/`);
  async function lookAt(name, pages = { desk, projector, phone }) {
    await settled(desk);
    for (const [which, page] of Object.entries(pages)) await look(page, `${which} ${name}`);
  }
  async function type(form, text) {
    await phone.locator(`${form} input`).fill(text);
    await phone.keyboard.press("Enter");
  }
  await type("code-form", "0");
  await phone.locator(".banner").waitFor();
  await lookAt("with a wrong code", { phone });
  await type("code-form", code);
  await phone.locator("join-form").waitFor();
  await lookAt("joining", { phone, projector });
  await phone.locator("join-form input").fill("Mia");
  await phone.locator("join-form .choices button").first().click();
  await teacher.until(({ room }) => room.players[0]);
  await desk.evaluate(() => (location.hash = "settings/tablets"));
  await lookAt("joined", { desk, phone });

  for (const mode of ["whiteboards", "chart", "buzzer"]) {
    const seats = mode === "chart" ? [] : [{}, { handicap: { bannedDigit: 5 } }];
    const game = await quickGame(teacher, { seats, settings: { mode, huntSeconds: 300 } });
    await phase(desk, "ready");
    await lookAt(`before ${mode}`, { desk, phone });
    await teacher.request("tribulation.turn", { game });
    await phase(desk, mode === "chart" ? mode : "race");
    await lookAt(mode, { desk, phone });
    if (mode === "buzzer") {
      await raceIsLive(teacher);
      await phone.locator("big-buzzer button").tap();
      await phase(desk, "claim");
      await lookAt("claim", { desk, phone });
    }
    await teacher.request("preferences.set", { mirrored: true });
    await lookAt(`mirrored ${mode}`, { desk });
    await teacher.request("preferences.set", { mirrored: false });
    await teacher.request("game.end", { game });
    await lookAt(`after ${mode}`, { desk, phone });
  }
  const settings = { countdownSeconds: 0, huntSeconds: 300 };
  const { game } = await startLesson(teacher, "everyone", { settings });
  await teacher.request("tribulation.turn", { game });
  await raceIsLive(teacher);
  await lookAt("everyone");
  for (const cell of [0, 2]) await phone.locator(`[data-cell="${cell}"]`).tap();
  await phone.locator("sum-builder").waitFor();
  await lookAt("building a sum", { phone });

  await startLesson(teacher, "battle-dice", { dice: { mode: "show" } });
  await desk.locator("dice-console").waitFor();
  await lookAt("dice");

  const { classId } = await teacher.request("class.add", { name: "5B", names: PUPILS });
  const { game: round } = await startFacts(teacher, { classId, tables: [7] });
  let seen;
  for (let to = 1; seen !== "answers"; to++) {
    const now = (await teacher.until(({ quickFacts }) => quickFacts?.step === to - 1 && quickFacts))
      .phase;
    if (now !== seen) await lookAt(`facts ${now}`, { desk, projector });
    seen = now;
    if (now !== "answers") await teacher.request("facts.step", { game: round, to });
  }

  await startFacts(teacher, { classId, tables: [7], on: "tablets" });
  const child = await newDevice(PHONE, true, locale);
  await prepare(child);
  const tablet = await child.open(teacher.parts.invitation.url);
  await tablet.getByRole("button", { name: PUPILS[1] }).tap();
  await tablet.locator("[data-phase=ready]").waitFor();
  await lookAt("facts on tablets", { desk, projector, tablet });
  await teacher.request("game.end", { game: teacher.parts.featured.id });
  await lookAt("after facts on tablets", { desk, projector, tablet });
  await startLesson(teacher, "battle-dice", { dice: { mode: "tablets" } });
  await tablet.locator("dice-board").waitFor();
  await lookAt("dice on tablets", { desk, projector, tablet });
  expect(faults()).toEqual([]);
});

/** A phone shortens a long name on purpose, so its teams have short ones. */
const fromSeat = (view) => ({
  ...view,
  you: 1,
  actions: [],
  pressDoes: null,
  seats: (view.seats.length > 1 ? view.seats : VIEWS.race.seats).map((seat, at) => ({
    ...seat,
    name: PUPILS[at % 6],
  })),
});

test.each([
  ["projector", LAPTOP, "game-stage", { ...VIEWS, ...CLASS_VIEWS }, (view) => view],
  ["player", PHONE, "seat-screen", VIEWS, fromSeat],
])(
  "so is every phase on the %s page, as crowded as it can get",
  async (role, size, tag, views, adapt) => {
    const laptop = await newDevice(size, false, locale);
    const { look, faults } = walker();
    await laptop.context.route("**/*", (route) =>
      route.fulfill({
        path: packagePath(`dist/display${new URL(route.request().url()).pathname}`),
      }),
    );
    await prepare(laptop);
    let socket;
    await laptop.context.routeWebSocket("**/ws", (opened) => (socket = opened));
    const page = await laptop.open(`http://localhost/${role}/index.html`);
    await expect.poll(() => socket).toBeDefined();
    const part = (name, value) => socket.send(JSON.stringify({ type: "part", name, value, at: 0 }));
    socket.send(JSON.stringify({ type: "welcome" }));
    part("preferences", {});
    const place = { game: "game", kind: "tribulation", seat: 1 };
    part("player", { name: PUPILS[1], team: null, place, offers: null, actions: [] });
    for (const [name, crowded] of Object.entries(views)) {
      const view = adapt(crowded);
      part("featured", { id: view.id, kind: "tribulation" });
      part("tribulation", view);
      await expect
        .poll(() => page.locator(tag).evaluate((stage) => stage.view ?? stage.parts.tribulation))
        .toEqual(view);
      await look(page, `${role} phase ${name}`);
    }
    expect(faults()).toEqual([]);
  },
);

test("so is the homework page, where the walk finds the faults that are planted", async () => {
  const device = await newDevice(PHONE, true, locale);
  const { look, faults } = walker();
  await prepare(device);
  const page = await device.open(homeworkUrl("node", await runningHost(), "ABC"));
  await page.locator("form").waitFor();
  await look(page, "homework code");
  const code = sheetCode({ four: false, brackets: false, number: 77, level: 2, focusTables: [7] });
  await page.locator("input").fill(code);
  await page.keyboard.press("Enter");
  await page.locator("digit-grid").waitFor();
  await look(page, "homework");
  for (const cell of [0, 2]) await page.locator(`[data-cell="${cell}"]`).tap();
  await page.locator("sum-builder").waitFor();
  await look(page, "homework sum");
  await page.locator("nav button").first().click();
  for (let disk = 0; disk < 8; disk++) {
    for (const step of ["hint", "answer", "next"]) {
      await page.locator(".work button").press("Enter");
      if (disk === 0) await look(page, `homework ${step}`);
    }
  }
  await look(page, "homework result");
  expect(faults()).toEqual([]);

  if (SPEAK) return;
  await page.locator(".work").evaluate((work) => {
    const narrow = "width: 2em; overflow: hidden";
    work.insertAdjacentHTML(
      "beforeend",
      `<p title="Hello">seat.make</p><p style="${narrow}">Lóóóóóng</p>`,
    );
  });
  await look(page, "planted");
  expect(faults()).toEqual([
    "planted, untranslated: seat.make",
    "planted, untranslated: Hello",
    "planted, cut off: Lóóóóóng",
  ]);
});
