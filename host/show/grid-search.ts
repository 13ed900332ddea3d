import type { Clock } from "../ports/clock.ts";
import { fitting, gapsOf, type Fitting, type Gap } from "../rules/tribulation/generator.ts";
import type { Grid } from "../rules/tribulation/grid.ts";

/** The longest that a press or a timer waits for the search. */
const SLICE_MS = 1;

/**
 * Runs a search in short slices between the host's other work. Most searches are over before a
 * thread could have started.
 */
export async function inSlices(clock: Clock, steps: Generator<void, Grid>): Promise<Grid> {
  for (;;) {
    await clock.rest();
    const restAt = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < restAt);
  }
}

/** The best grid for a game, and what its seats still cannot reach. */
export async function searchGrid(
  clock: Clock,
  wanted: Fitting,
): Promise<{ grid: Grid; gaps: Gap[] }> {
  const grid = await inSlices(clock, fitting(wanted));
  await clock.rest();
  return { grid, gaps: gapsOf(grid, wanted.variant, wanted.handicaps, wanted.disks) };
}
