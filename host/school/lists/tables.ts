import { couldBeName, isProperName, isTitle, isWholeName } from "./shapes.ts";
import { most, type SheetLine } from "./sheet.ts";
import { folded, isAlsoName, isPupilRole, mentionsAdult, namesPupils } from "./vocabulary.ts";
import type { Kind } from "./vocabulary.ts";

// Finds the rows of headings in a sheet, and so its tables.

export interface Table {
  /** Titles, and whatever else stands over the headings. */
  above: SheetLine[];
  heading: SheetLine | null;
  /** The heading row might instead be a pupil's. */
  guessed: boolean;
  body: SheetLine[];
}

const SEARCHED = 30;
const known = ({ kinds }: SheetLine) => kinds.filter((kind) => kind && kind !== "adult").length;
const pattern = ({ cells }: SheetLine) => cells.flatMap((cell, at) => (cell ? [at] : [])).join();
const isData = (cell: string) => cell !== "" && !couldBeName(cell);
const opensWithTitle = ({ filled: [first = ""] }: SheetLine) =>
  isTitle(first) || mentionsAdult(first);

/** How well a row names the columns: a title such as "Students" loses to the real headings. */
function headingScore(line: SheetLine, above: SheetLine[], below: SheetLine[]): number {
  const named = line.cells.filter((_, at) => namesPupils(line.kinds[at]));
  if (named.length === 0) return 0;
  const words = line.filled.filter((cell) => /\p{L}/u.test(cell) && !cell.includes("@")).length;
  if (known(line) === 1) {
    // A "Child" or a "Student" down among rows like its own is a name or a role.
    const others = above.filter((one) => !opensWithTitle(one));
    const alike = others.filter((one) => words === 1 || pattern(one) === pattern(line));
    const again = alike.length > 0 && below.some((one) => sameHeadings(one, line));
    if (again || named.every(isAlsoName) || alike.length > (words === 1 ? 1 : 0)) return 0;
  }
  if (named.every(isPupilRole) && line.filled.some((cell) => cell.includes("@"))) return 0;
  const kinds = new Set(line.kinds.filter(namesPupils)).size;
  return kinds * 4 + (words > 1 ? 2 : 0) + (known(line) > named.length ? 1 : 0);
}

export function findHeadings(lines: readonly SheetLine[]) {
  const top = lines.slice(0, SEARCHED);
  const [best] = top
    .map((line, at) => ({ line, score: headingScore(line, top.slice(0, at), top.slice(at + 1)) }))
    .sort((a, b) => b.score - a.score);
  return best && best.score > 0 ? best : null;
}

/** Headings in any language: words at the top of columns of numbers, dates or codes. */
function headingsByShape(lines: readonly SheetLine[]): { line: SheetLine; sure: boolean } | null {
  for (const [at, line] of lines.slice(0, SEARCHED).entries()) {
    const below = lines.slice(at + 1, at + 1 + SEARCHED);
    const [next] = below;
    if (!next || line.filled.length < 2) continue;
    if (known(next) >= 2 && !next.filled.some((cell) => /[\d@]/.test(cell))) continue;
    const under = (column: number) => below.map(({ cells }) => cells[column] ?? "").filter(Boolean);
    const overData = line.cells.filter(
      (cell, column) =>
        (couldBeName(cell) || line.kinds[column]) &&
        isData(next.cells[column] ?? "") &&
        most(under(column), isData, 0.7),
    ).length;
    const likeData = line.filled.filter((cell) => /[\d@]/.test(cell)).length;
    if (known(line) >= 2 && (overData > 0 || likeData === 0)) return { line, sure: true };
    if (overData === 0 || likeData >= overData + known(line)) {
      if (opensWithTitle(line)) continue;
      return null;
    }
    const unlikeNames = line.cells.some(
      (cell, column) =>
        most(under(column), (name) => isProperName(name) && isWholeName(name)) &&
        !(isProperName(cell) && isWholeName(cell)),
    );
    return { line, sure: overData > 1 || unlikeNames || known(line) > 0 };
  }
  return null;
}

