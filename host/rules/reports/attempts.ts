// Answers as reports need them: right, slow, or what kind of slip.
import { factKey } from "../facts.ts";
import {
  NOBODY,
  type LineAnswer,
  type ProductAnswer,
  type Answer,
  type GameRecord,
} from "../record.ts";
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

/** Held weakly, as it is wanted only while many games are replayed. */
let knownSums: WeakRef<Map<string, Sum[]>> | undefined;

/** A term's claims show the same few hundred lines of three again and again. */
function sumsShown({ digits, variant }: LineAnswer): Sum[] {
  if (variant.four) return sumsOf(digits, variant);
  const key = `${digits.join()} ${variant.brackets}`;
  let known = knownSums?.deref();
  if (!known) knownSums = new WeakRef((known = new Map<string, Sum[]>()));
  const sums = known.get(key) ?? sumsOf(digits, variant);
  known.set(key, sums);
  return sums;
}

function productSlip({ factors: [a, b], typed }: ProductAnswer): Slip {
  const product = a * b;
  const gap = Math.abs(typed - product);
  if (a <= 1 || b <= 1) return "zero-or-one";
  if (typed === a + b) return "added";
  if (product > 10 && typed === (product % 10) * 10 + Math.floor(product / 10)) return "reversed";
  if (gap === a || gap === b) return "neighbour";
  return gap <= 2 ? "near" : "other";
}

/** A claim by cells alone does not say which sum was meant, so the nearest is taken. */
function lineSlip(answer: LineAnswer, spoken?: Sum): Slip {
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

const HIGHEST_FACTOR = 12;
/** A line has to be found as well as worked out, so it is given longer. */
const SLOW_MS = { product: 6000, line: 20_000 };

/** One answer as reports need it. A tuple, because a store of them is kept on disk. */
export type Attempt = [seat: number, turn: number, mark: Mark, ms: number, ...facts: number[]];
export type Mark = "right" | "slow" | Slip;

export interface GameResult extends Omit<GameRecord, "answers"> {
  attempts: Attempt[];
}

/** Quick facts and questions on the buzzers are no part of anyone's form, or of the figures about games. */
export const isContest = ({ kind }: Pick<GameResult, "kind">): boolean =>
  kind === "tribulation" || kind === "battle-dice";

export const isRight = (mark: Mark): mark is "right" | "slow" =>
  mark === "right" || mark === "slow";

const spokenSum = (answer: LineAnswer) =>
  answer.sum === null ? undefined : sumsShown(answer).find(({ text }) => text === answer.sum);

function attemptOf(answer: Answer): Attempt {
  const { seat, turn, right, ms, kind } = answer;
  if (kind === "fact") {
    // Its key keeps the order of the question, which says what table was being asked.
    const [table, by] = answer.question;
    return [seat, turn, right ? "right" : "other", ms, table * 100 + by];
  }
  const attempt = (slip: () => Slip, products: [number, number][]): Attempt => [
    seat,
    turn,
    right ? (ms > SLOW_MS[kind] ? "slow" : "right") : slip(),
    Math.round(ms),
    ...products
      .filter((factors) => factors.every((factor) => factor >= 0 && factor <= HIGHEST_FACTOR))
      .map(([a, b]) => factKey(a, b)),
  ];
  if (kind === "product") return attempt(() => productSlip(answer), [answer.factors]);
  // A fact is blamed only when the child spoke it and the sum was at fault.
  const sum = right || answer.fault === "sum" ? spokenSum(answer) : undefined;
  return attempt(() => lineSlip(answer, sum), sum?.products ?? []);
}

export function resultOf({ answers, ...game }: GameRecord): GameResult {
  const human = answers.filter(({ seat }) => !game.seats[seat]?.computer);
  return { ...game, attempts: human.map(attemptOf) };
}

export function speakerOf({ sides }: GameResult, [seat, turn]: Attempt): string | undefined {
  const rota = sides[seat]?.pupils ?? [];
  return turn === NOBODY ? undefined : rota[turn % rota.length];
}
