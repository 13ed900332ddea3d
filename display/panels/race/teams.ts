// The teams of a race, as every screen names and places them.
import type { Placing, TeamScore } from "../../../host/protocol/index.ts";
import { locale, phrase, say } from "../../../host/words/page.ts";

export interface Teams {
  seats: TeamScore[];
}

export function namesOf(view: Teams, ...seats: number[]): string {
  const nameOf = (seat: number) => view.seats.find((other) => other.seat === seat)?.name;
  return say("words.verbatim", {
    text: seats.map((seat) => nameOf(seat) ?? phrase("stage.somebody")),
  });
}

/** The number that gives a seat its colour, shape and sound. A seat that is not shown is a child's. */
export const teamAt = (view: Teams, seat: number): number =>
  view.seats.find((other) => other.seat === seat)?.team ?? seat;

export const ordinal = (place: number): string => say("stage.ordinal", { place });

/** A gap behind the first press, with no more figures than were measured. */
export function gapWords({ gapMs, precisionMs }: Placing): string {
  if (precisionMs > 1) return `+${Math.round(gapMs)} ±${Math.ceil(precisionMs)} ms`;
  const known = Math.floor(-Math.log10(precisionMs));
  const decimals = Math.min(known, gapMs < 0.1 ? 3 : gapMs < 1 ? 2 : gapMs < 10 ? 1 : 0);
  const step = 10 ** -decimals;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const figure = Math.max(gapMs, step).toLocaleString(locale(), digits);
  return `${gapMs < step ? "<" : "+"}${figure} ms`;
}
