import { expect, test } from "vitest";
import { textOf } from "../../../host/store/bytes.ts";
import { sayName } from "../../../host/words/english.ts";
import { classroom } from "../../support/classroom.ts";
import { MemoryArduino } from "../../support/memory-arduino.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { addSet } from "../../support/question-sets.ts";
import { quiz, quizOn } from "../../support/questions.ts";
import { lessonOn, nextRound } from "../../support/start.ts";

const CAPITALS = [
  { text: "Capital of Peru?", answer: "Lima" },
  { text: "Capital of Kenya?", answer: "Nairobi" },
  { text: "ما عاصمة عُمان؟", answer: "مسقط" },
  { text: "<b>Capital</b> of {Fiji}?", answer: "Suva" },
  { text: "Capital of Norway?", answer: "Oslo" },
];

async function ownQuiz(wish = {}, questions = CAPITALS) {
  const engine = await memoryEngine();
  const setId = await addSet(engine, "Capitals", questions);
  const plan = { ...wish, questions: { from: "set", setId, ...wish.questions } };
  return { ...(await quiz(engine, plan)), engine, setId, plan };
}

test("a wrong team is out for the question, and the answer is shown once all are", async () => {
  const { view, move, ask, untilOpen, buzz, floor, scores, statuses } = await ownQuiz();
  await ask();
  expect(view().question.text).toBe("Capital of Peru?");
  for (const team of [1, 0, 2]) {
    await untilOpen();
    expect(view().answer).toBeNull();
    // Those that are out press too.
    await buzz(...view().wrong, team);
    expect([floor(), view().phase.together]).toEqual([team, []]);
    await move("blank");
  }
  expect([view().phase.name, view().answer.text, scores()]).toEqual(["ready", "Lima", [0, 0, 0]]);

  await ask();
  expect(statuses()).toEqual(["in", "in", "in"]);
  await buzz(1);
  await move("forward");
  expect([view().answer.text, view().right, scores()]).toEqual(["Nairobi", [1], [0, 1, 0]]);

  await ask();
  await move("blank");
  expect([view().answer.text, scores()], "a pass").toEqual(["مسقط", [0, 1, 0]]);
});

test("presses that cannot be told apart all answer, and each right one scores", async () => {
  const { view, move, ask, buzz, floor, scores, teacher } = await ownQuiz({ worth: 2 });
  await teacher.ask("preferences.set", { ties: { tieWindowMs: 500, tieRule: "remove" } });
  await ask();
  await buzz(0, 1, 2);
  expect(view().phase.together).toEqual([0, 1, 2]);
  await move("forward");
  await teacher.ask("quizmaster.move", { move: "forward" });
  expect([floor(), view().answer], "a double press rules once").toEqual([1, null]);
  await move("blank");
  await move("forward");
  expect([view().answer.text, scores()]).toEqual(["Lima", [2, 0, 2]]);
});

test("on wires the earliest stamp wins by a millisecond, and lamps and digits follow", async () => {
  const engine = await memoryEngine({ board: ["p"] });
  const board = new MemoryArduino(engine.clock).plugIn(engine.serial, "p");
  await engine.clock.pass(2500);
  const { view, move, ask, floor, clock, teacher } = await quiz(engine);
  await ask();
  board.tap(2, 5);
  board.tap(0, 6);
  await clock.pass(200);
  expect([floor(), view().phase.together, board.lamps]).toEqual([2, [], "001000"]);
  expect(view().photoFinish.order.map(({ seat }) => seat)).toEqual([2, 0]);
  await move("forward");
  await ask();
  expect(board.lamps).toBe("000000");
  expect(board.chip.leds.digits.trim()).toBe("2");

  board.unplug();
  await clock.pass(500);
  expect([view().paused, teacher.parts.notice.code]).toEqual([true, "games.buzzers-lost"]);
});

test("a press before the question, or on its heels, locks that team for a second", async () => {
  const { view, move, buzz, floor, statuses, clock } = await ownQuiz();
  await move("forward");
  expect([view().phase.name, view().question]).toEqual(["countdown", null]);
  await clock.pass(1200);
  await buzz(0);
  await clock.pass(100);
  await buzz(1);
  expect([view().phase.name, statuses()]).toEqual(["race", ["locked", "locked", "in"]]);
  await buzz(0, 1);
  expect(floor()).toBeNull();
  await clock.pass(600);
  await buzz(1);
  expect(floor()).toBe(1);
});

