import { range, spokenList } from "../lists.ts";
import { refuse } from "../refusal.ts";
import { folded, roleOf, type Role } from "./headings.ts";
import { couldBeName, headsOtherColumns, isLabel, isTitle, nameIn } from "./not-names.ts";
import { MAX_NAME_LENGTH, MAX_PUPILS } from "./school-class.ts";

/** Tidied cells. Empty rows are kept, so that messages can give a row's number. */
export type Rows = readonly (readonly string[])[];
export const NAME_ORDERS = ["first-last", "last-first"] as const;
export type NameOrder = (typeof NAME_ORDERS)[number];

export interface NameList {
  names: string[];
  /** What was read and what was left out, for the teacher to check. */
  notes: string[];
}

const filled = (row: readonly string[]) => row.filter((cell) => cell !== "");

/** The row that best names the columns: a title such as "Students" loses to the real headings. */
export function findHeadings(rows: Rows): { row: number; score: number } | null {
  const top = rows.flatMap((cells, row) => (cells.some(Boolean) ? [{ cells, row }] : []));
  const firstName = top.findIndex(({ cells }) => !isTitle(cells.find(Boolean) ?? ""));
  const scored = top.slice(0, 30).map(({ cells, row }, place) => {
    const roles = new Set(cells.flatMap((cell) => roleOf(cell) ?? [])).size;
    const words = cells.filter((cell) => /\p{L}/u.test(cell) && !cell.includes("@")).length;
    // A lone "Child" far down a list is somebody's name, and must not hide those above it.
    const stray = words === 1 && firstName >= 0 && place > firstName + 1;
    return { row, score: roles === 0 || stray ? 0 : roles * 2 + Math.min(words - 1, 1) };
  });
  const best = scored.toSorted((a, b) => b.score - a.score)[0];
  return best && best.score > 0 ? best : null;
}

const SUFFIX = /^(?:jr|sr|ii|iii|iv)\.?$/i;

/** "De Morgan, Augustus" becomes "Augustus De Morgan". */
function turnedRound(name: string): string {
  const parts = filled(name.split(/ ?, ?/));
  const [last, ...rest] = parts.filter((part) => !SUFFIX.test(part));
  return [...rest, last ?? "", ...parts.filter((part) => SUFFIX.test(part))].join(" ").trim();
}

function joined(first: string, last: string): string {
  // Chinese, Japanese and Korean names put the family first, with no space.
  if (first && last && /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]+$/u.test(first + last))
    return last + first;
  return filled([first, last]).join(" ");
}

function nameUnder(roles: (Role | null)[], cells: readonly string[]): string {
  const has = (role: Role) => roles.includes(role);
  const cell = (role: Role) => nameIn(cells[roles.indexOf(role)] ?? "");
  const holds = (whole: string, part: string) =>
    part !== "" && whole !== part && ` ${whole.replace(",", " ")} `.includes(` ${part} `);
  const given = cell("preferred") || cell("first");
  const family = filled([cell("last"), cell("second-last")]).join(" ");
  const [bare, full] = [cell("bare"), cell("full")];

  if (has("last") && (has("first") || has("preferred")) && (given || family))
    return holds(given, family) ? given : joined(given, family);
  if (has("last") && bare) return holds(bare, family) ? turnedRound(bare) : joined(bare, family);
  if (has("first") && bare)
    return holds(bare, cell("first")) ? turnedRound(bare) : joined(given, bare);
  // "Student" may head a column of numbers, with the names under "Name".
  return turnedRound([full, bare].find(couldBeName) ?? "") || joined(given, family);
}

interface Found {
  row: number;
  name: string;
}

function underHeadings(rows: Rows, top: number, notes: string[]): Found[] {
  const headings = rows[top] ?? [];
  const roles = headings.map(roleOf);
  const used = headings.filter((_, column) => roles[column]);
  const dropped = filled(headings).length - used.length;
  notes.push(
    `Names were read from ${spokenList(used.map((heading) => `"${heading}"`))}.` +
      (dropped > 0 ? " The other columns are not kept." : ""),
  );
  const above = rows.slice(0, top).flatMap(filled).join(" ");
  if (above) notes.push(`"${above.slice(0, 60)}" was taken for a title.`);
  const width = headings.findLastIndex(Boolean) + 1;
  return rows.flatMap((cells, row) => {
    if (row <= top || folded(cells.join()) === folded(headings.join())) return [];
    if (roles.filter(Boolean).length === 1 && roles[0] && width > 1) {
      if (filled(cells).length > width && couldBeName(cells[1] ?? ""))
        refuse(
          "ambiguous",
          `Row ${row + 1} has more cells than there are headings, so "${cells[0]}" may be half a name. Put quotes round names that hold a comma.`,
        );
    }
    const whole = filled(cells).length === 1 ? filled(cells).join() : "";
    return [{ row, name: isLabel(whole) ? whole : nameUnder(roles, cells) }];
  });
}

