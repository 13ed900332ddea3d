import { html, nothing } from "lit";
import { literal } from "lit/static-html.js";
import type { Owner, Parts } from "../../../host/protocol/index.ts";
import { NowPlaying, type Action } from "../../panels/playing/now-playing.ts";
import "./console/dice-console.ts";
import "./console/dice-setup.ts";

class DicePlaying extends NowPlaying {
  protected override screen() {
    return html`<dice-console></dice-console>`;
  }

  protected override actions(): Action[] {
    const view = this.parts.dice;
    if (!view) return [];
    const undo = this.common("Undo", "game.undo", "U");
    return view.phase === "over"
      ? [this.common("New game", "game.close"), undo]
      : [undo, this.pauseOrResume(view.actions)];
  }
}

customElements.define("dice-playing", DicePlaying);

export const setup = (_: Partial<Parts>, shown: boolean) =>
  shown ? html`<dice-setup></dice-setup>` : nothing;

export const playing = literal`dice-playing`;

/** Battle Dice has no race, but a show of it has a reveal. */
export const takesInput = ({ dice }: Partial<Parts>, owner: Owner) =>
  owner === "reveal" && dice?.mode === "show";
