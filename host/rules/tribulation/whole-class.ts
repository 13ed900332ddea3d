// The class as a whole: the lines that the teacher checks, who explains, and what a lesson came to.
import { difficultyOf } from "../facts.ts";
import { itemAt } from "../lists.ts";
import { phrase } from "../phrase.ts";
import { pick, type Random } from "../random.ts";
import type { Together } from "../record.ts";
import { refuse } from "../refusal.ts";
import { tablesOf, variantOf } from "../variant.ts";
import { andThen } from "./evolve.ts";
import { digitsOf, sameLine, type Line } from "./grid.ts";
import { wayOf } from "./settings.ts";
import { playOf, type Checked, type Entry, type Fact, type Found, type State } from "./state.ts";
import { judgePair, stoneFor, type Pair } from "./stepping-stones.ts";
import { solve, sumsOf, type Solution } from "./sums.ts";
import { hearAudience, score, turn } from "./turns.ts";
import { judgeLine, readEntry, type Reading } from "./verify.ts";

type Product = [number, number];

const MOST_TOLD = { lines: 6, facts: 10 };

/** The lines that children found for the lesson's own disks. In Chart each covers one disk. */
export const ownLines = ({ found }: State): Found[] =>
  found.filter(({ turned, practice }) => !turned && !practice);

export function togetherOf(state: State): Together {
  const { settings, disks } = state.setup;
  const { mode, timeLimitMinutes, lowestDisk, highestDisk, tables = [] } = settings;
  // How many disks a table lesson has is down to its grid, which nobody chose.
  const range = tablesOf(settings).length > 0 ? [] : [disks.length, lowestDisk, highestDisk];
  return {
    mode,
    task: JSON.stringify([mode, variantOf(settings), timeLimitMinutes, range, tables]),
    count: ownLines(state).length,
    explainers: state.explainers,
  };
}

function productsOf({ setup }: State, { digits, sum }: Found): Product[] {
  const written = sumsOf(digits, setup.settings).find(({ text }) => text === sum);
  return (written?.products ?? []).map(([a, b]) => (a <= b ? [a, b] : [b, a]));
}

/** The same for two lines that hold the same numbers, in whatever order. */
const tilesOf = (digits: number[]): string => digits.toSorted((a, b) => a - b).join();

const size = ([a, b]: Product) => Math.abs(a * b);
const isWorthTelling = (fact: Product) => fact.every((factor) => Math.abs(factor) > 1);

/** The children's own lines come before those that were turned, and the hardest facts first. */
export function recapOf(state: State): { lines: Found[]; facts: Product[] } {
  const ranked = state.found
    .filter(({ practice }) => !practice)
    .map((line) => ({ line, products: productsOf(state, line) }))
    .map((each) => ({ ...each, hardest: Math.max(...each.products.map(difficultyOf)) }))
    .toSorted((a, b) => Number(a.line.turned) - Number(b.line.turned) || b.hardest - a.hardest);
  const numbersOf = ({ disk, digits }: Found) => `${disk} ${tilesOf(digits)}`;
  const firstsBy = (key: (line: Found) => string | number) =>
    ranked.filter(({ line }, at) => ranked.findIndex((one) => key(one.line) === key(line)) === at);
  const lines = new Set([...firstsBy(({ disk }) => disk), ...firstsBy(numbersOf)]);
  const facts = new Map(
    ranked.flatMap(({ products }) => products.filter(isWorthTelling).map((f) => [f.join(), f])),
  );
  return {
    lines: [...lines]
      .slice(0, MOST_TOLD.lines)
      .map(({ line }) => line)
      .toSorted((a, b) => a.disk - b.disk),
    facts: [...facts.values()]
      .toSorted((a, b) => difficultyOf(b) - difficultyOf(a))
      .slice(0, MOST_TOLD.facts)
      .toSorted((a, b) => size(a) - size(b)),
  };
}

/**
 * Everyone explains once before anyone does twice, in an order that nobody can foresee. A child who
 * is new or has been away joins the present round, and is not made to catch up on those before.
 */
export function nextExplainer(
  present: readonly string[],
  earlier: readonly string[],
  random: Random,
): string | null {
  const rounds = new Map<string, number>();
  let latest = 0;
  const roundsOf = (pupil: string) => Math.max(rounds.get(pupil) ?? 0, latest - 1);
  for (const pupil of earlier) {
    rounds.set(pupil, roundsOf(pupil) + 1);
    latest = Math.max(latest, roundsOf(pupil));
  }
  const others = present.length > 1 ? present.filter((one) => one !== earlier.at(-1)) : present;
  const fewest = Math.min(...others.map(roundsOf));
  const due = others.filter((pupil) => roundsOf(pupil) === fewest);
  return due.length > 0 ? pick(random, due) : null;
}

/** What the class has found for the disk in play or, between disks, for the last one. */
export function linesOnShow({ play, result, found }: State): Found[] {
  const shown = play ?? result;
  return found.filter(
    ({ disk, practice }) => disk === shown?.disk && practice === (shown.stage === "practice"),
  );
}

export function missingLines(state: State): Solution[] {
  const shown = linesOnShow(state);
  return solve(state.setup.grid, state.setup.settings, playOf(state).disk).filter(
    ({ line }) => !shown.some(({ cells }) => sameLine(cells, line)),
  );
}

