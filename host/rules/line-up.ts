// Who plays a lesson, and how its teams stand over all of its rounds.
import type { Name } from "./phrase.ts";
import type { GameRecord } from "./record.ts";

export interface LineUpTeam {
  id: string;
  /** From 0. It gives the team its colour, shape and sound, and is what its buzzers are set to. */
  number: number;
  /** These two are left out where they are the class's to say. */
  name?: Name;
  pupils?: string[];
}

export interface LineUp {
  /** The pupils who were there for any of its rounds. */
  here: string[];
  teams: LineUpTeam[];
  /** By id, the players whose names are on no class's list. */
  guests: Record<string, Name>;
}

/** Each keeps the number that it wants, unless that is taken or too high. `firm` ones choose first. */
export function distinctNumbers(wanted: { number: number; firm: boolean }[], most: number) {
  const given: number[] = [];
  const isFree = (number: number) => number < most && !given.includes(number);
  for (const firm of [true, false]) {
    for (const [seat, wish] of wanted.entries()) {
      if (wish.firm === firm && isFree(wish.number)) given[seat] = wish.number;
    }
  }
  let spare = 0;
  return wanted.map((_, seat) => {
    while (given.includes(spare)) spare += 1;
    return (given[seat] ??= spare);
  });
}

type Scored = Pick<GameRecord, "kind" | "finished" | "seats" | "sides" | "round">;

/** Tribulation is won disk by disk, and Battle Dice as a whole. */
export function winsIn({ kind, finished, seats }: Scored, seat: number): number {
  if (kind !== "battle-dice") return seats[seat]?.score ?? 0;
  return Number(finished && seats.every(({ place }, at) => (place === 1) === (at === seat)));
}

/** Each team's points, by its id. `worths` has what a win is worth in each round. */
export function scoreboardOf(games: readonly Scored[], worths: readonly number[]) {
  const points = new Map<string, number>();
  for (const game of games) {
    for (const [seat, { team }] of game.sides.entries()) {
      if (team === undefined) continue;
      points.set(team, (points.get(team) ?? 0) + winsIn(game, seat) * (worths[game.round] ?? 1));
    }
  }
  return points;
}
