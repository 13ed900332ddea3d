// Which rows of a block are pupils, and what each is called.
import type { NameOrder } from "../../protocol/class-lists.ts";
import { phrase } from "../../rules/phrase.ts";
import { columnsOf, type Block, type Sample } from "./columns.ts";
import { aboutRow, ask, byPlace, kept, namesUnder, type Found, type IsRecord } from "./found.ts";
import { halvesOf, isProperName, isTitle, isWholeName, namesOnLine } from "./shapes.ts";
import { turnedRound } from "./shapes.ts";
import { most } from "./sheet.ts";
import type { Table } from "./tables.ts";
import { hasHonorific, isAdult, isCount, isGone, isLabel, isPupilRole } from "./vocabulary.ts";
import { isStaff, kindOf, mentionsAdult, namesPupils } from "./vocabulary.ts";

/** What the list itself says of a row: how it is shown, its role and its status. */
function byColumns(found: Found[], { heading }: Table, block: Block, sample: Sample): void {
  const names = columnsOf(block);
  const others = sample.columns.filter((column) => !names.includes(column));
  const roles = others.filter(
    (column) =>
      heading?.kinds[column] === "role" ||
      (!heading?.kinds[column] &&
        sample.holdsRoles(column) &&
        sample.cells(column).some(isPupilRole)),
  );
  const unknown = others.filter((column) => !heading?.kinds[column]).slice(0, 12);
  const statuses = others.filter((column) => heading?.kinds[column] === "status");
  const margin = others
    .filter((at) => at === Math.min(...names) - 1 || !heading?.cells[at])
    .slice(0, 4);
  const usual = (column: number, role: string) =>
    most(sample.cells(column), (cell) => cell === role);
  for (const one of found) {
    const { cells, looks, hidden } = one.line;
    const said = (columns: number[]) => columns.flatMap((column) => cells[column] || []);
    const role = said(roles).flatMap((cell) => cell.split(/ ?[,;] ?/));
    if (hidden) one.leftOut = "hidden";
    else if (names.every((at) => !cells[at] || looks[at] === "crossed")) one.leftOut = "crossed";
    else if (said(statuses).some(isGone)) one.leftOut = "gone";
    else if (role.some(isPupilRole)) continue;
    else if (
      role.some(mentionsAdult) ||
      said(margin).some((cell) => cell.length > 2 && isStaff(cell))
    )
      one.leftOut = "adult";
    else if (roles.some((at) => cells[at] && !usual(at, cells[at]))) {
      one.cut = role.join(", ");
      ask(one, null, "ambiguous.role");
    } else if (said(unknown).some(isStaff)) {
      one.cut = said(unknown).filter(isStaff).join(", ");
      ask(one, "adult", "ambiguous.role");
    }
  }
}

/** A line pasted from a page, such as "No. Name Gender DOB". */
function isRunOfHeadings(text: string): boolean {
  const kinds = text.split(" ").map(kindOf);
  return kinds.some(namesPupils) && kinds.filter(Boolean).length > 1 && most(kinds, Boolean, 0.49);
}

function isNoName({ name, line }: Found): boolean {
  if (!/[\p{L}\p{N}]/u.test(name) || /^[\d .,:%/-]+$/.test(name)) return true;
  return (
    isLabel(name) ||
    isRunOfHeadings(name) ||
    (line.filled.length === 1 && isLabel(line.filled.join()))
  );
}

/** "Boys: 12" and "Teacher: Mr Klein" name no pupil, but "Red team: Ada, Alan" does. */
function namesNobody(key: string, value: string): boolean {
  if (/\p{L}{2}/u.test(value))
    return (
      (isTitle(key) || mentionsAdult(key)) &&
      namesOnLine(value).length === 1 &&
      !value.includes(",")
    );
  return !value || isTitle(key) || !key.includes(" ") || !isProperName(key);
}

