// A game on a screen that the class can see, with children's hands near the keys.
import { expect, onTestFinished, test } from "vitest";
import { solve } from "../../host/rules/tribulation/sums.ts";
import { MIXED } from "../support/brute-force.ts";
import { confirm } from "../support/console.ts";
import { settled } from "../support/fast-clock.ts";
import { clicker } from "../support/quiz-pages.ts";
import { button, buzz, liveRace, phase, scores, seen } from "../support/pages.ts";
import { turnDisk, typeClaim, useConsoles } from "../support/pages.ts";
import { joinDevice, openRoom } from "../support/room.ts";
import { IS_SHORT } from "../support/short-run.ts";
import { quickGame } from "../support/show.ts";
import { SECRET_SET, undueIn } from "../support/questions.ts";
import { startShow } from "../support/show-model.ts";
import { startLesson } from "../support/start.ts";
import { GRID } from "../support/table.ts";

const openConsole = useConsoles();
const only = (disk) => ({ lowestDisk: disk, highestDisk: disk });

const LETTERS = "abcdefghijklmnopqrstuvwxyz".split("");
const KEYS = [
  ...LETTERS,
  ..."1234567890-=[];',./\\`".split(""),
  ..."Space Enter Tab Escape Backspace Delete Home End PageUp PageDown".split(" "),
  ..."Up Down Left Right".split(" ").map((way) => `Arrow${way}`),
  ..."HKLSUVWX".split("").map((letter) => `Shift+${letter}`),
];

/** Runs in the page, once the host has answered: its words without spaces, and what else is up. */
async function onScreen() {
  const shell = document.querySelector("teacher-console");
  for (let trip = 0; trip < 2; trip++)
    await shell.connection.request("nothing", {}).catch(() => {});
  const all = (root) =>
    [...root.querySelectorAll("*")].flatMap((one) => [
      one,
      ...(one.shadowRoot ? all(one.shadowRoot) : []),
    ]);
  const elements = all(document.body).filter((one) => !one.matches("style, script"));
  const count = (selector) => elements.filter((one) => one.matches(selector)).length;
  const words = elements.flatMap(({ childNodes }) =>
    [...childNodes].filter(({ nodeType }) => nodeType === 3),
  );
  return {
    view: shell.connection.parts.tribulation,
    quiz: shell.connection.parts.questions,
    show: shell.connection.parts.gameShow,
    text: words
      .map(({ data }) => data)
      .join("")
      .replace(/\s/g, ""),
    lines: count("g.line"),
    layout: [location.hash, count("[strip]")],
    dialogs: count("dialog[open]"),
    isBusy: count("dialog[open], input:focus, [data-disk][aria-pressed=true]") > 0,
  };
}

/** What the class must not see now: an answer that is still wanted, a gap, or a low score. */
function secretsIn({ view, quiz, text, lines }) {
  const isWanted = view?.grid && ["race", "claim", "vote", "chart"].includes(view.phase.name);
  const answers = (isWanted ? (view.chart?.disks ?? [view.disk]) : []).flatMap((disk) =>
    solve(view.grid, view.settings, disk).map(({ sum }) => sum.text),
  );
  return [
    ...[...answers, ...undueIn(quiz), "Outofreach", "Lastling"].filter((secret) =>
      text.includes(secret),
    ),
    ...(isWanted && lines > 0 ? ["a line on the grid"] : []),
  ];
}

const secretsOn = async (desk) => secretsIn(await desk.evaluate(onScreen));

/** A closed dialog stays in the page until the next frame, so a sheet and its question may both. */
async function escape(desk) {
  await desk.keyboard.press("Escape");
  await expect.poll(() => desk.locator("dialog").count()).toBe(0);
}

