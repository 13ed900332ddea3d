// Each view is built field by field, so that nothing new in the state reaches a page by accident.
import type { ClassScore, LineView, PhaseView, RecapView } from "../../protocol/index.ts";
import type { ResultView, SeatView, Timer, TribulationNotes } from "../../protocol/index.ts";
import type { TribulationView } from "../../protocol/index.ts";
import { itemAt } from "../../rules/lists.ts";
import { phrase, type Phrase } from "../../rules/phrase.ts";
import { automaticTurnAt, passesAt } from "../../rules/tribulation/deadlines.ts";
import { whenRaced } from "../../rules/tribulation/deadlines.ts";
import { barredBy, editionOf, sameLine } from "../../rules/tribulation/grid.ts";
import { gapsOf } from "../../rules/tribulation/generator.ts";
import { turnerOf } from "../../rules/tribulation/race.ts";
import { wayOf } from "../../rules/tribulation/settings.ts";
import {
  handicapOf,
  isOut,
  isWholeClass,
  nextDisk,
  timeUpAt,
} from "../../rules/tribulation/state.ts";
import { backAfterMs, isBenched, isTimed } from "../../rules/tribulation/state.ts";
import type { Result, State } from "../../rules/tribulation/state.ts";
import { lineLength, solve, type Solution } from "../../rules/tribulation/sums.ts";
import { hasNext, leaderboard, leadersLevel, places } from "../../rules/tribulation/turns.ts";
import { hintedTable, pointsOf } from "../../rules/tribulation/turns.ts";
import { chartDisks, linesOnShow, missingLines } from "../../rules/tribulation/whole-class.ts";
import { ownLines, recapOf, stoneOnShow } from "../../rules/tribulation/whole-class.ts";
import type { TribulationGame } from "../games.ts";
import { isLastDisk, isUndecided, seatActions, teacherActions } from "./actions.ts";
import type { Solo } from "./bests.ts";

function chartView(state: State): TribulationView["chart"] {
  if (!wayOf(state.setup).chart) return null;
  const covered = state.found.map(({ disk, cells, sum }) => ({ disk, cells, sum }));
  return { disks: chartDisks(state), covered };
}

function tallyView({ state, briefing }: TribulationGame): ClassScore | null {
  if (!isWholeClass(state)) return null;
  const [count, record] = [ownLines(state).length, briefing?.record ?? null];
  return { count, record, isRecord: record !== null && count > record };
}

function recapView(state: State): RecapView {
  const own = ownLines(state);
  const { lines, facts } = recapOf(state);
  return {
    lineCount: own.length,
    diskCount: new Set(own.map(({ disk }) => disk)).size,
    lines: lines.map(({ disk, cells, sum }) => ({ disk, cells, sum })),
    facts: facts.map(([a, b]) => ({ a, b, product: a * b || 0 })),
  };
}

export function linesMaking({ setup }: State, disk: number): LineView[] {
  return solve(setup.grid, setup.settings, disk).map(({ line, sum }) => ({
    cells: line,
    sum: sum.text,
  }));
}

const timer = (game: TribulationGame, endsAt: number, totalMs: number): Timer => ({
  endsAt: game.hostTime(endsAt),
  totalMs,
});

function statusOf(state: State, seat: number, now: number): SeatView["status"] {
  const { lockedUntil, agreed } = itemAt(state.seats, seat);
  if (state.play?.contenders?.includes(seat) === false) return "watching";
  if (wayOf(state.setup).seatEach && state.play?.finders.includes(seat)) return "found";
  if (isBenched(state, seat, now)) return "out";
  if (lockedUntil > now) return "locked";
  if (state.phase.name === "race" && isOut(state, seat, now)) return "waiting";
  return agreed ? "agreed" : "in";
}

function seatView(game: TribulationGame, seat: number, place: number | null): SeatView {
  const { state } = game;
  const { rival, handicap, lockedUntil } = itemAt(state.seats, seat);
  const status = statusOf(state, seat, game.now());
  const isCounted = status === "locked" || (status === "waiting" && !state.paused);
  const opensAt =
    status === "waiting" ? whenRaced(state, backAfterMs(itemAt(state.seats, seat))) : lockedUntil;
  return {
    seat,
    team: game.teamAt(seat),
    name: game.seatName(seat),
    score: pointsOf(state, seat),
    place,
    speaker: isWholeClass(state) ? null : game.speakerAt(seat),
    presserSpeaks: game.ownBuzzers.includes(game.teamAt(seat)),
    computer: rival !== null,
    handicap,
    handicapLifted:
      state.play?.lifted.includes(seat) === true && !state.paused && state.play.revealed,
    status,
    lockedUntil: isCounted ? game.hostTime(opensAt) : null,
  };
}

/** A seat that was handed over is shown again only if another child takes it. */
function takenSeats({ state, names }: TribulationGame): number[] {
  const isEmpty = (seat: number) =>
    state.handOvers.some(({ from }) => from === seat) && !names.seats[seat];
  return [...state.seats.keys()].filter((seat) => !isEmpty(seat));
}