/** Totals, titles and adults, by their words and their punctuation. */
function byWords(found: Found[], isRecord: IsRecord): void {
  const titled = most(found, ({ name }) => hasHonorific(name) || name.startsWith("Master "));
  /** Under "Staff", until a gap or another heading. */
  let adults: { sure: boolean; count: number } | null = null;
  let pupils = 0;
  for (const one of kept(found)) {
    const { name, line, cut } = one;
    const [, key, value = ""] = /^([^:：]*?) ?[:：] ?(.*)$/.exec(name) ?? [];
    if (line.afterGap && adults?.count) adults = null;

    if (line.filled.length === 1 && !value && isAdult(name)) {
      adults = { sure: pupils > 0 && (line.afterGap || key !== undefined), count: 0 };
      one.leftOut = "label";
    } else if (isNoName(one)) {
      one.leftOut = "label";
      if (/\p{L}/u.test(name)) adults = null;
    } else if (key !== undefined) {
      if (namesNobody(key, value)) one.leftOut = "label";
      else ask(one, "label");
      adults = null;
    } else if (!isRecord(one) && !one.paired && (isTitle(name) || isCount(name))) {
      const surname =
        /^\p{Lu}\p{Ll}+ (?:List|Form|Grade|Room)$/u.test(name) && !isTitle(name.replace(/ .*/, ""));
      if (surname || (pupils > 0 && !/\d/.test(name))) ask(one, surname ? null : "label");
      else one.leftOut = pupils === 0 ? "title" : "label";
      adults = null;
    } else if ((!titled && hasHonorific(name)) || mentionsAdult(cut)) one.leftOut = "adult";
    else if (adults) {
      adults.count += 1;
      if (adults.sure) one.leftOut = "adult";
      else ask(one, "adult");
    } else if (cut) ask(one, isGone(cut) ? "gone" : null, "ambiguous.remark");
    if (!one.leftOut) pupils += 1;
  }
}

/** The columns that give every pupil something of their own: a number, an id, a birth date. */
function recordColumns(block: Block, sample: Sample): number[] {
  return sample.columns.filter((column) => {
    const cells = sample.cells(column);
    if (columnsOf(block).includes(column) || cells.length * 2 <= sample.lines.length) return false;
    const steps = cells.slice(1).map((cell, at) => parseInt(cell) - parseInt(cells[at] ?? ""));
    const inTurn = sample.counts(column) && most(steps, (step) => step === 1, 0.49);
    return inTurn || most(cells, (cell) => /@|(?:\d\D?){4}/.test(cell));
  });
}

/** Turns "Last, First" round, and parts two children who share a line. */
function parted(found: Found[], table: Table, order?: NameOrder): Found[] {
  const rows = kept(found);
  const commas = rows.map(({ name }) => halvesOf(name)).filter((halves) => halves.length > 1);
  const couldBeTwo = (halves: string[]) =>
    halves.every(isWholeName) && !/^\p{Ll}/u.test(halves[0] ?? "");
  const turned =
    order === "last-first" ||
    (table.heading !== null &&
      (table.heading.filled.length > 1 || /[,y] /.test(table.heading.filled.join()))) ||
    (commas.length * 2 > rows.length && !commas.every(couldBeTwo));
  const firstNames = most(rows, ({ name }) => !isWholeName(name));
  return found.flatMap((one) => {
    if (one.paired || (one.leftOut && one.leftOut !== "hidden")) return [one];
    const halves = halvesOf(one.name);
    let names = namesOnLine(one.name);
    const either =
      names.length === 1 && halves.length === 2 && !turned && (firstNames || couldBeTwo(halves));
    if (either) names = halves;
    if (names.length > 1 && !one.leftOut) {
      const values = { row: one.line.row, name: one.name };
      one.doubt ??= either
        ? { about: "order", why: phrase("name-order.comma", values) }
        : aboutRow("ambiguous.several", one);
      if (either && order) delete one.doubt;
    }
    return names.map((name) => ({ ...one, name: turnedRound(name) }));
  });
}

/** Everything that a block's columns hold below the headings, each judged a pupil or not. */
export function judged(table: Table, block: Block, sample: Sample, order?: NameOrder): Found[] {
  const found = namesUnder(block, table.body).filter(({ name }) => name !== "");
  const records = recordColumns(block, sample);
  const marked = most(found, ({ mark }) => mark, 0.49);
  const isRecord = ({ line, mark }: Found) =>
    (marked && mark !== "") || records.some((column) => /[\d@]/.test(line.cells[column] ?? ""));
  byColumns(found, table, block, sample);
  byWords(found, isRecord);
  byPlace(found, table, isRecord, marked || records.some(sample.counts));

  // A comma that no quotes guard pushes the rest of its row along.
  const width = (table.heading?.cells.findLastIndex(Boolean) ?? 0) + 1;
  if (width > 1 && block.whole?.[0] === 0)
    for (const one of kept(found))
      if (one.line.filled.length > width && isProperName(one.line.cells[1] ?? ""))
        ask(one, null, "ambiguous.extra-cells");
  return parted(found, table, order);
}
