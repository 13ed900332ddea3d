import type { ClientHub } from "../clients/client-hub.ts";
import type { Clock } from "../ports/clock.ts";
import type { ProgressView } from "../protocol/index.ts";

/** Work that is over sooner than this is never shown, and longer work is shown this often. */
const SHOW_MS = 200;

export type Advance = (done: number, total: number) => void;

/** Shows the console how far long work has got. */
export class Progress {
  readonly #hub: ClientHub;
  readonly #clock: Clock;
  readonly #shown = new Set<ProgressView>();

  constructor(hub: ClientHub, clock: Clock) {
    this.#hub = hub;
    this.#clock = clock;
    this.#publish();
  }

  async during<Result>(
    task: ProgressView["task"],
    work: (advance: Advance) => Promise<Result>,
    { showsAtOnce = false } = {},
  ) {
    const view = { task, done: 0, total: 0 };
    const show = () => {
      this.#shown.add(view);
      this.#publish();
      cancel = this.#clock.after(SHOW_MS, show);
    };
    let cancel = () => {};
    if (showsAtOnce) show();
    else cancel = this.#clock.after(SHOW_MS, show);
    try {
      return await work((done, total) => Object.assign(view, { done, total }));
    } finally {
      cancel();
      this.#shown.delete(view);
      this.#publish();
    }
  }

  #publish(): void {
    this.#hub.publish("progress", [...this.#shown][0] ?? null);
  }
}
