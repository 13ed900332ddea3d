// What happens by itself as time passes, computer players included.
import { itemAt } from "../lists.ts";
import { pick, seededRandom } from "../random.ts";
import { closeAnswers, forfeit, placeAnswers, placingAt, settle, turnerOf } from "./race.ts";
import { sameLine } from "./grid.ts";
import { TIMES, wayOf } from "./settings.ts";
import { backAfterMs, contenders, handicapOf, isTimed, people, playOf, timeUpAt } from "./state.ts";
import type { Entry, Fact, PhaseNamed, State } from "./state.ts";
import { linesOf, solve, solveFor } from "./sums.ts";
import { finish, nextHint, reopen, turn } from "./turns.ts";
import { verify } from "./verify.ts";

/** Each choice of a rival is drawn from the seed and the race, so a replay repeats it. */
const STREAMS = { pace: 2, claim: 3 };

/** When a rival will press in the race that is open, or give up if no line makes the disk. */
function rivalPressAt(state: State, seat: number): number | null {
  const { rival } = itemAt(state.seats, seat);
  if (!rival) return null;
  const luck = 0.5 + seededRandom(state.setup.seed, STREAMS.pace, state.window, seat)();
  const backInMs = backAfterMs(itemAt(state.seats, seat)) - playOf(state).racedMs;
  // The extra millisecond keeps rounding from putting the press just inside a lock.
  return (
    state.phase.since + Math.max(rival.paceSeconds * 1000 * luck, backInMs, TIMES.falseStart) + 1
  );
}

function rivalEntry(state: State, seat: number): Entry {
  const { grid, settings, seed } = state.setup;
  const { rival, lines } = itemAt(state.seats, seat);
  const { disk } = playOf(state);
  const random = seededRandom(seed, STREAMS.claim, state.window, seat, lines.length);
  const right = solveFor(grid, settings, disk, handicapOf(state, seat))
    .map(({ line }) => line)
    .filter((line) => !lines.some(({ cells }) => sameLine(cells, line)));
  const making = solve(grid, settings, disk).map(({ line }) => line);
  const wrong = linesOf(settings).filter((line) => !making.includes(line));
  const slips = random() < (rival?.slipRate ?? 0) && wrong.length > 0;
  return { cells: pick(random, slips || right.length === 0 ? wrong : right) };
}

/** Something that happens by itself when the game's clock reaches `at`. */
interface Deadline {
  at: number;
  facts(now: number): Fact[];
}

const when = (at: number | null, facts: Deadline["facts"]): Deadline[] =>
  at === null ? [] : [{ at, facts }];

/** When the next disk turns by itself. The first always waits, so that the class is ready. */
export function automaticTurnAt(state: State): number | null {
  const turner = turnerOf(state);
  const byItself =
    turner === null
      ? state.setup.settings.turning === "automatic" && (state.result || people(state).length === 0)
      : itemAt(state.seats, turner).rival;
  return byItself ? state.phase.since + TIMES.automaticTurn : null;
}

/** The moment in the open race at which the disk will have had this much racing. */
export function whenRaced(state: State, ms: number): number {
  return state.phase.since + ms - playOf(state).racedMs;
}

/** When the race that is open ends with nobody having buzzed, if it has a clock. */
export function passesAt(state: State): number | null {
  const { raceMs } = playOf(state);
  if (raceMs === undefined) return null;
  return Math.max(whenRaced(state, raceMs), state.phase.since + TIMES.lastChance);
}

function rivalDeadlines(state: State, phase: PhaseNamed<"race">): Deadline[] {
  const { grid, settings } = state.setup;
  const possible = solve(grid, settings, playOf(state).disk).length > 0;
  if (!possible && people(state).length > 0) return [];
  return contenders(state)
    .filter((seat) => !phase.presses.some((press) => press.seat === seat))
    .flatMap((seat) => {
      const at = rivalPressAt(state, seat);
      if (at === null) return [];
      const press = { seat, at, source: "computer", resolutionMs: 0, accuracyMs: 0 };
      return when(at, () =>
        possible ? [{ type: "pressed", press }] : finish(state, "agreed", []),
      );
    });
}

/** In "Everyone plays", the moment from which an answer is made too late. */
export function answersEndAt(state: State): number {
  const diskEndsAt = whenRaced(state, state.setup.settings.huntSeconds * 1000);
  return Math.min(diskEndsAt, timeUpAt(state) ?? Infinity);
}

