import { html, nothing } from "lit";
import { literal } from "lit/static-html.js";
import type { Owner, Parts } from "../../../host/protocol/index.ts";
import { NowPlaying } from "../../panels/playing/now-playing.ts";
import "./board.ts";

class FactsPlaying extends NowPlaying {
  protected override screen() {
    const view = this.parts.quickFacts;
    return view ? html`<facts-board .view=${view}></facts-board>` : nothing;
  }
}

customElements.define("facts-playing", FactsPlaying);

export const setup = () => nothing;

export const playing = literal`facts-playing`;

export const takesInput = ({ quickFacts }: Partial<Parts>, owner: Owner) =>
  owner === "reveal" && quickFacts?.on === "board";
