// An xlsx file as Excel shows it. The small libraries for it give values alone, and say nothing
// of what is hidden, merged or crossed out.
import { Parser } from "saxen";
import { refuse, Refusal } from "../../rules/refusal.ts";
import { unpack } from "../../store/unpack.ts";
import { columnOf, MAX_COLUMNS, MAX_ROWS } from "./sheet.ts";
import type { Look, RawRow } from "./sheet.ts";

const MAX_UNPACKED_BYTES = 8 * 2 ** 20;
const MAX_SHEETS = 100;
const MAX_RUNS = 100;
const MAX_TEXT_LENGTH = 1000;

type Attributes = Partial<Record<string, string>>;
/**
 * What to do as an element opens, by its name or by `parent/name`. `name$` is given its text, and
 * `name.` is called as it closes.
 */
type Visitor = Partial<Record<string, (attributes: Attributes, text: string) => unknown>>;

const local = (name: string) => name.slice(name.indexOf(":") + 1);
const isOn = (flag?: string) => flag === "1" || flag === "true";

function visit(xml: Uint8Array | undefined, visitor: Visitor): void {
  if (!xml) return;
  const path: string[] = [];
  const within = (name: string) => visitor[`${path.at(-2)}/${name}`] ?? visitor[name];
  const text = (content: string) => within(`${path.at(-1)}$`)?.({}, content);
  const parser = new Parser()
    .on("openTag", (name, attributes, decode) => {
      path.push(local(name));
      const hear = within(local(name));
      const pairs = hear ? Object.entries(attributes()) : [];
      hear?.(Object.fromEntries(pairs.map(([key, value]) => [local(key), decode(value)])), "");
    })
    .on("closeTag", () => {
      within(`${path.at(-1)}.`)?.({}, "");
      path.pop();
    })
    .on("text", (content, decode) => text(decode(content)))
    .on("cdata", text);
  parser.write(new TextDecoder().decode(xml));
  parser.end();
}

