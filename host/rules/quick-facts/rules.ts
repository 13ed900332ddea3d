import { CHECK, factKey } from "../facts.ts";
import type { CommonCommand, Rules } from "../game.ts";
import { itemAt, range } from "../lists.ts";
import type { FactAnswer, Outcome } from "../record.ts";
import { refuse } from "../refusal.ts";
import { allowedMs, answerTo, awaitsMarks, formOf } from "./state.ts";
import { handingIn, isOver, questionsOf } from "./state.ts";
import type { Command, Fact, Front, Setup, State } from "./state.ts";

/** The device ends a question itself. A reply that is later by more says nothing about the child. */
const GRACE_MS = 3000;

type CommandOf<Type> = Extract<Command, { type: Type }>;

function step({ setup, front, paused }: State, { to }: CommandOf<"step">): Fact[] {
  if (setup.on !== "board") refuse("not-now.facts-on-tablets");
  if (paused) return [{ type: "resumed" }];
  const last = handingIn(setup) + (front.asked > 0 ? 1 : 0);
  // A second tap that was meant for the step before names a step that is no longer next.
  if (Math.abs(to - front.step) !== 1 || to < 0 || to > last) return [];
  if (front.marks && to < handingIn(setup)) return [];
  // Going back into a round that was cut short leads to the last question that was asked.
  return [
    {
      type: "stepped",
      to: to < front.step && to < handingIn(setup) ? Math.min(to, front.asked) : to,
    },
  ];
}

function mark(state: State, { marks, at }: CommandOf<"mark">): Fact[] {
  if (!isOver(state)) refuse("not-now.facts-unfinished");
  const { asked } = state.front;
  if (marks.some((missed) => missed?.some((question) => question >= asked)))
    refuse("malformed.facts-not-asked", { asked });
  const isSame = JSON.stringify(marks) === JSON.stringify(state.front.marks);
  return isSame ? [] : [{ type: "marked", marks, at }];
}

function play(state: State, command: CommandOf<"factShow" | "factAnswer">, now: number): Fact[] {
  const { seat, number } = command;
  if (state.setup.on !== "tablets") refuse("not-now.facts-on-board");
  const run = state.runs[seat];
  const question = questionsOf(state.setup, seat)[number - 1];
  // A child's tap that crosses with a pause, the end or their own last tap is no mistake.
  if (state.paused || isOver(state) || !question || run?.replies.length !== number - 1) return [];
  if (command.type === "factShow") return run.shownAt === null ? [{ type: "shown", seat }] : [];
  if (run.shownAt === null) return [];
  const { typed } = command;
  const ms = Math.round(now - run.shownAt);
  const right = typed === answerTo(question, formOf(state.setup, seat, number - 1));
  const counts = ms <= allowedMs(state.setup, seat) + GRACE_MS;
  return [{ type: "answered", seat, typed, right, counts, ms }];
}

function wakeAt({ setup, front, since, isResting, paused }: State): number | null {
  const isAsking = setup.on === "board" && front.step > 0 && front.step < handingIn(setup);
  if (paused || !isAsking || setup.seconds === null) return null;
  return since + (isResting ? CHECK.restMs : allowedMs(setup));
}

function tick(state: State, now: number): Fact[] {
  if (now < (wakeAt(state) ?? Infinity)) return [];
  return [state.isResting ? { type: "stepped", to: state.front.step + 1 } : { type: "rested" }];
}

function decide(state: State, command: Command | CommonCommand, now: number): Fact[] {
  switch (command.type) {
    case "tick":
      return tick(state, now);
    case "pause":
      return state.paused || isOver(state) ? [] : [{ type: "paused" }];
    case "resume":
      return state.paused ? [{ type: "resumed" }] : [];
    case "undo":
      return state.earlier.length > 0 ? [{ type: "undone" }] : refuse("nothing-to-undo.facts");
    case "end":
      return isOver(state) ? [] : [{ type: "ended" }];
    case "step":
      return step(state, command);
    case "mark":
      return mark(state, command);
    case "factShow":
    case "factAnswer":
      return play(state, command, now);
  }
}

