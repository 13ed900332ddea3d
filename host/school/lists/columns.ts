import type { ListDoubt, NameOrder, NamePart } from "../../protocol/class-lists.ts";
import { NAME_PARTS } from "../../protocol/school-views.ts";
import { range } from "../../rules/lists.ts";
import { phrase, type Phrase } from "../../rules/phrase.ts";
import { couldBeName, isProperName, isTitle, isUnspaced, isWholeName, nameIn } from "./shapes.ts";
import { letterOf, most, type SheetLine } from "./sheet.ts";
import type { Table } from "./tables.ts";
import { headingKey, isAdult, isPupilRole, namesPupils, type NameKind } from "./vocabulary.ts";

// Which columns of a table hold the names.

/** The columns that make one name. Lists that stand side by side have a block each. */
export type Block = Partial<Record<NamePart, number[]>>;

interface Layout {
  blocks: Block[];
  doubt?: ListDoubt;
}

export const columnsOf = (block: Block): number[] => Object.values(block).flat();
export const quoted = (text: string): Phrase => phrase("class-list.quoted", { text });

const SAMPLED = 40;

/** A table's first rows, which are enough to tell what each column is like. */
export class Sample {
  readonly lines: SheetLine[];
  readonly columns: number[];

  constructor({ body, heading }: Table) {
    const seen = body.filter(({ hidden, filled }) => !hidden && !isTitle(filled[0] ?? ""));
    // A class may stand first in every row, and look like a title.
    this.lines = (seen.length * 2 > body.length ? seen : body).slice(0, SAMPLED);
    const widths = [...body, ...(heading ? [heading] : [])].map(({ cells }) => cells.length);
    this.columns = range(0, Math.max(0, ...widths) - 1);
  }

  cells = (column: number) => this.lines.map(({ cells }) => cells[column] ?? "").filter(Boolean);
  names = (column: number) => this.cells(column).filter(couldBeName).map(nameIn);
  holdsWords = (column: number) => most(this.cells(column), couldBeName, 0.49);
  holdsWholeNames = (column: number) =>
    this.holdsWords(column) && most(this.names(column), isWholeName);
  isFull = (column: number) => this.names(column).length * 2 >= this.lines.length;
  isVaried = (column: number) => new Set(this.names(column)).size * 2 > this.cells(column).length;
  counts = (column: number) => most(this.cells(column), (cell) => /^\d{1,3}[.)]?$/.test(cell));
  holdsRoles = (column: number) =>
    most(this.cells(column), (cell) => isPupilRole(cell) || isAdult(cell));
  first = (column: number) => quoted(this.names(column)[0] ?? "");

  /** Whether most rows that fill both columns pass. */
  pairs(one: number, other: number, test: (one: string, other: string) => boolean): boolean {
    const both = this.lines.filter(({ cells }) => cells[one] && cells[other]);
    return most(both, ({ cells }) => test(cells[one] ?? "", cells[other] ?? ""));
  }
}

const wordsOf = (name: string) => name.toLowerCase().split(/[ ,]+/);
export const holds = (whole: string, part: string): boolean =>
  part !== "" &&
  whole !== part &&
  (isUnspaced(whole)
    ? whole.length > 2 && whole.includes(part)
    : wordsOf(part).every((word) => wordsOf(whole).includes(word)));
const shareWord = (one: string, other: string) =>
  holds(one, other) || wordsOf(one).some((word) => wordsOf(other).includes(word));

const aboutColumns = (why: Phrase): ListDoubt => ({ about: "columns", why });

/** Two halves of a name, in the order in which they stand unless another is asked for. */
function halves(sample: Sample, left: number, right: number, order?: NameOrder): Block {
  const turned = order ? order === "last-first" : most(sample.names(left), isUnspaced);
  return turned ? { first: [right], last: [left] } : { first: [left], last: [right] };
}

