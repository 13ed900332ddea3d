import type { Clock } from "../../ports/clock.ts";
import type { Signal } from "../../protocol/board.ts";
import { isSame } from "../../rules/lists.ts";
import { Questions, type ButtonListener, type FirmataAdapter } from "./firmata.ts";
import { fromSevenBits, SYSEX } from "./frames.ts";
import { StampedButtons, type Stamp } from "./stamped-buttons.ts";

/** Two buzzers' stamps are good to this much. */
const RESOLUTION_MS = 0.1;
/** The receiver waits for its buzzers for 750 ms at most. Any longer, and the question was lost. */
const LONGEST_WAIT_MS = 1000;
/** A buzzer is weak when fewer than this many of a hundred reports get through. */
const WEAK_BELOW = 60;
const BEATS_PER_ROSTER = 8;
const NO_TEAM = 0x7f;
const STATES = ["plain", "won", "locked"] as const;

/** What one micro:bit shows. */
export interface Face {
  team: number | null;
  state: (typeof STATES)[number];
}
const BLANK: Face = { team: null, state: "plain" };

export interface Orders {
  /** Names this computer's micro:bits on the air, so that next door's are not heard. */
  set: number;
  /** Whether a press takes a new micro:bit into the set. */
  isOpen: boolean;
  faces: ReadonlyMap<number, Face>;
}

const toSevenBits = (value: number) => [0, 7, 14, 21].map((shift) => (value >> shift) & 0x7f);

/** The micro:bit on the cable, which relays the others. A press's `button` is its micro:bit's id. */
export class Receiver extends StampedButtons {
  /** Of each micro:bit that it has met, by id. */
  readonly signals = new Map<number, Signal>();
  private orders: Orders | undefined;
  private readonly shown = new Map<number, Face>();
  private readonly hearings = new Questions();
  private hearingToken = 0;
  private beats = 0;

  constructor(firmata: FirmataAdapter, clock: Clock, listener: ButtonListener) {
    super(firmata, clock, listener);
    firmata.listen("roster", (message: number[]) => this.met(message));
  }

  /** It stays off the air until it has orders. */
  obey(orders: Orders): void {
    const before = this.orders;
    this.orders = orders;
    if (before?.set !== orders.set || before.isOpen !== orders.isOpen) this.serve();
    for (const id of this.signals.keys()) this.show(id);
  }

  /** Calls back when every live buzzer has been heard past this moment, or has been given up. */
  heard(done: () => void): void {
    const token = (this.hearingToken = (this.hearingToken + 1) % 128);
    this.hearings.waiting.push({ token, askedAt: this.clock.now(), done });
    this.firmata.io.sysexCommand([SYSEX.heard, token]);
  }

  /** Nothing that is sent has a checksum, so it is all sent again, a little at a time. */
  beat(): void {
    this.serve();
    if (this.beats++ % BEATS_PER_ROSTER === 0) this.firmata.io.sysexCommand([SYSEX.roster]);
    const id = [...this.signals.keys()][this.beats % this.signals.size];
    if (id === undefined) return;
    this.shown.delete(id);
    this.show(id);
  }

  /** An answer to the clock is read in order, so unlike a timer it cannot overtake a press. */
  override roundTrip(done: () => void): void {
    const lostIfBefore = this.clock.now() - LONGEST_WAIT_MS;
    super.roundTrip(() => {
      const lost = this.hearings.waiting.findLast(({ askedAt = 0 }) => askedAt < lostIfBefore);
      if (lost) this.hearings.answer(lost.token);
      done();
    });
  }

  protected override take(stamp: Stamp, chipMs: number): void {
    super.take(stamp, chipMs);
    if (stamp.kind === SYSEX.heard) this.hearings.answer(stamp.detail);
    if (stamp.kind !== SYSEX.radioPress || this.chipClock.readings.length === 0) return;
    const placed = this.chipClock.place(chipMs);
    this.listener.press({ button: stamp.id, ...placed, resolutionMs: RESOLUTION_MS });
  }

  private met([, ...bytes]: number[]): void {
    const [id, quality = 0] = [fromSevenBits(bytes.slice(0, 4)), bytes[4]];
    const signal = quality === 0 ? "silent" : quality < WEAK_BELOW ? "weak" : "good";
    if (signal === this.signals.get(id)) return;
    this.signals.set(id, signal);
    this.shown.delete(id);
    this.show(id);
    this.listener.signalled();
  }

  private serve(): void {
    if (!this.orders) return;
    const { set, isOpen } = this.orders;
    this.firmata.io.sysexCommand([SYSEX.serve, ...toSevenBits(set), Number(isOpen)]);
  }

  private show(id: number): void {
    const face = this.orders?.faces.get(id) ?? BLANK;
    if (isSame(face, this.shown.get(id))) return;
    this.shown.set(id, face);
    const look = [face.team ?? NO_TEAM, STATES.indexOf(face.state)];
    this.firmata.io.sysexCommand([SYSEX.show, ...toSevenBits(id), ...look]);
  }
}
