import type { Clock } from "../ports/clock.ts";
import type { CommonCommand, CommonState, Rules } from "../rules/game.ts";
import type { Billing, GameKind } from "../rules/record.ts";
import type { Names } from "../store/game-store.ts";
import type { Entry, Heading, Journal } from "../store/journal.ts";

export interface GameParts<Kind, Setup, State extends CommonState, Command, Fact> {
  id: string;
  kind: Kind;
  rules: Rules<Setup, State, Command, Fact>;
  heading: Heading<Setup>;
  entries: Entry<Fact>[];
  names: Names;
  journal: Journal;
  clock: Clock;
  /** Called after a step is in the journal, and when a wait has run out. */
  changed(): void;
}

export function replay<Setup, State extends CommonState, Fact>(
  rules: Rules<Setup, State, never, Fact>,
  heading: Heading<Setup>,
  entries: Entry<Fact>[],
): { state: State; billing: Billing } {
  return {
    state: entries.reduce(
      (state, { t, facts }) => facts.reduce((sofar, fact) => rules.evolve(sofar, fact, t), state),
      rules.begin(heading.setup),
    ),
    billing: entries.findLast((entry) => entry.billing)?.billing ?? heading.billing,
  };
}

/** One running game: commands go through its rules, into its journal, and only then on show. */
export class RunningGame<Kind extends GameKind, Setup, State extends CommonState, Command, Fact> {
  readonly id: string;
  readonly kind: Kind;
  readonly startedAt: string;
  readonly journal: Journal;
  state: State;
  billing: Billing;
  names: Names;

  readonly #rules: Rules<Setup, State, Command, Fact>;
  readonly #clock: Clock;
  readonly #changed: () => void;
  /** The game's time at the last step, where it stays while paused. */
  #lastStepAt: number;
  /** The host's time at the game's zero. A pause moves it on. */
  #origin: number;
  #cancelWake = () => {};
  #closed = false;

  constructor(parts: GameParts<Kind, Setup, State, Command, Fact>) {
    ({ id: this.id, kind: this.kind, journal: this.journal, names: this.names } = parts);
    ({ rules: this.#rules, clock: this.#clock } = parts);
    this.#changed = () => parts.changed();
    this.startedAt = parts.heading.startedAt;
    ({ state: this.state, billing: this.billing } = replay(
      parts.rules,
      parts.heading,
      parts.entries,
    ));
    this.#lastStepAt = parts.entries.at(-1)?.t ?? 0;
    this.#origin = this.#clock.now() - this.#lastStepAt;
    this.#setWake();
  }

  get isOver(): boolean {
    return this.#rules.isOver(this.state);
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

  seatName(seat: number): string {
    return this.names.seats[seat] || `Seat ${seat + 1}`;
  }

  /** Takes a command, or throws its refusal. */
  act(command: Command | CommonCommand, options: { billing?: Billing } = {}): Fact[] {
    if (this.#closed) return [];
    this.#catchUp();
    return this.#step(command, options.billing);
  }

  /** Pauses a game that has just been read back, before any of its old deadlines can fall due. */
  holdStill(): void {
    if (!this.isOver) this.#step({ type: "pause" });
  }

  close(): void {
    this.#closed = true;
    this.#cancelWake();
    this.journal.write();
    this.journal.close();
  }

  #catchUp(): boolean {
    let moved = false;
    while (this.#step({ type: "tick" }).length > 0) moved = true;
    return moved;
  }

  #step(command: Command | CommonCommand, billing?: Billing): Fact[] {
    const t = this.now();
    const facts = this.#rules.decide(this.state, command, t);
    if (facts.length === 0) return facts;
    const state = facts.reduce((sofar, fact) => this.#rules.evolve(sofar, fact, t), this.state);
    // A hurried step is written all the same; the next ordinary one flushes it.
    const flush = !facts.every((fact) => this.#rules.isHurried?.(fact));
    this.journal.append({ t, facts, billing, over: this.#rules.isOver(state) || undefined }, flush);

    if (this.state.paused && !state.paused) this.#origin = this.#clock.now() - t;
    this.#lastStepAt = t;
    this.state = state;
    this.billing = billing ?? this.billing;
    this.#setWake();
    this.#changed();
    return facts;
  }

  #setWake(): void {
    this.#cancelWake();
    const now = this.now();
    const at = this.state.paused ? null : this.#rules.wakeAt(this.state, now);
    if (at === null) return;
    this.#cancelWake = this.#clock.after(Math.max(1, at - now), () => {
      if (this.#catchUp()) return;
      this.#setWake();
      this.#changed();
    });
  }
}
