// How a show ends: who is placed, and what each team is praised for.
import { scoreboardOf, winsIn } from "../line-up.ts";
import { phrase, type Phrase } from "../phrase.ts";
import type { GameRecord } from "../record.ts";
import { ROUNDS, type ShowRound } from "./order.ts";

export interface PlayedRound {
  round: ShowRound | "final";
  game: GameRecord;
}

/** The final's own score is in points already, as each of its disks has its own worth. */
export const worthOf = (round: PlayedRound["round"]): number =>
  round === "final" ? 1 : ROUNDS[round].worth;

/** Each team's points after these rounds. */
export function pointsAfter(played: readonly PlayedRound[], teams: readonly string[]): number[] {
  const games = played.map(({ game }, round) => ({ ...game, round }));
  const worths = played.map(({ round }) => worthOf(round));
  const points = scoreboardOf(games, worths);
  return teams.map((team) => points.get(team) ?? 0);
}

const placesBy = (merits: number[]) =>
  merits.map((own) => 1 + merits.filter((other) => other > own).length);

const seatOf = ({ game }: PlayedRound, team: string) =>
  game.sides.findIndex((side) => side.team === team);

/** What each team did, as amounts. One that is 0 did not happen. */
function deedsOf(played: readonly PlayedRound[], teams: readonly string[]) {
  const standings = played.map((_, at) => placesBy(pointsAfter(played.slice(0, at + 1), teams)));
  return teams.map((team, at) => {
    const wins = (kind: PlayedRound["round"]) =>
      played
        .filter(({ round }) => round === kind)
        .reduce((sum, one) => sum + winsIn(one.game, seatOf(one, team)), 0);
    const tries = played.flatMap((one) =>
      one.round === "buzzer" || one.round === "final"
        ? one.game.answers.filter(({ seat }) => seat === seatOf(one, team))
        : [],
    );
    const places = standings.map((each) => each[at] ?? 0);
    const quickest = Math.min(...tries.filter(({ right }) => right).map(({ ms }) => ms));
    return {
      speed: 1 / Math.max(quickest, 1),
      questions: wins("questions"),
      disks: wins("buzzer"),
      final: wins("final"),
      climb: Math.max(0, ...places) - (places.at(-1) ?? 0),
      lines: wins("whiteboards"),
      dice: wins("battle-dice"),
      tries: tries.length,
    };
  });
}

type Deed = keyof ReturnType<typeof deedsOf>[number];

/** A team that did more of one of these than any other is praised for that. */
const RECORDS: Deed[] = ["final", "questions", "disks", "speed", "climb"];
const FEATS: Deed[] = ["final", "disks", "questions", "lines", "dice", "climb"];

function praiseFor(played: readonly PlayedRound[], teams: readonly string[]): Phrase[] {
  const all = deedsOf(played, teams);
  const given: Deed[] = [];
  const timesGiven = (deed: Deed) => given.filter((other) => other === deed).length;
  return all.map((own) => {
    const record = RECORDS.find(
      (deed) => own[deed] > 0 && all.every((other) => other === own || other[deed] < own[deed]),
    );
    if (record === "speed")
      return phrase("praise.quickest", { count: Math.ceil(0.001 / own.speed) });
    if (record) return phrase(`praise.most.${record}`, { count: own[record] });
    const [feat] = FEATS.filter((deed) => own[deed] > 0).toSorted(
      (a, b) => timesGiven(a) - timesGiven(b),
    );
    if (!feat) return phrase(own.tries > 0 ? "praise.tried" : "praise.stayed");
    given.push(feat);
    return phrase(`praise.some.${feat}`, { count: own[feat] });
  });
}

const PLACES_TOLD = 3;

/** Only the first three places are told, and none that would name a team as last. */
export function resultOf(played: readonly PlayedRound[], teams: readonly string[]) {
  const points = pointsAfter(played, teams);
  const final = played.at(-1);
  // A sudden death scores nothing, but puts its winner first in the final.
  const isFirst = (team: string) => final?.game.seats[seatOf(final, team)]?.place === 1;
  const places = placesBy(teams.map((team, at) => (points[at] ?? 0) + (isFirst(team) ? 0.5 : 0)));
  const praise = praiseFor(played, teams);
  return teams.map((team, at) => {
    const [own = 0, place = 0] = [points[at], places[at]];
    const isTold = place === 1 || (place <= PLACES_TOLD && place < Math.max(...places));
    return { team, points: own, place: isTold && own > 0 ? place : null, praise: praise[at] ?? "" };
  });
}
