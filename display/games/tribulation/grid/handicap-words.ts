import type { Handicap } from "../../../../host/protocol/index.ts";

/** A few words for each part of a handicap; none for a seat without one. */
export function handicapWords({ wrongSide, lines, corner, bannedDigit }: Handicap): string[] {
  const words = [];
  if (wrongSide) words.push("upside down");
  if (lines > 1) words.push(`${lines} lines`);
  if (corner !== null) words.push(`${corner} 6×6`);
  if (bannedDigit !== null) words.push(`no ${bannedDigit}s`);
  return words;
}
