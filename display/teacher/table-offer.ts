import { css, html } from "lit";
import { customElement } from "lit/decorators.js";
import { seatsIn, teamName, type LessonPlan } from "../../host/protocol/index.ts";
import { say } from "../../host/words/page.ts";
import { playerCounts } from "../games/tribulation/setup/lesson-players.ts";
import { LessonPanel } from "../panels/class/panel.ts";
import { button } from "../ui/fields.ts";
import { go } from "../ui/place.ts";
import { seatMark } from "../ui/seats.ts";
import { picture } from "./controls.ts";

const activity = "round-table";

/** Offers the game round one screen on Today, and leaves the next lesson as it is. */
@customElement("table-offer")
export class TableOffer extends LessonPanel {
  static override styles = [
    LessonPanel.styles,
    css`
      .about {
        flex: 1 1 16rem;
      }
      .picture {
        color: var(--accent-ink);
        vertical-align: middle;
      }
      .player {
        display: inline-block;
        margin-inline-end: var(--space-s);
      }
      .play {
        padding-inline: var(--space-l);
        font-size: var(--text-l);
        font-weight: 700;
      }
    `,
  ];

  protected override draw(lesson: LessonPlan) {
    const plan: LessonPlan = { ...lesson, activity };
    const players = seatsIn(plan).map(
      ({ name }, seat) =>
        html`<span class="player"
          >${seatMark(seat)} <bdi>${name.trim() || say(teamName(seat))}</bdi></span
        >`,
    );
    const edit = () => {
      this.change({ activity });
      go("today/change");
    };
    const play = () => this.ask("lesson.start", { classId: null, plan });
    return html`<section class="card row">
      <div class="about">
        <h2>${picture(activity)} ${say("activity.round-table")}</h2>
        <p class="note">${say("round-table.about")}</p>
        <div>${players}</div>
      </div>
      ${playerCounts(lesson, (playerCount) => this.change({ playerCount }))}
      <div class="row">
        ${button(say("round-table.names"), edit, { look: "quiet" })}
        ${button(say("round-table.play"), play, { look: "play gold", once: true })}
      </div>
    </section>`;
  }
}
