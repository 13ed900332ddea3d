import { startLesson } from "./start.ts";

/** A lesson of quick facts alone. With no `tables` they are the report's choice. */
export const startFacts = (teacher, { classId, tables = [], on = "board" }) =>
  startLesson(teacher, "quick-facts", { classId, on, settings: { focusTables: tables } });

/** Adds a class, and gives its pupils' ids. */
export async function addClass(teacher, names, name = "5B") {
  const { classId } = await teacher.ask("class.add", { name, names });
  const { pupils } = teacher.parts.school.classes.find(({ id }) => id === classId);
  return { classId, pupils: pupils.map(({ id }) => id) };
}

/** Steps the featured round on until the slips are in, and gives the questions that it showed. */
export async function askOnBoard(teacher) {
  const questions = [];
  while (teacher.parts.quickFacts.phase !== "hand-in") {
    const { gameId: game, step } = teacher.parts.quickFacts;
    await teacher.ask("facts.step", { game, to: step + 1 });
    const { question } = teacher.parts.quickFacts;
    if (question) questions.push(question);
  }
  return questions;
}

/** A whole round on the board, marked as `misses(pupil, question)` says. */
export async function boardRound(teacher, group, tables, misses?) {
  await startFacts(teacher, { classId: group.classId, tables });
  return askAndMark(teacher, group, misses);
}

/** The same for the round that is featured. */
export async function askAndMark(teacher, { pupils }, misses = () => false) {
  const game = teacher.parts.quickFacts.gameId;
  const questions = await askOnBoard(teacher);
  const sheet = await teacher.ask("facts.sheet", { game });
  const here = pupils.filter((pupil) => sheet.pupils.some(({ id }) => id === pupil));
  const marks = Object.fromEntries(
    here.map((pupil) => [pupil, questions.flatMap((one, at) => (misses(pupil, one) ? at : []))]),
  );
  await teacher.ask("facts.mark", { game, marks });
  return { game, questions, marks };
}

export const rightAnswer = ([a, b], sum) => (sum.code === "sum.product" ? a * b : b);

/** Answers a device's next question with `reply(question, sum)`, and gives the question. */
export async function answerNext(device, reply = rightAnswer) {
  const { gameId: game, number } = device.parts.quickFacts;
  await device.ask("play.factShow", { game, number: number + 1 });
  const { question, sum } = device.parts.quickFacts;
  await device.ask("play.factAnswer", {
    game,
    number: number + 1,
    typed: await Promise.resolve(reply(question, sum)),
  });
  return question;
}

export async function answerAll(device, reply) {
  const questions = [];
  while (device.parts.quickFacts.phase !== "done") questions.push(await answerNext(device, reply));
  return questions;
}
