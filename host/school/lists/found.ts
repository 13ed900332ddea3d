// What stands in a list where a pupil's name might, and what is made of it.
import type { LeftOut, ListDoubt } from "../../protocol/class-lists.ts";
import { phrase } from "../../rules/phrase.ts";
import { columnsOf, holds, type Block } from "./columns.ts";
import { cleaned, isUnspaced, joined, type Cleaned } from "./shapes.ts";
import type { SheetLine } from "./sheet.ts";

/** One name, or something that stood where a name might. */
export interface Found extends Cleaned {
  line: SheetLine;
  /** It has both a first name and a surname, each in its own column. */
  paired: boolean;
  leftOut: LeftOut | null;
  doubt?: ListDoubt;
}

/** The names that a block's columns give, one for each line. */
export function namesUnder(block: Block, lines: readonly SheetLine[]): Found[] {
  const columns = new Map(
    columnsOf(block).map((at) => [at, cleaned(lines.map(({ cells }) => cells[at] ?? ""))]),
  );
  return lines.map((line, place) => {
    const cells = (wanted: number[] = []) => wanted.flatMap((at) => columns.get(at)?.[place] ?? []);
    const text = (wanted?: number[]) =>
      cells(wanted)
        .map(({ name }) => name)
        .filter((name) => /[^\s.–-]/.test(name))
        .join(" ");
    const given = text(block.preferred) || text(block.first);
    const family = text(block["preferred-last"]) || text(block.last);
    const spelledOut = !isUnspaced(given) && holds(given, family);
    const all = cells(columnsOf(block));
    return {
      line,
      name: text(block.whole) || (spelledOut ? given : joined(given, family)),
      mark: all.find(({ mark }) => mark)?.mark ?? "",
      cut: all.find(({ cut }) => cut)?.cut ?? "",
      paired: given !== "" && family !== "",
      leftOut: null,
    };
  });
}

export const aboutRow = (code: string, { line, name, cut }: Found): ListDoubt => ({
  about: "rows",
  why: phrase(code, { row: line.row, name, cut }),
});

/** Makes a guess, and says that it is one. */
export function ask(one: Found, leftOut: LeftOut | null, code = "ambiguous.pupil"): void {
  one.leftOut = leftOut;
  one.doubt ??= aboutRow(code, one);
}

export const kept = <One extends Pick<Found, "leftOut">>(found: One[]) =>
  found.filter(({ leftOut }) => !leftOut);

/** Whether a row has the number, the bullet, the id or the birth date that pupils' rows have. */
export type IsRecord = (one: Found) => boolean;
