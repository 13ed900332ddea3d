// What a typed, pointed or built claim means, and whether it is right.
import { itemAt } from "../lists.ts";
import { listOf, phrase, type Phrase } from "../phrase.ts";
import { refuse } from "../refusal.ts";
import { plainSigns } from "../typed.ts";
import { tablesOf, type Variant } from "../variant.ts";
import { barredBy, cellName, cellNames, digitsOf, editionOf, hasNegatives } from "./grid.ts";
import { hasTens, lineBetween, parseCell, sameLine, signed } from "./grid.ts";
import type { Cell, Edition, Grid, Line } from "./grid.ts";
import { handicapOf, playOf, type Entry, type Fact, type State } from "./state.ts";
import { countingSums, lineLength, linesOf, ruleBrokenBy, sumsOf, type Sum } from "./sums.ts";
import { working, workingUpToResult } from "./working.ts";

/** A line that an entry could mean, and the sums that were said for it. Null: any will do. */
export interface Reading {
  line: Line;
  said: Sum[] | null;
}

/** With the signs that a `Sum` has, and no spaces or punctuation. */
const tidy = (text: string) =>
  plainSigns(text)
    .replace(/[\s,:;.]/g, "")
    .replace(/[x*·⋅∙]/gi, "×")
    .replace(/[-–—]/g, "−");

const figuresOf = (text: string) => text.replace(/\D/g, "");

/** The names that a typed claim starts with, and the sum that follows them, if one does. */
function parted(edition: Edition, text: string): { names: string[]; sum: string } {
  const [, start = "", joint = "", rest = ""] =
    /^((?:[−+×()]*[a-z]\d)*)([−+×)]*)(.*)$/is.exec(tidy(text)) ?? [];
  // A dash after a name only parts it from the sum, unless tiles can be negative.
  const sign = rest && hasNegatives(edition) && joint.endsWith("−") ? "−" : "";
  return { names: start.match(/[a-z]\d/gi) ?? [], sum: sign + rest };
}

/** The cells that an entry names so far. */
export function cellsNamed(edition: Edition, { text = "", cells }: Entry): Cell[] {
  return cells
    ? [...cells]
    : parted(edition, text).names.flatMap((name) => parseCell(edition, name) ?? []);
}

function lineOf(cells: Cell[], variant: Variant): Line {
  const edition = editionOf(variant);
  const length = lineLength(variant);
  const line =
    cells.length === 2
      ? lineBetween(edition, itemAt(cells, 0), itemAt(cells, 1), length)
      : linesOf(variant).find((each) => sameLine(each, cells));
  return line ?? refuse("not-a-line.cells", { cells: cellNames(edition, cells), length });
}

/** Without the brackets that change nothing, as in `(5×7)−3` and `2×(−3)`, and with `5(9+1)`'s ×. */
function bare(sum: string): string {
  return sum
    .replace(/([\d)])\(/g, "$1×(")
    .replace(/\)(\d)/g, ")×$1")
    .replace(/\((−\d+)\)/g, "$1")
    .replace(/\((−?\d+×−?\d+)\)(?=[+−)]|$)/g, "$1")
    .replace(/^\(([^()]*)\)$/, "$1");
}

const isPlain = ({ digits, multiplied }: Sum) => digits.length === 3 && multiplied.length === 2;

/** The ways to write one sum, sign and all: `5×7+3` is also `3+5×7` and `57+3`. */
function writings(sum: Sum): string[] {
  const text = bare(sum.text);
  if (!isPlain(sum)) return [text];
  const [a, b, c = ""] = sum.digits.map(signed);
  const sign = text.charAt(text.length - c.length - 1);
  const added = sign === "+" ? [`${c}+${a}×${b}`] : [];
  // Adding −4 is written as taking 4 away.
  const shortened = sign === "+" && c.startsWith("−") ? [`${a}×${b}${c}`] : [];
  return [text, `${a}${b}${sign}${c}`, ...added, ...shortened];
}

