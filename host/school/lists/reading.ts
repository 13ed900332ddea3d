// Reads one sheet: its tables, their columns and their rows, and then who is listed twice.
import type {
  ListChoices,
  ListColumn,
  ListDoubt,
  ListPreview,
} from "../../protocol/class-lists.ts";
import type { NameOrder, NamePart } from "../../protocol/class-lists.ts";
import { NAME_PARTS } from "../../protocol/school-views.ts";
import { MAX_NAME_LENGTH, MAX_PUPILS } from "../../rules/classes/school-class.ts";
import { phrase, type Phrase } from "../../rules/phrase.ts";
import { refuse } from "../../rules/refusal.ts";
import { chosenLayout, columnsOf, layoutOf, quoted, Sample, type Block } from "./columns.ts";
import { aboutRow, ask, kept, namesUnder, type Found } from "./found.ts";
import { judged } from "./rows.ts";
import { isProperName, isTitle, isWholeName, turnedRound } from "./shapes.ts";
import { letterOf, MAX_ROWS, most, tooManyRows, type SheetLine } from "./sheet.ts";
import { sameHeadings, tablesIn, type Table } from "./tables.ts";
import { mentionsAdult, namesPupils } from "./vocabulary.ts";

export interface Choices extends Omit<ListChoices, "columns" | "rows"> {
  columns?: Map<number, NamePart>;
  rows?: (row: number) => boolean;
}

export type Reading = Pick<ListPreview, "columns" | "entries" | "notes" | "doubts" | "isReport">;

interface Listed extends Found {
  table: Table;
  /** What tells this pupil from a namesake, by the heading of its column. */
  ids: Map<string, string>;
  group: string;
}

/** An id, an address or a birth date: by its heading, or by its shape where that is not known. */
function idColumns({ heading }: Table, sample: Sample): number[] {
  return sample.columns.filter((column) => {
    const [kind, cells] = [heading?.kinds[column], sample.cells(column)];
    if (new Set(cells).size < 2) return false;
    if (kind) return kind === "id" || kind === "address" || kind === "birth";
    const owners = new Map<string, string>();
    const [names] = sample.columns.filter(sample.holdsWords);
    return (
      most(cells, (cell) => /^\S*(?:@|(?:\d\D?){3})\S*$/.test(cell) && cell !== "100") &&
      sample.lines.every(({ cells: { [column]: id, [names ?? 0]: name = "" } }) => {
        if (id && !owners.has(id)) owners.set(id, name);
        return !id || owners.get(id) === name;
      })
    );
  });
}

/** One pupil on several rows counts once. Namesakes both count, where the list can tell. */
function markRepeats(pupils: Listed[]): void {
  const byName = new Map<string, Listed[]>();
  const byId = new Map<string, Listed>();
  const untold: Listed[] = [];
  for (const one of pupils) {
    const key = one.name.toLowerCase();
    const namesakes = byName.get(key) ?? [];
    const shared = (other: Listed) => [...one.ids].filter(([column]) => other.ids.has(column));
    const known = (other: Listed) => shared(other).filter(([column]) => !column.startsWith("?"));
    const same = (other: Listed) => {
      // Twins share a birthday and a family an address, so an id that differs outranks both.
      const ids = known(other).filter(([column]) => column.startsWith("id"));
      const told = ids.length > 0 ? ids : shared(other);
      return told.some(([column, id]) => other.ids.get(column) === id);
    };
    if (namesakes.slice(0, 20).some(same)) {
      one.leftOut = "repeat";
      continue;
    }
    const [twin] = namesakes;
    if (twin && known(twin).length === 0) untold.push(one);
    namesakes.push(one);
    byName.set(key, namesakes);
    const id = [...one.ids].filter(([column]) => column.startsWith("id")).join();
    if (id && byId.has(id)) one.doubt ??= aboutRow("ambiguous.same-id", one);
    byId.set(id, one);
  }
  const many =
    new Set(untold.map(({ name }) => name)).size > 1 && untold.length * 4 > pupils.length;
  for (const one of untold) {
    const { heading } = one.table;
    // Two Sams are common. One whole name twice in a table is more often one child.
    const exported = heading && heading.filled.length > 2 && !heading.kinds.includes("serial");
    if (many || heading?.kinds.includes("adult") || (exported && isWholeName(one.name)))
      ask(one, "repeat", "ambiguous.repeat");
  }
}

