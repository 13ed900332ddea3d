import { describe, expect, test } from "vitest";
import { memoryEngine } from "../../support/memory-engine.ts";
import {
  addClass,
  answerAll,
  answerNext,
  askOnBoard,
  boardRound,
  rightAnswer,
  startFacts,
} from "../../support/quick-facts.ts";
import { lessonOn, startSeats } from "../../support/start.ts";

const NAMES = ["Ada Byron", "Emmy Noether", "Alan Turing"];

async function classroom() {
  const engine = await memoryEngine();
  const group = await addClass(engine.teacher, NAMES);
  return { ...engine, ...group, group };
}

const reportOf = (teacher, classId) => teacher.ask("report.get", { classId });

/** Each pupil's `[asked, missed]` on the 7 times table. */
async function sevens(teacher, classId) {
  const { evidence } = await reportOf(teacher, classId);
  return evidence.pupils.map(({ tables }) => [tables[5].asked, tables[5].missed]);
}

describe("on the board", () => {
  test("five different facts of the table are asked, and no answer is sent before its time", async () => {
    const { teacher, connect, classId } = await classroom();
    const projector = await connect("projector");
    const { game } = await startFacts(teacher, { classId, tables: [7] });
    const questions = await askOnBoard(teacher);
    expect(questions.map(([table]) => table)).toEqual([7, 7, 7, 7, 7]);
    expect(new Set(questions.map(String)).size).toBe(5);
    const views = projector.received.filter(({ name }) => name === "quickFacts");
    expect(views.flatMap(({ value }) => value?.answers ?? [])).toEqual([]);
    await teacher.ask("facts.step", { game, to: 7 });
    const { phase, answers } = projector.parts.quickFacts;
    expect(phase).toBe("answers");
    expect(answers.map(({ answer }) => Number(answer))).toEqual(
      questions.map((question, at) => rightAnswer(question, answers[at].text)),
    );
    expect(JSON.stringify(projector.received)).not.toContain("Ada");
  });

  test("a second tap for the same step skips nothing, and the teacher can go back", async () => {
    const { teacher, classId } = await classroom();
    const { game } = await startFacts(teacher, { classId, tables: [7] });
    const numbers = [];
    for (const to of [1, 1, 3, 2, 1, 0, -1]) {
      await teacher.ask("facts.step", { game, to });
      numbers.push(teacher.parts.quickFacts.number);
    }
    expect(numbers).toEqual([1, 1, 1, 2, 1, 0, 0]);
  });

  test("nothing counts until the marking is confirmed, and it can be corrected or undone", async () => {
    const { teacher, classId, pupils } = await classroom();
    const { game } = await startFacts(teacher, { classId, tables: [7] });
    await expect(teacher.ask("facts.mark", { game, marks: {} })).rejects.toThrow(/still going/);
    await askOnBoard(teacher);
    expect(await reportOf(teacher, classId)).toMatchObject({
      evidence: { answers: 0 },
      rounds: [],
    });
    expect(await teacher.ask("lesson.today", { classId })).toMatchObject({
      unmarked: [{ id: game, tables: [7] }],
    });
    await teacher.ask("facts.mark", { game, marks: { [pupils[0]]: [0, 4, 4], [pupils[2]]: null } });
    const first = [
      [5, 2],
      [5, 0],
      [0, 0],
    ];
    expect(await sevens(teacher, classId)).toEqual(first);
    await teacher.ask("facts.mark", { game, marks: { [pupils[1]]: [1] } });
    expect(await sevens(teacher, classId)).toEqual([
      [5, 0],
      [5, 1],
      [5, 0],
    ]);
    await teacher.ask("game.undo", { game });
    expect(await sevens(teacher, classId)).toEqual(first);
    await teacher.ask("game.undo", { game });
    expect((await reportOf(teacher, classId)).evidence.answers).toBe(0);
  });

  test("the absent get no answers, even if the register is taken afterwards", async () => {
    const { teacher, classId, pupils } = await classroom();
    await teacher.ask("pupil.absent", { classId, pupilId: pupils[0], absent: true });
    const { game } = await startFacts(teacher, { classId, tables: [7] });
    await askOnBoard(teacher);
    await teacher.ask("pupil.absent", { classId, pupilId: pupils[1], absent: true });
    await expect(teacher.ask("facts.mark", { game, marks: { [pupils[0]]: [] } })).rejects.toThrow(
      /not in this round/,
    );
    await teacher.ask("facts.mark", { game, marks: {} });
    expect(await sevens(teacher, classId)).toEqual([
      [0, 0],
      [0, 0],
      [5, 0],
    ]);
  });

  test("a round that is cut short counts only what was asked", async () => {
    const { teacher, classId, pupils } = await classroom();
    const { game } = await startFacts(teacher, { classId, tables: [7] });
    for (const to of [1, 2]) await teacher.ask("facts.step", { game, to });
    await teacher.ask("game.end", { game });
    await teacher.ask("facts.step", { game, to: 5 });
    expect(teacher.parts.quickFacts.number).toBe(2);
    await teacher.ask("game.end", { game });
    await expect(teacher.ask("facts.mark", { game, marks: { [pupils[0]]: [2] } })).rejects.toThrow(
      /Only 2 questions/,
    );
    await teacher.ask("facts.mark", { game, marks: { [pupils[0]]: [1] } });
    expect(await sevens(teacher, classId)).toEqual([
      [2, 1],
      [2, 0],
      [2, 0],
    ]);
  });

  test("slips are marked next day, without disturbing the game that is on", async () => {
    const first = await classroom();
    const { classId, pupils } = first;
    const { game } = await startFacts(first.teacher, { classId, tables: [7] });
    const questions = await askOnBoard(first.teacher);
    const second = await first.restart({ laterMs: 86_400_000 });
    const { teacher } = second;
    const other = { game: await startSeats(teacher, { seats: [{}, {}] }) };
    await teacher.ask("pupil.rename", { classId, pupilId: pupils[0], name: "Ada L." });
    expect(await teacher.ask("facts.sheet", { game })).toMatchObject({
      questions,
      confirmed: false,
      pupils: [{ name: "Ada L." }, {}, {}],
    });
    await teacher.ask("facts.mark", { game, marks: { [pupils[0]]: [3] } });
    expect(teacher.parts.games.running).toMatchObject([{ id: other.game, paused: false }]);
    await expect(teacher.ask("facts.sheet", other)).rejects.toThrow(/not a round/);
    const third = await second.restart();
    expect(await sevens(third.teacher, classId)).toEqual([
      [5, 1],
      [5, 0],
      [5, 0],
    ]);
  });

  test("what the class missed comes back, and the rest is new", async () => {
    const { teacher, group } = await classroom();
    let hard;
    const first = await boardRound(
      teacher,
      group,
      [8],
      (_, one) => String(one) === (hard ??= String(one)),
    );
    const second = await boardRound(teacher, group, [8]);
    expect(
      second.questions.map(String).filter((one) => first.questions.map(String).includes(one)),
    ).toEqual([hard]);
  });

  test("without a class the board asks, and there is nothing to mark", async () => {
    const { teacher } = await memoryEngine();
    await expect(startFacts(teacher, { classId: null, on: "tablets" })).rejects.toThrow(
      /need a class/,
    );
    await startFacts(teacher, { classId: null });
    expect(await askOnBoard(teacher)).toHaveLength(5);
    expect(teacher.parts.quickFacts.actions).not.toContain("mark");
  });
});

