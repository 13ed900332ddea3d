// A model, not a trial with children: simulated classes answer quick facts through the real engine.
import { range } from "../../host/rules/lists.ts";
import { below, seededRandom, shuffled } from "../../host/rules/random.ts";
import { memoryEngine } from "../support/memory-engine.ts";
import { addClass, boardRound } from "../support/quick-facts.ts";

const PUPILS = 30;
const WEAK_PUPILS = 6;
const LESSONS = 3;
/** Each child's chance of a right answer on the table is drawn evenly from one of these. */
const RIGHT = { weak: [0.4, 0.65], secure: [0.88, 0.98] };
const DAY_MS = 86_400_000;

/** Gives, after each lesson, every child's truth and whether the report and the baseline name them. */
async function playClass(seed, absentShare) {
  const random = seededRandom(seed, 14);
  const engine = await memoryEngine({ seed: seed * LESSONS });
  const { teacher, clock } = engine;
  const group = await addClass(
    teacher,
    range(1, PUPILS).map((number) => `Pupil ${number}`),
  );
  const { classId, pupils } = group;
  const table = 2 + below(random, 11);
  const weak = new Set(shuffled(random, pupils).slice(0, WEAK_PUPILS));
  const chances = new Map(
    pupils.map((pupil) => {
      const [least, most] = RIGHT[weak.has(pupil) ? "weak" : "secure"];
      return [pupil, least + random() * (most - least)];
    }),
  );
  const hasMissed = new Set();
  const lessons = [];
  while (lessons.length < LESSONS) {
    clock.dateAt += DAY_MS;
    for (const pupilId of pupils.filter(() => random() < absentShare))
      await teacher.ask("pupil.absent", { classId, pupilId, absent: true });
    await boardRound(
      teacher,
      group,
      [table],
      (pupil) => random() >= chances.get(pupil) && hasMissed.add(pupil),
    );
    const { evidence } = await teacher.ask("report.get", { classId });
    lessons.push(
      evidence.pupils.map(({ id, weak: tables }) => ({
        isWeak: weak.has(id),
        // A weak child is found only under the right table. A secure one is wronged by any.
        report: weak.has(id) ? tables.includes(table) : tables.length > 0,
        baseline: hasMissed.has(id),
      })),
    );
  }
  await engine.stop();
  return lessons;
}

function sharesOf(children, method) {
  const share = (isWeak) => {
    const some = children.filter((child) => child.isWeak === isWeak);
    return some.filter((child) => child[method]).length / some.length;
  };
  return { found: share(true), falseAlarms: share(false) };
}

const rounded = (shares) =>
  Object.fromEntries(
    Object.entries(shares).map(([name, share]) => [name, Number(share.toFixed(4))]),
  );

async function playClasses(count, absentShare) {
  const classes = [];
  for (const seed of range(1, count)) classes.push(await playClass(seed, absentShare));
  return range(0, LESSONS - 1).map((lesson) => classes.flatMap((lessons) => lessons[lesson]));
}

export async function measure({ quick }) {
  const classes = quick ? 60 : 500;
  const [one, two, three] = await playClasses(classes, 0);
  const withAbsences = (await playClasses(classes / 2, 0.05)).at(-1);
  const { found, falseAlarms } = sharesOf(three, "report");
  const figures = {
    ...rounded({ found, falseAlarms }),
    classes,
    weakPupils: classes * WEAK_PUPILS,
    securePupils: classes * (PUPILS - WEAK_PUPILS),
    baseline: rounded(sharesOf(three, "baseline")),
    also: {
      "after one lesson": rounded(sharesOf(one, "report")),
      "after two lessons": rounded(sharesOf(two, "report")),
      "three lessons, 5% absent from each": rounded(sharesOf(withAbsences, "report")),
    },
  };
  const misses = [
    !(found >= 0.9) && "fewer than 90% of the weak pupils were found",
    !(falseAlarms <= 0.05) && "more than 5% of the others were named",
  ];
  return { figures, misses: misses.filter(Boolean) };
}
