import type { Corner, Edition, Handicap } from "../../../../host/protocol/index.ts";

/** Such as `top-left 6×6`. */
export const cornerWords = ({ size }: Edition, corner: Corner): string =>
  `${corner} ${size - 1}×${size - 1}`;

/** A few words for each part of a handicap; none for a seat without one. */
export function handicapWords(
  edition: Edition,
  { wrongSide, lines, corner, bannedDigit }: Handicap,
): string[] {
  const words = [];
  if (wrongSide) words.push("upside down");
  if (lines > 1) words.push(`${lines} lines`);
  if (corner !== null) words.push(cornerWords(edition, corner));
  if (bannedDigit !== null) words.push(`no ${bannedDigit}s`);
  return words;
}
