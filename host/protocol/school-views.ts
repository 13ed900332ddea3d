import type { Draw, Result } from "../rules/league/competition.ts";
import type { Standing } from "../rules/league/draws.ts";
import type { Name, Phrase } from "../rules/phrase.ts";
import type { GameKind, MatchKind } from "../rules/record.ts";
import type { Advice } from "../rules/reports/advice.ts";
import type { Evidence } from "../rules/reports/evidence.ts";
import type { Progress } from "./progress.ts";
import type { PlayerLine, Report } from "../rules/reports/report.ts";
import type { Wall } from "../rules/reports/wall.ts";
import type { Handicap } from "../rules/tribulation/grid.ts";
import type { FactsRound } from "./quick-facts.ts";
import type { TeamView } from "./lessons.ts";

export type { Standing as TableStanding } from "../rules/reports/evidence.ts";
export type { FactProgress, PupilProgress, Score, WeekScores } from "./progress.ts";

export const MAX_LIST_BYTES = 2 ** 20;
export const MAX_CLASS_TEAMS = 16;
export const NAME_ORDERS = ["first-last", "last-first"] as const;
/** What a column of a list may hold. A preferred name is used where its cell is filled. */
export const NAME_PARTS = ["whole", "first", "last", "preferred", "preferred-last"] as const;
/** The code pages of lists that are not Unicode, the commonest first. */
export const LIST_ENCODINGS = [
  "windows-1252",
  "macintosh",
  "windows-1250",
  "windows-1251",
  "windows-1253",
  "windows-1254",
  "windows-1255",
  "windows-1256",
  "windows-1257",
  "shift_jis",
  "gbk",
  "big5",
  "euc-kr",
] as const;

export interface ClassView {
  id: string;
  name: string;
  /** `level` is that of the child's homework, if the teacher has chosen one. */
  pupils: { id: string; name: string; absent: boolean; level?: 1 | 2 | 3; hasLonger?: boolean }[];
  teams: { id: string; name: Name; pupils: string[] }[];
}

/** The console's part. Competitions and reports are large, so it asks for those it is showing. */
export interface SchoolView {
  /** Rises whenever an answer to such a question may have changed. */
  revision: number;
  classes: ClassView[];
  /** Classes that are kept, but not taught. `size` counts their pupils. */
  putAway: { id: string; name: string; size: number }[];
  competitions: { id: string; classId: string; name: string }[];
  projected: Projection | null;
  /** Stored files that are damaged or cannot be read, copies of them, and strays with a deleted name. */
  troubles: Phrase[];
  /** For each trouble, the file that `school.discard` may throw away to end it, or null. */
  discardable: (string | null)[];
}

export interface ProgressView {
  task: "report" | "file" | "backup" | "restore" | "erase";
  done: number;
  /** 0 until it is known. */
  total: number;
}

/** A league round's matches, the table or bracket when `round` is null, or a class's teams or wall. */
export type Projection =
  { competitionId: string; round: number | null } | { classId: string; wall?: true };

export type WallView = Wall & { format: "wall" };

/** `draw` is entering a result with no winner. */
export type MatchAction = "play-tablets" | "play-projector" | "enter" | "draw" | "clear";

export interface MatchView {
  fixtureId: string | null;
  /** `entrant` is null for a bye, and for a side that is not yet known. */
  sides: { entrant: number | null; name: Name; score: number | null; won: boolean }[];
  state: "waiting" | "bye" | "ready" | "playing" | "level" | "done";
  source: Result["source"] | null;
  gameId: string | null;
  actions: MatchAction[];
}

export interface RoundView {
  name: Phrase;
  matches: MatchView[];
  /** In a league, those with no match in this round. */
  resting: Name[];
}

export interface CompetitionView {
  id: string;
  name: string;
  format: Draw["type"];
  game: MatchKind;
  entrants: {
    name: Name;
    team: boolean;
    pupils: string[];
    absent: boolean;
    withdrawn: boolean;
    /** The number of the class's team whose name and pupils it takes, if it follows one. */
    follows: number | null;
    /** Its pupils' names. */
    members: string[];
    /** A team that follows none, as the class's have been made again. `league.follow` mends it. */
    differs: boolean;
  }[];
  /** Who `league.join` can enter. */
  outsiders: { who: string | number; name: Name }[];
  rounds: RoundView[];
  /** The first round with a match that can be played. */
  current: number;
  table: (Standing & { name: Name })[] | null;
  winners: Name[];
}

/** The projector's part: a table or a bracket, or one league round when `table` is null. */
export type StandingsView = Omit<CompetitionView, "id" | "game" | "entrants" | "outsiders">;

/** The projector's part while children are finding their teams. */
export interface TeamsView {
  format: "teams";
  name: string;
  teams: (TeamView & { pupils: string[] })[];
}

export interface SuggestedHandicap extends TeamView {
  handicap: Handicap;
  why: Phrase;
}

export interface ReportView extends Omit<Report, "players"> {
  /** Those who have answered in a game. */
  players: (PlayerLine & { name: Name })[];
  /** Every pupil whom the report covers, answers or none, in the register's order. */
  pupils: { id: string; name: string }[];
  /** The ids of those who gave no answer of any kind in the period, or in the chosen game's lesson. */
  silent: string[];
  /** From quick facts and Battle Dice's products over the period, even if one game is chosen. */
  evidence: Evidence;
  advice: Advice;
  progress: Progress;
  /** The period's marked rounds of quick facts, newest first. They count in none of the figures about games. */
  rounds: FactsRound[];
  /** The latest games in the period, newest first, for choosing one. */
  recent: {
    id: string;
    kind: GameKind;
    startedAt: string;
    finished: boolean;

    sides: Name[];
  }[];
  /** The seats' names, when the report is on one game. */
  seats: Name[];
  classId: string | null;
  /** Stored games, of any class, that could not be read. */
  unreadable: number;
}

export interface LastLesson {
  mode: string;
  startedAt: string;
  /** Lines found or, in Chart, disks covered. */
  count: number;
  isRecord: boolean;
  /** A race's result is who won it. Empty where the class played together. */
  winners: Name[];
}

/** What merging another copy does here, or would do. */
export interface MergeReport {
  /** How many files change. */
  files: number;
  /** Those that are new, or gain pupils or other `changes`, such as a name or an absence. */
  classes: { name: string; isNew: boolean; pupils: number; changes: number }[];
  /** The names of the competitions and the sets of questions that are new or change. */
  competitions: string[];
  sets: string[];
  /** Games that are new, games that get more play or marks, and games that went two ways. */
  games: { added: number; changed: number; parted: number };
  /** Whether any saved lesson or next lesson changes. */
  plans: boolean;
  /** Whether any preferences or buttons are taken. */
  settings: boolean;
  /** What was deleted in the copy, and is erased here too. */
  erased: {
    classes: string[];
    pupils: string[];
    competitions: string[];
    sets: string[];
    lessons: number;
  };
  /** Paths that cannot be merged: damaged there, or of a newer format here. */
  leftOut: string[];
  /** Classes of the copy that were typed separately from one of the same name here. */
  namesakes: { id: string; name: string; pupils: number; shared: number }[];
  /** Classes of the copy that have been deleted here. They come back only if she says so. */
  deletedClasses: { id: string; name: string }[];
}