function placedSeats(game: TribulationGame, seats = takenSeats(game)) {
  const placed = places(game.state);
  return seats.map((seat) => seatView(game, seat, itemAt(placed, seat)));
}

function resultView(state: State, { how, disk, stage, seats, lines }: Result): ResultView {
  const others = state.setup.settings.showMissed ? linesMaking(state, disk) : [];
  const missed = others.filter((other) => !lines.some(({ cells }) => sameLine(cells, other.cells)));
  return {
    how,
    disk,
    practice: stage === "practice",
    seats,
    lines: state.offered ? [] : lines,
    missed,
  };
}

function exampleView(state: State): (LineView & { disk: number }) | null {
  const disk = state.result ? null : state.setup.exampleDisk;
  if (disk === null) return null;
  const { grid, settings } = state.setup;
  // Times 1 teaches nothing, and a line in a row leaves the most room for its picture.
  const merit = ({ line, sum }: Solution) =>
    (sum.products.flat().includes(1) ? 0 : 2) + Number(line[1] === itemAt(line, 0) + 1);
  const [best] = solve(grid, settings, disk).toSorted((a, b) => merit(b) - merit(a));
  return best ? { cells: best.line, sum: best.sum.text, disk } : null;
}

function phaseView(game: TribulationGame, you: number | null, solo: Solo | null): PhaseView {
  const { state } = game;
  const { phase, play, verdict } = state;
  const until = (endsAt: number) => timer(game, endsAt, endsAt - phase.since);
  switch (phase.name) {
    case "ready": {
      const turnAt = automaticTurnAt(state);
      return {
        name: "ready",
        result: state.result && resultView(state, state.result),
        example: exampleView(state),
        turner: turnerOf(state),
        timer: turnAt === null ? null : until(turnAt),
      };
    }
    case "countdown":
      return { name: "countdown", timer: until(phase.opensAt), reopening: play?.revealed === true };
    case "race": {
      const huntMs = state.setup.settings.huntSeconds * 1000;
      const [endsAt, totalMs] = wayOf(state.setup).race
        ? [passesAt(state), play?.raceMs ?? 0]
        : [whenRaced(state, huntMs), huntMs];
      return {
        name: "race",
        timer: endsAt === null ? null : timer(game, endsAt, totalMs),
        found: wayOf(state.setup).seatEach && you === null ? (play?.finders.length ?? 0) : 0,
      };
    }
    case "claim": {
      const { seat, deadline, totalMs } = phase;
      const entering = phase.enteringSince !== null;
      const proving = verdict && verdict.first.length > 1 ? verdict.first : [];
      // In a "prove it" tie, one seat's lines would give the next an answer.
      const showLines = !state.paused && (proving.length === 0 || you === seat);
      return {
        name: "claim",
        seat,
        timer: deadline === null || entering ? null : timer(game, deadline, totalMs),
        entering,
        overdue: phase.overdue,
        linesNeeded: handicapOf(state, seat).lines,
        lines: showLines ? itemAt(state.seats, seat).lines : [],
        proving,
      };
    }
    case "vote":
      return { name: "vote", timer: until(phase.until) };
    case "show": {
      const lines = linesOnShow(state).map(({ cells, sum, turned }) => ({ cells, sum, turned }));
      return {
        name: "show",
        lines: state.paused ? [] : lines,
        found: lines.filter(({ turned }) => !turned).length,
        total: lines.length + missingLines(state).length,
        credited: phase.credited,
        explainer: game.briefing?.present.get(phase.explainer ?? "") ?? null,
        isPickLatest: phase.linesBeforePick === state.found.length,
        isLast: isLastDisk(state, game.now()),
      };
    }
    case "chart":
      return { name: "chart", overtime: phase.overtime };
    case "over": {
      const leaders = you === null ? leadersLevel(state) : [];
      const winners = leaders.filter((seat) => pointsOf(state, seat) > 0).length;
      return {
        name: "over",
        undecided: isUndecided(game),
        winners,
        solo: solo?.result ?? null,
        recap: phase.recap && you === null ? recapView(state) : null,
      };
    }
  }
}

function seatsFor(game: TribulationGame, you: number | null): SeatView[] {
  if (!wayOf(game.state.setup).seatEach) return placedSeats(game);
  return you === null ? placedSeats(game, leaderboard(game.state)) : [seatView(game, you, null)];
}

/** The class's grid shows a handicap only while it is one seat's alone. */
function seatOnGrid({ phase, seats }: State, shown: SeatView[]): SeatView | undefined {
  if (phase.name === "claim") return shown.find(({ seat }) => seat === phase.seat);
  return seats.length === 1 ? shown[0] : undefined;
}