// The short run takes the one with the most to give away: answers, a gap and a low score.
test.each(IS_SHORT ? ["everyone"] : ["whiteboards", "chart", "buzzer", "everyone"])(
  "%s: no one key and no one tap shows anything private, in either layout",
  async (mode) => {
    const viewport = { width: 800, height: 500 };
    const { host, desk, teacher } = await openConsole({ mirrored: null, viewport });
    // This seed turns 32 first. No line makes 33, so there is a gap to give away.
    const settings = { mode, huntSeconds: 300, lowestDisk: 32, highestDisk: 33 };
    const plan = { grid: GRID, seed: 2, settings, seats: [{ name: "Ada" }, { name: "Bo" }] };
    if (mode === "everyone") {
      const { code } = await openRoom(teacher);
      for (const name of ["Ada", "Bo", "Lastling"]) {
        const device = await joinDevice({ port: host.port, code, choice: { name } });
        onTestFinished(() => device.close());
      }
    }
    const stateOf = ({ view, layout }) => JSON.stringify([view, layout]);
    let usual, place;

    async function goTo(wanted) {
      const { isTurned, inConsole } = (place = wanted);
      const game = await quickGame(teacher, plan);
      // A gap belongs to a seat, and Chart has none.
      const [gap] = teacher.parts.tribulationNotes.gaps;
      expect(gap?.disks).toEqual(mode === "chart" ? undefined : [33]);
      if (isTurned) await teacher.request("tribulation.turn", { game });
      await teacher.until(({ tribulation }) => tribulation.phase.name !== "countdown");
      if (isTurned && mode !== "chart") expect(teacher.parts.tribulation.disk).toBe(32);
      await desk.evaluate(onScreen);
      if (inConsole) await desk.keyboard.press("Shift+W");
      usual = stateOf(await desk.evaluate(onScreen));
    }
    async function tryOut(name, act) {
      await act();
      const screen = await desk.evaluate(onScreen);
      expect(secretsIn(screen), name).toEqual([]);
      expect(screen.dialogs, name).toBeLessThanOrEqual(1);
      // Or a dialog would take the next key, and the walk would prove nothing.
      if (screen.isBusy) await escape(desk);
      if (stateOf(screen) !== usual) await goTo(place);
    }
    async function tapEach(scope, open = async () => {}) {
      const controls = desk.locator(`${scope} button:enabled:visible`);
      await open();
      const names = await controls.allInnerTexts();
      await escape(desk);
      expect(names.length).toBeGreaterThan(1);
      for (const [at, name] of names.entries()) {
        await tryOut(name, () => open().then(() => controls.nth(at).dispatchEvent("click")));
      }
    }
    const more = () => button(desk, "More…").dispatchEvent("click");

    await button(desk, "Start").waitFor();
    for (const isTurned of [false, true]) {
      await goTo({ isTurned });
      await tapEach(".now-playing");
      await tapEach(".choices", more);
    }
    for (const key of KEYS) await tryOut(key, () => desk.keyboard.press(key));
    await goTo({ isTurned: true, inConsole: true });
    await tapEach(".now-playing");

    // The same look does find what is shown on purpose.
    if (mode === "chart") {
      await typeClaim(desk, "a2c2=32");
    } else {
      await button(desk, mode === "everyone" ? "Scores" : "Answers").click();
      await confirm(desk, "Show it now");
    }
    await expect.poll(() => secretsOn(desk)).not.toEqual([]);
  },
);

async function withSecretSet(teacher) {
  const body = JSON.stringify({ name: "Riddles", questions: SECRET_SET });
  const { setId } = await (await teacher.post("/api/questions", body)).json();
  return { questions: { from: "set", setId }, settings: { countdownSeconds: 0 } };
}

test("questions: no one key and no one tap shows an answer before it is due", async () => {
  const viewport = { width: 800, height: 500 };
  const { desk, teacher } = await openConsole({ mirrored: null, viewport });
  const plan = { ...(await withSecretSet(teacher)), teamCount: 2 };
  const stateOf = ({ quiz, layout }) => JSON.stringify([quiz, layout]);
  let usual;
  async function goTo(inConsole) {
    const { game } = await startLesson(teacher, "questions", plan);
    await teacher.request("questions.ask", { game });
    await teacher.until(({ questions }) => questions.phase.name === "race");
    await teacher.request("questions.floor", { game, seat: 0 });
    await desk.evaluate(onScreen);
    if (inConsole) await desk.keyboard.press("Shift+W");
    const screen = await desk.evaluate(onScreen);
    expect([screen.text.includes("Riddle1?"), screen.layout[1]]).toEqual([true, inConsole ? 0 : 1]);
    usual = stateOf(screen);
  }
  async function tryOut(name, inConsole, act) {
    await act();
    const screen = await desk.evaluate(onScreen);
    expect(secretsIn(screen), name).toEqual([]);
    if (screen.isBusy) await escape(desk);
    if (stateOf(screen) !== usual) await goTo(inConsole);
  }

  await button(desk, "Start").waitFor();
  const controls = desk.locator(".now-playing button:enabled:visible");
  for (const inConsole of [false, true]) {
    await goTo(inConsole);
    for (const key of inConsole ? [] : KEYS)
      await tryOut(key, false, () => desk.keyboard.press(key));
    for (const [at, name] of (await controls.allInnerTexts()).entries()) {
      await tryOut(name, inConsole, () => controls.nth(at).dispatchEvent("click"));
    }
  }

  // The same look does find it on a screen that is hers alone, until she presents that.
  await teacher.request("preferences.set", { mirrored: false });
  await expect.poll(() => secretsOn(desk)).toEqual(["Secret1."]);
  await desk.keyboard.press("Shift+W");
  await expect.poll(() => secretsOn(desk)).toEqual([]);
});

