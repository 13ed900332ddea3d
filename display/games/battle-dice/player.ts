import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { DiceMove } from "../../../host/protocol/index.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import "./board/dice-board.ts";

@customElement("dice-player")
export class DicePlayer extends ConnectedElement {
  static override styles = css`
    dice-board {
      height: 100%;
    }
  `;

  override render() {
    const view = this.parts.dice;
    if (!view) return nothing;
    const send = ({ detail: move }: CustomEvent<DiceMove>) =>
      void this.ask("play.dice", { game: view.gameId, move });
    return html`<dice-board .view=${view} @dice-move=${send}></dice-board>`;
  }
}

export const screen = () => html`<dice-player></dice-player>`;
