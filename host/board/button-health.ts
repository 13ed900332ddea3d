import type { Clock } from "../ports/clock.ts";
import type { ButtonView } from "../protocol/board.ts";

const STUCK_MS = 3000;
/** Three presses in this time is twice as fast as the quickest hand. */
const CHATTER_MS = 130;
const CHATTER_SHOWN_MS = 10_000;
/** A normally-closed button opens only for as long as someone presses it. */
const TAP_MS = 1500;
/** A cable is noisy from this many spikes, until it has been quiet for a while. */
const NOISY_SPIKES = 10;
const QUIET_MS = 20_000;
/** A worn switch touches a few times before it closes, which is no fault of its cable's. */
const SPIKES_PER_PRESS = 3;

/** Watches one button for the faults that a teacher can mend. */
export class ButtonHealth {
  view: ButtonView = {
    down: false,
    stuck: false,
    chattering: false,
    normallyClosed: false,
    noisy: false,
    rejected: 0,
  };
  private readonly clock: Clock;
  private readonly onChange: () => void;
  private pressedAt: number[] = [];
  private freedAt = -Infinity;
  private spikes = 0;
  private cancelQuiet = () => {};
  private cancelRest = () => {};
  private cancelChatter = () => {};

  constructor(clock: Clock, onChange: () => void) {
    this.clock = clock;
    this.onChange = onChange;
  }

  pressed(at: number): void {
    this.spikes = Math.max(0, this.spikes) - SPIKES_PER_PRESS;
    this.pressedAt = [...this.pressedAt.slice(-2), at];
    if (this.pressedAt.length < 3 || at - Math.min(...this.pressedAt) > CHATTER_MS) return;
    this.cancelChatter();
    this.cancelChatter = this.clock.after(CHATTER_SHOWN_MS, () => this.set({ chattering: false }));
    this.set({ chattering: true });
  }

  level(down: boolean): void {
    if (down === this.view.down) return;
    const now = this.clock.now();
    if (this.view.stuck) this.freedAt = now;
    const normallyClosed = this.view.normallyClosed || now - this.freedAt < TAP_MS;
    this.cancelRest();
    this.cancelRest = this.clock.after(STUCK_MS, () =>
      this.set({ stuck: down, normallyClosed: down && normallyClosed }),
    );
    this.set({ down, stuck: false });
  }

  rejected(count: number): void {
    const { noisy, rejected } = this.view;
    this.spikes += count;
    this.cancelQuiet();
    this.cancelQuiet = this.clock.after(QUIET_MS, () => {
      this.spikes = 0;
      this.set({ noisy: false });
    });
    this.set({ rejected: rejected + count, noisy: noisy || this.spikes >= NOISY_SPIKES });
  }

  stop(): void {
    this.cancelQuiet();
    this.cancelRest();
    this.cancelChatter();
  }

  private set(change: Partial<ButtonView>): void {
    this.view = { ...this.view, ...change };
    this.onChange();
  }
}
