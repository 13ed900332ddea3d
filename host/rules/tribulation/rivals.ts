// Computer players. Each choice is drawn from the seed and the race, so a replay repeats it.
import { itemAt } from "../lists.ts";
import { pick, seededRandom } from "../random.ts";
import { sameLine } from "./grid.ts";
import { TIMES } from "./settings.ts";
import { solve, solveFor } from "./solver.ts";
import { handicapOf, playOf, type Entry, type State } from "./state.ts";
import { linesOf } from "./sums.ts";

const STREAMS = { pace: 2, claim: 3 };

/** When a rival will press in the race that is open, or give up if no line makes the disk. */
export function rivalPressAt(state: State, seat: number): number | null {
  const { rival, outUntilRaced } = itemAt(state.seats, seat);
  if (!rival) return null;
  const luck = 0.5 + seededRandom(state.setup.seed, STREAMS.pace, state.window, seat)();
  const backInMs = outUntilRaced - playOf(state).racedMs;
  // The extra millisecond keeps rounding from putting the press just inside a lock.
  return (
    state.phase.since + Math.max(rival.paceSeconds * 1000 * luck, backInMs, TIMES.falseStart) + 1
  );
}

export function rivalEntry(state: State, seat: number): Entry {
  const { grid, settings, seed } = state.setup;
  const { rival, lines } = itemAt(state.seats, seat);
  const { disk } = playOf(state);
  const random = seededRandom(seed, STREAMS.claim, state.window, seat, lines.length);
  const right = solveFor(grid, settings, disk, handicapOf(state, seat))
    .map(({ line }) => line)
    .filter((line) => !lines.some(({ cells }) => sameLine(cells, line)));
  const making = solve(grid, settings, disk).map(({ line }) => line);
  const wrong = linesOf(settings).filter((line) => !making.includes(line));
  const slips = random() < (rival?.slipRate ?? 0) && wrong.length > 0;
  return { cells: pick(random, slips || right.length === 0 ? wrong : right) };
}
