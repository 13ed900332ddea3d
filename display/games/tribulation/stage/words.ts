import { signed } from "../../../../host/protocol/index.ts";
import type { Placing, TribulationView } from "../../../../host/protocol/index.ts";
import { phrase, say, locale } from "../../../../host/words/page.ts";
import { spaced } from "../grid/cells.ts";

export function namesOf(view: Pick<TribulationView, "seats">, ...seats: number[]): string {
  const nameOf = (seat: number) => view.seats.find((other) => other.seat === seat)?.name;
  return say("words.verbatim", {
    text: seats.map((seat) => nameOf(seat) ?? phrase("stage.somebody")),
  });
}

/** The number that gives a seat its colour, shape and sound. A seat that is not shown is a child's. */
export const teamAt = (view: Pick<TribulationView, "seats">, seat: number): number =>
  view.seats.find((other) => other.seat === seat)?.team ?? seat;

export const ordinal = (place: number): string => say("stage.ordinal", { place });

/** Such as `5 × 7 − 3 = 32`. */
export const equations = (lines: readonly { sum: string }[], disk: number): string =>
  [...lines.map(({ sum }) => spaced(sum)), signed(disk)].join(" = ");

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
