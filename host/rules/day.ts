/** A date as it is stored, YYYY-MM-DD, by this computer's calendar. */
export const dayOf = (date: Date): string =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part, place) => String(part).padStart(place === 0 ? 4 : 2, "0"))
    .join("-");

/** The two clocks at one moment: the calendar, and the monotonic milliseconds. */
export interface Moment {
  date: Date;
  now: number;
}

/** Less than any month, so that a wrong month or year is told from a weekend or a holiday. */
const LONGEST_SLEEP_MS = 27 * 86_400_000;

/**
 * Whether the date was put right between two moments. Some systems stop the monotonic clock in a
 * sleep, so a calendar that runs ahead of it shows a correction only by running very far.
 */
export function isCorrected(before: Moment, after: Moment): boolean {
  const leap = after.date.getTime() - before.date.getTime() - (after.now - before.now);
  return leap > LONGEST_SLEEP_MS || dayOf(after.date) < dayOf(before.date);
}
