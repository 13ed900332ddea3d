import { expect, test } from "vitest";
import { range } from "../../../host/rules/lists.ts";
import { rightChoices } from "../../../host/rules/question-set.ts";
import { backupOf, bring, computer, restore, swap } from "../../support/copies.ts";
import { addClass } from "../../support/lesson.ts";
import { addSet, postQuestions } from "../../support/question-sets.ts";

const CAPITALS = [
  { text: "Peru", answer: "Lima" },
  { text: "ما عاصمة مصر؟", answer: "القاهرة" },
  { text: "Is 3 < 5 <b>true</b>?", answer: "Yes", choices: ["No", "Yes"] },
];

const setOn = ({ teacher }, setId) => teacher.ask("set.get", { setId });
const answersOn = async (engine, setId) =>
  (await setOn(engine, setId)).questions.map(({ answer }) => answer);

async function jobShare() {
  const [a, b] = [await computer(), await computer({ seed: 500 })];
  const setId = await addSet(a, "Capitals", CAPITALS);
  expect((await bring(a, b)).sets).toEqual(["Capitals"]);
  const { questions } = await setOn(b, setId);
  const edit = (engine, at, answer) =>
    engine.teacher.ask("set.edit", {
      setId,
      questionId: questions[at].id,
      question: answer && { text: questions[at].text, answer },
    });
  return { a, b, setId, edit };
}

test("a set outlasts a restart, and only the teacher hears of it", async () => {
  const first = await computer();
  const projector = await first.connect("projector");
  const setId = await addSet(first, "Capitals", CAPITALS);
  await addSet(first, "Capitals", CAPITALS.slice(1));
  expect(JSON.stringify(projector.received)).not.toMatch(/Capitals|Lima/);
  const engine = await first.restart();
  expect(engine.teacher.parts.questionSets).toMatchObject([
    { id: setId, name: "Capitals", count: 3 },
    { name: "Capitals (2)", count: 2 },
  ]);
  expect((await setOn(engine, setId)).questions).toMatchObject(CAPITALS);
});

test("a corrected file mends its questions, and doubles none", async () => {
  const engine = await computer();
  const setId = await addSet(engine, "Capitals", [{ text: "Peru", answer: "Lime" }]);
  await postQuestions(engine, { setId, questions: CAPITALS });
  expect(await answersOn(engine, setId)).toEqual(["Lima", "القاهرة", "Yes"]);
});

test("a full set is kept, and one more question is refused", async () => {
  const engine = await computer();
  const long = (at) => at + "𝑥".repeat(297);
  const questions = range(100, 599).map((at) => ({ text: long(at), answer: long(at) }));
  const setId = await addSet(engine, "Full", questions);
  const { json } = await postQuestions(engine, { setId, questions: CAPITALS.slice(0, 1) });
  expect(json.phrase).toEqual({
    code: "too-many-questions.set",
    values: { count: 501, most: 500 },
  });
  expect(engine.teacher.parts.questionSets[0].count).toBe(500);
});

test("two computers' edits and new questions all survive", async () => {
  const { a, b, setId, edit } = await jobShare();
  await edit(a, 0, "Lima, on the coast");
  await edit(b, 1, "Cairo");
  await b.teacher.ask("set.rename", { setId, name: "Cities" });
  await postQuestions(a, { setId, questions: [{ text: "Chile", answer: "Santiago" }] });
  await postQuestions(b, { setId, questions: [{ text: "Kenya", answer: "Nairobi" }] });
  await swap(a, b);
  expect(await setOn(a, setId)).toEqual(await setOn(b, setId));
  expect(a.teacher.parts.questionSets).toEqual([{ id: setId, name: "Cities", count: 5 }]);
  const answers = await answersOn(a, setId);
  expect(answers.slice(0, 3)).toEqual(["Lima, on the coast", "Cairo", "Yes"]);
  expect(answers.slice(3).sort()).toEqual(["Nairobi", "Santiago"]);
});

test("a deleted question stays deleted, though it was edited later elsewhere", async () => {
  const { a, b, setId, edit } = await jobShare();
  await edit(a, 0, null);
  await b.clock.pass(60_000);
  await edit(b, 0, "Cusco");
  await swap(a, b);
  for (const engine of [a, b]) expect(await answersOn(engine, setId)).toEqual(["القاهرة", "Yes"]);
});

test("a deleted set goes from the other computer, and no old backup brings it back", async () => {
  const { a, b, setId, edit } = await jobShare();
  const old = await backupOf(a);
  await a.teacher.ask("set.delete", { setId });
  await edit(b, 0, "Cusco");
  const [, report] = await swap(a, b);
  expect(report.erased.sets).toEqual(["Capitals"]);
  await restore(a, old);
  for (const { teacher, storage } of [a, b]) {
    expect(teacher.parts.questionSets).toEqual([]);
    expect(storage.files.has(`questions/${setId}.json`)).toBe(false);
  }
});

test("a deleted pupil's full name leaves her questions, and a city of that name stays", async () => {
  const engine = await computer();
  const { classId, pupils } = await addClass(engine, "5B", ["Sofia Kovalevskaya", "Bob"]);
  const setId = await addSet(engine, "Ours", [
    { text: "Who won the sack race?", answer: "Sofia Kovalevskaya" },
    { text: "Bulgaria", answer: "Sofia" },
  ]);
  await engine.teacher.ask("pupil.delete", { classId, pupilId: pupils[0].id });
  expect(await answersOn(engine, setId)).toEqual(["(deleted)", "Sofia"]);
  expect(engine.storage.text(`questions/${setId}.json`)).not.toContain("Kovalevskaya");
});

test.each([
  ["3 / 4", ["3", "4", "3 / 4"], [2]],
  ["2 / 11", ["1", "2", "9", "11"], [1, 3]],
])("the answer %s marks its choices", (answer, choices, right) => {
  expect(rightChoices({ text: "?", answer, choices })).toEqual(right);
});
