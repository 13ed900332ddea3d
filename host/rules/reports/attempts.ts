import { NOBODY, type Answer, type GameRecord, type LineAnswer } from "../record.ts";
import { lineSlip, productSlip, sumsShown, type Slip } from "./slips.ts";

const HIGHEST_FACTOR = 12;
/** A line has to be found as well as worked out, so it is given longer. */
const SLOW_MS = { product: 6000, line: 20_000 };

/** A times-table fact as one number, the same for 7×8 and 8×7: 708. */
export const factKey = (a: number, b: number): number => Math.min(a, b) * 100 + Math.max(a, b);

export const factorsOf = (key: number): [number, number] => [Math.floor(key / 100), key % 100];

/** One answer as reports need it. A tuple, because a store of them is kept on disk. */
export type Attempt = [seat: number, turn: number, mark: Mark, ms: number, ...facts: number[]];
export type Mark = "right" | "slow" | Slip;

export interface GameResult extends Omit<GameRecord, "answers"> {
  attempts: Attempt[];
}

/** Quick facts are a check, and no part of anyone's form or of the figures about games. */
export const isContest = ({ kind }: GameResult): boolean => kind !== "quick-facts";

export const isRight = (mark: Mark): mark is "right" | "slow" =>
  mark === "right" || mark === "slow";

const spokenSum = (answer: LineAnswer) => sumsShown(answer).find(({ text }) => text === answer.sum);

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
