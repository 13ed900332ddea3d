import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { Honours } from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";
import { button } from "../../ui/fields.ts";
import { seatMark } from "../../ui/seats.ts";
import { ClassPanel, Fetched } from "../class/panel.ts";
import { printSheet } from "../class/print-sheet.ts";
import { dateOf, printCertificates, pupilsOf, titleOf } from "./certificates.ts";

const ROLL = css`
  .show {
    padding: 0.6em 0;
    border-top: 1px solid var(--edge);
    break-inside: avoid;
  }
  .show p {
    margin: 0;
  }
  .show b {
    margin-inline-end: 0.5em;
    font-size: 1.5em;
  }
`;

const winners = (show: Honours) =>
  html`<div class="grow">
    <p><bdi>${titleOf(show)}</bdi>, ${dateOf(show)}</p>
    ${show.teams.map(
      (team) =>
        html`<p>
          <b>${seatMark(team.team)} <bdi>${sayName(team.name)}</bdi></b> ${pupilsOf(team)}
        </p>`,
    )}
  </div>`;

/** The winners of the class's game shows. There is nothing to see until it has finished one. */
@customElement("champions-roll")
export class ChampionsRoll extends ClassPanel {
  static override styles = [ClassPanel.styles, ROLL];
  private readonly roll = new Fetched<{ classId: string; shows: Honours[] }>(this);

  protected override willUpdate(): void {
    const classId = this.group?.id;
    if (!classId || this.connection.state !== "open") return;
    this.roll.keepUp([classId, this.parts.school?.revision], async () => {
      const shows = await this.ask("honours.champions", { classId });
      return shows && { classId, shows };
    });
  }

  protected override render() {
    const { group } = this;
    const { classId, shows = [] } = this.roll.value ?? {};
    this.hidden = classId !== group?.id || shows.length === 0;
    if (!group || this.hidden) return nothing;
    const title = say("honours.roll", { name: group.name });
    const print = () =>
      printSheet(
        title,
        shows.map((show) => html`<div class="show">${winners(show)}</div>`),
        ROLL,
      );
    const line = (show: Honours) =>
      html`<div class="show row">
        ${winners(show)}
        ${button(say("honours.certificates"), () => printCertificates(show.lesson))}
      </div>`;
    return html`<section class="card stack tight">
      <div class="row">
        <h2>${title}</h2>
        ${button(say("honours.print"), print, { look: "push" })}
      </div>
      <div>${shows.map(line)}</div>
    </section>`;
  }
}