/** What stands over a table's headings, in case she says that it is a pupil after all. */
function titlesOf(table: Table, block: Block): Found[] {
  const lines = [...table.above, ...(table.heading && table.guessed ? [table.heading] : [])];
  const titles = namesUnder(block, lines).filter(({ name }) => name !== "");
  const named = titles.filter(
    ({ name, line }) =>
      isProperName(name) &&
      isWholeName(name) &&
      !line.filled.some((cell) => isTitle(cell) || mentionsAdult(cell)),
  );
  for (const one of titles) {
    one.leftOut = "title";
    if (one.line === table.heading || (named.length > 2 && named.includes(one)))
      one.doubt = aboutRow("ambiguous.pupil", one);
    one.name = turnedRound(one.name);
  }
  return titles;
}

function listedIn(table: Table, blocks: Block[], sample: Sample, block: Block, order?: NameOrder) {
  const { heading } = table;
  // Side by side, a row's other cells may be about either child.
  const alone = blocks.length === 1;
  const ids = alone ? idColumns(table, sample).slice(0, 8) : [];
  const idName = (at: number) => `${heading?.kinds[at] ?? "?"} ${heading?.cells[at] ?? at}`;
  const group = alone ? (heading?.kinds.indexOf("group") ?? -1) : -1;
  const titles = block === blocks[0] ? titlesOf(table, block) : [];
  return [...titles, ...judged(table, block, sample, order)].map((one): Listed => {
    const { cells } = one.line;
    const own = ids.flatMap((at) =>
      cells[at] ? [[idName(at), cells[at].toLowerCase()] as const] : [],
    );
    return { ...one, table, ids: new Map(own), group: cells[group] ?? "" };
  });
}

const headsAdults = ({ filled }: SheetLine) =>
  filled.every((cell) => mentionsAdult(cell) && !/[:\d]./.test(cell));

/** A later table under other headings lists the same pupils again, or else who knows whom. */
function judgeLater(later: Listed[], earlier: Listed[], first: Table): void {
  const names = new Set(kept(earlier).map(({ name }) => name));
  for (const one of kept(later)) {
    const { heading, above } = one.table;
    if (above.some(headsAdults)) one.leftOut = "adult";
    else if (names.size === 0 || !heading || !first.heading || sameHeadings(heading, first.heading))
      continue;
    else if (names.has(one.name)) one.leftOut = "repeat";
    else one.doubt ??= aboutRow("ambiguous.pupil", one);
  }
}

function columnsShown({ heading }: Table, blocks: Block[], sample: Sample): ListColumn[] {
  return sample.columns.flatMap((column) => {
    const part = NAME_PARTS.find((one) => blocks.some((block) => block[one]?.includes(column)));
    if (!part && sample.names(column).length === 0) return [];
    const samples = sample.cells(column).slice(0, 3);
    return {
      letter: letterOf(column),
      heading: heading?.cells[column] ?? "",
      samples: samples.map((cell) => cell.slice(0, 40)),
      part: part ?? null,
    };
  });
}

function doubtsAboutNames(pupils: Listed[]): ListDoubt[] {
  const doubts = pupils.flatMap(({ name, line: { row } }): ListDoubt[] => {
    if (name.length > MAX_NAME_LENGTH) {
      const values = { row, start: name.slice(0, 30), most: MAX_NAME_LENGTH };
      return [{ about: "name", why: phrase("name-too-long.row", values) }];
    }
    // Excel writes ? for a letter that its code page lacks, and UTF-8 read twice gives Ã«.
    const lost = /\ufffd|\?\p{L}|\?\?|[ÃÄÅ][\u00a1-\u00bf]/u.test(name);
    return lost ? [{ about: "name", why: phrase("encoding.lost-letter", { row, name }) }] : [];
  });
  if (pupils.length === 0) doubts.push({ about: "columns", why: phrase("no-names.list") });
  if (pupils.length <= MAX_PUPILS) return doubts;
  const why = phrase("too-many-pupils.list", { count: pupils.length, most: MAX_PUPILS });
  return [{ about: "rows", why }, ...doubts];
}

