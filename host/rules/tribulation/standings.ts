import type { State } from "./state.ts";

/** Each seat's place. Level scores share one, unless a sudden death has parted the leaders. */
export function places(state: State): number[] {
  const merits = state.seats.map(({ score }, seat) => score + (seat === state.champion ? 0.5 : 0));
  const ranked = merits.toSorted((a, b) => b - a);
  const placeOf = new Map([...new Set(ranked)].map((merit) => [merit, ranked.indexOf(merit) + 1]));
  return merits.map((merit) => placeOf.get(merit) ?? 1);
}

/** The seats in first place. */
export function leadersLevel(state: State): number[] {
  return places(state).flatMap((place, seat) => (place === 1 ? [seat] : []));
}

const MOST_LEADERS_SHOWN = 10;

/** Who may be named to the room in "Everyone plays": scorers in the top half, best first. */
export function leaderboard(state: State): number[] {
  const room = Math.min(MOST_LEADERS_SHOWN, Math.ceil(state.seats.length / 2));
  return state.seats
    .map(({ score }, seat) => ({ seat, score }))
    .filter(({ score }) => score > 0)
    .toSorted(
      (a, b) =>
        b.score - a.score || Number(b.seat === state.champion) - Number(a.seat === state.champion),
    )
    .slice(0, room)
    .map(({ seat }) => seat);
}
