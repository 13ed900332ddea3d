import type { ButtonPress } from "../../show/controls.ts";

/** What a board's buttons tell. They go by their numbers in the layout, the reveal among them. */
export interface ButtonListener {
  press: (press: ButtonPress) => void;
  /** Debounced, and also given for a button that was down from the start. */
  level(button: number, down: boolean): void;
  /** This many more spikes have been kept from counting as presses. */
  rejected: (button: number, count: number) => void;
  trouble(kind: "reset" | "noise"): void;
}

/** A board's buttons as one Johnny-Five component, with a kind for each firmware. */
export interface Buttons {
  /** Calls back when the board has answered, and every earlier press has been told. */
  roundTrip(done: () => void): void;
  /** Whether the digits acknowledge their address; null if the firmware cannot say. */
  probeDigits(done: (answer: boolean | null) => void): void;
  /** For firmware that counts its own rejected spikes, and tells only when asked. */
  askForRejected?(): void;
  stop?(): void;
}

/** Questions to the board that are still unanswered. It answers in order. */
export class Questions {
  private readonly waiting: { token: number; askedAt: number; done: () => void }[] = [];

  add(token: number, askedAt: number, done: () => void): void {
    this.waiting.push({ token, askedAt, done });
  }

  askedAt(token: number): number | undefined {
    return this.waiting.find((question) => question.token === token)?.askedAt;
  }

  /** An answer also settles any earlier question that never reached the board. */
  answer(token: number): void {
    const place = this.waiting.findIndex((question) => question.token === token);
    for (const { done } of this.waiting.splice(0, place + 1)) done();
  }
}