test("undo takes back one step at a time, and a pause hides the question", async () => {
  const { view, move, ask, buzz, floor, scores, teacher, game, clock } = await ownQuiz();
  await ask();
  await teacher.ask("questions.floor", { game, seat: 2 });
  const { window } = view();
  await move("forward");
  await ask();
  await teacher.ask("game.pause", { game });
  await buzz(0);
  expect([view().question, floor()]).toEqual([null, null]);
  await move("forward");
  expect(view().phase).toMatchObject({ name: "countdown", reopening: true });

  await move("back");
  expect([view().number, view().answer.text, scores()]).toEqual([1, "Lima", [0, 0, 1]]);
  await move("back");
  expect([floor(), view().answer, scores()]).toEqual([2, null, [0, 0, 0]]);
  await expect(teacher.ask("questions.right", { game, window })).rejects.toMatchObject({
    reason: "too-late",
  });
  await move("back");
  await clock.pass(2000);
  await buzz(0);
  expect(floor()).toBe(0);
});

test("a team that was tapped, and then presses, answers once", async () => {
  const { view, move, ask, buzz, scores, teacher, game } = await ownQuiz();
  await ask();
  await teacher.ask("questions.floor", { game, seat: 1 });
  await buzz(1, 2);
  expect(view().phase).toMatchObject({ seat: 1, together: [], timer: null });
  await move("forward");
  expect([view().phase.name, scores()]).toEqual(["ready", [0, 1, 0]]);
});

test("a level press that arrives after the verdict still answers", async () => {
  const { view, ask, buzz, clock, registry } = await ownQuiz();
  await ask();
  await buzz(1);
  const [press] = registry.featured.state.judged;
  registry.featured.act({ type: "press", press: { ...press, seat: 0, at: press.at + 12 } });
  registry.featured.act({ type: "press", press: { ...press, seat: 2 } });
  await clock.pass(50);
  expect(view().phase).toMatchObject({ seat: 1, together: [1, 2] });
  expect(view().photoFinish.order.map(({ seat }) => seat)).toEqual([1, 2, 0]);
});

test("the answer clock only sounds", async () => {
  const { view, move, ask, buzz, scores, clock } = await ownQuiz();
  await ask();
  await buzz(0);
  await clock.pass(60_000);
  expect(view().phase).toMatchObject({ name: "claim", overdue: true, timer: null });
  await move("forward");
  expect(scores()).toEqual([1, 0, 0]);
});

test("after a crash it is back as it stood, and a deleted set costs no point", async () => {
  const { move, ask, buzz, engine, setId } = await ownQuiz();
  await ask();
  await buzz(1);
  await move("forward");
  await ask();
  await buzz(2);
  engine.crash();
  const back = quizOn(await engine.restart());
  expect([back.view().paused, back.floor(), back.scores()]).toEqual([true, 2, [0, 1, 0]]);
  await back.move("forward");
  await back.move("forward");
  expect([back.view().answer.text, back.scores()]).toEqual(["Nairobi", [0, 1, 1]]);
  await back.teacher.ask("set.delete", { setId });
  await back.ask();
  expect([back.view().question.text.code, back.scores()]).toEqual(["questions.gone", [0, 1, 1]]);
  await expect(quiz(back, { questions: { from: "set", setId } })).rejects.toThrow("Choose a set");
});

test("a team's tablet buzzes, and only the teacher is sent an answer before it is due", async () => {
  const { view, move, ask, floor, join, connect, teacher, clock, game } = await ownQuiz();
  const projector = await connect("projector");
  const [tablet, second] = [
    await join({ name: "Kim", place: { game, seat: 1 } }),
    await join({ name: "Lou", place: { game, seat: 1 } }),
  ];
  await ask();
  const { window, actions, question } = second.parts.questions;
  expect([actions, question.text]).toEqual([["play.press"], "Capital of Peru?"]);
  await second.ask("play.press", { game, window, at: clock.now() });
  await clock.pass(300);
  expect([floor(), teacher.parts.questionsNotes.answer.text]).toEqual([1, "Lima"]);
  const sent = () => JSON.stringify([projector.received, tablet.received, view()]);
  expect(sent()).not.toMatch(/Lima|Kenya|Nairobi/);
  await move("forward");
  expect(tablet.parts.questions.answer.text).toBe("Lima");
  expect(sent()).not.toMatch(/Kenya|Nairobi/);
});

