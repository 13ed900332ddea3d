import type { Names } from "./people.ts";
import { phrase, type Name } from "../rules/phrase.ts";
import type { SleepWatch } from "./sleep-watch.ts";
import type { Clock } from "../ports/clock.ts";
import type { CommonCommand, CommonState, Rules, SeatLayout } from "../rules/game.ts";
import type { Race } from "../rules/race.ts";
import { EMPTY_SIDE, speakersAt } from "../rules/record.ts";
import type { GameKind, Occasion, Outcome, Side } from "../rules/record.ts";

import type { Journal } from "../store/journal.ts";
import { sidesAfter, type JournalLines } from "../rules/record.ts";

export interface GameParts {
  id: string;
  journal: Journal;
  clock: Clock;
  sleep: Pick<SleepWatch, "check">;
  /** Called after a step is in the journal, and when a wait has run out. */
  changed(): void;
}

/** What the school knows that bears on a class's lesson. It is worked out afresh, never stored. */
interface Briefing {
  /** The class's best at the same task. */
  record: number | null;
  /** The names of the pupils who are here today, by id. */
  present: ReadonlyMap<string, string>;
  /** Who has explained in the class's other lessons, in order. */
  explainers: string[];
}

/** A game that is cut off while a clock runs is given back no more time than this. */
const NOTE_TIME_MS = 2000;

export function replay<Setup, State extends CommonState, Fact>(
  rules: Rules<Setup, State, never, Fact>,
  { heading, entries }: JournalLines<Setup, Fact>,
): State {
  return entries.reduce(
    (state, { t, facts }) => facts.reduce((sofar, fact) => rules.evolve(sofar, fact, t), state),
    rules.begin(heading.setup),
  );
}

/** One running game: commands go through its rules, into its journal, and only then on show. */
export class RunningGame<Kind extends GameKind, Setup, State extends CommonState, Command, Fact> {
  readonly id: string;
  readonly kind: Kind;
  readonly startedAt: string;
  readonly lessonId: string;
  readonly round: number;
  readonly classId: string | null;
  readonly fixture: Occasion["fixture"];
  readonly onTablets: boolean;
  readonly dealt: boolean;
  readonly journal: Journal;
  state: State;
  sides: Side[];
  /** The registry keeps these up to date. */
  names: Names = { title: "", seats: [], teams: [], pupils: {} };
  briefing: Briefing | null = null;
  /** The teams whose children have micro:bits of their own. The buzzers keep it up to date. */
  ownBuzzers: number[] = [];

  readonly #rules: Rules<Setup, State, Command, Fact>;
  readonly #clock: Clock;
  readonly #parts: GameParts;
  /** The game's time at the last step, where it stays while paused. */
  #lastStepAt: number;
  /** The host's time at the game's zero. A pause moves it on. */
  #origin: number;
  #cancelWake = () => {};
  #closed = false;

