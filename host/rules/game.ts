import type { z } from "zod";
import type { Race } from "./race.ts";
import type { Outcome } from "./record.ts";

/** A game declares each move once, as a schema under its name. The request and the command follow. */
export type Moves = Record<string, z.ZodObject>;

/** One of these moves, as the rules get it. */
export type MoveOf<Table extends Moves> = {
  [Type in keyof Table]: { type: Type } & z.output<Table[Type]>;
}[keyof Table];

/** Commands that every game takes. A tick says only that time has passed. */
export type CommonCommand =
  { type: "tick" } | { type: "pause" } | { type: "resume" } | { type: "undo" } | { type: "end" };

export interface CommonState {
  /** The game's clock stands still while this is true, and with it every deadline. */
  paused: boolean;
}

/** What decides who may sit where. */
export interface SeatLayout {
  /** By seat: whether the computer plays it. */
  computers: boolean[];
  /** Every child has a seat of their own. */
  seatEach: boolean;
  /** A race for the buzzer that moves on with no teacher. */
  selfRunning: boolean;
  /** How many devices play: none as it is all at the front, one that is passed round, or any. */
  devices: "none" | "one" | "any";
  /** Something has been played, so a seat can no longer simply be given back. */
  begun: boolean;
}

/**
 * A game as pure functions. The set-up and the facts are what the journal stores, so both are
 * plain JSON, and `evolve` only applies what `decide` settled: a later change to a ruling cannot
 * change an old game. `now` is the game's own clock, in milliseconds from its start.
 */
export interface Rules<Setup, State extends CommonState, Command, Fact> {
  begin(setup: Setup): State;
  /** The one gate: the facts that follow from a command, or a thrown `Refusal`. */
  decide(state: State, command: Command | CommonCommand, now: number): Fact[];
  evolve(state: State, fact: Fact, now: number): State;
  /** When the game next wants a tick. Infinity while a clock runs that has no end. */
  wakeAt(state: State, now: number): number | null;
  isOver(state: State): boolean;
  outcomeOf(state: State): Outcome;
  layoutOf(state: State): SeatLayout;
  /** In a game whose teams take turns to speak, how many turns a seat has had. */
  turnOf?(state: State, seat: number): number;
  /** The seats whose scores the class may see, where that is not all of them. */
  shownSeats?(state: State): number[] | null;
  /** Null unless teams race for the buzzer. Such a game takes `press` and `close-race`. */
  raceOf?(state: State): Race | null;
  /** A fact that settles nothing, and that the room must not wait for a slow drive to hear of. */
  isHurried?(fact: Fact): boolean;
  /**
   * The type of a command whose facts follow from the stored ones alone. The room does not wait for
   * hurried ones to be stored, as a game that is read back is given the command again.
   */
  foregone?: string;
}
