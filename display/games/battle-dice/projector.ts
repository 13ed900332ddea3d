import { css, html, nothing } from "lit";
import "../../panels/tablets/join-card.ts";
import { MatchScreen, onTablets } from "./board/match-screen.ts";

class DiceProjector extends MatchScreen {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      height: 100%;
    }
    dice-board {
      flex: 1;
    }
    join-card {
      font-size: 3vh;
      text-align: center;
    }
  `;

  override render() {
    const view = this.parts.dice;
    if (!view) return nothing;
    return html`<dice-board .view=${view}></dice-board>
      ${onTablets(view) ? html`<join-card compact></join-card>` : nothing}`;
  }
}

customElements.define("dice-projector", DiceProjector);

export const screen = () => html`<dice-projector></dice-projector>`;