test("a round that takes some of a set carries on from where the last one got to", async () => {
  const { engine, plan } = await ownQuiz({ questions: { count: 2 } });
  async function run(on, wish) {
    const { view, move, ask } = await quiz(on, wish);
    const asked = [];
    while (!view().isLast) {
      await ask();
      asked.push(view().question.number);
      await move("blank");
    }
    return asked;
  }
  expect(await run(engine, plan)).toEqual([1, 2]);
  expect(await run(engine, plan)).toEqual([3, 4]);
  const later = await engine.restart();
  expect(await run(later, plan)).toEqual([5, 1]);
  const whole = { questions: { ...plan.questions, count: null } };
  expect(await run(later, whole)).toEqual([1, 2, 3, 4, 5]);
});

test("the place of the right choice says nothing, though her file always has it first", async () => {
  const all = Array.from({ length: 40 }, (_, n) => {
    const choices = [0, 1, 2, 3].map((more) => `${n + more}`);
    return { text: `${n} + 0`, answer: `${n}`, choices };
  });
  const { view, move, ask } = await ownQuiz({}, all);
  const counts = [0, 0, 0, 0];
  for (const { answer, choices } of all) {
    await ask();
    await move("blank");
    const [place] = view().answer.choices;
    expect(view().question.choices.toSorted()).toEqual(choices.toSorted());
    expect(view().question.choices[place]).toBe(answer);
    counts[place] += 1;
  }
  expect(Math.max(...counts)).toBeLessThan(20);
});

test("spoken questions go on until she ends them, and the clock ends sums between two", async () => {
  const engine = await memoryEngine();
  const settings = { timeLimitMinutes: 1 };
  const { view, move, ask, buzz, scores, clock, teacher, game } = await quiz(engine, {
    settings,
    questions: { from: "spoken" },
  });
  for (let asked = 0; asked < 30; asked++) {
    await ask();
    await buzz(asked % 2);
    await move("forward");
  }
  expect([scores(), view().question, view().isLast]).toEqual([[15, 15, 0], null, false]);
  await teacher.ask("game.end", { game });
  expect(view().seats.map(({ place }) => place)).toEqual([1, 1, 3]);

  await nextRound(teacher, { activity: "questions", worth: 3, questions: { from: "maths" } });
  await ask();
  await clock.pass(120_000);
  expect([view().phase.name, view().isLast]).toEqual(["race", true]);
  await buzz(2);
  await move("forward");
  await move("forward");
  expect([view().phase.name, scores()]).toEqual(["over", [15, 15, 3]]);
  expect(lessonOn(teacher).scoreboard.map(({ points }) => points)).toEqual([15, 15, 3]);
});

test("a class's sums are no evidence about anyone's tables", async () => {
  const room = await classroom();
  const { classId, teacher, registry } = room;
  const report = () => teacher.ask("report.get", { classId });
  const before = await report();
  const wish = { classId, teamCount: 2, settings: { focusTables: [7] }, questions: { count: 1 } };
  const { view, move, ask, buzz, game } = await quiz(room, wish);
  await ask();
  expect(sayName(view().question.text)).toMatch(/\b7\b/);
  await buzz(0);
  await move("forward");
  expect(await registry.record(game)).toMatchObject({ finished: true, answers: [] });
  expect(await report()).toEqual(before);
});

test("her words are in no journal, and a pupil who is deleted leaves the question on show", async () => {
  const room = await classroom(["Amina Khan", "Ben Ode"]);
  const { classId, teacher, storage, clock } = room;
  const setId = await addSet(room, "Apples", [{ text: "Amina Khan has 7?", answer: "Pears" }]);
  const { view, ask, game } = await quiz(room, { questions: { from: "set", setId } });
  const tablet = await room.join({ name: "Kim", place: { game, seat: 0 } });
  await ask();
  expect(textOf(storage.files.get(`games/${game}.journal`))).not.toMatch(/Amina|Pears/);
  await teacher.ask("pupil.delete", { classId, pupilId: room.id["Amina Khan"] });
  await clock.pass(200);
  for (const shown of [view(), tablet.parts.questions]) {
    expect(shown.question.text).toBe("(deleted) has 7?");
  }
});
