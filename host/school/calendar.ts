const DAY_MS = 86_400_000;

/** Counts weeks from Monday to Sunday, by the local calendar. */
export function weekOf(date: Date): number {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
  return Math.floor((day + 3) / 7);
}

/** The Monday of such a week, as it is stored. */
export const mondayOf = (week: number): string =>
  new Date((week * 7 - 3) * DAY_MS).toISOString().slice(0, 10);

export const startOf = ({ startedAt }: { startedAt: string }): Date => new Date(startedAt);

/** Between two days as they are stored. */
export const daysBetween = (first: string, last: string): number =>
  (Date.parse(last) - Date.parse(first)) / DAY_MS;
