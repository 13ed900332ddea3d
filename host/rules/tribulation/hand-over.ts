import { itemAt } from "../lists.ts";
import type { HandOver, Phase, State } from "./state.ts";

/** Gives `to` the points of `from` and its part in the disk in play, so that none comes later. */
export function handedOver(state: State, { from, to }: HandOver): State {
  if (from === to) return state;
  const { phase, play, verdict, result, champion } = state;
  const heir = (seat: number) => (seat === from ? to : seat);
  const heirs = (seats: number[]) => [...new Set(seats.map(heir))];
  const moved = <Held extends { seat: number }>(held: Held) => ({ ...held, seat: heir(held.seat) });
  const movedPhase = (): Phase => {
    if (phase.name === "claim") return moved(phase);
    return phase.name === "race" ? { ...phase, presses: phase.presses.map(moved) } : phase;
  };
  const [spare, own] = [itemAt(state.seats, from), itemAt(state.seats, to)];
  const lines = spare.lines.length > own.lines.length ? spare.lines : own.lines;
  return {
    ...state,
    handOvers: [...state.handOvers, { from, to }],
    seats: state.seats
      .with(to, { ...own, score: own.score + spare.score, lines })
      .with(from, { ...spare, score: 0, lines: [] }),
    phase: movedPhase(),
    play: play && {
      ...play,
      contenders: play.contenders && heirs(play.contenders),
      finders: heirs(play.finders),
      unplaced: play.unplaced
        .map(moved)
        .filter(({ seat }, at, all) => all.findIndex((other) => other.seat === seat) === at),
    },
    verdict: verdict && { order: verdict.order.map(moved), first: heirs(verdict.first) },
    result: result && { ...result, seats: heirs(result.seats) },
    turner: heir(state.turner),
    champion: champion === null ? null : heir(champion),
  };
}