function barredCells({ setup: { grid, settings }, paused }: State, seat?: SeatView): number[] {
  if (paused || !seat || seat.handicapLifted) return [];
  const edition = editionOf(settings);
  return [...grid.keys()].filter((cell) => barredBy(edition, seat.handicap, grid, [cell]));
}

function showView({
  setup,
  done,
  play,
  result,
  offered,
  audience,
}: State): TribulationView["show"] {
  if (!setup.show) return null;
  const worths = setup.show.final?.worths ?? null;
  const number = done.game + (play ? 1 : 0);
  const shown = play ?? result;
  return {
    worth: shown?.stage === "sudden-death" ? 0 : (worths?.[number - 1] ?? setup.worth ?? 1),
    final: worths && { number, worths },
    isDecider: worths !== null && (number >= worths.length || shown?.stage === "sudden-death"),
    audience: setup.show.audience + audience.length,
    audienceHas: offered ? "turn" : shown && audience.includes(shown.disk) ? "line" : null,
  };
}

function checkedView({ checked }: State): TribulationView["checked"] {
  if (!checked) return null;
  const { disk, cells, sum, why, again } = checked;
  return { disk, cells, sum, why, again };
}

/** The game as the room sees it or, given a seat, as that seat's device does. */
export function tribulationView(
  game: TribulationGame,
  you: number | null,
  solo: Solo | null,
): TribulationView {
  const { state } = game;
  const { setup, play, paused, phase, verdict } = state;
  const { settings } = setup;
  const limit = phase.name === "over" ? null : timeUpAt(state);
  const timed = !paused && isTimed(state);
  const upcoming = phase.name === "ready" && hasNext(state) ? nextDisk(state) : null;
  const hint = !paused && play?.hint;
  // In a "prove it" tie, wrong lines are explained once every team in it has answered.
  const onlyOwn = wayOf(state.setup).seatEach || phase.name === "claim";
  const misses = state.misses.filter(({ seat }) => !paused && (!onlyOwn || seat === you));
  const seats = seatsFor(game, you);
  const own = seats.find(({ seat }) => seat === you);
  return {
    id: game.id,
    title: game.names.title,
    settings,
    paused,
    window: state.window,
    grid: paused ? null : setup.grid,
    lineLength: lineLength(settings),
    barred: barredCells(state, own ?? seatOnGrid(state, seats)),
    disk: play?.revealed && !paused ? play.disk : null,
    disksLeft: setup.disks.length - state.done.game - (play?.stage === "game" ? 1 : 0),
    diskCount: setup.disks.length,
    stage: play?.stage ?? upcoming?.stage ?? null,
    timeLimit: limit === null ? null : timer(game, limit, limit - (state.startedAt ?? 0)),
    stopwatch: { ms: state.spentMs, runningSince: timed ? game.hostTime(phase.since) : null },
    seats,
    seatCount: takenSeats(game).length,
    you,
    yourLines: you === null || paused ? [] : itemAt(state.seats, you).lines,
    phase: phaseView(game, you, solo),
    photoFinish:
      verdict && verdict.order.length > 1
        ? { order: verdict.order, tied: verdict.first.length > 1 ? verdict.first : [] }
        : null,
    misses: misses.map(({ seat, cells, why }) => ({ seat, cells, why })),
    hint: hint ? { stage: hint.stage, clue: hint.clue, cells: hint.cells } : null,
    multiplesOf: you === null ? hintedTable(state) : null,
    stone: stoneOnShow(state)?.value ?? null,
    checked: paused ? null : checkedView(state),
    chart: chartView(state),
    tally: tallyView(game),
    show: showView(state),
    toBeat: solo?.best ?? null,
    ...(own ? seatActions(state, own) : teacherActions(game, seats)),
  };
}

function lastStep(game: TribulationGame): Phrase | null {
  const { undo } = game.state;
  if (!undo) return null;
  if (undo.what === "point" && undo.seat !== null) {
    return phrase("step.point", { seat: undo.seat, name: game.seatName(undo.seat) });
  }
  const step = phrase(`step.${undo.what}`);
  return undo.seat === null
    ? step
    : phrase("step.by", { step, seat: undo.seat, name: game.seatName(undo.seat) });
}

function choosable(game: TribulationGame): number[] {
  const { setup, done, play, phase } = game.state;
  const isOver = phase.name === "over" || (play && isLastDisk(game.state, game.now()));
  if (!wayOf(setup).showMe || isOver) return [];
  const left = setup.disks.slice(done.game + (play?.stage === "game" ? 1 : 0));
  return left.toSorted((a, b) => a - b);
}

export function notesView(game: TribulationGame): TribulationNotes {
  const { setup, seats, undo } = game.state;
  const handicaps = seats.map(({ handicap }) => handicap);
  return {
    undo: lastStep(game),
    seats: placedSeats(game),
    gaps: undo ? [] : gapsOf(setup.grid, setup.settings, handicaps, setup.disks),
    choosable: choosable(game),
  };
}
