import type { LineAnswer, ProductAnswer } from "../record.ts";
import { sumsOf, type Sum } from "../tribulation/sums.ts";

/** Each is explained by the message `slip.<name>`. */
export const SLIPS = [
  "neighbour",
  "added",
  "reversed",
  "zero-or-one",
  "near",
  "late",
  "handicap",
  "rule",
  "other",
] as const;
export type Slip = (typeof SLIPS)[number];

const knownSums = new Map<string, Sum[]>();

/** A term's claims show the same few hundred lines of three again and again. */
export function sumsShown({ digits, variant }: LineAnswer): Sum[] {
  if (variant.four) return sumsOf(digits, variant);
  const key = `${digits.join()} ${variant.brackets}`;
  const sums = knownSums.get(key) ?? sumsOf(digits, variant);
  knownSums.set(key, sums);
  return sums;
}

export function productSlip({ factors: [a, b], typed }: ProductAnswer): Slip {
  const product = a * b;
  const gap = Math.abs(typed - product);
  if (a <= 1 || b <= 1) return "zero-or-one";
  if (typed === a + b) return "added";
  if (product > 10 && typed === (product % 10) * 10 + Math.floor(product / 10)) return "reversed";
  if (gap === a || gap === b) return "neighbour";
  return gap <= 2 ? "near" : "other";
}

/** A claim by cells alone does not say which sum was meant, so the nearest is taken. */
export function lineSlip(answer: LineAnswer, spoken?: Sum): Slip {
  const { fault, digits, disk } = answer;
  if (fault === "late" || fault === "handicap" || fault === "rule") return fault;
  if (fault !== "sum" || digits.length === 0) return "other";
  const gapOf = ({ value }: Sum) => Math.abs(value - disk);
  const meant = spoken ?? sumsShown(answer).toSorted((a, b) => gapOf(a) - gapOf(b))[0];
  if (!meant) return "other";
  if (digits.reduce((sum, digit) => sum + digit) === disk) return "added";
  if (meant.products.flat().some((factor) => factor > 1 && factor === gapOf(meant)))
    return "neighbour";
  return gapOf(meant) <= 2 ? "near" : "other";
}
