// The sums that a line's digits make, and the lines that make a disk.
import type { Variant } from "../variant.ts";
import { allLines, barredBy, digitsOf, editionOf, signed } from "./grid.ts";
import type { Grid, Handicap, Line } from "./grid.ts";

export const BASIC: Variant = { brackets: false, four: false };

export const lineLength = (variant: Variant): 3 | 4 => (variant.four ? 4 : 3);

export function linesOf(variant: Variant): readonly Line[] {
  return allLines(editionOf(variant), lineLength(variant));
}

/** The same for two variants exactly when every line makes the same disks in both. */
export function variantKey(variant: Variant): string {
  return `${editionOf(variant).name} ${variant.brackets} ${variant.four} ${variant.inOrder === true}`;
}

const SHAPES = {
  3: { plain: "#×#±#", bracketed: "#×(#±#)" },
  4: { plain: "#×#±#×#", bracketed: "(#±#)×(#±#)" },
};

/** The sums that a child may build on a device: `#` is a gap for a tile, and `±` one for a sign. */
export function shapesOf(variant: Variant): string[] {
  const { plain, bracketed } = SHAPES[lineLength(variant)];
  return variant.brackets ? [plain, bracketed] : [plain];
}

/** One way to combine a line's digits. */
export interface Sum {
  /** Such as `5×7−3`. */
  text: string;
  value: number;
  /** The digits in the order written. */
  digits: number[];
  /** The times-table facts that it uses. */
  products: [number, number][];
  /** The tiles that are multiplied as they stand, outside any bracket. */
  multiplied: number[];
}

const SIGNS = [
  { sign: "+", by: 1 },
  { sign: "−", by: -1 },
];

function orderings(digits: readonly number[]): number[][] {
  if (digits.length === 0) return [[]];
  return digits.flatMap((digit, index) =>
    orderings(digits.filter((_, at) => at !== index)).map((rest) => [digit, ...rest]),
  );
}

/** A number as it stands in a sum: `7`, or `(−3)`. */
export const operand = (number: number): string =>
  number < 0 ? `(${signed(number)})` : String(number);

interface Factor {
  text: string;
  value: number;
  tiles: number[];
}

/** `(a+b)`, and `(a−b)`. Only an edition with negative tiles lets a bracket fall below 1. */
function bracketed(a: number, b: number, anySign: boolean): Factor[] {
  return SIGNS.map(({ sign, by }) => ({
    text: `(${operand(a)}${sign}${operand(b)})`,
    value: a + by * b,
    tiles: [],
  })).filter(({ value }) => anySign || value > 0);
}

// Adding 0 turns the −0 that 0×(−3) gives into 0.
const times = (a: number, b: number) => a * b + 0;

function plainSums(digits: number[]): Sum[] {
  const [a = 0, b = 0, c = 0, d] = digits;
  const products: Sum["products"] = [[a, b]];
  if (d !== undefined) products.push([c, d]);
  const last = d === undefined ? operand(c) : `${operand(c)}×${operand(d)}`;
  const multiplied = d === undefined ? [a, b] : digits;
  return SIGNS.map(({ sign, by }) => ({
    text: `${operand(a)}×${operand(b)}${sign}${last}`,
    value: times(a, b) + by * c * (d ?? 1),
    digits,
    products,
    multiplied,
  }));
}

function bracketSums(digits: number[], anySign: boolean): Sum[] {
  const [a = 0, b = 0, c = 0, d] = digits;
  const bare = (value: number): Factor[] => [{ text: operand(value), value, tiles: [value] }];
  const pair = (one: number, other: number) => bracketed(one, other, anySign);
  const multiply = (lefts: Factor[], rights: Factor[]) =>
    lefts.flatMap((left) =>
      rights.map((right): Sum => ({
        text: `${left.text}×${right.text}`,
        value: times(left.value, right.value),
        digits,
        products: [[left.value, right.value]],
        multiplied: [...left.tiles, ...right.tiles],
      })),
    );
  return d === undefined
    ? [...multiply(bare(a), pair(b, c)), ...multiply(pair(a, b), bare(c))]
    : multiply(pair(a, b), pair(c, d));
}