const distinct = (texts: (string | null)[]) =>
  [...new Set(texts)].flatMap((text) => (text ? quoted(text) : []));

function notesOn(columns: ListColumn[], pupils: Listed[], listed: Listed[]): Phrase[] {
  const notes: Phrase[] = [];
  const note = (code: string, values: Phrase["values"]) => notes.push(phrase(code, values));
  const headings = distinct(columns.map(({ part, heading }) => part && heading));
  const width = pupils[0]?.table.heading?.filled.length ?? 0;
  const others = width > columns.filter(({ part }) => part).length;
  if (headings.length > 0) note("class-list.read-from", { headings, others });
  const groups = distinct(pupils.map(({ group }) => group));
  const count = groups.length;
  if (count > 1) note("class-list.groups", { count, groups: groups.slice(0, 6) });
  const [seen, twice] = [new Set<string>(), new Set<string>()];
  for (const { name } of pupils) (seen.has(name) ? twice : seen).add(name);
  for (const name of [...twice].slice(0, 10)) note("class-list.twice", { name });
  const hidden = listed.filter(({ leftOut }) => leftOut === "hidden").length;
  if (hidden > 0) note("class-list.hidden-rows", { count: hidden });
  return notes;
}

export function readSheet(lines: SheetLine[], choices: Choices): Reading {
  const tables = tablesIn(lines);
  const listed: Listed[] = [];
  const doubts: ListDoubt[] = [];
  const nameless: Phrase[] = [];
  let main: { table: Table; blocks: Block[]; columns: ListColumn[] } | undefined;
  for (const table of tables) {
    const sample = new Sample(table);
    const again =
      main?.table.heading && table.heading && sameHeadings(table.heading, main.table.heading);
    if (main && !again && !table.heading?.kinds.some(namesPupils)) continue;
    const { blocks, doubt } =
      choices.columns && (!main || again)
        ? chosenLayout(choices.columns)
        : layoutOf(table, sample, choices.order);
    if (doubt && !choices.columns) doubts.push(doubt);
    if (listed.length + blocks.length * table.body.length > 2 * MAX_ROWS) tooManyRows();
    const found = blocks.flatMap((block) => listedIn(table, blocks, sample, block, choices.order));
    if (main) judgeLater(found, listed, main.table);
    if (!main || (main.blocks.length === 0 && blocks.length > 0))
      main = { table, blocks, columns: columnsShown(table, blocks, sample) };
    listed.push(...found);
    const named = new Set(found.map(({ line }) => line));
    for (const { row } of table.body.filter((line) => !named.has(line) && !line.hidden))
      if (blocks.length > 0 && nameless.length < 5)
        nameless.push(phrase("class-list.no-name", { row }));
  }
  const columns = main?.columns ?? [];
  const empty = main?.blocks
    .flatMap(columnsOf)
    .find((at) => lines.every(({ cells }) => !cells[at]));
  if (choices.columns && empty !== undefined)
    refuse("no-names.column", { letter: letterOf(empty) });

  const { rows } = choices;
  if (rows) for (const one of listed) one.leftOut = rows(one.line.row) ? null : "unchosen";
  markRepeats(kept(listed));
  for (const one of rows ? listed : []) {
    if (one.doubt?.why.code === "ambiguous.repeat") one.leftOut = null;
    if (one.leftOut || one.doubt?.about === "rows") delete one.doubt;
  }
  const pupils = kept(listed);
  const unsure = new Set(listed.flatMap(({ doubt }) => doubt ?? []));
  const aboutNames = doubtsAboutNames(pupils);
  return {
    columns,
    entries: listed.map(({ line: { row }, name, leftOut, doubt, group }) => ({
      row,
      name,
      leftOut,
      unsure: doubt !== undefined,
      group,
    })),
    notes: [...notesOn(columns, pupils, listed), ...nameless],
    doubts: [
      ...doubts.slice(0, 1),
      ...(pupils.length > 0 ? aboutNames : []),
      ...unsure,
      ...(pupils.length > 0 || doubts.length > 0 ? [] : aboutNames),
    ],
  };
}
