import type { Task } from "../ports/background.ts";
import type { LedsView } from "../protocol/board.ts";
import { Chip } from "./sim/chip.ts";
import { ourFlash } from "./sim/image.ts";

/** A resting chip has only releases to report, and they are in no hurry. */
const REST_MS = 50;
/** A few milliseconds of work, after which the thread's other duties get a turn. */
const STAMINA = 20_000;
/** A chip that never sleeps may be too much for the computer; it is let off what it owes. */
const MAX_LAG_MS = 100;

/** Runs a chip in step with the real time, and never ahead of it. */
export class Pacer {
  private readonly sent: number[] = [];
  /** The chip's time 0 on the scale of `performance.now()`. */
  origin: number;
  private cancel = () => {};
  private stopped = false;

  constructor(
    private readonly chip: Chip,
    private readonly onBytes: (bytes: Uint8Array) => void,
  ) {
    this.origin = performance.now() - chip.now;
    chip.onByte = (byte) => this.sent.push(byte);
    this.act(() => {});
  }

  /** Brings the chip up to the present, and then does something to it. */
  act(action: (chip: Chip) => void): void {
    if (this.stopped) return;
    this.catchUp();
    action(this.chip);
    this.wakeAfter(0);
  }

  stop(): void {
    this.stopped = true;
    this.cancel();
  }

  private catchUp(): boolean {
    const now = performance.now();
    const caughtUp = this.chip.runUntil(now - this.origin, STAMINA);
    if (!caughtUp) this.origin = Math.max(this.origin, now - this.chip.now - MAX_LAG_MS);
    if (this.sent.length > 0) this.onBytes(Uint8Array.from(this.sent.splice(0)));
    return caughtUp;
  }

  private wakeAfter(ms: number): void {
    this.cancel();
    if (this.stopped) return;
    const step = () => {
      if (!this.catchUp()) return this.wakeAfter(0);
      const { resting, nextEdgeAt, now } = this.chip;
      this.wakeAfter(resting ? Math.max(1, Math.min(REST_MS, nextEdgeAt - now)) : 1);
    };
    // A timer takes a millisecond at least, but a browser has nothing else.
    if (ms === 0 && typeof setImmediate === "function") {
      const immediate = setImmediate(step);
      this.cancel = () => clearImmediate(immediate);
    } else {
      const timer = setTimeout(step, ms);
      this.cancel = () => clearTimeout(timer);
    }
  }
}

export type ToChip = Uint8Array | { button: number; down: boolean } | "stop";
export type FromChip = Uint8Array | LedsView;

/** A tap on a touchpad goes down and up at once, which the firmware would take for noise. */
const SHORTEST_PRESS_MS = 20;

/** The virtual board's background task: our firmware, running in real time on a simulated chip. */
export const virtualChip: Task<ToChip, FromChip> = (send) => {
  const chip = new Chip({ flash: ourFlash() });
  const pacer = new Pacer(chip, send);

  let shown = "";
  chip.onLeds = () => {
    const { leds } = chip;
    const showing = JSON.stringify(leds);
    if (showing !== shown) send(leds);
    shown = showing;
  };

  const nextEdgeAt: number[] = [];
  function move(button: number, down: boolean): void {
    const at = Math.max(chip.now, nextEdgeAt[button] ?? 0);
    nextEdgeAt[button] = down ? at + SHORTEST_PRESS_MS : at;
    chip.setContact(button, down, at);
  }

  return (message) => {
    if (message === "stop") pacer.stop();
    else if (message instanceof Uint8Array) pacer.act(() => chip.receive(message));
    else pacer.act(() => move(message.button, message.down));
  };
};