test.skipIf(IS_SHORT)(
  "no step of a whole show has anything private, in either layout or under More",
  async () => {
    const viewport = { width: 800, height: 500 };
    const { desk, teacher } = await openConsole({ mirrored: null, viewport });
    await button(desk, "Start").waitFor();
    await startShow(teacher, { teams: 2, ...(await withSecretSet(teacher)) });
    const visited = new Set();
    async function look() {
      const screen = await desk.evaluate(onScreen);
      const { show, view, quiz } = screen;
      const where = `${show.rounds[show.round]} ${show.step === "play" ? (quiz ?? view).phase.name : show.step}`;
      expect(secretsIn(screen), where).toEqual([]);
      if (visited.has(where)) return;
      visited.add(where);
      for (const key of ["Shift+W", "Shift+L", "Shift+W", "Shift+L"]) {
        await desk.keyboard.press(key);
        const after = await desk.evaluate(onScreen);
        expect(secretsIn(after), `${where}, ${key}`).toEqual([]);
        if (after.isBusy) await escape(desk);
      }
      await button(desk, "More…").dispatchEvent("click");
      expect(await secretsOn(desk), `${where}, More`).toEqual([]);
      await escape(desk);
    }

    for (let turns = 0; teacher.parts.gameShow.results?.toCome.length !== 0;) {
      await look();
      const { gameShow: show, featured, questions, tribulation } = teacher.parts;
      const { phase, settings } = questions ?? tribulation;
      if (show.step !== "play") {
        turns = 0;
        await clicker(desk, teacher, "forward");
      } else if (phase.name === "countdown") {
        await teacher.until((parts) => parts[featured.kind].phase.name !== "countdown");
      } else if (phase.name === "race" && settings?.mode !== "whiteboards") {
        await teacher.request(`${featured.kind}.floor`, { game: featured.id, seat: 0 });
      } else if (["ready", "show"].includes(phase.name) && ++turns === 2) {
        await teacher.request("game.end", { game: featured.id });
        await teacher.until(({ quizmaster }) => /standings|results/.test(quizmaster.occasion));
      } else await clicker(desk, teacher, "forward");
    }
    await look();
    expect([...visited]).toEqual(
      expect.arrayContaining([
        ...["meet", "title", "race", "claim", "ready", "standings"].map((at) => `questions ${at}`),
        "buzzer race",
        "buzzer claim",
        "whiteboards race",
        "whiteboards show",
        "final race",
        "final claim",
        "final results",
      ]),
    );
  },
);

test("disks out of reach are shown only after a second step", async () => {
  const { desk, teacher } = await openConsole({ mirrored: true });
  await quickGame(teacher, { grid: GRID, settings: { lowestDisk: 49, highestDisk: 50 } });
  await button(desk, "More…").click();
  await button(desk, "Disks out of reach").click();
  expect(await desk.locator(".gaps").count()).toBe(0);
  await confirm(desk, "Show it now");
  await seen(desk, ".gaps").toContain("Everyone: 49, 50");
});

test("a tied team's line is not shown to its rival, whether typed or pointed at", async () => {
  const { desk, teacher } = await openConsole({ mirrored: true });
  const settings = { ...only(32), tieRule: "prove", tieWindowMs: 500 };
  await quickGame(teacher, { grid: GRID, settings });
  await turnDisk(desk);
  await Promise.all([0, 1].map((seat) => teacher.request("input.press", { team: seat })));
  await phase(desk, "claim");
  const marks = () => desk.locator(".tile.marked, g.line").count();
  await desk.locator('[data-cell="0"]').click();
  await settled(desk);
  expect(await marks()).toBe(0);
  await desk.keyboard.press("Escape");
  await desk.keyboard.type("a1c1");
  await settled(desk);
  const field = desk.getByLabel("The claim", { exact: true });
  const masking = () => field.evaluate((input) => getComputedStyle(input).webkitTextSecurity);
  expect([await marks(), await masking()]).toEqual([0, "disc"]);
  await desk.keyboard.press("Enter");
  await desk.locator('[data-seat="1"].lit').waitFor();
  expect(await secretsOn(desk)).toEqual([]);

  await desk.keyboard.type("a3c3");
  await expect.poll(marks).toBe(3);
});