  constructor(
    kind: Kind,
    rules: Rules<Setup, State, Command, Fact>,
    lines: JournalLines<Setup, Fact>,
    parts: GameParts,
  ) {
    const { heading, entries } = lines;
    ({
      lessonId: this.lessonId,
      round: this.round,
      classId: this.classId,
      fixture: this.fixture,
    } = heading);
    ({ id: this.id, journal: this.journal, clock: this.#clock } = parts);
    this.kind = kind;
    this.#rules = rules;
    this.#parts = parts;
    this.startedAt = heading.startedAt;
    this.onTablets = heading.onTablets ?? false;
    this.dealt = heading.dealt ?? false;
    this.state = replay(rules, lines);
    this.sides = sidesAfter(lines);
    this.#lastStepAt = entries.at(-1)?.t ?? 0;
    this.#origin = this.#clock.now() - this.#lastStepAt;
    this.#setWake();
  }

  get isOver(): boolean {
    return this.#rules.isOver(this.state);
  }

  get isPlaying(): boolean {
    return !this.isOver && !this.state.paused;
  }

  get outcome(): Outcome {
    return this.#rules.outcomeOf(this.state);
  }

  get layout(): SeatLayout {
    return this.#rules.layoutOf(this.state);
  }

  get race(): Race | null {
    return this.#rules.raceOf?.(this.state) ?? null;
  }

  get shownSeats(): number[] | null {
    return this.#rules.shownSeats?.(this.state) ?? null;
  }

  /** The game's own clock, which stands still in a pause. */
  now(): number {
    return this.state.paused ? this.#lastStepAt : this.gameTime(this.#clock.now());
  }

  gameTime(hostTime: number): number {
    return hostTime - this.#origin;
  }

  hostTime(gameTime: number): number {
    return gameTime + this.#origin;
  }

  seatName(seat: number): Name {
    return this.names.seats[seat] || phrase("games.seat", { number: seat + 1 });
  }

  /** The number that gives a seat its colour, shape, sound and buzzers. */
  teamAt(seat: number): number {
    return this.names.teams[seat] ?? seat;
  }

  /** The only way from a buzzer to a seat. Undefined if that team is not in this game. */
  seatOf(team: number): number | undefined {
    const seat = this.names.teams.indexOf(team);
    return seat < 0 ? undefined : seat;
  }

  get hasSpeakers(): boolean {
    return this.#rules.turnOf !== undefined;
  }

  turnOf(seat: number): number {
    return this.#rules.turnOf?.(this.state, seat) ?? 0;
  }

  /** The pupils who play in a seat today, with its speaker first. */
  pupilsAt(seat: number): string[] {
    return speakersAt(this.sides[seat] ?? EMPTY_SIDE, this.turnOf(seat));
  }

  /** The name of whoever speaks next for a team. A child who plays alone needs no calling on. */
  speakerAt(seat: number): string | null {
    const isTeam = (this.sides[seat]?.pupils.length ?? 0) > 1;
    return (isTeam && this.names.pupils[this.pupilsAt(seat)[0] ?? ""]) || null;
  }

  /** Changes who plays. It is no step of the game, so no undo takes it back. */
  changeSides(sides: Side[], waitFor: "flush" | "write" = "flush"): void {
    if (this.#closed) return;
    const over = this.isOver || undefined;
    this.journal.append({ t: this.#lastStepAt, facts: [], sides, over }, waitFor);
    this.sides = sides;
    this.#parts.changed();
  }

  /** Takes a command, or throws its refusal. `first` hears of the step before it is stored or shown. */
  act(command: Command | CommonCommand, first?: (facts: Fact[]) => void): Fact[] {
    if (this.#closed) return [];
    this.#catchUp();
    return this.#step(command, this.now(), first);
  }

  /** For a game that has just been read back: it stands as the room last saw it, paused. */
  recover(): void {
    const { foregone: type } = this.#rules;
    if (type && !this.isOver) this.#step({ type } as Command, this.#lastStepAt);
    this.holdStill();
  }

  /** Pauses before any deadline can fall due: at its last step, or as it stood at `hostTime`. */
  holdStill(hostTime = -Infinity): void {
    const t = Math.max(this.#lastStepAt, this.gameTime(hostTime));
    if (!this.isOver) this.#step({ type: "pause" }, this.state.paused ? this.now() : t);
  }

  close(): void {
    this.#closed = true;
    this.#cancelWake();
  }

  #catchUp(): boolean {
    this.#parts.sleep.check();
    let moved = false;
    while (this.#step({ type: "tick" }).length > 0) moved = true;
    return moved;
  }

  #step(command: Command | CommonCommand, t = this.now(), first?: (facts: Fact[]) => void): Fact[] {
    const facts = this.#rules.decide(this.state, command, t);
    if (facts.length === 0) return facts;
    const state = facts.reduce((sofar, fact) => this.#rules.evolve(sofar, fact, t), this.state);
    if (this.state.paused && !state.paused) this.#origin = this.#clock.now() - t;
    this.#lastStepAt = t;
    this.state = state;
    first?.(facts);

    // A hurried step is written all the same; the next ordinary one flushes it.
    const isHurried = facts.every((fact) => this.#rules.isHurried?.(fact));
    const isForegone = (command as { type: string }).type === this.#rules.foregone;
    this.journal.append(
      { t, facts, over: this.#rules.isOver(state) || undefined },
      isHurried ? (isForegone ? "nothing" : "write") : "flush",
    );
    // A countdown of no length is not worth drawing.
    const isDue = (this.#setWake() ?? Infinity) <= t;
    if (!isDue || this.#step({ type: "tick" }, t).length === 0) this.#parts.changed();
    return facts;
  }

  /** Gives the game's time at which its next wait runs out. */
  #setWake(): number | null {
    this.#cancelWake();
    const now = this.now();
    const at = this.state.paused ? null : this.#rules.wakeAt(this.state, now);
    if (at === null) return null;
    const isFar = at - now > NOTE_TIME_MS && !this.isOver;
    this.#cancelWake = this.#clock.after(isFar ? NOTE_TIME_MS : Math.max(1, at - now), () => {
      if (this.#catchUp()) return;
      // First, as a timer can come early, and the wait's end would be lost if it passed meanwhile.
      this.#setWake();
      // A late timer may have come to the end of the wait after all.
      if (isFar && this.now() < at) this.#noteTime();
      else this.#parts.changed();
    });
    return at;
  }

  #noteTime(): void {
    if (this.state.paused) return;
    this.#lastStepAt = Math.floor(this.now());
    this.journal.append({ t: this.#lastStepAt, facts: [] }, "write");
  }
}
