import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import type { Clock } from "../ports/clock.ts";
import { Allowance, LIMITS } from "../clients/limits.ts";

const POLICY_VIOLATION = 1008;
/** Time for the page to read why, before its socket goes. */
const LINGER_MS = 1000;

/** Holds a socket to the limits on messages and bytes, until it proves to be the teacher's. */
export class FloodGuard {
  hasCutOff = false;

  readonly #socket: WebSocket;
  readonly #clock: Clock;
  readonly #messages: Allowance;
  #trusted = false;

  constructor(socket: WebSocket, stream: Duplex, clock: Clock) {
    this.#socket = socket;
    this.#clock = clock;
    this.#messages = new Allowance(LIMITS.messages, clock);
    const bytes = new Allowance(LIMITS.bytes, clock);
    // Bytes are counted as they come, since a message that never ends is never delivered.
    stream.on("data", ({ length }: Buffer) => {
      if (bytes.spend(length) < 0) this.#cutOff();
    });
    for (const frame of ["ping", "pong"]) socket.on(frame, () => this.count());
  }

  standDown(): void {
    this.#trusted = true;
  }

  /** Counts a message. False if it is over the limit. */
  count(): boolean {
    const left = this.#messages.spend(1);
    if (left < -LIMITS.overdraft) this.#cutOff();
    return this.#trusted || left >= 0;
  }

  /** For a message that the host asked for. */
  refund(): void {
    this.#messages.spend(-1);
  }

  #cutOff(): void {
    if (this.#trusted || this.hasCutOff) return;
    this.hasCutOff = true;
    this.#socket.close(POLICY_VIOLATION, "Too much, too fast");
    this.#socket.pause();
    this.#clock.after(LINGER_MS, () => this.#socket.terminate());
  }
}
