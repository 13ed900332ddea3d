// What direct questions show. A line shows only the fact that a child chose, so lines are left out.
import { factKey, factorsOf, PLAN_ORDER } from "../facts.ts";
import { itemAt } from "../lists.ts";
import type { Past } from "../quick-facts/questions.ts";
import type { Question } from "../quick-facts/state.ts";
import { TABLES } from "../variant.ts";
import { isRight, speakerOf, type GameResult } from "./attempts.ts";

/** No verdict is given on fewer answers. docs/developer/benchmarks.md has the model behind these. */
export const ENOUGH = 10;
/** Only so many of a pupil's latest answers count, so that learning a table clears its mark. */
const LATEST = { table: 15, fact: 3 };
/** A fact that was last asked before then is as good as new. */
const ROUNDS_REMEMBERED = 100;
export const WEAK_SHARE = 0.25;
export const SECURE_SHARE = 0.15;

export interface Standing {
  asked: number;
  missed: number;
  verdict: "too-few" | "weak" | "nearly" | "secure";
}

export interface DirectAnswer {
  game: GameResult;
  question: Question;
  /** A quick fact counts for the table that was asked, and a product of two cards for both. */
  tables: readonly number[];
  right: boolean;
}

/** Each pupil's direct answers, oldest first. */
export type Answers = ReadonlyMap<string, readonly DirectAnswer[]>;

export interface PupilEvidence {
  id: string;
  /** From the 2 times table to the 12. */
  tables: Standing[];
  /** The weak tables, in the order in which they are learnt. */
  weak: number[];
  /** The facts that were wrong when last asked, the latest first. */
  missed: Question[];
}

export interface FactEvidence extends Standing {
  /** `a` is never the larger. */
  a: number;
  b: number;
}

export interface Evidence {
  /** How many direct answers there are. */
  answers: number;
  pupils: PupilEvidence[];
  /** The facts that have been asked, from 2×2 to 12×12. */
  facts: FactEvidence[];
}

function standingIn(answers: readonly DirectAnswer[]): Standing {
  const [asked, missed] = [answers.length, answers.filter(({ right }) => !right).length];
  const share = missed / asked;
  const known = share > WEAK_SHARE ? "weak" : share > SECURE_SHARE ? "nearly" : "secure";
  return { asked, missed, verdict: asked < ENOUGH ? "too-few" : known };
}

export const shareMissed = ({ asked, missed }: Omit<Standing, "verdict">): number =>
  missed / (asked || 1);

/** `games` come oldest first. */
export function directAnswers(games: readonly GameResult[], pupils: readonly string[]): Answers {
  const answers = new Map(pupils.map((pupil) => [pupil, [] as DirectAnswer[]]));
  for (const game of games) {
    if (game.kind === "tribulation") continue;
    const tried = new Set<string>();
    for (const attempt of game.attempts) {
      const [seat, turn, mark, , key] = attempt;
      // A second try at the same two cards is no new question.
      if (key === undefined || tried.has(`${seat} ${turn}`)) continue;
      if (game.kind === "battle-dice") tried.add(`${seat} ${turn}`);
      const question = factorsOf(key);
      if (!question.every((factor) => TABLES.includes(factor))) continue;
      const tables = game.kind === "quick-facts" ? [question[0]] : question;
      answers
        .get(speakerOf(game, attempt) ?? "")
        ?.push({ game, question, tables, right: isRight(mark) });
    }
  }
  return answers;
}

function byFact(answers: readonly DirectAnswer[]): Map<number, DirectAnswer[]> {
  const facts = new Map<number, DirectAnswer[]>();
  for (const answer of answers) {
    const key = factKey(...answer.question);
    const earlier = facts.get(key) ?? [];
    // Set afresh, so that the map runs from the fact asked longest ago to the latest.
    facts.delete(key);
    facts.set(key, [...earlier.slice(1 - LATEST.fact), answer]);
  }
  return facts;
}

export const onTable = (answers: readonly DirectAnswer[], table: number) =>
  answers.filter(({ tables }) => tables.includes(table));

/** `answers` are one pupil's on one table. */
export const tableStanding = (answers: readonly DirectAnswer[]) =>
  standingIn(answers.slice(-LATEST.table));

function pupilEvidence(id: string, answers: readonly DirectAnswer[]): PupilEvidence {
  const tables = TABLES.map((table) => tableStanding(onTable(answers, table)));
  return {
    id,
    tables,
    weak: PLAN_ORDER.filter((table) => standingOn({ tables }, table).verdict === "weak"),
    missed: [...byFact(answers).values()]
      .flatMap((tries) => tries.slice(-1))
      .flatMap(({ question, right }) => (right ? [] : [question]))
      .reverse(),
  };
}

export function evidenceOf(answers: Answers): Evidence {
  const each = [...answers.values()].map(byFact);
  const keys = [...new Set(each.flatMap((facts) => [...facts.keys()]))].sort((a, b) => a - b);
  return {
    answers: [...answers.values()].reduce((sum, { length }) => sum + length, 0),
    pupils: [...answers].map(([id, own]) => pupilEvidence(id, own)),
    facts: keys.map((key) => {
      const [a, b] = factorsOf(key);
      return { a, b, ...standingIn(each.flatMap((facts) => facts.get(key) ?? [])) };
    }),
  };
}

export const standingOn = ({ tables }: Pick<PupilEvidence, "tables">, table: number) =>
  itemAt(tables, TABLES.indexOf(table));

/** How a group stands on one table. */
export function classOn({ pupils }: Evidence, table: number) {
  const all = pupils.map((pupil) => standingOn(pupil, table));
  return {
    table,
    judged: all.filter(({ verdict }) => verdict !== "too-few").length,
    weak: all.filter(({ verdict }) => verdict === "weak").length,
    asked: all.reduce((sum, { asked }) => sum + asked, 0),
    missed: all.reduce((sum, { missed }) => sum + missed, 0),
  };
}

/** How many rounds ago each fact was last put to any of these pupils, whether or not it was marked. */
function roundsAgo(games: readonly GameResult[], pupils: readonly string[]): Map<number, number> {
  const own = (game: GameResult) =>
    game.attempts
      .filter((attempt) => pupils.includes(speakerOf(game, attempt) ?? ""))
      .map(([, , , , key = 0]) => factKey(...factorsOf(key)));
  const rounds = games
    .filter(({ kind }) => kind === "quick-facts")
    .slice(-ROUNDS_REMEMBERED)
    .map((game) => game.asked ?? own(game))
    .filter((keys) => keys.length > 0);
  return new Map(rounds.flatMap((keys, at) => keys.map((key) => [key, rounds.length - at])));
}

/** For choosing questions. A group has missed a fact if more than a quarter of them last did. */
export function pastOf(
  games: readonly GameResult[],
  answers: Answers,
  pupils: readonly string[],
): Past {
  const ago = roundsAgo(games, pupils);
  const latest = pupils.map((pupil) => byFact(answers.get(pupil) ?? []));
  return (question) => {
    const key = factKey(...question);
    const last = latest.flatMap((facts) => facts.get(key)?.slice(-1) ?? []);
    // It comes back under the table in which it was missed.
    const isOwn = last.some(({ tables }) => tables.includes(question[0]));
    return {
      ago: ago.get(key) ?? Infinity,
      missed: isOwn && shareMissed(standingIn(last)) > WEAK_SHARE,
    };
  };
}
