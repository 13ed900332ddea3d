// Lines, sums, handicaps and seats, as every screen of Tribulation reads and writes them.
import { cellName, signed } from "../../../../host/protocol/index.ts";
import type { Edition, Corner, Handicap } from "../../../../host/protocol/index.ts";
import { written, say } from "../../../../host/words/page.ts";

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

/** Such as `5 × 7 − 3 = 32`. */
export const equations = (lines: readonly { sum: string }[], disk: number): string =>
  [...lines.map(({ sum }) => spaced(sum)), signed(disk)].join(" = ");
