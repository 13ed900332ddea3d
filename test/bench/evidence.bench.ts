// A model, not a trial with children: simulated classes answer quick facts through the real engine.
import { isHardest, PLAN_ORDER } from "../../host/rules/facts.ts";
import { range } from "../../host/rules/lists.ts";
import { below, seededRandom, shuffled } from "../../host/rules/random.ts";
import { memoryEngine } from "../support/memory-engine.ts";
import { MemoryClock } from "../support/memory-ports.ts";
import { addClass, askAndMark, boardRound } from "../support/quick-facts.ts";

const KINDS = { weak: 6, between: 6, secure: 18 };
/** A child's chance of a right answer, over a table's eleven facts, is drawn evenly from one of these. */
const RIGHT = { weak: [0.4, 0.65], between: [0.65, 0.88], secure: [0.88, 0.98] };
const LESSONS = 3;
const WEEKS = 6;
const ENOUGH = 10;
const DAY_MS = 86_400_000;

/** How many times as likely a fact is to be missed as one with a 2, a 5, a 10 or an 11. */
const hardness = (fact) =>
  isHardest(fact) ? 4 : fact.some((factor) => [2, 5, 10, 11].includes(factor)) ? 1 : 2;

function chanceOfMiss(right, [table, by]) {
  const usual = range(2, 12).reduce((sum, other) => sum + hardness([table, other]), 0) / 11;
  return ((1 - right) * hardness([table, by])) / usual;
}

/** 7 September 2026 is a Monday. */
async function newClass(seed) {
  const random = seededRandom(seed, 14);
  const clock = new MemoryClock(new Date(2026, 8, 7, 9).getTime());
  const engine = await memoryEngine({ clock, seed: seed * 100 });
  const kinds = Object.entries(KINDS).flatMap(([kind, count]) => Array(count).fill(kind));
  const group = await addClass(
    engine.teacher,
    kinds.map((_, at) => `Pupil ${at + 1}`),
  );
  const kindOf = new Map(shuffled(random, group.pupils).map((pupil, at) => [pupil, kinds[at]]));
  const draw = (kind) => RIGHT[kind][0] + random() * (RIGHT[kind][1] - RIGHT[kind][0]);
  return { engine, teacher: engine.teacher, clock, random, group, kindOf, draw };
}

/** Gives, after each lesson, every child's truth and whether the report and the baseline name them. */
async function playLessons(seed, absentShare) {
  const { engine, teacher, clock, random, group, kindOf, draw } = await newClass(seed);
  const { classId, pupils } = group;
  const table = 2 + below(random, 11);
  const chances = new Map(pupils.map((pupil) => [pupil, draw(kindOf.get(pupil))]));
  const hasMissed = new Set();
  const misses = (pupil, fact) =>
    random() < chanceOfMiss(chances.get(pupil), fact) && hasMissed.add(pupil);
  const lessons = [];
  while (lessons.length < LESSONS) {
    clock.dateAt += DAY_MS;
    for (const pupilId of pupils.filter(() => random() < absentShare))
      await teacher.ask("pupil.absent", { classId, pupilId, absent: true });
    await boardRound(teacher, group, [table], misses);
    const { evidence } = await teacher.ask("report.get", { classId });
    lessons.push(
      evidence.pupils.map(({ id, weak }) => ({
        kind: kindOf.get(id),
        // A weak child is found only under the right table. A secure one is wronged by any.
        report: kindOf.get(id) === "secure" ? weak.length > 0 : weak.includes(table),
        baseline: hasMissed.has(id),
      })),
    );
  }
  await engine.stop();
  return lessons;
}