test("quick facts change no released figure, no strength and no speaking order", async () => {
  const { teacher, post, group, classId, pupils } = await classroom();
  await teacher.ask("class.makeTeams", { classId, count: 2 });
  const released = async () => {
    const {
      evidence: _,
      advice: __,
      rounds: ___,
      silent: ____,
      progress: _progress,
      ...report
    } = await reportOf(teacher, classId);
    const csv = async (table) =>
      (await post("/api/report", JSON.stringify({ classId, table }))).file;
    return [
      report,
      await teacher.ask("class.handicaps", { classId }),
      await csv("facts"),
      await csv("players"),
      await csv("slips"),
    ];
  };
  const before = await released();
  await boardRound(teacher, group, [7], (pupil) => pupil === pupils[0]);
  expect(await released()).toEqual(before);
  expect(teacher.parts.games.running[0].leaders).toEqual([]);
  const league = {
    classId,
    name: "Cup",
    format: "league",
    game: "quick-facts",
    entrants: "pupils",
  };
  await expect(teacher.ask("league.create", league)).rejects.toMatchObject({ reason: "malformed" });
});

test("a deleted pupil is in no file, and the others keep their own marks", async () => {
  const { teacher, storage, clock, group, classId, pupils } = await classroom();
  const { game } = await boardRound(teacher, group, [7], (pupil) => pupil === pupils[1]);
  const { id: lesson } = lessonOn(teacher, game);
  await teacher.ask("lesson.close", { lesson });
  await teacher.ask("pupil.delete", { classId, pupilId: pupils[0] });
  await clock.pass(1000);
  const everything = storage.everything();
  expect(everything).toContain("Noether");
  expect(everything).not.toMatch(new RegExp(`Byron|${pupils[0]}`));
  expect(await sevens(teacher, classId)).toEqual([
    [5, 5],
    [5, 0],
  ]);
  await teacher.ask("lesson.delete", { lesson });
  expect(await sevens(teacher, classId)).toEqual([
    [0, 0],
    [0, 0],
  ]);
});

