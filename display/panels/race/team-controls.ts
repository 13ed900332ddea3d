import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { RaceView } from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { button } from "../../ui/fields.ts";
import { seatMark } from "../../ui/seats.ts";
import { controls } from "../../ui/styles.ts";

/** Points and speakers, for the teams that are on the scoreboard or for `only` one of them. */
@customElement("team-controls")
export class TeamControls extends ConnectedElement {
  @property({ attribute: false }) declare view: RaceView | null;
  @property({ attribute: false }) declare only: number | undefined;

  static override styles = [
    controls,
    css`
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(28em, 100%), 1fr));
        gap: 0.3em 1.5em;
        margin: 0;
        padding: 0;
      }
      li {
        gap: 0.4em;
      }
      .who {
        display: grid;
        line-height: 1.15;
        overflow-wrap: anywhere;
      }
      .mark,
      output,
      .point {
        font-size: 1.5em;
        font-weight: 700;
      }
      output {
        min-width: 1.5em;
        text-align: center;
      }
      button {
        flex: none;
        min-width: var(--control);
        min-height: var(--control);
        padding: 0 0.5em;
      }
      .skip {
        width: min-content;
        line-height: 1.1;
      }
    `,
  ];

  private row(view: RaceView, { seat, team, name, score, speaker }: RaceView["seats"][number]) {
    const game = view.id;
    const award = view.actions.find(
      (type) => type === "tribulation.award" || type === "questions.award",
    );
    const point = (points: 1 | -1) =>
      button(points > 0 ? "+" : "−", () => award && this.ask(award, { game, seat, points }), {
        look: "point",
        label: say(points > 0 ? "teams.add" : "teams.take", { name }),
        disabled: !award || score + points < 0,
      });
    const skip = button(say("playing.skip"), () => this.ask("game.speaker", { game, seat }), {
      look: "skip",
      label: say("teams.skip", { name }),
    });
    return html`<li class="hbox">
      ${seatMark(team)}
      <span class="who grow">
        <b><bdi>${sayName(name)}</bdi></b>
        ${speaker ? html`<span role="status">${say("teams.speaker", { speaker })}</span>` : nothing}
      </span>
      ${speaker ? skip : nothing} ${point(-1)} <output>${score}</output> ${point(1)}
    </li>`;
  }

  protected override render() {
    const { view } = this;
    const seats = view?.seats.filter(({ seat }) => seat === (this.only ?? seat));
    return html`<ul>
      ${view && seats?.map((seat) => this.row(view, seat))}
    </ul>`;
  }
}