function hintDeadlines(state: State): Deadline[] {
  const { hintSeconds } = state.setup.settings;
  const hint = hintSeconds === null ? null : nextHint(state);
  if (!hint || !hintSeconds) return [];
  return when(whenRaced(state, hint.stage * hintSeconds * 1000), () => [
    { type: "hinted", ...hint },
  ]);
}

/** The disk stays open past its clock, for answers that were made in time and are on their way. */
function answerDeadlines(state: State): Deadline[] {
  const endsAt = answersEndAt(state);
  const close = (now: number): Fact[] =>
    endsAt === timeUpAt(state) ? [{ type: "ended", early: false }] : closeAnswers(state, now);
  return [
    ...when(placingAt(state), (now) => placeAnswers(state, now)),
    ...when(endsAt + TIMES.longestTravel, close),
    ...hintDeadlines(state).filter(({ at }) => at < endsAt),
  ];
}

function claimDeadlines(state: State, phase: PhaseNamed<"claim">): Deadline[] {
  const { seat } = phase;
  if (itemAt(state.seats, seat).rival) {
    return when(phase.since + TIMES.rivalSpeaks, (now) =>
      settle(state, verify(state, seat, rivalEntry(state, seat)), now),
    );
  }
  const deadline = phase.enteringSince === null ? phase.deadline : null;
  return when(deadline, (now) =>
    state.clockOnlySounds ? [{ type: "overdue" }] : forfeit(state, seat, "late", now),
  );
}

function deadlines(state: State): Deadline[] {
  const { phase } = state;
  const limit = timeUpAt(state);
  const timeUp = (from: number) =>
    when(limit === null || state.setup.show ? null : Math.max(limit, from), () => [
      { type: "ended", early: false },
    ]);
  switch (phase.name) {
    case "ready":
      // A claim that beat the bell has its moment on the screen.
      return [
        ...timeUp(phase.since + TIMES.automaticTurn),
        ...when(automaticTurnAt(state), (now) => turn(state, now)),
      ];
    case "countdown":
      return [
        // In Whiteboards the bell never takes a disk from children who are working on it.
        ...(wayOf(state.setup).showMe ? [] : timeUp(0)),
        ...when(phase.opensAt, () => [{ type: "opened" }]),
      ];
    case "show":
      return [];
    case "chart":
      return when(phase.overtime ? null : limit, () => [
        { type: "ended", early: false, bell: true },
      ]);
    case "race": {
      if (wayOf(state.setup).showMe) {
        const thoughtAt = whenRaced(state, state.setup.settings.huntSeconds * 1000);
        return [...when(thoughtAt, () => [{ type: "show-me" }]), ...hintDeadlines(state)];
      }
      if (wayOf(state.setup).seatEach) return answerDeadlines(state);
      const passing = when(passesAt(state), () => finish(state, "passed", []));
      const undisturbed =
        phase.presses.length === 0 ? [...timeUp(0), ...passing, ...hintDeadlines(state)] : [];
      return [...undisturbed, ...rivalDeadlines(state, phase)];
    }
    case "claim":
      return claimDeadlines(state, phase);
    case "vote":
      return when(phase.until, (now) => reopen(state, now));
    case "over":
      return [];
  }
}

function soonest(state: State): Deadline | undefined {
  return state.paused ? undefined : deadlines(state).toSorted((a, b) => a.at - b.at)[0];
}

export function tick(state: State, now: number): Fact[] {
  const deadline = soonest(state);
  return deadline && deadline.at <= now ? deadline.facts(now) : [];
}

/** The next deadline, or the next moment at which a seat is let back in. */
export function wakeAt(state: State, now: number): number | null {
  if (state.paused) return null;
  const racing = state.phase.name === "race";
  let next = soonest(state)?.at ?? Infinity;
  // The next step is then the recap, and the console must say so.
  const bellAt = state.phase.name === "show" ? timeUpAt(state) : null;
  if (bellAt !== null && bellAt > now) next = Math.min(next, bellAt);
  // Runs at every step of a room of hundreds, so it makes no lists.
  for (const seat of state.seats) {
    const { lockedUntil } = seat;
    const backAt = racing ? whenRaced(state, backAfterMs(seat)) : 0;
    if (lockedUntil > now) next = Math.min(next, lockedUntil);
    if (backAt > now) next = Math.min(next, backAt);
  }
  const hasStopwatch = state.seats.length === 1 && isTimed(state);
  return next === Infinity && !hasStopwatch ? null : next;
}
