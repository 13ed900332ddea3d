// What the class sees, on the projector or from a mirrored console.
import { css, html } from "lit";
import { customElement } from "lit/decorators.js";
import { say, written } from "../../host/words/page.ts";
import "./game-show/stage.ts";
import { isStaging, screens } from "./table.ts";
import "../panels/class/league/standings-screen.ts";
import "../panels/class/reports/facts-wall.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import "../ui/number-disk.ts";
import { slideStyles } from "../ui/slide-styles.ts";
import "../panels/tablets/join-card.ts";
import "./show-sound.ts";

const EXAMPLE = ["5", "×", "7", "−", "3", "="];

/** Whatever the class should be looking at: standings, a game, or the title card. */
@customElement("show-screen")
export class ShowScreen extends ConnectedElement {
  static override styles = [
    slideStyles,
    css`
      .lobby {
        font-size: 4cqmin;
      }
      h1 {
        font-size: 15cqmin;
      }
      .example {
        gap: 2cqmin;
        font-size: 9cqmin;
        font-weight: 700;
      }
      .example span:nth-child(odd) {
        width: 12cqmin;
        border: 0.3cqmin solid var(--tile-edge);
        border-radius: 2cqmin;
        background: var(--tile);
        color: var(--dark-ink);
      }
      number-disk {
        width: 16cqmin;
        height: 16cqmin;
      }
    `,
  ];

  protected override render() {
    const { featured, standings } = this.parts;
    if (standings?.format === "wall") return html`<facts-wall .view=${standings}></facts-wall>`;
    if (standings) return html`<standings-screen></standings-screen>`;
    if (isStaging(this.parts)) return html`<game-show-stage></game-show-stage>`;
    const game = featured && screens.projector[featured.kind].screen(this.parts);
    if (game) return game;
    return html`<section class="lobby" data-phase="lobby">
      <h1>${say("name.game.tribulation")}</h1>
      <div class="example hbox">
        ${EXAMPLE.map((part) => html`<span>${written(part)}</span>`)}
        <number-disk .value=${32}></number-disk>
      </div>
      <p>${say("stage.lobby")}</p>
      <join-card></join-card>
    </section>`;
  }
}
