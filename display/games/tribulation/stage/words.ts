import type { Placing, TribulationView } from "../../../../host/protocol/index.ts";

const list = new Intl.ListFormat("en-GB");

/** Each name is set apart, so that one written from right to left cannot reorder a sentence. */
export function namesOf(view: TribulationView, ...seats: number[]): string {
  const names = seats.map((seat) => view.seats.find((other) => other.seat === seat)?.name);
  return list.format(names.map((name) => `\u2068${name ?? "Somebody"}\u2069`));
}

export const ordinal = (place: number): string =>
  `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;

/** A gap behind the first press, with no more figures than were measured. */
export function gapWords({ gapMs, precisionMs }: Placing): string {
  if (precisionMs > 1) return `+${Math.round(gapMs)} ±${Math.ceil(precisionMs)} ms`;
  const known = Math.floor(-Math.log10(precisionMs));
  const decimals = Math.min(known, gapMs < 0.1 ? 3 : gapMs < 1 ? 2 : gapMs < 10 ? 1 : 0);
  const step = 10 ** -decimals;
  return gapMs < step ? `<${step.toFixed(decimals)} ms` : `+${gapMs.toFixed(decimals)} ms`;
}
