import type { FoundBoard } from "./find-boards.ts";

/** All that is known of a board from outside. Clones have only the numbers of their adapter. */
export const identityOf = (board: FoundBoard | undefined): string =>
  board ? [board.usbId, ...(board.serialNumber ? [board.serialNumber] : [])].join("/") : "";

const countOf = <Item>(list: readonly Item[], item: Item) =>
  list.filter((each) => each === item).length;

/** The boards that may be opened unasked: those of which no more are there than are remembered. */
export function expectedBoards(known: readonly (string | null)[], found: FoundBoard[]): string[] {
  const identities = found.map(identityOf);
  return found
    .filter((board) => countOf(identities, identityOf(board)) <= countOf(known, identityOf(board)))
    .map(({ path }) => path);
}

/**
 * The number of each board that has just arrived, or null where it would be a guess. `known` has
 * the identity of each number, or null for "any board", and `taken` the numbers that are in play.
 */
export function recognise(
  known: readonly (string | null)[],
  taken: readonly number[],
  arrived: readonly string[],
): (number | null)[] {
  const free = [...known.keys()].filter((number) => !taken.includes(number));
  const sure = arrived.map((identity) => {
    const [only = null, second] = free.filter((number) => known[number] === identity);
    return second === undefined && countOf(arrived, identity) === 1 ? only : null;
  });
  const left = free.filter((number) => !sure.includes(number));
  // A stranger may stand in for a board that is missing, or be one more.
  if (left.some((number) => known[number] !== null)) return sure;
  let next = known.length;
  return sure.map((number) => number ?? left.shift() ?? next++);
}
