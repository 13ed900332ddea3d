// Marking a round of quick facts, which needs the class's register.
import type { MarkingSheet, RequestBody } from "../protocol/index.ts";
import { absentOn, shownNames, withPupil } from "../rules/classes/school-class.ts";

import { sumsAsked } from "../rules/quick-facts/questions.ts";
import { quickFacts } from "../rules/quick-facts/rules.ts";
import { questionsOf, type Fact, type Setup, type State } from "../rules/quick-facts/state.ts";
import { sidesAfter, type Side, type JournalLines } from "../rules/record.ts";
import { refuse } from "../rules/refusal.ts";

import { replay } from "../show/running-game.ts";
import { journalPath } from "../store/game-store.ts";
import { registerDayOf } from "./corrected-date.ts";
import type { School } from "./school.ts";

interface Round {
  id: string;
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
  return { ...lines.heading, id, sides: sidesAfter(lines), state };
}

/** By seat. A pupil who has been deleted has no line. */
function linesOf(school: School, round: Round) {
  const { classId, sides, state } = round;
  const { setup, front, runs } = state;
  const group = school.classes.list().find(({ id }) => id === classId);
  const names = group ? shownNames(group) : new Map<string, string>();
  // The register may have been taken after the round began.
  const away = group ? absentOn(group, registerDayOf(group, round)) : [];
  const isOneByOne = setup.isCheck && setup.on === "board";
  return runs.map(({ replies }, seat): MarkingSheet["pupils"][number] | null => {
    const id = sides[seat]?.pupils[0] ?? "";
    const name = names.get(id);
    if (name === undefined) return null;
    const absent = replies.length === 0 && away.includes(id);
    const draft = group?.pupils.find((pupil) => pupil.id === id)?.drafts?.[round.id];
    const confirmed = front.marks && (front.marks[seat] ?? null);
    // A check's slips may be confirmed a few at a time, and the rest still wait.
    const stands = isOneByOne ? confirmed !== null : front.marks !== null;
    const unseen = isOneByOne ? { open: [] } : [];
    const slip = stands ? confirmed : draft !== undefined ? draft : absent ? null : unseen;
    const isOpen = slip !== null && "open" in slip;
    return {
      id,
      name,
      absent,
      marks: isOpen ? slip.open : slip,
      isOpen,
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
    const isAfresh = round.state.front.marks !== null && !round.state.setup.isCheck;
    const otherwise = line.isOpen ? null : !isAfresh ? line.marks : line.absent ? null : [];
    const given = Object.hasOwn(marks, line.id) ? marks[line.id] : otherwise;
    return given ? [...new Set(given)].sort((a, b) => a - b) : null;
  });
  await registry.actOn(id, () =>
    registry
      .get(id, "quick-facts")
      .act({ type: "mark", marks: bySeat, at: +registry.clock.date() }),
  );
  // Until the marks are safely in the journal, the drafts are all that is stored of them.
  await school.files.catchUp();
  if (!school.files.failure(journalPath(id))) await dropDrafts(school, id);
}

/** A draft is kept with its pupil, so it is backed up and erased with them. */
async function draft(school: School, { game, pupilId, marks, isOpen }: RequestBody<"facts.draft">) {
  const round = await roundOf(school, game);
  if (!linesOf(school, round).some((line) => line?.id === pupilId)) refuse("not-found.facts-pupil");
  await school.classes.change(round.classId ?? "", (group) => {
    const { drafts } = group.pupils.find(({ id }) => id === pupilId) ?? {};
    return withPupil(group, pupilId, {
      drafts: { ...drafts, [game]: isOpen ? { open: marks ?? [] } : marks },
    });
  });
}

/** Drops the drafts of a round that has just been confirmed, and of any that have been deleted. */
async function dropDrafts({ classes, registry }: School, confirmed: string): Promise<void> {
  const stored = new Set(await registry.store.ids());
  const isWanted = (game: string) => game !== confirmed && stored.has(game);
  await classes.rewrite((group) => {
    if (group.pupils.every(({ drafts = {} }) => Object.keys(drafts).every(isWanted))) return group;
    const pupils = group.pupils.map(({ drafts = {}, ...pupil }) => {
      const left = Object.entries(drafts).filter(([game]) => isWanted(game));
      return left.length > 0 ? { ...pupil, drafts: Object.fromEntries(left) } : pupil;
    });
    return { ...group, pupils };
  });
}

export function answerMarking(school: School): void {
  school.onChange("facts.draft", (body) => draft(school, body));
  school.onChange("facts.mark", (body) => mark(school, body));
  school.onQuestion("facts.sheet", async ({ game }) => {
    const round = await roundOf(school, game);
    const { setup, front } = round.state;
    return {
      on: setup.on,
      startedAt: round.startedAt,
      questions: questionsOf(setup).slice(0, front.asked),
      sums: sumsAsked(round.state),
      isCheck: setup.isCheck ?? false,
      confirmed: front.marks !== null,
      pupils: linesOf(school, round).filter((line) => line !== null),
    };
  });
}
