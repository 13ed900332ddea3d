// Whiteboards and Chart: nobody buzzes, and the teacher checks the lines that children offer.
import { itemAt } from "../lists.ts";
import { phrase } from "../phrase.ts";
import { refuse } from "../refusal.ts";
import { readEntry, type Reading } from "./entry.ts";
import { andThen } from "./evolve.ts";
import { digitsOf, sameLine } from "./grid.ts";
import { tilesOf } from "./recap.ts";
import { solve, type Solution } from "./solver.ts";
import { playOf, type Checked, type Entry, type Fact, type Found, type State } from "./state.ts";
import { score, turn } from "./turns.ts";
import { judgeLine } from "./verify.ts";
import { wayOf } from "./ways.ts";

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
  if (ruling.fault === null) return { ...line, why: null };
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
    if (seat === undefined || after.phase.name !== "show") return [];
    return credit(after, seat, true).map((fact) => ({ ...fact, follows: true }));
  });
}
