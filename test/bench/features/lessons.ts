// Every way of playing: its first frame, and each of its taps.
import { setTimeout as sleep } from "node:timers/promises";
import { TIMES } from "../../../host/protocol/index.ts";
import { solve } from "../../../host/rules/tribulation/sums.ts";
import { goTo } from "../../support/console.ts";
import { named } from "./visit.ts";

const STAGE = ["[data-phase]"];
const phase = (name) => [`[data-phase="${name}"]`];
const primary = ({ desk }) => desk.locator(".now-playing button.primary").first();
const cell = (page, number) => page.locator(`[data-cell="${number}"]`);
/** A second tap that comes sooner is taken for the other half of a double one. */
const DOUBLE_TAP_MS = 700;

async function start(visit, name, lesson, effect = STAGE) {
  const { classId } = await visit.part("today");
  const settings = { countdownSeconds: 0, timeLimitMinutes: 10 };
  await visit.ask("lesson.set", { classId, lesson: { ...lesson, settings } });
  await goTo(visit.desk, "Today");
  await visit.time(`first frame: ${name}`, effect, visit.desk.locator("button.start"));
}

export async function putAway(visit) {
  for (const { id: lesson } of await visit.part("lessons"))
    await visit.ask("lesson.close", { lesson });
}

async function buzz(visit, game) {
  await sleep(TIMES.falseStart);
  await visit.tap(`${game}: a team's key`, phase("claim"), () => visit.desk.keyboard.press("q"));
}

async function pointAtLine(visit, game, effect, page = visit.desk) {
  const { grid, settings, disk } = await visit.part("tribulation");
  const [{ line }] = solve(grid, settings, disk);
  await visit.tap(`${game}: a cell`, [".tile.marked"], cell(page, line[0]), page);
  if (page !== visit.desk) await cell(page, line[1]).click();
  await visit.tap(`${game}: a line's last cell`, effect, cell(page, line.at(-1)), page);
}

async function quickFacts(visit) {
  const { desk } = visit;
  await visit.ask("game.end", { game: (await visit.part("featured")).id });
  await visit.time("first frame: quick facts", ["section[data-phase]"], named(desk, "Quick facts"));
  while ((await visit.part("quickFacts")).phase !== "hand-in")
    await visit.tap("quick facts: next", STAGE, primary(visit));
  await putAway(visit);
  await visit.ask("preferences.set", { mirrored: false });
  await visit.time("marking: the sheet", [".pupil"], named(desk, "Mark the slips"));
  for (const nth of [0, 7, 14])
    await visit.tap("marking: a miss", ["button.answer"], desk.locator("button.answer").nth(nth));
  await visit.time("marking: confirm", ["span, p", "is saved"], named(desk, "Confirm the"));
  await visit.ask("preferences.set", { mirrored: true });
}

async function whiteboards(visit) {
  await start(visit, "Whiteboards", { activity: "whiteboards", quickFacts: "board" });
  await visit.tap("Whiteboards: turn", STAGE, primary(visit));
  await visit.tap("Whiteboards: hint", STAGE, named(visit.desk, "Hint"));
  await sleep(DOUBLE_TAP_MS);
  await visit.tap("Whiteboards: show me", phase("show"), primary(visit));
  await pointAtLine(visit, "Whiteboards", [".banner"]);
  await visit.tap("Whiteboards: pick a child", STAGE, named(visit.desk, "Pick a child"));
  await visit.tap("Whiteboards: move on", STAGE, named(visit.desk, "Move on"));
  await quickFacts(visit);
}

async function buzzers(visit) {
  await start(visit, "Buzzers", { activity: "buzzer" });
  await visit.tap("Buzzers: turn", phase("race"), primary(visit));
  await buzz(visit, "Buzzers");
  await pointAtLine(visit, "Buzzers", phase("ready"));
  await visit.tap("Buzzers: undo", phase("claim"), named(visit.desk, "Undo"));
  await visit.tap("Buzzers: wrong", STAGE, named(visit.desk, "Wrong"));
  await visit.tap("Buzzers: pause", phase("paused"), named(visit.desk, "Pause"));
}

