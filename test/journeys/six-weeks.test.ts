// A term in a minute: from the plan, through a lesson each school day, to the parents' pages.
import { expect, test } from "vitest";
import { dayOf } from "../../host/rules/day.ts";
import { range } from "../../host/rules/lists.ts";
import { changeLesson, goTo, start, uncover } from "../support/console.ts";
import { datedFrom } from "../support/fast-clock.ts";
import { button, phase, seen, texts, useConsoles } from "../support/pages.ts";
import { readPdf } from "../support/pdf-text.ts";
import { addClass, askAndMark } from "../support/quick-facts.ts";
import { lessonOn, nextRound } from "../support/start.ts";

const openConsole = useConsoles();

/** Whether each child misses a fact on a day of the term. Dev is never there. */
const CHILDREN = {
  Ada: () => false,
  Ben: ([a, b]) => a + b !== 12,
  Cleo: ([a, b], day) => Math.min(a, b) > 2 + day / 4,
  Dev: () => false,
  "مريم حسن": ([a, b]) => a * b === 56,
  王小明: () => false,
  Grace: () => false,
  Hugo: () => false,
};
const NAMES = Object.keys(CHILDREN);
const factOf = (question) => question.toSorted((a, b) => a - b).join(" × ");

/** The report's dates are the browser's, so the term begins on the Monday to come. */
function schoolDay(day) {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 8 - now.getDay() + day, 12);
}

test("six weeks lead to a page for each parent, which agrees with the child's answers", async () => {
  const { host, desk, teacher } = await openConsole({ mirrored: true, ...datedFrom(schoolDay(0)) });
  teacher.ask = (type, body) => teacher.request(type, body);
  const group = await addClass(teacher, NAMES);
  const { classId, pupils } = group;
  const report = () => teacher.ask("report.get", { classId });
  await changeLesson(desk, "2 times table");
  await desk.getByLabel("Move on to another table each week").check();
  await desk.getByLabel("Day of the tables check").fill(dayOf(schoolDay(42)));
  await teacher.until(({ plans }) => plans.classes[classId].plan?.checkOn);
  await teacher.ask("lesson.set", {
    classId,
    lesson: { ...teacher.parts.plans.classes[classId], factsSeconds: null },
  });
  await button(desk, "Done").click();

  const rounds = [];
  for (const day of range(0, 39)) {
    if (day > 0) host.child.kill("SIGUSR2");
    await expect.poll(async () => (await report()).progress.today).toBe(dayOf(schoolDay(day)));
    if (day % 7 >= 5) continue;
    await teacher.ask("pupil.absent", { classId, pupilId: pupils[3], absent: true });
    await start(desk);
    const { id: game } = await teacher.until(({ featured }) => featured);
    await teacher.ask("game.end", { game });
    await teacher.until((parts) => lessonOn({ parts })?.next);
    await nextRound(teacher);
    const misses = (pupil, fact) => CHILDREN[NAMES[pupils.indexOf(pupil)]](fact, day);
    rounds.push({ day, ...(await askAndMark(teacher, group, misses)) });
    await teacher.ask("lesson.close", { lesson: lessonOn(teacher).id });
    await teacher.until(({ featured }) => !featured);
  }
  const checks = rounds.filter(({ questions }) => questions.length === 25);
  expect(checks.map(({ day }) => day)).toEqual([0, 7, 14, 21, 28, 35]);

  // Two misses among the seven are more than a quarter.
  const known = rounds.flatMap(({ day, questions }) =>
    questions.filter((fact) => NAMES.filter((name) => CHILDREN[name](fact, day)).length < 2),
  );
  await button(desk, "Show the wall of facts").click();
  await phase(desk, "wall");
  const gold = await texts(desk, ".fact.gold");
  expect(new Set(gold.map((text) => factOf(text.match(/\d+/g).slice(0, 2))))).toEqual(
    new Set(known.map(factOf)),
  );
  await desk.getByRole("button", { name: /^Back/ }).click();

  await goTo(desk, "Reports");
  await uncover(desk);
  await seen(desk, ".weeks tbody th").toBe(["Everyone", ...NAMES].join(" | "));
  await desk.evaluate(() => (window.print = () => {}));
  await button(desk, "Print the parents’ pages").click();
  await desk.locator("#sheet article").first().waitFor({ state: "attached" });
  const articles = await texts(desk, "#sheet article");
  const onPage = (child, selector) =>
    texts(desk.locator("#sheet article").nth(NAMES.indexOf(child)), selector);

  for (const name of ["Ada", "Ben", "Cleo"]) {
    const answers = rounds.flatMap(({ day, questions }) =>
      questions.map((fact) => ({ fact: factOf(fact), isRight: !CHILDREN[name](fact, day) })),
    );
    const last = new Map(answers.map(({ fact, isRight }) => [fact, isRight]));
    const right = [...last.values()].filter(Boolean).length;
    const scores = checks.map(
      ({ day, questions }) => questions.filter((fact) => !CHILDREN[name](fact, day)).length,
    );
    const page = articles[NAMES.indexOf(name)];
    expect(page).toContain(`${answers.length} quick questions that ${name} has answered`);
    expect(page).toContain(`${right} of the 66 facts were right when last asked`);
    expect(await onPage(name, ".bars b")).toEqual(scores.map((score) => `${score}/25`));
    const risen = `From ${scores[0]} out of 25 in the first practice check to ${scores[5]} out`;
    expect(page.includes(risen)).toBe(scores[5] > scores[0]);
    const next = (await onPage(name, ".next li")).map((sum) => last.get(sum.split(" = ")[0]));
    expect(next.filter((isRight) => !isRight)).toHaveLength(Math.min(3, 66 - right));
    expect(NAMES.filter((one) => page.includes(one))).toEqual([name]);
  }
  expect(await onPage("Ben", ".next li")).toEqual(["2 × 2 = 4", "2 × 5 = 10", "2 × 3 = 6"]);
  expect(articles[1]).not.toContain("secure since");
  expect(articles[0]).toContain("The 7 times table: secure since");
  expect(articles[3]).toContain("We have no answers from Dev yet");
  const { pages } = await readPdf(await desk.pdf({ format: "Letter" }));
  expect(pages).toHaveLength(NAMES.length);
  expect((await report()).advice.homework[1].table).toBe(2);
});
