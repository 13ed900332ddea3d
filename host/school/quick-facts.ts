// The two ends of a round of quick facts that need the class: choosing its questions, and marking.
import type { MarkingSheet, RequestBody } from "../protocol/index.ts";
import { dayOf } from "../rules/day.ts";
import { absentOn, shownNames } from "../rules/classes/school-class.ts";
import { chooseQuestions } from "../rules/quick-facts/questions.ts";
import { quickFacts } from "../rules/quick-facts/rules.ts";
import { questionsOf, type Fact, type Setup, type State } from "../rules/quick-facts/state.ts";
import { seededRandom } from "../rules/random.ts";
import type { Billing } from "../rules/record.ts";
import { refuse } from "../rules/refusal.ts";
import { adviceOn } from "../rules/reports/advice.ts";
import { directAnswers, evidenceOf, pastOf } from "../rules/reports/evidence.ts";
import { seatName } from "../show/register.ts";
import { replay } from "../show/running-game.ts";
import type { Entry, Heading } from "../store/journal.ts";
import type { School } from "./school.ts";

interface Round {
  startedAt: string;
  billing: Billing;
  state: State;
}

async function start(school: School, wish: RequestBody<"facts.start">): Promise<string> {
  const { classId, on, seed = school.registry.nextSeed() } = wish;
  const lessons = classId === null ? [] : await school.lessonsOf(classId);
  const group = classId === null ? null : school.classes.get(classId);
  const absent = group ? absentOn(group, school.today) : [];
  const names = new Map(
    [...(group ? shownNames(group) : [])].filter(([id]) => !absent.includes(id)),
  );
  const pupils = [...names.keys()];
  if (on === "tablets" && pupils.length === 0) refuse("nobody.for-facts");

  const answers = directAnswers(lessons, pupils);
  const tables =
    wish.tables.length > 0 ? [...new Set(wish.tables)] : [adviceOn(evidenceOf(answers)).table];
  const groups = on === "board" ? [pupils] : pupils.map((pupil) => [pupil]);
  const setup: Setup = {
    on,
    tables: tables.toSorted((a, b) => a - b),
    seats: pupils.length,
    questions: groups.map((asked, at) =>
      chooseQuestions(seededRandom(seed, at), on, tables, pastOf(answers, asked)),
    ),
  };
  return school.registry.start("quick-facts", setup, {
    names: {
      title: "",
      seats: [...names.values()].map(seatName),
      pupils: Object.fromEntries(names),
    },
    billing: { classId, fixtureId: null, pupils: pupils.map((pupil) => [pupil]) },
    feature: true,
  }).id;
}

/** Reads a stored round without opening it, which would put it among the running games. */
async function roundOf({ registry }: School, id: string): Promise<Round> {
  const running = registry.find(id);
  if (running) return running.kind === "quick-facts" ? running : refuse("no-such-game.facts");
  const { heading, entries } = await registry.store.read(id);
  if (heading.kind !== "quick-facts") refuse("no-such-game.facts");
  const played = replay(quickFacts, heading as Heading<Setup>, entries as Entry<Fact>[]);
  return { startedAt: heading.startedAt, ...played };
}

/** By seat. A pupil who has been deleted has no line. */
function linesOf(school: School, { startedAt, billing, state }: Round) {
  const { setup, front, runs } = state;
  const group = school.classes.list().find(({ id }) => id === billing.classId);
  const names = group ? shownNames(group) : new Map<string, string>();
  // The register may have been taken after the round began.
  const day = dayOf(new Date(startedAt));
  const away = group ? absentOn(group, day) : [];
  return runs.map(({ replies }, seat): MarkingSheet["pupils"][number] | null => {
    const id = billing.pupils[seat]?.[0] ?? "";
    const name = names.get(id);
    if (name === undefined) return null;
    const absent = replies.length === 0 && away.includes(id);
    return {
      id,
      name,
      absent,
      marks: front.marks ? (front.marks[seat] ?? null) : absent ? null : [],
      replies: questionsOf(setup, seat).flatMap((question, at) => {
        const reply = replies[at];
        return reply?.counts ? { question, typed: reply.typed, right: reply.right } : [];
      }),
    };
  });
}

async function mark(school: School, { game: id, marks }: RequestBody<"facts.mark">): Promise<void> {
  const { registry } = school;
  const lines = linesOf(school, await roundOf(school, id));
  if (Object.keys(marks).some((pupil) => !lines.some((line) => line?.id === pupil)))
    refuse("not-found.facts-pupil");
  const wasRunning = registry.find(id) !== undefined;
  await registry.open(id, false);
  const round = registry.get(id, "quick-facts");
  const bySeat = lines.map((line, seat) => {
    if (!line) return round.state.front.marks?.[seat] ?? null;
    const given = Object.hasOwn(marks, line.id) ? marks[line.id] : line.absent ? null : [];
    return given ? [...new Set(given)].sort((a, b) => a - b) : null;
  });
  try {
    round.act({ type: "mark", marks: bySeat });
  } finally {
    if (!wasRunning) registry.close(round);
  }
}

export function answerQuickFacts(school: School): void {
  school.hub.answer("facts.start", async (wish, client) => {
    const { classId, on } = wish;
    if (on === "tablets" && classId) await school.hub.forward(client, "room.open", { classId });
    return { game: await school.inTurn(() => start(school, wish)) };
  });
  school.onChange("facts.mark", (body) => mark(school, body));
  school.onQuestion("facts.sheet", async ({ game }) => {
    const round = await roundOf(school, game);
    const { setup, front } = round.state;
    return {
      on: setup.on,
      startedAt: round.startedAt,
      questions: questionsOf(setup).slice(0, front.asked),
      confirmed: front.marks !== null,
      pupils: linesOf(school, round).filter((line) => line !== null),
    };
  });
}
