import { css, html, nothing } from "lit";
import { MatchScreen } from "./match-screen.ts";

class DiceProjector extends MatchScreen {
  static override styles = css`
    :host,
    dice-board {
      display: block;
      height: 100%;
    }
  `;

  override render() {
    const view = this.parts.dice;
    return view ? html`<dice-board .view=${view}></dice-board>` : nothing;
  }
}

customElements.define("dice-projector", DiceProjector);