async function questions(visit) {
  await start(visit, "questions", { activity: "questions" });
  await visit.tap("questions: ask", phase("race"), primary(visit));
  await buzz(visit, "questions");
  await sleep(DOUBLE_TAP_MS);
  await visit.tap("questions: right", STAGE, primary(visit));
}

async function gameShow(visit) {
  await start(visit, "game show", { activity: "show" });
  await visit.tap("game show: meet a team", STAGE, primary(visit));
  await visit.tap("game show: title card", STAGE, named(visit.desk, "Skip the introductions"));
  await sleep(DOUBLE_TAP_MS);
  await visit.time("first frame: a show's round", [".stage"], primary(visit));
}

async function battleDice(visit) {
  const { desk } = visit;
  await start(visit, "Battle Dice", { activity: "battle-dice" }, ["button.held"]);
  const cards = desk.locator("button.held:enabled");
  await visit.tap("Battle Dice: a card", ["button.held[aria-pressed=true]"], cards.nth(0));
  await cards.nth(1).click();
  await visit.tap("Battle Dice: attack", ["output"], named(desk, "Attack!"));
  await visit.tap("Battle Dice: a digit", ["output"], named(desk, /^1$/));
}

async function roundTheTable(visit) {
  await start(visit, "round the table", { activity: "round-table" });
  await visit.tap("round the table: turn", phase("race"), named(visit.desk, "Turn the disk"));
}

async function tablets(visit) {
  await visit.ask("room.open", { address: "127.0.0.1" });
  // As another tab it would cover the console, whose frames Chromium then holds back for a second.
  const device = await visit.laptop.context.browser().newContext({ reducedMotion: "reduce" });
  const tablet = await visit.newPage(async () => (await visit.part("invitation")).url, device);
  visit.note("opening", "tablet", await visit.paced(tablet.open));
  const { classId } = await visit.part("today");
  const { pupils } = (await visit.part("school")).classes.find(({ id }) => id === classId);
  await visit.time("joining", ["h1"], named(tablet, pupils[1].name), { page: tablet });
  await start(visit, "Everyone plays", { activity: "everyone" });
  await primary(visit).click();
  await visit.until("tribulation", ({ disk }) => disk !== null);
  await sleep(TIMES.falseStart);
  await pointAtLine(visit, "Everyone plays", ["sum-builder"], tablet);
  await putAway(visit);
  await start(visit, "Buzzers with a tablet", { activity: "buzzer" });
  await primary(visit).click();
  await sleep(2 * TIMES.falseStart);
  await visit.tap("Buzzers: a buzz", ["h1"], tablet.locator("big-buzzer"), tablet);
  await putAway(visit);
  await start(visit, "tables", { activity: "tables" }, ["[data-lesson], [data-phase]"]);
  await device.close();
  await visit.ask("room.close");
}

const firstFrame = (name, activity) => (visit) => start(visit, name, { activity });

/** On a screen that the class sees, where the console draws the stage too. */
export async function playLessons(visit, { quick }) {
  // The wait for a tie is a rule of the game, and `latency` times what follows it.
  const ties = { tieWindowMs: 0, tieRule: "remove" };
  await visit.ask("preferences.set", { mirrored: true, ties });
  const others = [
    questions,
    gameShow,
    battleDice,
    roundTheTable,
    firstFrame("Chart", "chart"),
    firstFrame("solo", "solo"),
    firstFrame("a league match", "match"),
    ...(visit.host ? [tablets] : []),
  ];
  for (const play of quick ? [buzzers] : [whiteboards, buzzers, ...others]) {
    await play(visit);
    await putAway(visit);
  }
  await visit.ask("preferences.set", { mirrored: false });
}
