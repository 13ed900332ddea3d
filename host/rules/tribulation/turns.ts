// A disk's life, from its turning to its putting away, and the standings that come of it.
import { raceMsIn } from "../game-show/pace.ts";
import { itemAt } from "../lists.ts";
import { phrase, type Phrase } from "../phrase.ts";
import { pick, seededRandom } from "../random.ts";
import { refuse } from "../refusal.ts";
import type { Variant } from "../variant.ts";
import { barredBy, cellName, columnOf, editionOf, rowOf } from "./grid.ts";
import type { Edition, Grid, Line } from "./grid.ts";
import { TIMES, wayOf } from "./settings.ts";
import { contenders, handicapOf, isTimeUp, isWholeClass, nextDisk, playOf } from "./state.ts";
import type { Fact, Hint, Result, Stage, State } from "./state.ts";
import { madeDisks, operand, solve, solveFor, tableOf, type Solution } from "./sums.ts";

/** A seat's points on the lesson's scoreboard. Its `score` counts only this game's wins. */
export const pointsOf = ({ setup, seats }: State, seat: number): number =>
  (setup.seats[seat]?.carried ?? 0) + (setup.worth ?? 1) * itemAt(seats, seat).score;

/** Each seat's place. Level scores share one, unless a sudden death has parted the leaders. */
export function places(state: State): number[] {
  const merits = state.seats.map(
    (_, seat) => pointsOf(state, seat) + (seat === state.champion ? 0.5 : 0),
  );
  const ranked = merits.toSorted((a, b) => b - a);
  const placeOf = new Map([...new Set(ranked)].map((merit) => [merit, ranked.indexOf(merit) + 1]));
  return merits.map((merit) => placeOf.get(merit) ?? 1);
}

/** The seats in first place. */
export function leadersLevel(state: State): number[] {
  return places(state).flatMap((place, seat) => (place === 1 ? [seat] : []));
}

const MOST_LEADERS_SHOWN = 10;

/**
 * Who may be named to the room in "Everyone plays": scorers in the top half, best first. Children
 * who share a place are named together or not at all, and joint leaders whenever they fit.
 */
export function leaderboard(state: State, most = MOST_LEADERS_SHOWN): number[] {
  const placed = places(state);
  const half = Math.ceil(state.seats.length / 2);
  const sharing = new Map<number, number>();
  for (const place of placed) sharing.set(place, (sharing.get(place) ?? 0) + 1);
  const fits = (place: number) =>
    place - 1 + (sharing.get(place) ?? 0) <= (place === 1 ? most : Math.min(most, half));
  return placed
    .map((place, seat) => ({ seat, place }))
    .filter(({ seat, place }) => fits(place) && itemAt(state.seats, seat).score > 0)
    .toSorted((a, b) => a.place - b.place)
    .map(({ seat }) => seat);
}

const SUDDEN_DEATH_STREAM = 1;

/** In a show's final, what the disk in play or the next one is worth. */
const worthNow = ({ setup, done }: State) => setup.show?.final?.worths[done.game];

/** Whether the disk in play, or the next one, is a final's last or a sudden death after it. */
export const isLastOfFinal = ({ setup, done }: State): boolean =>
  done.game + 1 >= (setup.show?.final?.worths.length ?? Infinity);

function turned(state: State, disk: number, stage: Stage, now: number) {
  const { grid, settings, show } = state.setup;
  const isClocked = stage === "game" && wayOf(state.setup).race;
  const possible = solve(grid, settings, disk).length > 0;
  return {
    type: "turned" as const,
    disk,
    stage,
    opensAt: now + (isLastOfFinal(state) ? TIMES.lastCountdown : settings.countdownSeconds * 1000),
    raceMs: show && isClocked ? raceMsIn(show, state.done.game, state.allRacedMs) : undefined,
    contenders: stage === "sudden-death" ? leadersLevel(state) : null,
    lifted: state.seats.flatMap(({ handicap }, seat) =>
      possible && solveFor(grid, settings, disk, handicap).length < handicap.lines ? [seat] : [],
    ),
  };
}

/** Turns the next disk or, when there is none, goes to the standings. */
export function turn(state: State, now: number, chosen?: number): Fact[] {
  if (wayOf(state.setup).chart) return [{ type: "chart-opened" }];
  if (state.offered) return hearAudience(state, false);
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
  const isLate = state.setup.show && isTimeUp(state, state.phase.since);
  return !isLate && state.done["sudden-death"] === 0 && nextDisk(state) !== null;
}

/** In a show, the disk that the audience may have a line for. */
export function audienceDisk({ setup, phase, play, result, offered }: State): number | undefined {
  if (offered) return result?.disk;
  return setup.show && phase.name === "show" ? play?.disk : undefined;
}

