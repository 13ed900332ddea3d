import { itemAt } from "../lists.ts";
import type { State } from "./state.ts";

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
