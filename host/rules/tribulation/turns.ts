import { itemAt } from "../lists.ts";
import { pick, seededRandom } from "../random.ts";
import { refuse } from "../refusal.ts";
import { editionOf } from "./edition.ts";
import type { Grid } from "./grid.ts";
import { TIMES } from "./settings.ts";
import { solve, solveFor } from "./solver.ts";
import { leadersLevel } from "./standings.ts";
import { isWholeClass, nextDisk, playOf } from "./state.ts";
import type { Fact, Result, Stage, State } from "./state.ts";
import { wayOf } from "./ways.ts";

const SUDDEN_DEATH_STREAM = 1;

function turned(state: State, disk: number, stage: Stage, now: number) {
  const { grid, settings } = state.setup;
  const possible = solve(grid, settings, disk).length > 0;
  return {
    type: "turned" as const,
    disk,
    stage,
    opensAt: now + settings.countdownSeconds * 1000,
    contenders: stage === "sudden-death" ? leadersLevel(state) : null,
    lifted: state.seats.flatMap(({ handicap }, seat) =>
      possible && solveFor(grid, settings, disk, handicap).length < handicap.lines ? [seat] : [],
    ),
  };
}

/** Turns the next disk or, when there is none, goes to the standings. */
export function turn(state: State, now: number, chosen?: number): Fact[] {
  if (wayOf(state.setup).chart) return [{ type: "chart-opened" }];
  if (chosen !== undefined) {
    if (!state.setup.disks.includes(chosen, state.done.game))
      refuse("no-disk.not-left", { disk: chosen });
    return [turned(state, chosen, "game", now)];
  }
  const next = hasNext(state) ? nextDisk(state) : null;
  return [next ? turned(state, next.disk, next.stage, now) : { type: "ended", early: false }];
}

/** A game that was ended early has disks left over, but after a sudden death it is still ended. */
export function hasNext(state: State): boolean {
  return state.done["sudden-death"] === 0 && nextDisk(state) !== null;
}

/** The leaders are level at the end, and have not been announced as joint winners. */
export function mayDecide(state: State): boolean {
  const isOpen = state.phase.name === "over" && !state.phase.shared && !isWholeClass(state);
  return isOpen && leadersLevel(state).length > 1;
}

/** On a fresh `grid`, as the class has been shown lines on the old one. */
export function suddenDeath(state: State, grid: Grid, now: number): Fact[] {
  if (!mayDecide(state)) refuse("not-level.sudden-death");
  const { seed, settings } = state.setup;
  const { disks } = editionOf(settings);
  const makeable = disks.filter((disk) => solve(grid, settings, disk).length > 0);
  // Drawn from the count of those finished, so that an undo cannot draw again.
  const random = seededRandom(seed, SUDDEN_DEATH_STREAM, state.done["sudden-death"]);
  const disk = pick(random, makeable.length ? makeable : disks);
  const onGrid = { ...state, setup: { ...state.setup, grid } };
  return [{ ...turned(onGrid, disk, "sudden-death", now), grid }];
}

export function reopen(state: State, now: number): Fact[] {
  const usualMs = state.setup.settings.countdownSeconds * 1000;
  const ms = playOf(state).revealed ? Math.min(usualMs, TIMES.reopening) : usualMs;
  return [{ type: "reopened", opensAt: now + ms }];
}

/** Points count only for the game's own disks. */
export function score(state: State, seat: number, points: number): Fact[] {
  const counts = playOf(state).stage === "game" && itemAt(state.seats, seat).score + points >= 0;
  return counts ? [{ type: "scored", seat, points }] : [];
}

/** Ends the disk with the lines that were found or, if none were, with one that made it. */
export function finish(state: State, how: Result["how"], seats: number[]): Fact[] {
  const { disk, finders } = playOf(state);
  const found = new Map<string, Result["lines"][number]>();
  for (const line of finders.flatMap((seat) => itemAt(state.seats, seat).lines)) {
    const key = line.cells.join();
    found.set(key, { ...line, finders: (found.get(key)?.finders ?? 0) + 1 });
  }
  const unfound = solve(state.setup.grid, state.setup.settings, disk)
    .slice(0, 1)
    .map(({ line, sum }) => ({ cells: line, sum: sum.text, finders: 0 }));
  const lines = [...found.values()].toSorted((a, b) => b.finders - a.finders);
  return [{ type: "finished", how, seats, lines: lines.length > 0 ? lines : unfound }];
}