test("in a buzzer game no letter alone rules, passes or shows anything", async () => {
  const { desk, teacher } = await openConsole();
  await quickGame(teacher, { grid: GRID, settings: only(32) });
  await turnDisk(desk);
  const slips = LETTERS.filter((letter) => !"qpzmtnabcdefg".includes(letter));
  for (const reach of [async () => {}, async () => buzz(desk, 0)]) {
    await reach();
    const look = () => desk.evaluate(onScreen);
    const before = await look();
    for (const key of slips) await desk.keyboard.press(key);
    expect(await look()).toEqual(before);
  }
  await desk.keyboard.press("Shift+X");
  await seen(desk, ".banner").toContain("No line was shown");
});

test.each([
  ["Russian", { q: "й", a: "ф", c: "с", u: "Г" }],
  ["Greek", { q: ";", a: "α", c: "ψ", u: "Θ" }],
])("on a %s keyboard a team buzzes, a claim is typed, and it is undone", async (_, typed) => {
  const { laptop, desk, teacher } = await openConsole();
  const session = await laptop.context.newCDPSession(desk);
  async function press(letter, modifiers = 0) {
    const key = { key: typed[letter], code: `Key${letter.toUpperCase()}`, modifiers };
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", text: key.key, ...key });
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", ...key });
  }
  await quickGame(teacher, { grid: MIXED, settings: only(32) });
  await turnDisk(desk);
  await press("q");
  await desk.getByLabel("The claim", { exact: true }).waitFor();
  for (const letter of "ac") await press(letter).then(() => desk.keyboard.press("1"));
  expect(await desk.getByLabel("The claim", { exact: true }).inputValue()).toBe("a1c1");
  await desk.keyboard.press("Enter");
  await scores(desk).toEqual([1, 0, 0]);
  const SHIFT = 8;
  await press("u", SHIFT);
  await scores(desk).toEqual([0, 0, 0]);
});

test("a race pauses when its tab is hidden, and a lesson with no buzzers goes on", async () => {
  const { desk, teacher } = await openConsole();
  // A headless browser hides no tab, so the page is told that it has.
  const hide = (value = true) =>
    desk.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
      return new Promise((resolve) => setTimeout(resolve, 400));
    }, value);
  await quickGame(teacher, { settings: { mode: "whiteboards", huntSeconds: 300 } });
  await turnDisk(desk);
  await hide();
  await settled(desk);
  await liveRace(desk);

  await hide(false);
  await quickGame(teacher);
  await turnDisk(desk);
  await hide();
  expect(await teacher.until(({ tribulation }) => tribulation.paused)).toBe(true);
});

test("many answers at once can all be read at 1024×768, and cover no cell or score", async () => {
  const { desk, teacher } = await openConsole({
    mirrored: true,
    viewport: { width: 1024, height: 768 },
  });
  await quickGame(teacher, { grid: MIXED, settings: { ...only(12), brackets: true } });
  await turnDisk(desk);
  await desk.keyboard.press("Shift+L");
  await confirm(desk, "Show it now");
  const count = solve(MIXED, { brackets: true }, 12).length;
  expect(count).toBeGreaterThanOrEqual(9);
  await expect.poll(() => desk.locator(".answers p").count()).toBe(count);
  const boxOf = (selector) => desk.locator(selector).last().boundingBox();
  const [stage, notes, last] = await Promise.all([".stage", ".notes", ".answers p"].map(boxOf));
  expect(stage.y + stage.height).toBeLessThanOrEqual(notes.y);
  expect(last.y + last.height).toBeLessThanOrEqual(notes.y + notes.height);
});

test("a solo player sees the score to beat before the first disk", async () => {
  const { desk, teacher } = await openConsole({ mirrored: true });
  const plan = { grid: GRID, settings: only(32), seats: [{ name: "Ada" }] };
  await quickGame(teacher, plan);
  await turnDisk(desk);
  await typeClaim(desk, "a1c1");
  await scores(desk).toEqual([1]);
  await quickGame(teacher, plan);
  await seen(desk, '[data-phase="ready"] .to-beat').toMatch(/^Score to beat 1 disk in 0:\d\d$/);
});

test("on a Chromebook, whoever buzzes with Space goes on with the arrows", async () => {
  const { desk, teacher, newLaptop } = await openConsole();
  const { url } = await openRoom(teacher);
  const device = await (await newLaptop()).open(url);
  await device.getByLabel("Your name").fill("Ada");
  await device.getByRole("button", { name: "Red" }).click();
  await quickGame(teacher, { grid: GRID, settings: only(32) });
  await turnDisk(desk);
  await seen(device, "seat-screen h1").toBe("Make 32");
  await device.keyboard.press("Space");
  await seen(device, "seat-screen h1").toBe("Show your line");
  const keys = "Up Up Up Up Left Enter Left Left Enter".split(" ");
  for (const key of keys) await device.keyboard.press(key === "Enter" ? key : `Arrow${key}`);
  await scores(desk).toEqual([1, 0, 0]);
});
