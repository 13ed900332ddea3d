// Who speaks for a seat, and who spoke. A change of speakers never moves an answer already given.
import type { Answer, Side } from "./record.ts";

/** The `turn` of an answer that was given while none of the seat's pupils was here. */
export const NOBODY = -1;

export const EMPTY_SIDE: Side = { pupils: [] };

const rotated = (pupils: string[], by: number): string[] => {
  const at = ((by % pupils.length) + pupils.length) % pupils.length;
  return [...pupils.slice(at), ...pupils.slice(0, at)];
};

/** Those who play on a side at that turn, with its speaker first. */
export function speakersAt({ pupils, rota }: Side, turn: number): string[] {
  return rota ? rotated(rota.next, turn - rota.from) : rotated(pupils, turn);
}

/** Who gave each of a seat's answers. It is empty where nobody did. */
export function speakersOf(side: Side, seat: number, answers: readonly Answer[]): string[] {
  return answers
    .filter((answer) => answer.seat === seat)
    .map(({ turn }, nth) => side.rota?.spoken[nth] ?? speakersAt(side, turn)[0] ?? "");
}

/** From `turn` on, `next` speak in that order. `spoken` gave the side's answers so far. */
export function withSpeakers(
  side: Side,
  { spoken, turn, next }: { spoken: string[]; turn: number; next: string[] },
): Side {
  // A team says where an absent pupil belongs; any other side must remember.
  const kept = side.team === undefined ? side.pupils : [];
  const pupils = [...new Set([...kept, ...spoken.filter(Boolean), ...next])];
  return { ...side, pupils, rota: { spoken, from: turn, next } };
}

/** Gives each answer the `turn` at which its side's `pupils` has the pupil who gave it. */
export function credited(sides: readonly Side[], answers: Answer[]): Answer[] {
  const bySeat = sides.map((side, seat) => side.rota && speakersOf(side, seat, answers));
  return answers.map((answer) => {
    const pupil = bySeat[answer.seat]?.shift();
    if (pupil === undefined) return answer;
    const turn = pupil ? sides[answer.seat]?.pupils.indexOf(pupil) : undefined;
    return { ...answer, turn: turn ?? NOBODY };
  });
}