/** The ways to type its numbers with no sign, so that either will do: `573`, `5-7-3` and `5×7 3`. */
function sayings(edition: Edition, sum: Sum): string[] {
  const numbers = sum.digits.map(signed);
  const [a, b, c = ""] = numbers;
  const startsBare = bare(sum.text).startsWith(`${a}×`);
  return [
    numbers.join(""),
    ...(hasNegatives(edition) ? [] : [numbers.join("−")]),
    ...(startsBare && !c.startsWith("−") ? [`${a}×${b}${c}`] : []),
  ];
}

/** The one sum of these digits that was written, if there is one. */
function writtenSum(digits: number[], variant: Variant, typed: string): Sum[] {
  const text = bare(typed);
  return sumsOf(digits, variant)
    .filter((sum) => writings(sum).includes(text))
    .slice(0, 1);
}

/**
 * `1273` could be three numbers in several ways, so a sum is never split up: it is compared with
 * what each line through the cell could be typed as.
 */
function middleReadings(grid: Grid, variant: Variant, middle: Cell, typed: string): Reading[] {
  if (variant.four) refuse("not-a-claim.four-by-ends");
  const edition = editionOf(variant);
  const figures = figuresOf(typed);
  const holding = linesOf(variant)
    .filter((line) => line[1] === middle)
    .map((line) => ({ line, sums: sumsOf(digitsOf(grid, line), variant) }))
    .filter(({ sums }) => sums.some(({ text }) => figuresOf(text) === figures));
  if (!holding[0]) {
    const numbers = figures.length === 3 ? Array.from(figures) : (typed.match(/\d+/g) ?? []);
    refuse("not-a-line.middle", { middle: cellName(edition, middle), digits: numbers.map(Number) });
  }
  const readings = (read: (each: (typeof holding)[number]) => Sum[]) =>
    holding.map((each) => ({ line: each.line, said: read(each) })).filter(({ said }) => said[0]);
  const written = readings(({ line }) => writtenSum(digitsOf(grid, line), variant, typed));
  const spoken = readings(({ sums }) =>
    sums.filter((sum) => sayings(edition, sum).includes(bare(typed))),
  );
  const taken = [...written, ...spoken.filter(({ line }) => !written.some((w) => w.line === line))];
  if (taken.length > 0) return taken;
  const digits = holding[0].sums.find(({ text }) => figuresOf(text) === figures)?.digits ?? [];
  return refuse("not-a-sum.digits", { digits });
}

/**
 * What an entry means. One that names no line, or no sum of the game, is refused rather than judged
 * wrong, so that a typing slip costs the team nothing.
 */
export function readEntry(grid: Grid, variant: Variant, entry: Entry): Reading[] {
  const edition = editionOf(variant);
  const cells = cellsNamed(edition, entry);
  const { names, sum } = parted(edition, entry.cells ? "" : (entry.text ?? ""));
  const known = hasTens(edition) || hasNegatives(edition) ? /^[−+×()\d]*$/ : /^[−+×()1-9]*$/;
  const legible = names.length <= cells.length && known.test(sum);
  const figures = figuresOf(sum).length;
  if (legible && cells.length === 1 && figures >= 3 && figures <= (hasTens(edition) ? 6 : 3)) {
    return middleReadings(grid, variant, itemAt(cells, 0), sum);
  }
  if (!legible || cells.length < 2 || cells.length > 4 || /^\d+$/.test(sum)) {
    refuse(variant.four ? "not-a-claim.ends" : "not-a-claim.ends-or-sum");
  }
  const line = lineOf(cells, variant);
  const written = entry.sum === undefined ? sum || null : tidy(entry.sum);
  if (written === null) return [{ line, said: null }];
  const digits = digitsOf(grid, line);
  const said = writtenSum(digits, variant, written);
  return said.length > 0 ? [{ line, said }] : refuse("not-a-sum.digits", { digits });
}

