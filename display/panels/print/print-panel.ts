import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import {
  conflictIn,
  MAT_THEMES,
  mathsName,
  MOST_BOARDS,
  PAPERS,
  type LessonPlan,
  type PrintOrderInput,
  type Settings,
  type Variant,
} from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { amount, choice, fold, tick, worded } from "../../ui/fields.ts";
import { Kept } from "../../ui/kept.ts";
import { LessonPanel } from "../class/panel.ts";
import "../maths/maths-choice.ts";
import "./homework.ts";
import { paperOf, variantIn } from "./homework.ts";

const kept = new Kept("print", {
  boards: 10,
  wrongSide: false,
  theme: "regular" as (typeof MAT_THEMES)[number],
  /** Other maths than the next lesson's. It lapses when the class or that lesson's maths changes. */
  maths: null as { insteadOf: string; settings: Settings } | null,
});

/** Downloads homework, the print-and-play pack, a game's upside-down sheet, mats, slips and cards. */
@customElement("print-panel")
export class PrintPanel extends LessonPanel {
  @state() declare private making: PrintOrderInput["what"] | undefined;

  static override styles = [
    LessonPanel.styles,
    css`
      .row .tick {
        margin-inline-end: var(--space-m);
      }
      .maths summary {
        font-size: var(--text-l);
      }
    `,
  ];

  private keep(change: Partial<typeof kept.value>): void {
    kept.value = { ...kept.value, ...change };
    this.requestUpdate();
  }

  private download(order: PrintOrderInput, words: string, isPossible = true) {
    const make = async () => {
      if (this.making) return;
      this.making = order.what;
      const body = JSON.stringify({ ...order, paper: paperOf(this.parts) });
      await this.attempt(this.connection.download("/api/print", body));
      this.making = undefined;
    };
    return html`<div class="row">
      <button data-once ?disabled=${!isPossible} @click=${make}>
        ${this.making === order.what ? say("print.making") : words}
      </button>
    </div>`;
  }

  private maths(settings: Settings, set: (settings: Settings) => void) {
    const papers = worded(PAPERS, (paper) => say(`print.paper.${paper}`));
    const heading = html`${say(mathsName(settings))} <b>${say("print.change-maths")}</b>`;
    const chooser = () =>
      html`<maths-choice
        .settings=${settings}
        @change=${({ detail }: CustomEvent<Settings>) => set(detail)}
      ></maths-choice>`;
    return html`<section class="card stack tight">
      ${fold(this, "maths", heading, chooser)}
      <div class="row">
        ${tick(say("print.brackets"), settings.brackets, (brackets) => set({ ...settings, brackets }))}
        ${conflictIn({ ...settings, four: true }) ? nothing : tick(say("print.four"), settings.four, (four) => set({ ...settings, four }))}
        <div class="push">
          ${choice(say("print.paper"), paperOf(this.parts), papers, (paper) => void this.ask("preferences.set", { paper }))}
        </div>
      </div>
    </section>`;
  }

  private pack(variant: Variant) {
    const { boards, wrongSide } = kept.value;
    const order = { what: "pack", variant, boards, wrongSide } as const;
    return html`<section class="card stack tight">
      <h2>${say("print.pack")}</h2>
      <p class="soft">${say("print.pack.about")}</p>
      <div class="fields">
        ${amount(say("print.pack.grids"), boards, { min: 1, max: MOST_BOARDS }, (count) => this.keep({ boards: count }))}
        ${tick(say("print.pack.wrong-side"), wrongSide, (on) => this.keep({ wrongSide: on }))}
      </div>
      ${this.download(order, say("print.pack.download"))}
    </section>`;
  }

  private wrongSide() {
    const game = this.parts.tribulation?.id;
    return html`<section class="card stack tight">
      <h2>${say("print.wrong-side")}</h2>
      <p class="soft">${say("print.wrong-side.about")}</p>
      ${game ? nothing : html`<p class="note">${say("print.wrong-side.no-game")}</p>`}
      ${this.download({ what: "wrong-side", game: game ?? "" }, say("print.wrong-side.download"), !!game)}
    </section>`;
  }

  private mats() {
    const { theme } = kept.value;
    const themes = worded(MAT_THEMES, (each) => say(`print.theme.${each}`));
    return html`<section class="card stack tight">
      <h2>${say("print.mats")}</h2>
      <p class="soft">${say("print.mats.about")}</p>
      <div class="fields">
        ${choice(say("print.theme"), theme, themes, (chosen) => this.keep({ theme: chosen }))}
      </div>
      ${this.download({ what: "mats", theme }, say("print.mats.download"))}
    </section>`;
  }

  /** A print that has nothing to choose. */
  private plain(what: "check" | "build") {
    return html`<section class="card stack tight">
      <h2>${say(`print.${what}`)}</h2>
      <p class="soft">${say(`print.${what}.about`)}</p>
      ${this.download({ what }, say(`print.${what}.download`))}
    </section>`;
  }

  protected override draw(lesson: LessonPlan) {
    const insteadOf = JSON.stringify([this.classId, variantIn(lesson.settings)]);
    const { maths } = kept.value;
    const settings = maths?.insteadOf === insteadOf ? maths.settings : lesson.settings;
    const variant = variantIn(settings);
    return html`
      ${this.maths(settings, (other) => this.keep({ maths: { insteadOf, settings: other } }))}
      <homework-card .variant=${variant} .group=${this.group}></homework-card>
      ${this.pack(variant)}
      <div class="pair">${this.wrongSide()} ${this.mats()}</div>
      <div class="pair">${this.plain("check")} ${this.plain("build")}</div>
      <span class="spoken" role="status">${this.making ? say("print.making") : ""}</span>
    `;
  }
}
