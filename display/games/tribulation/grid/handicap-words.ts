import type { Corner, Edition, Handicap } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";

/** Such as `top-left 6×6`. */
export const cornerWords = ({ size }: Edition, corner: Corner): string =>
  say(`stage.handicap.${corner}`, { side: size - 1 });

/** A few words for each part of a handicap; none for a seat without one. */
export function handicapWords(
  edition: Edition,
  { wrongSide, lines, corner, bannedDigit }: Handicap,
): string[] {
  const words = [];
  if (wrongSide) words.push(say("stage.handicap.wrong-side"));
  if (lines > 1) words.push(say("stage.handicap.lines", { lines }));
  if (corner !== null) words.push(cornerWords(edition, corner));
  if (bannedDigit !== null) words.push(say("stage.handicap.banned", { digit: bannedDigit }));
  return words;
}