export function hearAudience(state: State, right: boolean): Fact[] {
  const disk = audienceDisk(state) ?? refuse("not-now.audience");
  const isNews = state.offered || state.audience.includes(disk) !== right;
  return isNews ? [{ type: "audience", disk, right }] : [];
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
  const makeable = madeDisks(grid, settings);
  // Drawn from the count of those finished, so that an undo cannot draw again.
  const random = seededRandom(seed, SUDDEN_DEATH_STREAM, state.done["sudden-death"]);
  const disk = pick(random, makeable.length ? makeable : editionOf(settings).disks);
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
  return counts ? [{ type: "scored", seat, points: points * (worthNow(state) ?? 1) }] : [];
}

/** Ends the disk with the lines that were found or, if none were, with one that made it. */
export function finish(state: State, how: Result["how"], seats: number[]): Fact[] {
  const { disk, finders, stage } = playOf(state);
  const found = new Map<string, Result["lines"][number]>();
  for (const line of finders.flatMap((seat) => itemAt(state.seats, seat).lines)) {
    const key = line.cells.join();
    found.set(key, { ...line, finders: (found.get(key)?.finders ?? 0) + 1 });
  }
  const unfound = solve(state.setup.grid, state.setup.settings, disk)
    .slice(0, 1)
    .map(({ line, sum }) => ({ cells: line, sum: sum.text, finders: 0 }));
  const lines = [...found.values()].toSorted((a, b) => b.finders - a.finders);
  const isGivenUp = (how === "passed" || how === "agreed") && unfound.length > 0;
  return [
    { type: "finished", how, seats, lines: lines.length > 0 ? lines : unfound },
    ...(state.setup.show && stage === "game" && isGivenUp ? [{ type: "offered" } as const] : []),
  ];
}

function direction(edition: Edition, line: Line): Phrase {
  const [one, other] = [itemAt(line, 0), itemAt(line, 1)];
  const row = rowOf(edition, other) + 1;
  const column = columnOf(edition, other);
  if (rowOf(edition, one) + 1 === row) return phrase("hint.in-row", { row });
  if (columnOf(edition, one) !== column) return phrase("hint.on-diagonal", { row });
  return phrase("hint.in-column", { column: edition.columns.charAt(column) });
}

/** "Think of the 7 times table" is no news in its own lesson, and no help with signs. */
function firstClue(variant: Variant, disk: number, a: number, b: number): Phrase {
  const table = tableOf(variant, [a, b]);
  if (table === null) return phrase("hint.start-from", { product: a * b + 0 });
  if (variant.focusTables?.includes(table)) return phrase("hint.near", { table, disk });
  return phrase("hint.table", { table });
}

/** The line that the hints are about: one that most seats may use. */
function hintedLine(state: State): Solution | undefined {
  const { grid, settings } = state.setup;
  const edition = editionOf(settings);
  const barred = (line: Line) =>
    contenders(state).filter((seat) => barredBy(edition, handicapOf(state, seat), grid, line))
      .length;
  const [best] = solve(grid, settings, playOf(state).disk)
    .map((solution) => ({ ...solution, barred: barred(solution.line) }))
    .toSorted((a, b) => a.barred - b.barred);
  return best;
}

/** The table of the first hint, once that has been given or if she keeps its multiples up. */
export function hintedTable(state: State): number | null {
  const { play, paused, setup } = state;
  const { settings } = setup;
  const isWanted = play?.revealed && !paused && (play.hint || settings.showMultiples);
  const factors = isWanted && hintedLine(state)?.sum.products[0];
  return factors ? tableOf(settings, factors) : null;
}

/** Every hint for the disk, gentlest first. */
function hintsFor(state: State): Hint[] {
  const { grid, settings } = state.setup;
  const edition = editionOf(settings);
  const { disk } = playOf(state);
  const best = hintedLine(state);
  if (!best) return [{ stage: 1, clue: phrase("hint.no-line", { disk }), cells: [] }];

  const [a, b] = itemAt(best.sum.products, 0);
  const cell = itemAt(best.line, 1);
  const written = (factor: number) => (factor < 0 ? operand(factor) : factor);
  const product = { a: written(a), b: written(b), where: direction(edition, best.line) };
  const start = { ...product, digit: itemAt(grid, cell), cell: cellName(edition, cell) };
  return [
    { stage: 1, clue: firstClue(settings, disk, a, b), cells: [] },
    { stage: 2, clue: phrase("hint.product", product), cells: [] },
    { stage: 3, clue: phrase("hint.cell", start), cells: [cell] },
  ];
}

export function nextHint(state: State): Hint | null {
  return hintsFor(state)[playOf(state).hint?.stage ?? 0] ?? null;
}
