import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { FactsRound } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import { panelStyles } from "../../../ui/panel-styles.ts";
import { mayShow } from "../../privacy/private-part.ts";
import { Fetched } from "../panel.ts";
import "./marking-sheet.ts";
import { roundWords } from "./report-words.ts";

/** A class's rounds of quick facts that wait for their marking, which opens in their place. */
@customElement("unmarked-slips")
export class UnmarkedSlips extends ConnectedElement {
  @property() declare classId: string;
  @state() declare private marking: string | undefined;
  private readonly waiting = new Fetched<{ classId: string; unmarked: FactsRound[] }>(this);

  static override styles = [
    panelStyles,
    css`
      :host {
        display: contents;
      }
    `,
  ];

  override willUpdate(): void {
    const { classId } = this;
    if (this.connection.state !== "open") return;
    this.waiting.keepUp([classId, this.parts.school?.revision], async () => {
      // It fails only for a class that has just been deleted, which needs no telling.
      const today = await this.connection
        .request("lesson.today", { classId })
        .catch(() => undefined);
      return today && { ...today, classId };
    });
  }

  private async open(game: string): Promise<void> {
    if (await mayShow(this.parts, say("marking.private"))) this.marking = game;
  }

  protected override render() {
    const { classId, unmarked = [] } = this.waiting.value ?? {};
    const { marking } = this;
    if (classId !== this.classId) return nothing;
    if (unmarked.some(({ id }) => id === marking))
      return keyed(
        marking,
        html`<facts-marking
          .game=${marking}
          @close=${() => (this.marking = undefined)}
        ></facts-marking>`,
      );
    return unmarked.map(
      (round) =>
        html`<section class="card row flagged">
          <span>${say("marking.waiting", { round: roundWords(round) })}</span>
          <button class="push" data-once @click=${() => this.open(round.id)}>
            ${say("marking.open")}
          </button>
        </section>`,
    );
  }
}
