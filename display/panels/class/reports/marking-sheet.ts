import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { MarkingSheet, Question } from "../../../../host/protocol/index.ts";
import { listOf, say } from "../../../../host/words/page.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import { panelStyles } from "../../../ui/panel-styles.ts";
import { holdKeys } from "../../../ui/shortcuts.ts";
import { toast } from "../../../ui/window.ts";
import { Fetched } from "../panel.ts";
import { momentOf, sumOf } from "./report-filter.ts";

type Slip = MarkingSheet["pupils"][number];

/** Marks one round of quick facts, and fires `close` with whether it was confirmed. It is private. */
@customElement("facts-marking")
export class FactsMarking extends ConnectedElement {
  @property() declare game: string;
  private readonly sheet = new Fetched<MarkingSheet>(this);

  static override styles = [
    panelStyles,
    css`
      .tiles {
        --least: 28rem;
        column-gap: var(--space-l);
      }
      .pupil {
        max-width: 36rem;
        gap: var(--space-xs);
        padding-bottom: var(--space-s);
        border-bottom: 1px solid var(--raised);
      }
      .pupil > bdi {
        flex: 1;
        text-align: left;
      }
      .pupil > span {
        flex: 2;
      }
      .pupil button {
        flex: none;
      }
      .pupil .answer {
        width: 3.1rem;
        padding: 0;
      }
      .pupil .answer[aria-pressed="true"] {
        background: var(--alarm);
      }
    `,
  ];

  /** Her taps since the sheet was opened. The other lines follow the register. */
  private readonly changes = new Map<string, Slip["marks"]>();

  constructor() {
    super();
    // Page Down scrolls the sheet, and is no clicker's forward here.
    holdKeys(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The button that opened it has gone, and keys scroll only what has the focus.
    this.tabIndex = -1;
    this.focus({ preventScroll: true });
  }

  private marksOf({ id, marks }: Slip): Slip["marks"] {
    const changed = this.changes.get(id);
    return changed === undefined ? marks : changed;
  }

  private set({ id }: Slip, marks: Slip["marks"]): void {
    this.changes.set(id, marks);
    this.requestUpdate();
    // Only marking that is still to be done is worth coming back to.
    if (this.sheet.value?.on === "board" && !this.sheet.value.confirmed)
      void this.ask("facts.draft", { game: this.game, pupilId: id, marks });
  }

  override willUpdate(): void {
    const { game } = this;
    this.sheet.keepUp([game, this.parts.school?.revision], () => this.ask("facts.sheet", { game }));
  }

  private close(detail: boolean): void {
    this.dispatchEvent(new CustomEvent("close", { detail }));
  }

  private async confirm({ pupils }: MarkingSheet): Promise<void> {
    const marks = Object.fromEntries(pupils.map((line) => [line.id, this.marksOf(line)]));
    const saving = this.connection.request("facts.mark", { game: this.game, marks });
    if (!(await this.attempt(saving.then(() => true)))) return;
    toast(say("marking.saved"));
    this.close(true);
  }

  private slip(line: Slip, questions: Question[]) {
    const marks = this.marksOf(line);
    return questions.map(([a, b], at) => {
      const isMissed = marks?.includes(at) ?? false;
      const flipped = isMissed ? marks?.filter((one) => one !== at) : marks?.concat(at);
      return html`<button
        class="answer"
        ?disabled=${marks === null}
        aria-pressed=${isMissed}
        aria-label=${say("marking.missed", { name: line.name, a, b })}
        @click=${() => this.set(line, flipped ?? null)}
      >
        ${isMissed ? "✗" : a * b}
      </button>`;
    });
  }

  private result({ replies }: Slip) {
    const missed = replies.flatMap(({ question, right }) => (right ? [] : sumOf(question)));
    const [asked, wrong] = [replies.length, missed.length];
    const values = { asked, wrong, right: asked - wrong, facts: listOf("comma", missed) };
    return html`<span class="note">${say("marking.result", values)}</span>`;
  }

  private pupil(line: Slip, { on, questions }: MarkingSheet) {
    const isOut = this.marksOf(line) === null;
    return html`<div class="pupil hbox" role="group" aria-label=${line.name}>
      <bdi>${line.name}</bdi>
      ${on === "board" ? this.slip(line, questions) : this.result(line)}
      <button
        class="slim"
        ?hidden=${on === "tablets" && line.replies.length === 0}
        aria-pressed=${isOut}
        @click=${() => this.set(line, isOut ? [] : null)}
      >
        ${say(on === "board" ? "marking.no-slip" : "marking.leave-out")}
      </button>
    </div>`;
  }

  protected override render() {
    const sheet = this.sheet.value;
    if (!sheet) return nothing;
    const { on, questions, pupils, startedAt } = sheet;
    const slips = pupils.map((line) => this.marksOf(line)).filter((marks) => marks !== null);
    const counts = { slips: slips.length, misses: slips.flat().length };
    return html`<section class="card stack">
      <h2>${say("marking.title", { when: momentOf(startedAt) })}</h2>
      <p>${say(`marking.how.${on}`)}</p>
      <p class="note" ?hidden=${on !== "board"}>
        ${say("marking.asked", { facts: listOf("comma", questions.map(sumOf)) })}
      </p>
      <div class="tiles">${pupils.map((line) => this.pupil(line, sheet))}</div>
      <footer class="row">
        <button class="primary" @click=${() => this.confirm(sheet)}>
          ${say(on === "board" ? "marking.confirm" : "marking.done")}
        </button>
        <button @click=${() => this.close(false)}>
          ${say(on === "board" && !sheet.confirmed ? "marking.later" : "ui.cancel")}
        </button>
        <span role="status" ?hidden=${on !== "board"}>${say("marking.counts", counts)}</span>
      </footer>
    </section>`;
  }
}