/** Follows the plan with a lesson each school day, and gives what is wrong with each child's homework. */
async function playTerm(seed, hasDate) {
  const { engine, teacher, clock, random, group, kindOf, draw } = await newClass(seed);
  const { classId, pupils } = group;
  // A child is secure in the tables before one of the first six, and of their own kind from it on.
  const tablesFor = (kind, from) =>
    new Map(
      PLAN_ORDER.map((table, at) => {
        const own = at < from ? "secure" : kind;
        return [table, { kind: own, right: draw(own), asked: 0 }];
      }),
    );
  const truth = new Map(pupils.map((one) => [one, tablesFor(kindOf.get(one), below(random, 6))]));
  function misses(pupil, fact) {
    const table = truth.get(pupil).get(fact[0]);
    table.asked += 1;
    return random() < chanceOfMiss(table.right, fact);
  }

  await teacher.ask("lesson.plan", { classId, follow: true });
  if (hasDate) await teacher.ask("lesson.checkOn", { classId, day: "2026-10-19" });
  for (const day of range(0, WEEKS * 7 - 3)) {
    if (day > 0) clock.dateAt += DAY_MS;
    if (day % 7 >= 5) continue;
    await teacher.ask("lesson.today", { classId });
    const { isCheckDue: isCheck } = teacher.parts.plans.classes[classId].plan;
    const rounds = [{ activity: "quick-facts", isCheck }];
    const { lesson } = await teacher.ask("lesson.start", { classId, rounds });
    await askAndMark(teacher, group, misses);
    await teacher.ask("lesson.close", { lesson });
  }
  const { advice } = await teacher.ask("report.get", { classId });
  const { focusTables } = teacher.parts.plans.classes[classId].settings;
  await engine.stop();

  return advice.homework.map(({ id, table }) => {
    const own = truth.get(id);
    const earlier = PLAN_ORDER.slice(0, PLAN_ORDER.indexOf(table)).map((one) => own.get(one));
    const skips = earlier.some(({ kind, asked }) => kind === "weak" && asked >= ENOUGH);
    const goesBack = !focusTables.includes(table) && own.get(table).kind === "secure";
    return { skips, goesBack, wrong: skips || goesBack };
  });
}

const shareOf = (children, what) =>
  Number((children.filter((child) => child[what]).length / children.length).toFixed(4));

function sharesOf(children, method) {
  const share = (wanted) =>
    shareOf(
      children.filter(({ kind }) => kind === wanted),
      method,
    );
  return { found: share("weak"), falseAlarms: share("secure"), betweenNamed: share("between") };
}

async function each(count, play) {
  const classes = [];
  for (const seed of range(1, count)) classes.push(await play(seed));
  return classes;
}

async function afterEachLesson(count, absentShare) {
  const classes = await each(count, (seed) => playLessons(seed, absentShare));
  return range(0, LESSONS - 1).map((lesson) => classes.flatMap((lessons) => lessons[lesson]));
}

async function homeworkAfter(count, hasDate) {
  const children = (await each(count, (seed) => playTerm(seed, hasDate))).flat();
  return Object.fromEntries(
    ["wrong", "skips", "goesBack"].map((what) => [what, shareOf(children, what)]),
  );
}

export async function measure({ quick }) {
  const [classes, terms] = quick ? [50, 6] : [500, 40];
  const [one, two, three] = await afterEachLesson(classes, 0);
  const withAbsences = (await afterEachLesson(classes / 2, 0.05)).at(-1);
  const homework = {
    "a table a week": await homeworkAfter(terms, false),
    "a plan with a date": await homeworkAfter(terms, true),
  };
  const { found, falseAlarms, betweenNamed } = sharesOf(three, "report");
  const wrongHomework = Math.max(...Object.values(homework).map(({ wrong }) => wrong));
  const figures = {
    found,
    falseAlarms,
    betweenNamed,
    wrongHomework,
    classes,
    weakPupils: classes * KINDS.weak,
    betweenPupils: classes * KINDS.between,
    securePupils: classes * KINDS.secure,
    baseline: sharesOf(three, "baseline"),
    also: {
      "after one lesson": sharesOf(one, "report"),
      "after two lessons": sharesOf(two, "report"),
      "three lessons, 5% absent from each": sharesOf(withAbsences, "report"),
    },
    homework,
  };
  const misses = [
    !(found >= 0.9) && "fewer than 90% of the weak pupils were found",
    !(falseAlarms <= 0.05) && "more than 5% of the secure were named",
    !(wrongHomework <= 0.1) && "more than 10% had the wrong homework",
  ];
  return { figures, misses: misses.filter(Boolean) };
}