function withoutHeadings(rows: Rows, order: NameOrder | undefined, notes: string[]): Found[] {
  const lines = rows.flatMap((cells, row) => (cells.some(Boolean) ? [{ cells, row }] : []));
  const headed = lines.find(({ cells }) => headsOtherColumns(cells));
  if (headed)
    refuse(
      "no-names",
      `None of the headings in row ${headed.row + 1} is known to mean a name. Head that column "Name".`,
    );
  const titles = lines.findIndex(({ cells }) => !isTitle(cells.find(Boolean) ?? ""));
  const body = lines.slice(Math.max(titles, 0));
  for (const { cells } of lines.slice(0, Math.max(titles, 0)))
    notes.push(`"${filled(cells).join(" ").slice(0, 60)}" was taken for a title.`);

  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = range(0, width - 1).filter((column) => {
    const names = body.map(({ cells }) => nameIn(cells[column] ?? "")).filter(couldBeName);
    return names.length * 2 >= body.length;
  });
  const [left, right, third] = columns;
  const [only] = body;
  if (only && body.length === 1 && third !== undefined)
    return only.cells.map((cell) => ({ row: only.row, name: turnedRound(nameIn(cell)) }));

  const sample = spokenList(columns.slice(0, 4).map((column) => `"${only?.cells[column] ?? ""}"`));
  if (third !== undefined)
    refuse(
      "ambiguous",
      `No heading says which columns hold the names (${sample}). Head them "First name" and "Last name", or "Name".`,
    );
  if (right !== undefined && !order)
    refuse(
      "name-order",
      `No heading says which of ${sample} is the first name. Head the columns "First name" and "Last name", or choose the order.`,
    );
  return body.map(({ cells, row }) => {
    const line = filled(cells).join(" ");
    if (isLabel(line)) return { row, name: line };
    const one = nameIn((left === undefined ? undefined : cells[left]) || line);
    if (right === undefined) return { row, name: turnedRound(one) };
    const other = nameIn(cells[right] ?? "");
    return { row, name: order === "first-last" ? joined(one, other) : joined(other, one) };
  });
}

/** The pupils' names in a table, in its order, and nothing else from it. */
export function namesIn(rows: Rows, order?: NameOrder): NameList {
  const notes: string[] = [];
  const headings = findHeadings(rows);
  const found = headings
    ? underHeadings(rows, headings.row, notes)
    : withoutHeadings(rows, order, notes);

  const names = found.flatMap(({ row, name }) => {
    if (name.length > MAX_NAME_LENGTH)
      refuse(
        "name-too-long",
        `Row ${row + 1} ("${name.slice(0, 30)}…") is over ${MAX_NAME_LENGTH} characters, too long for a name. Put one name on each line.`,
      );
    if (name.includes("\ufffd"))
      refuse("encoding", `Row ${row + 1} ("${name}") has lost a letter. Export it again as UTF-8.`);
    if (/[\p{L}\p{N}]/u.test(name) && !/^[\d .,/-]+$/.test(name) && !isLabel(name)) return [name];
    if (rows[row]?.some(Boolean))
      notes.push(`Row ${row + 1} was left out: ${name ? `"${name}" is not a pupil` : "no name"}.`);
    return [];
  });
  if (names.length === 0)
    refuse("no-names", 'No names were found. Put one on each line, or head their column "Name".');
  if (names.length > MAX_PUPILS)
    refuse("too-many-pupils", `The list has ${names.length} names; a class holds ${MAX_PUPILS}.`);
  const twice = new Set(names.filter((name, place) => names.indexOf(name) !== place));
  for (const name of twice) notes.push(`"${name}" appears more than once; each is kept.`);
  return { names, notes: notes.slice(0, 20) };
}
