import type { Parts, Plan } from "../../../../host/protocol/index.ts";
import { FIRST_PLAN, withWishes } from "./plan.ts";

interface Draft {
  edited?: Plan;
  /** The teacher has asked for their own grid, and has not yet given one that can be read. */
  gridMissing?: boolean;
}

/** The set-up as it stands. Games that are started from the Tablets tab take it too. */
export const draft: Draft = {};

/** The console redraws on this event, on the window. */
export const DRAFT_CHANGED = "draft-changed";

export function changeDraft(change: Draft): void {
  Object.assign(draft, change);
  window.dispatchEvent(new Event(DRAFT_CHANGED));
}

/** Until it is edited, the set-up is that of the last game. */
export function draftPlan({ presets }: Partial<Parts>): Plan {
  return draft.edited ?? (presets?.last ? withWishes(FIRST_PLAN, presets.last) : FIRST_PLAN);
}
