import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { MarkingSheet } from "../../../../host/protocol/index.ts";
import { listOf, say } from "../../../../host/words/page.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import { button } from "../../../ui/fields.ts";
import { panelStyles } from "../../../ui/panel-styles.ts";
import { holdKeys } from "../../../ui/shortcuts.ts";
import { toast } from "../../../ui/window.ts";
import { Fetched } from "../panel.ts";
import { momentOf, sumOf } from "./report-filter.ts";

type Slip = MarkingSheet["pupils"][number];
type Marked = Pick<Slip, "marks" | "isOpen">;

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
      .check {
        --least: 17rem;
      }
      .check .pupil {
        flex-wrap: wrap;
        align-content: start;
      }
      .check bdi {
        flex-basis: 100%;
        font-weight: 700;
      }
      /* In fives, as on the printed slip. */
      .answers {
        display: grid;
        grid-template-columns: repeat(5, auto);
        gap: var(--space-xs);
        margin-inline-end: auto;
      }
      .pupil .answer[aria-pressed="true"] {
        background: var(--alarm);
      }
    `,
  ];

  /** Her taps since the sheet was opened. The other lines follow the register. */
  private readonly changes = new Map<string, Marked>();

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

  private set({ id }: Slip, marked: Marked): void {
    this.changes.set(id, marked);
    this.requestUpdate();
    const { on, confirmed, isCheck } = this.sheet.value ?? {};
    // Only marking that is still to be done is worth coming back to.
    if (on === "board" && (isCheck || !confirmed))
      void this.ask("facts.draft", { game: this.game, pupilId: id, ...marked });
  }

  override willUpdate(): void {
    const { game } = this;
    this.sheet.keepUp([game, this.parts.school?.revision], () => this.ask("facts.sheet", { game }));
  }

  private close(detail: boolean): void {
    this.dispatchEvent(new CustomEvent("close", { detail }));
  }

  private async confirm(pupils: Slip[]): Promise<void> {
    const marks = Object.fromEntries(
      pupils.map((line) => [line.id, line.isOpen ? null : line.marks]),
    );
    const saving = this.connection.request("facts.mark", { game: this.game, marks });
    if (!(await this.attempt(saving.then(() => true)))) return;
    toast(say("marking.saved"));
    this.close(true);
  }

  private slip(line: Slip, { sums, isCheck }: MarkingSheet) {
    const { marks, isOpen } = line;
    const answers = sums.map(({ text, answer }, at) => {
      const isMissed = marks?.includes(at) ?? false;
      const flipped = isMissed ? marks?.filter((one) => one !== at) : marks?.concat(at);
      const flip = () => this.set(line, { marks: flipped ?? null, isOpen });
      return button(isMissed ? "✗" : answer, flip, {
        look: "answer",
        disabled: marks === null,
        pressed: isMissed,
        label: say("marking.missed", { name: line.name, sum: say(text).replace(" = ?", "") }),
      });
    });
    if (!isCheck) return answers;
    const score = { right: sums.length - (marks?.length ?? 0), asked: sums.length };
    return html`<div class="answers">${answers}</div>
      ${button(say(isOpen ? "marking.finish" : "marking.finished", score), () => this.set(line, { marks, isOpen: !isOpen }), { pressed: !isOpen, hidden: marks === null })}`;
  }

  private result({ replies }: Slip) {
    const missed = replies.flatMap(({ question, right }) => (right ? [] : sumOf(question)));
    const [asked, wrong] = [replies.length, missed.length];
    const values = { asked, wrong, right: asked - wrong, facts: listOf("comma", missed) };
    return html`<span class="note">${say("marking.result", values)}</span>`;
  }

  private pupil(line: Slip, sheet: MarkingSheet) {
    const { on } = sheet;
    const isOut = line.marks === null;
    const flipped = { marks: isOut ? [] : null, isOpen: isOut && sheet.isCheck && on === "board" };
    return html`<div class="pupil hbox" role="group" aria-label=${line.name}>
      <bdi>${line.name}</bdi>
      ${on === "board" ? this.slip(line, sheet) : this.result(line)}
      <button
        class="slim"
        ?hidden=${on === "tablets" && line.replies.length === 0}
        aria-pressed=${isOut}
        @click=${() => this.set(line, flipped)}
      >
        ${say(on === "board" ? "marking.no-slip" : "marking.leave-out")}
      </button>
    </div>`;
  }

  protected override render() {
    const sheet = this.sheet.value;
    if (!sheet) return nothing;
    const { on, sums, isCheck, startedAt } = sheet;
    const isOneByOne = isCheck && on === "board";
    const pupils = sheet.pupils.map((line) => ({ ...line, ...this.changes.get(line.id) }));
    const slips = pupils.flatMap(({ marks, isOpen }) => (marks && !isOpen ? [marks] : []));
    const open = pupils.filter(({ isOpen }) => isOpen).length;
    const counts = { slips: slips.length, misses: slips.flat().length, open };
    return html`<section class="card stack">
      <h2>${say("marking.title", { isCheck, when: momentOf(startedAt) })}</h2>
      <p>${say(`marking.how.${isOneByOne ? "check" : on}`)}</p>
      <p class="note" ?hidden=${on !== "board" || isCheck}>
        ${say("marking.asked", {
          facts: listOf(
            "comma",
            sums.map(({ text }) => say(text)),
          ),
        })}
      </p>
      <div class="tiles ${isOneByOne ? "check" : ""}">
        ${pupils.map((line) => this.pupil(line, sheet))}
      </div>
      <footer class="row">
        <button class="primary" @click=${() => this.confirm(pupils)}>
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
