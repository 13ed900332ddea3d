/** A buzzer going down, stamped on the host's clock. */
export interface ButtonPress {
  /** From 0 (pin D2) to 5 (pin D7). */
  button: number;
  at: number;
  /** The board cannot order two of its own presses that are this close. */
  resolutionMs: number;
  /** How far `at` may be out against the host's clock. */
  accuracyMs: number;
}

export type Lamp = "off" | "on" | "blink";

export type Digits =
  | { show: "nothing" }
  | { show: "number"; value: number; blink: boolean }
  /** The seconds left, then a roll, until `endsAt` on the host's clock. */
  | { show: "countdown"; endsAt: number };

/** What the LEDs should show. The board works out the frames, and restores them after a replug. */
export interface Lights {
  digits: Digits;
  /** By button. */
  lamps: Lamp[];
}

export interface BuzzerEvents {
  press: [ButtonPress];
  /** The teacher's button, debounced. Going down, it has a stamp like any buzzer's. */
  reveal: [{ down: boolean; at: number; press?: ButtonPress }];
  /** A board that was in play can no longer be trusted: unplugged, reset, silent or noisy. */
  lost: [{ message: string }];
}

/** The wired kit as a show sees it, whichever board is behind it at the moment, or none. */
export interface Buzzers {
  on(name: "press", listener: (...event: BuzzerEvents["press"]) => void): unknown;
  on(name: "reveal", listener: (...event: BuzzerEvents["reveal"]) => void): unknown;
  on(name: "lost", listener: (...event: BuzzerEvents["lost"]) => void): unknown;
  show(lights: Lights): void;
  /**
   * Resolves when every press made before the call has been emitted. A board that does not answer
   * holds it up for a bounded time only.
   */
  heard(): Promise<void>;
}
