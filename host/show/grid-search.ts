import { setImmediate as rest } from "node:timers/promises";
import { fitting, gapsOf, type Fitting, type Gap } from "../rules/tribulation/fit.ts";
import type { Grid } from "../rules/tribulation/grid.ts";

/** The longest that a press or a timer waits for the search. */
const SLICE_MS = 1;
/** Only a slow or busy machine gets here before the search has used its swaps. */
const GIVE_UP_MS = 1800;

/**
 * The best grid for a game, and what its seats still cannot reach. It works in short slices
 * between the host's other work: most searches are over before a thread could have started.
 */
export async function searchGrid(wanted: Fitting): Promise<{ grid: Grid; gaps: Gap[] }> {
  const giveUpAt = performance.now() + GIVE_UP_MS;
  let restAt = 0;
  let grid: Grid = [];
  for (const best of fitting(wanted)) {
    grid = best ?? grid;
    const now = performance.now();
    if (best && now > giveUpAt) break;
    if (now < restAt) continue;
    await rest();
    restAt = performance.now() + SLICE_MS;
  }
  await rest();
  return { grid, gaps: gapsOf(grid, wanted.variant, wanted.handicaps, wanted.disks) };
}