describe("on tablets", () => {
  async function onTablets() {
    const room = await classroom();
    const { teacher, classId, pupils, clock } = room;
    const { game } = await startFacts(teacher, { classId, tables: [7], on: "tablets" });
    const devices = [];
    for (const pupil of pupils) devices.push(await room.join({ pupil }));
    await clock.pass(300);
    return { ...room, game, devices };
  }

  test("each child has ten of their own, and a miss comes back in a lesson on another table", async () => {
    const { teacher, clock, classId, devices } = await onTablets();
    const [ada, emmy, alan] = devices;
    const missed = await answerNext(ada, () => 1);
    expect(ada.parts.quickFacts).toMatchObject({ phase: "told", own: { wasRight: false } });
    expect(emmy.parts.quickFacts).toMatchObject({
      phase: "ready",
      question: null,
      own: { asked: 0 },
    });
    expect(await answerAll(ada)).toHaveLength(9);
    expect(ada.parts.quickFacts.own).toMatchObject({ right: 9, asked: 10, missed: [missed] });
    for (const device of [emmy, alan]) await answerAll(device);
    expect(teacher.parts.quickFacts).toMatchObject({
      phase: "done",
      own: null,
      progress: { finished: 3 },
    });
    expect(await sevens(teacher, classId)).toEqual([
      [10, 1],
      [10, 0],
      [10, 0],
    ]);

    const table = missed[1] === 9 ? 8 : 9;
    await startFacts(teacher, { classId, tables: [table], on: "tablets" });
    await clock.pass(300);
    const others = async (device) => (await answerAll(device)).filter(([one]) => one !== table);
    expect([await others(ada), await others(emmy)]).toEqual([[missed], []]);
  });

  test("an empty box at 6 s is a miss, but a tablet that slept or was left alone earns none", async () => {
    const { teacher, clock, classId, game, devices } = await onTablets();
    await answerNext(devices[0], () => clock.pass(6000).then(() => null));
    await answerNext(devices[1], () => clock.pass(12_000).then(() => null));
    await devices[2].ask("play.factShow", { game, number: 1 });
    await clock.pass(12_000);
    await teacher.ask("game.end", { game });
    expect(await sevens(teacher, classId)).toEqual([
      [1, 1],
      [0, 0],
      [0, 0],
    ]);
  });

  test("a pause hides the question and gives it again, and an answer sent twice counts once", async () => {
    const {
      teacher,
      classId,
      game,
      devices: [ada],
    } = await onTablets();
    await ada.ask("play.factShow", { game, number: 1 });
    const { question } = ada.parts.quickFacts;
    await teacher.ask("game.pause", { game });
    await ada.ask("play.factAnswer", { game, number: 1, typed: null });
    expect(ada.parts.quickFacts).toMatchObject({ phase: "paused", question: null });
    await teacher.ask("game.resume", { game });
    expect(await answerNext(ada)).toEqual(question);
    await ada.ask("play.factAnswer", { game, number: 1, typed: 1 });
    expect((await sevens(teacher, classId))[0]).toEqual([1, 0]);
  });

  test("answers given under the wrong name can be left out", async () => {
    const { teacher, classId, pupils, game, devices } = await onTablets();
    for (const device of devices) await answerNext(device, () => 1);
    await teacher.ask("game.end", { game });
    await teacher.ask("facts.mark", { game, marks: { [pupils[1]]: null } });
    expect(await sevens(teacher, classId)).toEqual([
      [1, 1],
      [0, 0],
      [1, 1],
    ]);
  });
});