/**
 * Every sum of the variant's shapes, in every order in which it can be spoken. Sums without
 * brackets come first, and within each kind those that read along the line.
 */
export function sumsOf(digits: readonly number[], variant: Variant): Sum[] {
  const orders = orderings(digits);
  const plain = orders.flatMap(plainSums);
  if (!variant.brackets) return plain;
  const anySign = editionOf(variant).lowestDisk < 0;
  return [...plain, ...orders.flatMap((order) => bracketSums(order, anySign))];
}

/** The rule that keeps a sum from counting, if one does. `digits` are in the order of the line. */
export function ruleBrokenBy(
  { products, multiplied }: Sum,
  digits: readonly number[],
  variant: Variant,
): "table" | "order" | null {
  const { focusTables = [], inOrder } = variant;
  const usesTable = (factors: number[]) => factors.some((each) => focusTables.includes(each));
  if (focusTables.length > 0 && !products.some(usesTable)) return "table";
  return inOrder && !multiplied.includes(digits[1] ?? NaN) ? "order" : null;
}

/** The sums of a line that can win a disk. */
export function countingSums(digits: readonly number[], variant: Variant): Sum[] {
  const { focusTables = [], brackets } = variant;
  // Half of a table's grid is such lines, and writing their sums out would be wasted.
  const isHopeless = !brackets && !digits.some((digit) => focusTables.includes(digit));
  if (focusTables.length > 0 && isHopeless) return [];
  return sumsOf(digits, variant).filter((sum) => ruleBrokenBy(sum, digits, variant) === null);
}

/** The table in which to look for a product: the lesson's own, or the larger. Signs have none. */
export function tableOf(
  { edition, focusTables }: Variant,
  factors: readonly number[],
): number | null {
  if (edition === "negatives") return null;
  return factors.find((factor) => focusTables?.includes(factor)) ?? Math.max(...factors);
}

export interface Solution {
  line: Line;
  sum: Sum;
}

/** For each disk, one solution for every line of cells that makes it. */
function solveAll(grid: Grid, variant: Variant): Map<number, Solution[]> {
  const byDisk = new Map(editionOf(variant).disks.map((disk): [number, Solution[]] => [disk, []]));
  for (const line of linesOf(variant)) {
    for (const sum of countingSums(digitsOf(grid, line), variant)) {
      const found = byDisk.get(sum.value);
      if (found && found[found.length - 1]?.line !== line) found.push({ line, sum });
    }
  }
  return byDisk;
}

const solved = new WeakMap<Grid, Map<string, Map<number, Solution[]>>>();

/** The lines that make one disk. A game keeps its grid, so each is solved only once. */
export function solve(grid: Grid, variant: Variant, disk: number): readonly Solution[] {
  const byVariant = solved.get(grid) ?? new Map<string, Map<number, Solution[]>>();
  const key = variantKey(variant);
  const byDisk = byVariant.get(key) ?? solveAll(grid, variant);
  solved.set(grid, byVariant.set(key, byDisk));
  return byDisk.get(disk) ?? [];
}

/** The disks that at least this many lines make, rising. */
export const madeDisks = (grid: Grid, variant: Variant, lines = 1): number[] =>
  editionOf(variant).disks.filter((disk) => solve(grid, variant, disk).length >= lines);

/** The more lines make a disk, the sooner somebody sees one. */
export const easiestFirst = (grid: Grid, variant: Variant, disks: number[]): number[] =>
  [...disks].sort((a, b) => solve(grid, variant, b).length - solve(grid, variant, a).length);

/** The lines that a seat may use for a disk. It reaches the disk if it has `handicap.lines`. */
export function solveFor(
  grid: Grid,
  variant: Variant,
  disk: number,
  handicap: Handicap,
): Solution[] {
  const edition = editionOf(variant);
  return solve(grid, variant, disk).filter(
    ({ line }) => barredBy(edition, handicap, grid, line) === null,
  );
}