/** The chart's disks, rising. One that no line makes is left off, so that it can be finished. */
export function chartDisks({ setup: { grid, settings, disks } }: State): number[] {
  return disks.filter((disk) => solve(grid, settings, disk).length > 0).toSorted((a, b) => a - b);
}

function needShow({ phase }: State) {
  return phase.name === "show" ? phase : refuse("not-now.show-me");
}

/** In Whiteboards the teacher goes straight from one disk to the next, in one step. */
export function turnNext(state: State, disk: number | undefined, isTimeUp: boolean, now: number) {
  const lines = linesOnShow(state).map(({ cells, sum }) => ({ cells, sum, finders: 0 }));
  const finished: Fact = { type: "finished", how: "shown", seats: needShow(state).credited, lines };
  return andThen(state, [finished], now, (after): Fact[] =>
    isTimeUp ? [{ type: "ended", early: false }] : turn(after, now, disk),
  );
}

export function turnLine(state: State): Fact[] {
  needShow(state);
  // A different sum teaches more than the same one in another place.
  const seen = linesOnShow(state).map(({ digits }) => tilesOf(digits));
  const missing = missingLines(state);
  const fresh = missing.find(
    ({ line }) => !seen.includes(tilesOf(digitsOf(state.setup.grid, line))),
  );
  const { line, sum } = fresh ?? missing[0] ?? refuse("not-now.no-line-left");
  return [{ type: "line-turned", cells: line, sum: sum.text }];
}

/** The stepping stone beside the disk that is up, if the lesson has them. */
export function stoneOnShow({ setup, play, paused }: State): Pair | null {
  const isUp = wayOf(setup).showMe && setup.settings.steppingStones && play?.revealed && !paused;
  return isUp ? stoneFor(setup.grid, setup.settings, play.disk) : null;
}

/** It scores nothing and is in no report, so that taking it says nothing about a child. */
export function checkStone(state: State, cells: Line | undefined): Fact[] {
  needShow(state);
  const { grid, settings } = state.setup;
  const stone = stoneOnShow(state) ?? refuse("not-now.stone");
  const judged = judgePair(grid, settings, stone.value, cells ?? stone.cells);
  return [{ type: "stone-checked", disk: stone.value, ...judged }];
}

/** A team scores once for a disk, however many of its children had a line. */
export function credit(state: State, seat: number, right: boolean): Fact[] {
  if (!state.seats[seat]) refuse("no-seat.team");
  if (needShow(state).credited.includes(seat) === right) return [];
  return [{ type: "credited", seat, right }, ...score(state, seat, right ? 1 : -1)];
}

export function explain(state: State, pupil: string): Fact[] {
  needShow(state);
  return [{ type: "picked", pupil }];
}

/** A sum that was typed in full says which disk it is for. */
function chartDisk(state: State, given: number | undefined, { said }: Reading): number {
  const disk = given ?? (said?.length === 1 ? said[0]?.value : undefined);
  if (disk === undefined) refuse("no-disk.chart");
  if (!chartDisks(state).includes(disk)) refuse("no-disk.not-on-chart", { disk });
  if (state.found.some((line) => line.disk === disk)) refuse("same-line.covered", { disk });
  return disk;
}

function diskOnShow({ phase, play, result, setup }: State): number {
  if (wayOf(setup).chart) refuse("not-now.chart");
  const shown = phase.name === "show" ? play : phase.name === "ready" ? result : null;
  return shown ? shown.disk : refuse(wayOf(setup).showMe ? "not-now.show-me" : "not-now.check");
}

function judge(state: State, disk: number, reading: Reading): Fact & Checked {
  const { grid, settings } = state.setup;
  const ruling = judgeLine(grid, settings, disk, reading);
  const line = { type: "checked", disk, cells: reading.line, sum: ruling.sum } as const;
  if (ruling.fault === null) {
    const had = linesOnShow(state).some(
      ({ turned, cells }) => turned && sameLine(cells, line.cells),
    );
    return { ...line, why: null, ...(had && { had }) };
  }
  // What the line does make would be an answer to another of the chart's disks.
  const isTelling = state.phase.name === "chart" && ruling.fault === "sum";
  const plain = phrase("miss.plain", { digits: digitsOf(grid, reading.line), disk });
  return { ...line, fault: ruling.fault, why: isTelling ? plain : ruling.why };
}

/** Checks a line that belongs to no claim: it costs nobody anything, and a right one stays up. */
export function check(
  state: State,
  { disk: given, seat, ...entry }: Entry & { disk?: number; seat?: number },
  now: number,
): Fact[] {
  const readings = readEntry(state.setup.grid, state.setup.settings, entry);
  const charting = state.phase.name === "chart";
  const disk = charting ? chartDisk(state, given, itemAt(readings, 0)) : diskOnShow(state);
  const judged = readings.map((reading) => judge(state, disk, reading));
  const checked = judged.find(({ why }) => why === null) ?? itemAt(judged, 0);
  return andThen(state, [checked], now, (after): Fact[] => {
    if (checked.why) return [];
    if (charting) {
      return after.found.length < chartDisks(state).length ? [] : [{ type: "ended", early: false }];
    }
    if (after.offered) return hearAudience(after, true).map((fact) => ({ ...fact, follows: true }));
    if (seat === undefined || after.phase.name !== "show") return [];
    return credit(after, seat, true).map((fact) => ({ ...fact, follows: true }));
  });
}
