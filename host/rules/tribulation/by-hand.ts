// What the teacher decides herself, where there is no buzzer or the rules have no answer.
import { refuse } from "../refusal.ts";
import { isEveryonePlays, isOut, isWholeClass, people, type Fact, type State } from "./state.ts";

/** The teams whose raised hand the teacher may take as a buzz. */
export function mayHaveFloor(state: State, now: number): number[] {
  const { phase, paused } = state;
  const isOpen = !paused && phase.name === "race" && phase.presses.length === 0;
  if (!isOpen || isEveryonePlays(state) || isWholeClass(state)) return [];
  return people(state).filter((seat) => !isOut(state, seat, now));
}

export function floorByHand(state: State, seat: number, now: number): Fact[] {
  if (!state.seats[seat]) refuse("no-seat.team");
  if (!mayHaveFloor(state, now).includes(seat)) refuse("not-now.floor");
  const order = [{ seat, gapMs: 0, precisionMs: 0 }];
  // No clock runs: it would count the teacher's walk to the grid against the team.
  return [
    { type: "verdict", order, first: [seat] },
    { type: "floor", seat, totalMs: null },
  ];
}

/** Undoing a point takes back all that came after it, which must not be children's answers. */
export const mayAward = (state: State): boolean =>
  state.seats.length > 0 &&
  state.setup.settings.mode !== "chart" &&
  !(isEveryonePlays(state) && state.play);

export function award(state: State, seat: number, points: 1 | -1): Fact[] {
  const team = state.seats[seat] ?? refuse("no-seat.team");
  if (!mayAward(state)) refuse("not-now.points");
  if (team.score + points < 0) refuse("not-now.no-points");
  return [{ type: "awarded", seat, points }];
}
