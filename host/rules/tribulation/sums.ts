import { editionOf, type EditionName } from "./edition.ts";
import { allLines, type Line } from "./grid.ts";

/** Everything that decides which lines make which disks. */
export interface Variant {
  edition?: EditionName;
  brackets: boolean;
  /** Lines of four cells instead of three. */
  four: boolean;
}

export const BASIC: Variant = { brackets: false, four: false };

export const lineLength = (variant: Variant): 3 | 4 => (variant.four ? 4 : 3);

export function linesOf(variant: Variant): readonly Line[] {
  return allLines(editionOf(variant), lineLength(variant));
}

/** The same for two variants exactly when every line makes the same disks in both. */
export function variantKey(variant: Variant): string {
  return `${editionOf(variant).name} ${variant.brackets} ${variant.four}`;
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
}

const SIGNS = [
  { sign: "+", by: 1 },
  { sign: "−", by: -1 },
];

function orderings(digits: readonly number[]): number[][] {
  if (digits.length === 0) return [[]];
  return digits.flatMap((digit, index) =>
    orderings(digits.toSpliced(index, 1)).map((rest) => [digit, ...rest]),
  );
}

/** `(a+b)`, and `(a−b)` where that is above zero. */
function bracketed(a: number, b: number): { text: string; value: number }[] {
  return SIGNS.map(({ sign, by }) => ({ text: `(${a}${sign}${b})`, value: a + by * b })).filter(
    ({ value }) => value > 0,
  );
}

function plainSums(digits: number[]): Sum[] {
  const [a = 0, b = 0, c = 0, d] = digits;
  const products: Sum["products"] = [[a, b]];
  if (d !== undefined) products.push([c, d]);
  return SIGNS.map(({ sign, by }) => ({
    text: `${a}×${b}${sign}${d === undefined ? c : `${c}×${d}`}`,
    value: a * b + by * c * (d ?? 1),
    digits,
    products,
  }));
}

function bracketSums(digits: number[]): Sum[] {
  const [a = 0, b = 0, c = 0, d] = digits;
  const bare = (value: number) => [{ text: String(value), value }];
  const times = (lefts: ReturnType<typeof bare>, rights: ReturnType<typeof bare>) =>
    lefts.flatMap((left) =>
      rights.map((right): Sum => ({
        text: `${left.text}×${right.text}`,
        value: left.value * right.value,
        digits,
        products: [[left.value, right.value]],
      })),
    );
  return d === undefined
    ? [...times(bare(a), bracketed(b, c)), ...times(bracketed(a, b), bare(c))]
    : times(bracketed(a, b), bracketed(c, d));
}

/**
 * Every sum that the variant allows, in every order in which it can be spoken. Sums without
 * brackets come first, and within each kind those that read along the line.
 */
export function sumsOf(digits: readonly number[], variant: Variant): Sum[] {
  const orders = orderings(digits);
  return [...orders.flatMap(plainSums), ...(variant.brackets ? orders.flatMap(bracketSums) : [])];
}
