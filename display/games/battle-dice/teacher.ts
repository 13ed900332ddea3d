import { html } from "lit";
import { literal } from "lit/static-html.js";
import type { LessonPlan, Owner, Parts } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { NowPlaying, type Action } from "../../panels/playing/now-playing.ts";
import { optionsOf, wayOf, type Choice } from "./console/choices.ts";
import "./console/dice-console.ts";
import "./console/dice-setup.ts";

class DicePlaying extends NowPlaying {
  protected override screen() {
    return html`<dice-console></dice-console>`;
  }

  protected override actions(): Action[] {
    const view = this.parts.dice;
    if (!view) return [];
    const undo = this.common(say("playing.undo"), "game.undo", "U");
    return view.phase === "over"
      ? [this.common(say("playing.close"), "game.close"), undo]
      : [undo, this.pauseOrResume(view.actions)];
  }
}

customElements.define("dice-playing", DicePlaying);

function describe({ dice }: LessonPlan) {
  const chosen = (which: Choice) =>
    optionsOf(which, dice).find((option) => option.chosen)?.words ?? [];
  const small = (["dice", "deck", "products"] as const).flatMap(chosen);
  return { main: [say(`dice-setup.way.${wayOf(dice)}`)], small };
}

export const lesson = { setup: literal`dice-setup`, describe };

export const playing = literal`dice-playing`;

/** Battle Dice has no race, but a show of it has a reveal. */
export const takesInput = ({ dice }: Partial<Parts>, owner: Owner) =>
  owner === "reveal" && dice?.mode === "show";
