// A stored document as facts that can be merged one by one. Each fact is a cell, named by ids.

/** By a key such as `absent/DAY/PUPIL`. A key holds no name, as its stamp outlasts its value. */
export type Cells = ReadonlyMap<string, unknown>;
/** When each cell was last changed. A key with a stamp and no cell is a fact that was taken away. */
export type Stamps = ReadonlyMap<string, number>;
export type IsDeleted = (id: string) => boolean;

export interface StampedCells {
  cells: Cells;
  stamps: Stamps;
}

export const NO_CELLS: StampedCells = { cells: new Map(), stamps: new Map() };

/** How one kind of document comes apart into cells, and goes together again. */
export interface Flattening<Value> {
  flatten(value: Value): Cells;
  /** The cells may come from different copies, so it makes them agree. Its schema checks the result. */
  build(cells: Cells): unknown;
}

export type Cell = readonly [key: string, value: unknown];

export const cellsOf = (cells: readonly Cell[]): Cells =>
  new Map(cells.filter(([, value]) => value !== undefined));

export const cellsUnder = (start: string, values: object = {}): Cell[] =>
  Object.entries(values).map(([key, value]) => [`${start}/${key}`, value]);

/** The cells whose keys begin with `start`, by the rest of their keys and in that order. */
export const under = <Value>(cells: Cells, start: string): [string, Value][] =>
  [...cells.keys()]
    .filter((key) => key.startsWith(`${start}/`))
    .sort()
    .map((key) => [key.slice(start.length + 1), cells.get(key) as Value]);

/** Puts ids in the order of a list that a cell holds. Those that it lacks come last. */
export const inOrderOf = (order: unknown, ids: readonly string[]): string[] => [
  ...new Set([...((order ?? []) as string[]).filter((id) => ids.includes(id)), ...ids]),
];

/** The same for equal values, whatever the order of their fields. */
const spelt = (value: unknown): string =>
  JSON.stringify(value, (_, inner: unknown) =>
    inner && typeof inner === "object" && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  ) ?? "";

export const differing = (one: Cells, other: Cells): string[] =>
  [...new Set([...one.keys(), ...other.keys()])].filter(
    (key) => spelt(one.get(key)) !== spelt(other.get(key)),
  );

/** Whatever is about something that has been deleted goes with it. */
const living = (keys: Iterable<string>, isDeleted: IsDeleted) =>
  [...new Set(keys)].filter((key) => !key.split("/").some(isDeleted));

/** An edit outranks the value that it replaced, even on a computer whose date is behind. */
export const nextStamp = (now: number, last = 0): number => Math.max(Math.floor(now), last + 1);

export function stampsAfter(before: StampedCells, after: Cells, now: number, isDeleted: IsDeleted) {
  const stamps = new Map(before.stamps);
  for (const key of differing(before.cells, after))
    stamps.set(key, nextStamp(now, stamps.get(key)));
  return new Map(living(stamps.keys(), isDeleted).map((key) => [key, stamps.get(key) ?? 0]));
}

export const hasLater = (one: Stamps, other: Stamps, isDeleted: IsDeleted): boolean =>
  living(one.keys(), isDeleted).some((key) => (one.get(key) ?? 0) > (other.get(key) ?? 0));

/** Each fact as it was last edited in either copy. */
export function mergedCells(
  ours: StampedCells,
  theirs: StampedCells,
  isDeleted: IsDeleted,
): StampedCells {
  const [cells, stamps] = [new Map<string, unknown>(), new Map<string, number>()];
  const keys = [ours, theirs].flatMap((copy) => [...copy.cells.keys(), ...copy.stamps.keys()]);
  for (const key of living(keys, isDeleted)) {
    const stampIn = (copy: StampedCells) => copy.stamps.get(key) ?? (copy.cells.has(key) ? 0 : -1);
    const [here, there] = [spelt(ours.cells.get(key)), spelt(theirs.cells.get(key))];
    const lead = stampIn(theirs) - stampIn(ours);
    // Nothing says which of two facts from before there were stamps is the later. Ours stands, as a
    // backup is usually the older, and gets a stamp so that it stands in the other copy too.
    const isUndated = lead === 0 && stampIn(ours) === 0 && here !== there;
    const winner = lead > 0 || (lead === 0 && !isUndated && there > here) ? theirs : ours;
    const stamp = isUndated ? 1 : stampIn(winner);
    if (winner.cells.has(key)) cells.set(key, winner.cells.get(key));
    if (stamp > 0) stamps.set(key, stamp);
  }
  return { cells, stamps };
}
