import type { Variant } from "./variant.ts";

export const GAME_KINDS = ["tribulation", "battle-dice", "quick-facts", "questions"] as const;
export type GameKind = (typeof GAME_KINDS)[number];
/** The games that a league can be played in. */
export type MatchKind = Extract<GameKind, "tribulation" | "battle-dice">;

/** Where a game belongs in a teacher's term. It never changes. */
export interface Occasion {
  lessonId: string;
  /** Its place among the lesson's rounds, from 0. */
  round: number;
  classId: string | null;
  /** The league or knock-out match that it decides. `attempt` counts that match's games. */
  fixture?: { id: string; attempt: number };
}

/** Who is in one seat, by id. With neither a team nor a player, the seat is empty. */
export interface Side {
  team?: string;
  /** A pupil, or a guest of the lesson. */
  player?: string;
  /** Those whom its answers may be credited to, in the order in which they speak. */
  pupils: string[];
  /** Once its speakers no longer simply go round `pupils`. */
  rota?: Rota;
}

/** Stands where a deleted pupil's id was, so that the others keep their turns. */
export const FORGOTTEN = "";

interface Rota {
  /** Who gave each of the seat's answers before the change. */
  spoken: string[];
  /** The turn at which `next` begins. */
  from: number;
  next: string[];
}

/** The seat of an answer that the class gave together, which is put down to no pupil. */
export const WHOLE_CLASS = -1;

interface Answered {
  seat: number;
  /** The turn in the seat's rota of speakers: `pupils[turn % pupils.length]`. */
  turn: number;
  right: boolean;
  /** From seeing the question to answering it. */
  ms: number;
}

/** A Tribulation claim. */
export interface LineAnswer extends Answered {
  kind: "line";
  disk: number;
  variant: Variant;
  /** Empty when no line was shown. */
  digits: number[];
  /** The sum that won or, for a wrong claim, the one that was spoken, such as `5×7−3`. */
  sum: string | null;
  /** With `rule` the sum was right, but left out the table or was not in order. */
  fault: "sum" | "late" | "handicap" | "rule" | "ruled-wrong" | null;
}

/** A product typed in Battle Dice. */
export interface ProductAnswer extends Answered {
  kind: "product";
  factors: [number, number];
  typed: number;
}

/** A quick fact. On a slip of paper it has no time, and `ms` is 0. */
export interface FactAnswer extends Answered {
  kind: "fact";
  question: [table: number, by: number];
}

export type Answer = LineAnswer | ProductAnswer | FactAnswer;

/** What the class did together in a lesson of Tribulation. */
export interface Together {
  mode: string;
  /** The same for two lessons exactly when their counts can be compared. */
  task: string;
  /** Lines found or, in Chart, disks covered. */
  count: number;
  /** The pupils who were picked to explain, in order. */
  explainers: string[];
}

/** What a game came to, with undone steps left out. Leagues and reports are built on these. */
export interface Outcome {
  finished: boolean;
  /** Place 1 is the best; a shared place appears more than once. */
  seats: { score: number; place: number; computer: boolean }[];
  answers: Answer[];
  together?: Together;
  /** The times tables that it was aimed at. */
  tables?: readonly number[];
  /** The facts that the board asked everyone, as `factKey` gives them, whether or not they were marked. */
  asked?: number[];
  /** It was a practice check. */
  isCheck?: boolean;
  /** It was answered on paper, and waits for the teacher's marking. */
  unmarked?: boolean;
  /** The last of the teacher's own questions to be asked, by its place in its set. */
  reached?: { setId: string; number: number };
}

export interface GameRecord extends Outcome, Occasion {
  id: string;
  kind: GameKind;
  /** ISO 8601. */
  startedAt: string;
  /** By seat. */
  sides: Side[];
}

export const pupilsIn = ({ sides }: Pick<GameRecord, "sides">): string[] =>
  sides.flatMap(({ pupils }) => pupils);

// Who speaks for a seat, and who spoke. A change of speakers never moves an answer already given.

/** The `turn` of an answer that was given while none of the seat's pupils was here. */
export const NOBODY = -1;

export const EMPTY_SIDE: Side = { pupils: [] };

const rotated = (pupils: string[], by: number): string[] => {
  const at = ((by % pupils.length) + pupils.length) % pupils.length;
  return [...pupils.slice(at), ...pupils.slice(0, at)];
};

/** Those who play on a side at that turn, with its speaker first. */
export function speakersAt({ pupils, rota }: Side, turn: number): string[] {
  return rota ? rotated(rota.next, turn - rota.from) : rotated(pupils, turn);
}

/** Who gave each of a seat's answers. It is empty where nobody did. */
export function speakersOf(side: Side, seat: number, answers: readonly Answer[]): string[] {
  return answers
    .filter((answer) => answer.seat === seat)
    .map(({ turn }, nth) => side.rota?.spoken[nth] ?? speakersAt(side, turn)[0] ?? "");
}

/** From `turn` on, `next` speak in that order. `spoken` gave the side's answers so far. */
export function withSpeakers(
  side: Side,
  { spoken, turn, next }: { spoken: string[]; turn: number; next: string[] },
): Side {
  // A team says where an absent pupil belongs; any other side must remember.
  const kept = side.team === undefined ? side.pupils : [];
  const pupils = [...new Set([...kept, ...spoken.filter(Boolean), ...next])];
  return { ...side, pupils, rota: { spoken, from: turn, next } };
}

/** Gives each answer the `turn` at which its side's `pupils` has the pupil who gave it. */
export function credited(sides: readonly Side[], answers: Answer[]): Answer[] {
  const bySeat = sides.map((side, seat) => side.rota && speakersOf(side, seat, answers));
  return answers.map((answer) => {
    const pupil = bySeat[answer.seat]?.shift();
    if (pupil === undefined) return answer;
    const turn = pupil ? sides[answer.seat]?.pupils.indexOf(pupil) : undefined;
    return { ...answer, turn: turn ?? NOBODY };
  });
}

/** A journal's first line. */
export interface Heading<Setup = unknown> extends Occasion {
  format: number;
  kind: GameKind;
  startedAt: string;
  /** By seat. */
  sides: Side[];
  setup: Setup;
  /** Children play it at their own table, whether or not the projector is showing it. */
  onTablets?: boolean;
  /** Each seat was made for the child at one device, and is offered to no other. */
  dealt?: true;
}

/** Every later line: one step, whole or not at all. */
export interface Entry<Fact = unknown> {
  /** The game's clock, in milliseconds. */
  t: number;
  facts: Fact[];
  /** Replaces the heading's, when who plays has changed. */
  sides?: Side[];
  /** Last in the line, so that the end of the file says whether the game is finished. */
  over?: true;
}

export interface JournalLines<Setup = unknown, Fact = unknown> {
  heading: Heading<Setup>;
  entries: Entry<Fact>[];
}

export const sidesAfter = ({ heading, entries }: JournalLines): Side[] =>
  entries.findLast((entry) => entry.sides)?.sides ?? heading.sides;
