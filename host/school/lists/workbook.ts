// An xlsx file as Excel shows it. The small libraries for it give values alone, and say nothing
// of what is hidden, merged or crossed out.
import { Parser } from "saxen";
import { refuse, Refusal } from "../../rules/refusal.ts";
import { unpack } from "../../store/unpack.ts";
import { columnOf, MAX_COLUMNS, MAX_ROWS, tooManyRows } from "./sheet.ts";
import type { Look, RawRow } from "./sheet.ts";
import { isGone } from "./vocabulary.ts";

const MAX_UNPACKED_BYTES = 8 * 2 ** 20;
const MAX_SHEETS = 100;
const MAX_RUNS = 100;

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
interface Run {
  text: string;
  struck?: boolean;
}

/**
 * Gathers the text that stands in an element or in its runs into the list that `into` gives.
 * `rPh/t` is a reading guide, which a cell does not show.
 */
function runsIn(element: string, into: () => Run[] | undefined): Visitor {
  let struck: boolean | undefined;
  return {
    r: () => (struck = undefined),
    "r/rPr": () => (struck = false),
    "rPr/strike": ({ val = "1" }) => (struck = isOn(val)),
    "r/t$": (_, text) => into()?.push({ text, struck }),
    [`${element}/t$`]: (_, text) => into()?.push({ text }),
  };
}

function stringsIn(xml: Uint8Array | undefined): Run[][] {
  const strings: Run[][] = [];
  visit(xml, { si: () => strings.push([]), ...runsIn("si", () => strings.at(-1)) });
  return strings;
}

/** What is struck out beside a name was a mistake. Beside a number or a remark, it was the name. */
function shownAs(runs: Run[], look: Look | undefined): { text: string; look: Look | undefined } {
  const textOf = (some: Run[]) => some.map(({ text }) => text.slice(0, 1000)).join("");
  const standing = runs.filter(({ struck = look === "crossed" }) => !struck);
  const [all, left] = [textOf(runs), textOf(standing)];
  const isName = /^[\d\s.]*[\p{Lu}\p{Lo}]/u.test(left) && !isGone(left.trim());
  if (left.trim() !== all.trim() && !isName) return { text: all, look: "crossed" };
  return { text: left, look: look === "crossed" ? undefined : look };
}

/** The look of each cell style, by its number. */
function looksIn(xml: Uint8Array | undefined): (Look | undefined)[] {
  const fonts: (Look | undefined)[] = [];
  const styles: (Look | undefined)[] = [];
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
    "cellXfs/xf": ({ fontId }) => styles.push(fonts[Number(fontId)]),
  });
  return styles;
}

function placeOf(reference = "") {
  const [, letters = "", row] = /^([A-Z]+)(\d+)$/i.exec(reference) ?? [];
  return { column: columnOf(letters), row: Number(row) };
}

function rowsIn(xml: Uint8Array | undefined, strings: Run[][], looks: (Look | undefined)[]) {
  const rows = new Map<number, Required<RawRow>>();
  const hiddenColumns: boolean[] = [];
  const merges: string[] = [];
  let row: Required<RawRow> = { row: 0, cells: [], hidden: false, looks: [] };
  let cell: Attributes = {};
  let column = -1;
  let runs: Run[] = [];
  const endCell = () => {
    const { text, look } = shownAs(runs, looks[Number(cell.s ?? 0)]);
    runs = [];
    if (column >= MAX_COLUMNS || hiddenColumns[column] || cell.t === "e" || !text.trim()) return;
    row.cells[column] = unescaped(text.slice(0, 1000));
    row.looks[column] = look;
    rows.set(row.row, row);
    if (rows.size > 5 * MAX_ROWS) tooManyRows();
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

async function visibleSheets(bytes: Uint8Array) {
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
  let active = 0;
  visit(parts["xl/workbook.xml"], {
    "sheets/sheet": (tab) => tabs.push(tab),
    workbookView: ({ activeTab = "0" }) => (active = Number(activeTab)),
  });
  if (tabs.length > MAX_SHEETS) refuse("too-large.list-sheets", { most: MAX_SHEETS });
  const strings = stringsIn(targets.get("/sharedStrings") ?? parts["xl/sharedStrings.xml"]);
  const looks = looksIn(targets.get("/styles"));
  return tabs.flatMap(({ name = "", state = "visible", id }, at) => {
    if (state !== "visible") return [];
    const rows = rowsIn(targets.get(id) ?? refuse("not-a-list.workbook"), strings, looks);
    return rows.length > 0 ? { name, active: at === active, rows } : [];
  });
}

/** The sheets that can be seen and hold something. The workbook opens on the `active` one. */
export function sheetsIn(bytes: Uint8Array) {
  return visibleSheets(bytes).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    return refuse("not-a-list.workbook");
  });
}
