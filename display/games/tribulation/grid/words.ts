// Lines, sums, handicaps and seats, as every screen of Tribulation reads and writes them.
import { html } from "lit";
import { cellName, stepsOf, stepText, TABLES, working } from "../../../../host/protocol/index.ts";
import type { Edition, Corner, Handicap } from "../../../../host/protocol/index.ts";
import { written, say } from "../../../../host/words/page.ts";

/** Such as `B3–B5`. */
export function lineName(edition: Edition, cells: readonly number[]): string {
  return `${cellName(edition, Math.min(...cells))}–${cellName(edition, Math.max(...cells))}`;
}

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

/** Such as `5 × 7 = 35, then 35 − 3 = 32`, for each line. */
export const equations = (lines: readonly { sum: string }[]): string =>
  lines.map(({ sum }) => say(working(sum))).join(". ");

/** A sum's steps, each under the one before. */
export const stacked = (sum: string) =>
  html`<span style="display: inline-grid; vertical-align: middle; white-space: nowrap"
    >${stepsOf(sum).map((step) => html`<span>${written(stepText(step))} </span>`)}</span
  >`;

const DISK_LOOK =
  "padding: 0 0.4em; border-radius: 1em; background: var(--disk); color: var(--light-ink)";

/** A table's multiples, with the disk in its place among them. */
export function multiples(table: number, disk: number) {
  const all = [1, ...TABLES].map((times) => times * table);
  const below = all.filter((each) => each < disk);
  const above = all.filter((each) => each > disk);
  return html`<span class="multiples" style="word-spacing: 0.4em"
    >${below.join(" ")} <b style=${DISK_LOOK}>${disk}</b> ${above.join(" ")}</span
  >`;
}
