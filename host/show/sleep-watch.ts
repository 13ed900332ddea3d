import type { Clock } from "../ports/clock.ts";

const BEAT_MS = 250;
/** Longer than a busy laptop ever keeps a timer waiting. */
const FROZEN_MS = 3000;
/** Some systems stop the monotonic clock in a sleep, so only the date shows it. */
const DATE_LEAP_MS = 10_000;

export type SleepWatch = ReturnType<typeof watchSleep>;

/**
 * Notices that the host has been frozen, as when a lid is closed. `slept` is given the last moment
 * at which it is known to have been awake.
 */
export function watchSleep(clock: Clock, slept: (since: number) => void, onBeat: () => void) {
  const reading = () => ({ at: clock.now(), date: clock.date().getTime() });
  let latest = reading();
  let cancel = clock.after(BEAT_MS, beat);

  /** Called before any step, since a deadline's own timer may be the first to fire on waking. */
  function check(): void {
    const last = latest;
    const { at, date } = (latest = reading());
    if (at - last.at > FROZEN_MS || date - last.date > DATE_LEAP_MS) slept(last.at);
  }

  function beat(): void {
    cancel = clock.after(BEAT_MS, beat);
    check();
    onBeat();
  }
  return { check, stop: () => cancel() };
}