function blockUnder(heading: SheetLine, columns: number[], sample: Sample): Block {
  const all = (kind: NameKind) => columns.filter((column) => heading.kinds[column] === kind);
  const one = (kind: NameKind) => all(kind).slice(0, 1);
  // "Student" may head a column of numbers, with the names under "Name".
  const [full] = all("full").filter(sample.holdsWords);
  const [bare] = all("bare").filter(sample.holdsWords);
  let [first, last] = [one("first"), [...one("last"), ...one("second-last")]];
  const [preferred, preferredLast] = [one("preferred"), one("preferred-last")];
  if (all("leading").length > 0 && first.length > 0) return { first: all("leading"), last: first };

  const [given, family] = [
    first[0] ?? preferred[0],
    last[0] ?? (bare === undefined ? preferredLast[0] : undefined),
  ];
  const half = given ?? family;
  if (given === undefined || family === undefined) {
    const whole = [full, bare].find(
      (column) => column !== undefined && (half === undefined || sample.pairs(column, half, holds)),
    );
    if (whole !== undefined) return { whole: [whole] };
    const other = bare ?? full;
    // Beside a surname or a first name, "Name" is the other half; beside a nickname it is whole.
    if (other !== undefined && first.length === 0 && family === undefined)
      return sample.holdsWholeNames(other) ? { whole: [other] } : { first: [other], preferred };
    if (other !== undefined && other === full && sample.holdsWholeNames(full))
      return { whole: [full] };
    if (other !== undefined)
      [first, last] = family === undefined ? [first, [other]] : [[other], last];
  }
  last = last.length > 0 ? [...one("particle"), ...last] : last;
  return { first, last, preferred, "preferred-last": preferredLast };
}

/** The name columns, parted wherever a heading comes round again. */
function runsUnder(heading: SheetLine): number[][] {
  const runs: number[][] = [[]];
  const key = (column: number) =>
    `${heading.kinds[column]} ${headingKey(heading.cells[column] ?? "")}`;
  for (const [column, kind] of heading.kinds.entries()) {
    if (!namesPupils(kind)) continue;
    if (runs.at(-1)?.some((earlier) => key(earlier) === key(column))) runs.push([]);
    runs.at(-1)?.push(column);
  }
  return runs;
}

/** Lists side by side repeat all their headings, and a child's parent is not a second list. */
function isSideBySide(heading: SheetLine, [one = {}, other = {}]: Block[], sample: Sample) {
  const keys = heading.cells.filter(Boolean).map(headingKey);
  const period = keys.indexOf(keys[0] ?? "", 1);
  if (period < 0 || keys.some((key, at) => key !== keys[at % period])) return false;
  const [left, right] = [one, other].map((block) => (block.whole ?? block.last ?? [])[0]);
  if (left === undefined || right === undefined) return true;
  if (period === 1 && right === left + 1 && !sample.holdsWholeNames(left)) return false;
  return !sample.pairs(left, right, shareWord);
}

function underHeadings(heading: SheetLine, sample: Sample, order?: NameOrder): Layout {
  const blocks = runsUnder(heading)
    .map((run) => blockUnder(heading, run, sample))
    .filter((block) => columnsOf(block).some((column) => sample.names(column).length > 0));
  const [block, beside = {}] = blocks;
  if (!block) return { blocks };
  const about = (code: string, column: number) =>
    aboutColumns(phrase(code, { letter: letterOf(column), sample: sample.first(column) }));
  if (blocks.length > 1 && !isSideBySide(heading, blocks, sample))
    return {
      blocks: [block],
      doubt: about("ambiguous.more-names", Math.min(...columnsOf(beside))),
    };

  let doubt: ListDoubt | undefined;
  const completed = blocks.map((one) => {
    const [only, second] = columnsOf(one);
    if (only === undefined || second !== undefined) return one;
    const next = only + 1;
    const spans = !heading.cells[next] && sample.holdsWords(next) && sample.isFull(next);
    const isMerged = heading.looks[next] === "merged";
    const bothWhole = (a: string, b: string) => a.includes(" ") && b.includes(" ");
    if (!spans || (!isMerged && sample.pairs(only, next, bothWhole))) return one;
    // Text keeps no trace of a merged heading but the empty cell after it.
    if (!isMerged && !order && !/^h[oọ] /i.test(heading.cells[only] ?? ""))
      doubt = {
        about: "order",
        why: phrase("ambiguous.half-name", { one: sample.first(only), other: sample.first(next) }),
      };
    return halves(sample, only, next, order);
  });
  if (doubt) return { blocks: completed, doubt };

  const used = completed.flatMap(columnsOf);
  const coded = used.find(
    (column) =>
      sample.names(column).length > 1 &&
      most(sample.names(column), (name) => /^\p{L}{4,}(?<=\p{Ll})\p{Lu}\p{L}*$/u.test(name)),
  );
  if (coded !== undefined) return { blocks: completed, doubt: about("ambiguous.codes", coded) };
  const [lone = 0] = used;
  const halfOnly = used.length === 1 && !sample.holdsWholeNames(lone);
  const overlooked = sample.columns.find((column) => {
    const kind = heading.kinds[column];
    if (used.includes(column) || (kind && kind !== "full")) return false;
    if (!sample.isVaried(column) || !most(sample.names(column), isProperName)) return false;
    // The child's name, beside a first name and a surname that are somebody else's.
    if (kind)
      return (
        !block.whole &&
        !used.some(
          (other) => heading.kinds[other] !== "last" && sample.pairs(column, other, shareWord),
        ) &&
        sample.holdsWholeNames(column) &&
        !sample.holdsRoles(column)
      );
    if (!heading.cells[column]) return sample.holdsWholeNames(column);
    return halfOnly && Math.abs(column - lone) === 1 && sample.isFull(column);
  });
  if (overlooked === undefined) return { blocks: completed };
  return { blocks: completed, doubt: about("ambiguous.more-names", overlooked) };
}

