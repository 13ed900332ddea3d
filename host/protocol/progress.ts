// The part of a report that says how far each child has come.

export interface Score {
  right: number;
  asked: number;
}

export interface WeekScores {
  /** The week's last practice check. */
  check: Score | null;
  facts: Score | null;
}

export interface FactProgress {
  /** `a` is never the larger. */
  a: number;
  b: number;
  /** `known` is right the last two times, and `right` only the last. */
  state: "known" | "right" | "missed" | "unasked";
  wasMissed: boolean;
}

export interface PupilProgress {
  id: string;
  answers: number;
  /** One for each of the report's weeks. */
  weeks: WeekScores[];
  /** All 66, in the order in which they are learnt. */
  facts: FactProgress[];
  /** The tables that are secure, in that order too, each with the day since which it has been. */
  secure: { table: number; since: string }[];
  /** The tables that have not been asked for a month or more. */
  old: { table: number; weeks: number }[];
  /** The facts to learn next. */
  next: FactProgress[];
}

export interface Progress {
  today: string;
  /** The Monday of each week that has a score. */
  weeks: string[];
  /** Everyone's scores, added up. */
  together: WeekScores[];
  pupils: PupilProgress[];
}