/**
 * Headings on two rows. The upper fills the gaps in the lower, and says whose columns they are:
 * "First name" under "Parent" is not a pupil's.
 */
function withUpperRow(line: SheetLine, upper: SheetLine | undefined): SheetLine {
  if (!upper || upper.row !== line.row - 1) return line;
  const kinds = line.kinds.filter(namesPupils);
  const overPupils = upper.kinds.some(namesPupils) && upper.filled.length > 1;
  if (!overPupils && new Set(kinds).size === kinds.length) return line;
  const merged = { ...line, cells: [...line.cells], kinds: [...line.kinds] };
  let owner: Kind | null = null;
  for (let at = 0; at < Math.max(line.cells.length, upper.cells.length); at++) {
    if (upper.cells[at]) owner = upper.kinds[at] ?? null;
    if (line.cells[at]) merged.kinds[at] = owner === "adult" ? owner : (line.kinds[at] ?? null);
    else [merged.cells[at], merged.kinds[at]] = [upper.cells[at] ?? "", upper.kinds[at] ?? null];
  }
  return merged.kinds.some(namesPupils) ? merged : line;
}

export const sameHeadings = (one: SheetLine, other: SheetLine): boolean =>
  folded(one.cells.join()) === folded(other.cells.join());

/** A page's headings again, or those of another table further down. */
function startsTable(line: SheetLine, heading: SheetLine): boolean {
  const headings = line.kinds.filter(Boolean).length;
  if (headings === 0) return false;
  if (sameHeadings(line, heading)) return true;
  const plain = !line.filled.some((cell) => /[\d@]/.test(cell));
  // In a pupil's row, "Student" may be a role and "Mother" a contact, but neither is under "Name".
  const overNames = heading.kinds.every(
    (kind, at) => !namesPupils(kind) || !line.cells[at] || line.kinds[at],
  );
  return (
    plain && headings >= 2 && (overNames || (line.afterGap && headings * 2 > line.filled.length))
  );
}

/** The tables of a sheet, from the top. One with no headings is a single table. */
export function tablesIn(lines: readonly SheetLine[]): Table[] {
  const seen = lines.filter(({ hidden }) => !hidden);
  const byWords = findHeadings(seen);
  const byShape = headingsByShape(seen);
  // A lone "Pupils" may be the title over headings that are not known.
  const titled =
    byWords?.line.filled.length === 1 && byShape && byShape.line.row > byWords.line.row;
  const found = byWords && !titled ? { line: byWords.line, sure: true } : byShape;
  if (!found) return [{ above: [], heading: null, guessed: false, body: [...lines] }];

  // The best headings may belong to a later table, which must not make titles of the first.
  const isHeadings = (line: SheetLine) => line.kinds.some(namesPupils) && known(line) >= 2;
  const isEarlier = (at: number) => (seen[at + 2]?.row ?? Infinity) < found.line.row;
  const first = seen.find((line, at) => isEarlier(at) && isHeadings(line)) ?? found.line;
  const start = lines.indexOf(first);
  const heading = withUpperRow(first, lines[start - 1]);
  let table: Table = { above: lines.slice(0, start), heading, guessed: !found.sure, body: [] };
  const tables = [table];
  for (const line of lines.slice(start + 1)) {
    if (line.hidden || !startsTable(line, table.heading ?? first)) table.body.push(line);
    else {
      const title = table.body.at(-1);
      const titled = title?.afterGap && title.filled.length === 1 && first.filled.length > 1;
      const above = titled ? table.body.splice(-1) : [];
      const own = sameHeadings(line, first) ? { ...heading, row: line.row } : line;
      table = { above, heading: own, guessed: false, body: [] };
      tables.push(table);
    }
  }
  return tables;
}