function byShape({ heading, body }: Table, sample: Sample, order?: NameOrder): Layout {
  const columns = sample.columns.filter(
    (column) =>
      !heading?.kinds[column] &&
      sample.holdsWords(column) &&
      !sample.holdsRoles(column) &&
      !most(sample.cells(column), isTitle) &&
      (sample.isFull(column) || most(sample.names(column), isProperName)),
  );
  const [left, right, third] = columns;
  const each = columns.map((column) => ({ whole: [column] }));
  const samples = columns.slice(0, 4).map(sample.first);
  const unsure = aboutColumns(phrase("ambiguous.columns", { samples }));
  if (left === undefined) {
    const [filled] = sample.columns.filter((column) => sample.cells(column).length > 0);
    if (!heading) return { blocks: filled === undefined ? [] : [{ whole: [filled] }] };
    return { blocks: [], doubt: aboutColumns(phrase("no-names.headings", { row: heading.row })) };
  }
  if (right === undefined) {
    const sure = !heading || sample.isVaried(left);
    return sure ? { blocks: each } : { blocks: each, doubt: unsure };
  }
  const oneLine = !heading && body.length === 1 && third !== undefined;
  const numbered = columns.every(
    (column) => sample.counts(column - 1) && sample.holdsWholeNames(column),
  );
  if (oneLine || numbered) return { blocks: each };
  if (third === undefined && order) return { blocks: [halves(sample, left, right, order)] };
  const whole = columns.filter(
    (column) => sample.isVaried(column) && most(sample.names(column), (name) => name.includes(" ")),
  );
  const guess = whole.map((column) => ({ whole: [column] }));
  if (third !== undefined || !sample.isFull(right))
    return { blocks: guess.length > 0 ? guess : [{ whole: [left] }], doubt: unsure };
  return {
    blocks: guess.length === 2 ? guess : [halves(sample, left, right)],
    doubt: { about: "order", why: phrase("name-order.columns", { samples }) },
  };
}

export function layoutOf(table: Table, sample: Sample, order?: NameOrder): Layout {
  const { heading } = table;
  return heading?.kinds.some(namesPupils)
    ? underHeadings(heading, sample, order)
    : byShape(table, sample, order);
}

/** Each whole column is a list. First and last names pair off if there are as many of each. */
export function chosenLayout(parts: ReadonlyMap<number, NamePart>): Layout {
  const chosen = (part: NamePart) => [...parts.keys()].filter((at) => parts.get(at) === part);
  const split = NAME_PARTS.filter((part) => part !== "whole" && chosen(part).length > 0);
  const lists = chosen("first").length === chosen("last").length ? chosen("first").length : 1;
  const blocks = range(0, split.length > 0 ? Math.max(lists, 1) - 1 : -1).map((list): Block =>
    Object.fromEntries(
      split.map((part) => [part, lists > 1 ? chosen(part).slice(list, list + 1) : chosen(part)]),
    ),
  );
  return { blocks: [...blocks, ...chosen("whole").map((column) => ({ whole: [column] }))] };
}
