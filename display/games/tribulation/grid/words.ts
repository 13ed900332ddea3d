// Lines, sums, handicaps and seats, as every screen of Tribulation reads and writes them.
import { cellName, signed } from "../../../../host/protocol/index.ts";
import type {
  Edition,
  Corner,
  Handicap,
  Placing,
  TribulationView,
} from "../../../../host/protocol/index.ts";
import { written, say, phrase, locale } from "../../../../host/words/page.ts";

/** Such as `B3–B5`. */
export function lineName(edition: Edition, cells: readonly number[]): string {
  return `${cellName(edition, Math.min(...cells))}–${cellName(edition, Math.max(...cells))}`;
}

/** `5×7−3` as `5 × 7 − 3`, which is easier to read across a room. `(−3)` keeps its sign. */
export const spaced = (sum: string): string =>
  written(sum.replace(/([\d)])\s*([×+−])\s*/g, "$1 $2 "));

/** The one of `lines` whose two ends were pointed at, and no cell outside it, in reading order. */
export function wholeLine(
  pointed: readonly number[],
  lines: readonly (readonly number[])[],
): number[] | null {
  const line = lines.find(
    (cells) =>
      pointed.every((cell) => cells.includes(cell)) &&
      pointed.includes(Math.min(...cells)) &&
      pointed.includes(Math.max(...cells)),
  );
  return line ? [...line].sort((a, b) => a - b) : null;
}

/** Such as `top-left 6×6`. */
export const cornerWords = ({ size }: Edition, corner: Corner): string =>
  say(`stage.handicap.${corner}`, { side: size - 1 });

/** A few words for each part of a handicap; none for a seat without one. */
export function handicapWords(
  edition: Edition,
  { wrongSide, lines, corner, bannedDigit, waitSeconds }: Handicap,
): string[] {
  const words = [];
  if (wrongSide) words.push(say("stage.handicap.wrong-side"));
  if (lines > 1) words.push(say("stage.handicap.lines", { lines }));
  if (corner !== null) words.push(cornerWords(edition, corner));
  if (bannedDigit !== null) words.push(say("stage.handicap.banned", { digit: bannedDigit }));
  if (waitSeconds) words.push(say("stage.handicap.waits", { seconds: waitSeconds }));
  return words;
}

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
