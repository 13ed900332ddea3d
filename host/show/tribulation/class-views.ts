// The parts of a view that are about the class as a whole.
import type { ClassScore, PhaseView, RecapView, TribulationView } from "../../protocol/index.ts";
import { isTimeUp } from "../../rules/tribulation/deadlines.ts";
import { chartDisks, linesOnShow, missingLines } from "../../rules/tribulation/whole-class.ts";
import { ownLines, recapOf } from "../../rules/tribulation/whole-class.ts";
import { isWholeClass, type PhaseNamed, type State } from "../../rules/tribulation/state.ts";
import { nextDisk } from "../../rules/tribulation/state.ts";
import { wayOf } from "../../rules/tribulation/settings.ts";
import type { TribulationGame } from "../games.ts";

/** Whether the lesson ends when the disk in play does. */
export function isLastDisk(state: State, now: number): boolean {
  const stage = state.play?.stage ?? "game";
  const after = { ...state, done: { ...state.done, [stage]: state.done[stage] + 1 } };
  return isTimeUp(state, now) || nextDisk(after) === null;
}

export function showView(game: TribulationGame, phase: PhaseNamed<"show">): PhaseView {
  const { state } = game;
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

export function chartView(state: State): TribulationView["chart"] {
  if (!wayOf(state.setup).chart) return null;
  const covered = state.found.map(({ disk, cells, sum }) => ({ disk, cells, sum }));
  return { disks: chartDisks(state), covered };
}

export function tallyView({ state, briefing }: TribulationGame): ClassScore | null {
  if (!isWholeClass(state)) return null;
  const [count, record] = [ownLines(state).length, briefing?.record ?? null];
  return { count, record, isRecord: record !== null && count > record };
}

export function recapView(state: State): RecapView {
  const own = ownLines(state);
  const { lines, facts } = recapOf(state);
  return {
    lineCount: own.length,
    diskCount: new Set(own.map(({ disk }) => disk)).size,
    lines: lines.map(({ disk, cells, sum }) => ({ disk, cells, sum })),
    facts: facts.map(([a, b]) => ({ a, b, product: a * b || 0 })),
  };
}
