// Marking a round of quick facts, which needs the class's register.
import type { MarkingSheet, RequestBody } from "../protocol/index.ts";
import { dayOf } from "../rules/day.ts";
import { absentOn, shownNames } from "../rules/classes/school-class.ts";

import { quickFacts } from "../rules/quick-facts/rules.ts";
import { questionsOf, type Fact, type Setup, type State } from "../rules/quick-facts/state.ts";
import type { Side } from "../rules/record.ts";
import { refuse } from "../rules/refusal.ts";

import { replay } from "../show/running-game.ts";
import { sidesAfter, type JournalLines } from "../store/journal.ts";
import type { School } from "./school.ts";

interface Round {
  startedAt: string;
  classId: string | null;
  sides: Side[];
  state: State;
}

/** Reads a stored round without opening it, which would put it among the running games. */
async function roundOf({ registry }: School, id: string): Promise<Round> {
  const running = registry.find(id);
  if (running) return running.kind === "quick-facts" ? running : refuse("no-such-game.facts");
  const lines = await registry.store.read(id);
  if (lines.heading.kind !== "quick-facts") refuse("no-such-game.facts");
  const state = replay(quickFacts, lines as JournalLines<Setup, Fact>);
  return { ...lines.heading, sides: sidesAfter(lines), state };
}

/** By seat. A pupil who has been deleted has no line. */
function linesOf(school: School, { startedAt, classId, sides, state }: Round) {
  const { setup, front, runs } = state;
  const group = school.classes.list().find(({ id }) => id === classId);
  const names = group ? shownNames(group) : new Map<string, string>();
  // The register may have been taken after the round began.
  const day = dayOf(new Date(startedAt));
  const away = group ? absentOn(group, day) : [];
  return runs.map(({ replies }, seat): MarkingSheet["pupils"][number] | null => {
    const id = sides[seat]?.pupils[0] ?? "";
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
  const round = await roundOf(school, id);
  const lines = linesOf(school, round);
  if (Object.keys(marks).some((pupil) => !lines.some((line) => line?.id === pupil)))
    refuse("not-found.facts-pupil");

  const bySeat = lines.map((line, seat) => {
    if (!line) return round.state.front.marks?.[seat] ?? null;
    const given = Object.hasOwn(marks, line.id) ? marks[line.id] : line.absent ? null : [];
    return given ? [...new Set(given)].sort((a, b) => a - b) : null;
  });
  await registry.actOn(id, () =>
    registry.get(id, "quick-facts").act({ type: "mark", marks: bySeat }),
  );
}

export function answerMarking(school: School): void {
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