/** Excel writes a character that XML forbids as _x000D_. */
const unescaped = (text: string) =>
  text.replace(/_x([\da-f]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** A stretch of a cell's text. Unless it has a font of its own, it is struck out if the cell is. */
export interface Run {
  text: string;
  struck?: boolean;
  /** `superscript` or `subscript`. */
  shift?: string;
}

interface Style {
  look?: Look;
  /** How its numbers are shown: a built-in format, unless it has a pattern. */
  formatId: number;
  pattern?: string;
}

export interface StoredCell {
  runs: Run[];
  style: Style;
  /** A number has none, or `n`. */
  type?: string;
  isFrom1904: boolean;
}

/** Names and questions differ in what they make of a cell. */
export type Showing = (cell: StoredCell) => { text: string; look: Look | undefined };

/**
 * Gathers the text that stands in an element or in its runs into the list that `into` gives.
 * `rPh/t` is a reading guide, which a cell does not show.
 */
function runsIn(element: string, into: () => Run[] | undefined): Visitor {
  let font: Omit<Run, "text"> = {};
  return {
    r: () => (font = {}),
    "r/rPr": () => (font.struck = false),
    "rPr/strike": ({ val = "1" }) => (font.struck = isOn(val)),
    "rPr/vertAlign": ({ val }) => (font.shift = val),
    "r/t$": (_, text) => into()?.push({ text, ...font }),
    [`${element}/t$`]: (_, text) => into()?.push({ text }),
  };
}

function stringsIn(xml: Uint8Array | undefined): Run[][] {
  const strings: Run[][] = [];
  visit(xml, { si: () => strings.push([]), ...runsIn("si", () => strings.at(-1)) });
  return strings;
}

/** The cell styles, by their numbers. */
function stylesIn(xml: Uint8Array | undefined): Style[] {
  const fonts: (Look | undefined)[] = [];
  const patterns = new Map<string | undefined, string | undefined>();
  const styles: Style[] = [];
  let listing = false;
  const mark =
    (look: Look) =>
    ({ val = "1" }: Attributes) => {
      if (listing && isOn(val) && fonts.at(-1) !== "crossed") fonts[fonts.length - 1] = look;
    };
  visit(xml, {
    font: () => (listing = false),
    "fonts/font": () => (listing = fonts.push(undefined) > 0),
    "font/b": mark("bold"),
    "font/strike": mark("crossed"),
    "numFmts/numFmt": ({ numFmtId, formatCode }) => patterns.set(numFmtId, formatCode),
    "cellXfs/xf": ({ fontId, numFmtId: id = "0" }) =>
      styles.push({ look: fonts[Number(fontId)], formatId: Number(id), pattern: patterns.get(id) }),
  });
  return styles;
}

function placeOf(reference = "") {
  const [, letters = "", row] = /^([A-Z]+)(\d+)$/i.exec(reference) ?? [];
  return { column: columnOf(letters), row: Number(row) };
}

interface Book {
  strings: Run[][];
  styles: Style[];
  isFrom1904: boolean;
}

function rowsIn(xml: Uint8Array, { strings, styles, isFrom1904 }: Book, shown: Showing) {
  const rows = new Map<number, Required<RawRow>>();
  const hiddenColumns: boolean[] = [];
  const merges: string[] = [];
  let row: Required<RawRow> = { row: 0, cells: [], hidden: false, looks: [] };
  let cell: Attributes = {};
  let column = -1;
  let runs: Run[] = [];
  const endCell = () => {
    const stored = runs.map((run) => ({ ...run, text: run.text.slice(0, MAX_TEXT_LENGTH) }));
    runs = [];
    // So many rows are enough for any reader to refuse the sheet.
    if (rows.size > 5 * MAX_ROWS || column >= MAX_COLUMNS || hiddenColumns[column]) return;
    const style = styles[Number(cell.s ?? 0)] ?? { formatId: 0 };
    const { text, look } = shown({ runs: stored, style, type: cell.t, isFrom1904 });
    if (cell.t === "e" || !text.trim()) return;
    row.cells[column] = unescaped(text.slice(0, MAX_TEXT_LENGTH));
    row.looks[column] = look;
    rows.set(row.row, row);
  };
  visit(xml, {
    col: ({ min, max, hidden, width }) => {
      if (!isOn(hidden) && width !== "0") return;
      for (let at = Math.max(Number(min), 1); at <= Math.min(Number(max), MAX_COLUMNS); at++)
        hiddenColumns[at - 1] = true;
    },
    "sheetData/row": ({ r, hidden, ht }) => {
      const isHidden = isOn(hidden) || ht === "0";
      row = { row: Number(r) || row.row + 1, cells: [], hidden: isHidden, looks: [] };
      column = -1;
    },
    "row/c": (attributes) => {
      cell = attributes;
      column = cell.r ? placeOf(cell.r).column : column + 1;
    },
    "c/v$": (_, text) => {
      if (cell.t === "s") runs = strings[Number(text)]?.slice(0, MAX_RUNS) ?? [];
      else runs.push({ text });
    },
    ...runsIn("is", () => runs),
    "row/c.": endCell,
    mergeCell: ({ ref = "" }) => merges.push(ref),
  });
  for (const merge of merges) {
    const [from, to] = merge.split(":").map(placeOf);
    const top = from && rows.get(from.row);
    if (!top || !to) continue;
    for (let at = from.column + 1; at <= Math.min(to.column, MAX_COLUMNS - 1); at++)
      [top.cells[at], top.looks[at]] = ["", "merged"];
  }
  return [...rows.values()].sort((a, b) => a.row - b.row);
}

async function visibleSheets(bytes: Uint8Array, shown: Showing) {
  const parts = await unpack(bytes, MAX_UNPACKED_BYTES, (name) =>
    /^xl\/.*\.(?:xml|rels)$/.test(name),
  );
  if (!parts["xl/workbook.xml"]) refuse("not-a-list.workbook");
  const targets = new Map<string | undefined, Uint8Array | undefined>();
  const relate = ({ Id, Type = "", Target = "" }: Attributes) => {
    const part = parts[Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`];
    targets.set(Id, part).set(Type.slice(Type.lastIndexOf("/")), part);
  };
  visit(parts["xl/_rels/workbook.xml.rels"], { Relationship: relate });
  const tabs: Attributes[] = [];
  let [active, isFrom1904] = [0, false];
  visit(parts["xl/workbook.xml"], {
    "sheets/sheet": (tab) => tabs.push(tab),
    workbookPr: ({ date1904 }) => (isFrom1904 ||= isOn(date1904)),
    workbookView: ({ activeTab = "0" }) => (active = Number(activeTab)),
  });
  if (tabs.length > MAX_SHEETS) refuse("too-large.list-sheets", { most: MAX_SHEETS });
  const strings = stringsIn(targets.get("/sharedStrings") ?? parts["xl/sharedStrings.xml"]);
  const book = { strings, styles: stylesIn(targets.get("/styles")), isFrom1904 };
  return tabs.flatMap(({ name = "", state = "visible", id }, at) => {
    if (state !== "visible") return [];
    const rows = rowsIn(targets.get(id) ?? refuse("not-a-list.workbook"), book, shown);
    return rows.length > 0 ? { name, active: at === active, rows } : [];
  });
}

/** The sheets that can be seen and hold something. The workbook opens on the `active` one. */
export function sheetsIn(bytes: Uint8Array, shown: Showing) {
  return visibleSheets(bytes, shown).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    return refuse("not-a-list.workbook");
  });
}
