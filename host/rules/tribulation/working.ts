// A sum in the steps that a child takes: 6 × 2 = 12, then 12 + 7 = 19.
import { itemAt } from "../lists.ts";
import { phrase, type Phrase } from "../phrase.ts";
import { signed } from "./grid.ts";
import { operand } from "./sums.ts";

const NUMBER = String.raw`(\(−\d+\)|\d+)`;
/** Brackets are worked first, then products, then what is left. */
const TURNS = [
  String.raw`\(${NUMBER}([+−])${NUMBER}\)`,
  `${NUMBER}(×)${NUMBER}`,
  `${NUMBER}([+−])${NUMBER}`,
].map((pattern) => new RegExp(pattern));

const valueOf = (number: string) => Number(number.replace(/[()]/g, "").replace("−", "-"));

export interface WorkingStep {
  a: number;
  sign: string;
  b: number;
  value: number;
}

/** The steps of a sum that is written as `6×2+7`. Lines of four have three, and a product one. */
export function stepsOf(sum: string): WorkingStep[] {
  const [part, left = "", sign = "", right = ""] =
    TURNS.map((turn) => turn.exec(sum)).find(Boolean) ?? [];
  if (!part) return [];
  const [a, b] = [valueOf(left), valueOf(right)];
  const value = sign === "×" ? a * b : sign === "+" ? a + b : a - b;
  return [{ a, sign, b, value }, ...stepsOf(sum.replace(part, operand(value)))];
}

const asked = ({ a, sign, b }: WorkingStep) => `${operand(a)} ${sign} ${operand(b)}`;

/** Such as `6 × 2 = 12`. */
export const stepText = (step: WorkingStep): string => `${asked(step)} = ${signed(step.value)}`;

function inWords(sum: string, ending: (last: WorkingStep) => string): Phrase {
  const steps = stepsOf(sum);
  const first = steps.slice(0, -1).map(stepText);
  const last = ending(itemAt(steps, first.length));
  return phrase("working.steps", { first, count: first.length, last });
}

export const working = (sum: string): Phrase => inWords(sum, stepText);

/** For a message that goes on with "= 19". */
export const workingUpToResult = (sum: string): Phrase => inWords(sum, asked);

/** For a row of an answer key: `6×2=12; 12+7=19`. */
export const briefWorking = (sum: string): string =>
  stepsOf(sum)
    .map((step) => stepText(step).replaceAll(" ", ""))
    .join("; ");
