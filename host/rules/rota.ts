// Who speaks for a seat, and who spoke. A change of speakers never moves an answer already given.
import type { Answer, Billing } from "./record.ts";

/** The `turn` of an answer that was given while none of the seat's pupils was here. */
export const NOBODY = -1;

const rotated = (pupils: string[], by: number): string[] => {
  const at = ((by % pupils.length) + pupils.length) % pupils.length;
  return [...pupils.slice(at), ...pupils.slice(0, at)];
};

/** Those who play in a seat at that turn, with its speaker first. */
export function speakersAt({ pupils, rotas }: Billing, seat: number, turn: number): string[] {
  const rota = rotas?.[seat];
  return rota ? rotated(rota.next, turn - rota.from) : rotated(pupils[seat] ?? [], turn);
}

/** Who gave each of a seat's answers. It is empty where nobody did. */
export function speakersOf(billing: Billing, seat: number, answers: readonly Answer[]): string[] {
  const spoken = billing.rotas?.[seat]?.spoken ?? [];
  return answers
    .filter((answer) => answer.seat === seat)
    .map(({ turn }, nth) => spoken[nth] ?? speakersAt(billing, seat, turn)[0] ?? "");
}

/** Sets one seat's entry in a list by seat, which may be too short for it. */
export function withSeat<Item>(list: readonly Item[], seat: number, item: Item, none: Item) {
  const length = Math.max(list.length, seat + 1);
  return Array.from({ length }, (_, at) => (at === seat ? item : (list[at] ?? none)));
}

/** From `turn` on, `next` speak in that order. `spoken` gave the seat's answers so far. */
export function withSpeakers(
  billing: Billing,
  seat: number,
  { spoken, turn, next }: { spoken: string[]; turn: number; next: string[] },
): Billing {
  // Only the class's team can say where an absent pupil belongs; any other seat must remember.
  const kept = billing.teams?.[seat] ? [] : (billing.pupils[seat] ?? []);
  const pupils = [...new Set([...kept, ...spoken.filter(Boolean), ...next])];
  return {
    ...billing,
    pupils: withSeat(billing.pupils, seat, pupils, []),
    rotas: withSeat(billing.rotas ?? [], seat, { spoken, from: turn, next }, null),
  };
}

/** Gives each answer the `turn` at which `billing.pupils` has the pupil who gave it. */
export function credited(billing: Billing, answers: Answer[]): Answer[] {
  if (!billing.rotas) return answers;
  const bySeat = billing.rotas.map((rota, seat) => rota && speakersOf(billing, seat, answers));
  return answers.map((answer) => {
    const pupil = bySeat[answer.seat]?.shift();
    if (pupil === undefined) return answer;
    const turn = pupil ? billing.pupils[answer.seat]?.indexOf(pupil) : undefined;
    return { ...answer, turn: turn ?? NOBODY };
  });
}