function evolve(state: State, fact: Fact, now: number): State {
  const { setup, front, earlier, runs } = state;
  const moveOn = (change: Partial<Front>): State => ({
    ...state,
    front: { ...front, ...change },
    earlier: [...earlier, front],
    since: now,
    isResting: false,
    paused: false,
  });
  switch (fact.type) {
    case "stepped": {
      const asked = Math.max(front.asked, fact.to < handingIn(setup) ? fact.to : 0);
      return moveOn({ step: fact.to, asked });
    }
    case "rested":
      return { ...state, isResting: true, since: now };
    case "marked":
      return moveOn({ marks: fact.marks });
    case "ended":
      return moveOn(setup.on === "board" ? { step: handingIn(setup) } : { ended: true });
    case "undone": {
      const before = itemAt(earlier, earlier.length - 1);
      return {
        ...state,
        front: before,
        earlier: earlier.slice(0, -1),
        since: now,
        isResting: false,
      };
    }
    case "shown":
      return { ...state, runs: runs.with(fact.seat, { ...itemAt(runs, fact.seat), shownAt: now }) };
    case "answered": {
      const { seat, typed, right, counts, ms } = fact;
      const replies = [...itemAt(runs, seat).replies, { typed, right, counts, ms }];
      return { ...state, runs: runs.with(seat, { replies, shownAt: null }) };
    }
    case "paused":
      // A question that a pause cuts into is asked again, with all of its time.
      return { ...state, paused: true, runs: runs.map((run) => ({ ...run, shownAt: null })) };
    case "resumed":
      return { ...state, paused: false, since: now, isResting: false };
  }
}

/** Slips count once their marking is confirmed, and a tablet's answers as they come. */
function answersOf({ setup, front, runs }: State, seat: number): FactAnswer[] {
  const missed = front.marks?.[seat];
  if (missed === null) return [];
  return questionsOf(setup, seat).flatMap((question, at) => {
    const answer = { kind: "fact", seat, turn: 0, question } as const;
    if (setup.on === "board") {
      const isMarked = missed && at < front.asked;
      return isMarked ? { ...answer, right: !missed.includes(at), ms: 0 } : [];
    }
    const reply = runs[seat]?.replies[at];
    return reply?.counts ? { ...answer, right: reply.right, ms: reply.ms } : [];
  });
}

function outcomeOf(state: State): Outcome {
  const answers = state.runs.map((_, seat) => answersOf(state, seat));
  const { setup, front } = state;
  const asked = questionsOf(setup)
    .slice(0, front.asked)
    .map((question) => factKey(...question));
  return {
    finished: isOver(state) && !awaitsMarks(state),
    // Nobody wins quick facts.
    seats: answers.map(() => ({ score: 0, place: 1, computer: false })),
    answers: answers.flat(),
    tables: setup.tables,
    ...(asked.length > 0 && { asked }),
    ...(setup.isCheck && { isCheck: true }),
    ...(awaitsMarks(state) && { unmarked: true }),
  };
}

export const quickFacts: Rules<Setup, State, Command, Fact> = {
  begin: (setup) => ({
    setup,
    front: { step: 0, asked: 0, ended: false, marks: null },
    earlier: [],
    runs: range(1, setup.seats).map(() => ({ replies: [], shownAt: null })),
    since: 0,
    isResting: false,
    paused: false,
  }),
  decide,
  evolve,
  wakeAt,
  isOver,
  outcomeOf,
  layoutOf: ({ runs, setup }) => ({
    computers: runs.map(() => false),
    seatEach: true,
    selfRunning: false,
    devices: setup.on === "board" ? "none" : "any",
    begun: true,
  }),
  shownSeats: () => [],
  isHurried: ({ type }) => type === "shown",
};
