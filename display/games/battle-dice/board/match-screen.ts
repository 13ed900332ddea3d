import type { DiceView } from "../../../../host/protocol/index.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import { seatTune, TUNES, sound, type Tune } from "../../../ui/sounds.ts";
import "./dice-board.ts";

export const onTablets = ({ mode }: Pick<DiceView, "mode">) =>
  mode === "tablets" || mode === "shared-tablet";

const slipsIn = ({ sides }: DiceView) =>
  sides.reduce((count, { attack }) => count + (attack?.slips.length ?? 0), 0);

function tuneFor(before: DiceView, now: DiceView): Tune | null {
  if (now.gameId !== before.gameId || now.step === before.step) return null;
  if (now.phase === "over") return TUNES.fanfare;
  if (now.phase === "settled") return now.hit ? seatTune(1 - now.hit.seat) : TUNES.removed;
  return slipsIn(now) > slipsIn(before) ? TUNES.wrong : TUNES.tick;
}

/** A screen that the room watches, which asks its page to sound each step of the match. */
export class MatchScreen extends ConnectedElement {
  private sounded: DiceView | null = null;

  protected override updated(): void {
    const view = this.parts.dice ?? null;
    const tune = view && this.sounded && tuneFor(this.sounded, view);
    if (tune) sound(tune);
    this.sounded = view;
  }
}
