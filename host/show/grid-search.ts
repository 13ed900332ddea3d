import type { Clock } from "../ports/clock.ts";
import { fitting, type Fitting } from "../rules/tribulation/generator.ts";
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

/** The best grid for a game's seats. */
export const searchGrid = (clock: Clock, wanted: Fitting) => inSlices(clock, fitting(wanted));