export type Judgement = Extract<Fact, { type: "shown" } | { why: Phrase }>;

/** Outside the edition of negative numbers, a child is not shown a sum that falls below 0. */
function nearest(edition: Edition, sums: Sum[], disk: number): Sum {
  const isKnown = ({ value }: Sum) => Number(value >= 0 || hasNegatives(edition));
  const away = ({ value }: Sum) => Math.abs(value - disk);
  return itemAt(
    sums.toSorted((a, b) => isKnown(b) - isKnown(a) || away(a) - away(b)),
    0,
  );
}

type LineRuling =
  { fault: null; sum: string } | { fault: "sum" | "rule"; sum: string | null; why: Phrase };

/** Whether a line makes the disk, whoever shows it. */
export function judgeLine(
  grid: Grid,
  variant: Variant,
  disk: number,
  { line, said }: Reading,
): LineRuling {
  const digits = digitsOf(grid, line);
  const sums = said ?? sumsOf(digits, variant);
  const making = sums.filter(({ value }) => value === disk);
  const breaking = (rule: ReturnType<typeof ruleBrokenBy>) =>
    making.find((sum) => ruleBrokenBy(sum, digits, variant) === rule)?.text;

  const [right, unordered, tableless] = [breaking(null), breaking("order"), breaking("table")];
  if (right) return { fault: null, sum: right };
  if (unordered) {
    const why = phrase("miss.order", {
      sum: workingUpToResult(unordered),
      disk,
      middle: itemAt(digits, 1),
    });
    return { fault: "rule", sum: unordered, why };
  }
  if (tableless) {
    const tables = listOf("or", tablesOf(variant));
    const why = phrase("miss.table", { sum: workingUpToResult(tableless), disk, tables });
    return { fault: "rule", sum: tableless, why };
  }
  const counting = countingSums(digits, variant);
  const told = said ?? (counting.some(({ value }) => value > 0) ? counting : sums);
  const { text } = nearest(editionOf(variant), told, disk);
  const worked = working(text);
  return said
    ? { fault: "sum", sum: text, why: phrase("miss.sum", { worked, disk }) }
    : { fault: "sum", sum: null, why: phrase("miss.nearest", { digits, worked, disk }) };
}

function judge(state: State, seat: number, reading: Reading): Judgement {
  const { grid, settings } = state.setup;
  const edition = editionOf(settings);
  const { disk } = playOf(state);
  const { line } = reading;
  const ruling = judgeLine(grid, settings, disk, reading);
  const miss = { type: "missed", seat, cells: line } as const;
  if (ruling.fault !== null) return { ...miss, ...ruling };
  const { sum } = ruling;

  const handicap = handicapOf(state, seat);
  const bar = barredBy(edition, handicap, grid, line);
  if (bar) {
    const told = { sum: workingUpToResult(sum), disk };
    const corner = phrase(`miss.corner.${handicap.corner}`);
    const why =
      bar === "corner"
        ? phrase("miss.corner", { ...told, corner, side: edition.size - 1 })
        : phrase("miss.banned-digit", { ...told, digit: Number(handicap.bannedDigit) });
    return { ...miss, fault: "handicap", sum, why };
  }
  const complete = itemAt(state.seats, seat).lines.length + 1 >= handicap.lines;
  return { type: "shown", seat, cells: line, sum, complete };
}

/** Judges a claim under its seat's rules. An entry that fits several lines gets the best of them. */
export function verify(state: State, seat: number, entry: Entry): Judgement {
  const { lines } = itemAt(state.seats, seat);
  const judgements = readEntry(state.setup.grid, state.setup.settings, entry)
    .filter(({ line }) => !lines.some(({ cells }) => sameLine(cells, line)))
    .map((reading) => judge(state, seat, reading));
  return (
    judgements.find(({ type }) => type === "shown") ?? judgements[0] ?? refuse("same-line.counted")
  );
}
