import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import "../../panels/tablets/join-card.ts";
import { MatchScreen, onTablets } from "./board/dice-board.ts";

@customElement("dice-projector")
export class DiceProjector extends MatchScreen {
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

export const screen = () => html`<dice-projector></dice-projector>`;
