import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import {
  MAX_NAME_LENGTH,
  type LessonPlan,
  type Settings,
} from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { LessonPanel } from "../../../panels/class/panel.ts";
import "../../../panels/class/reports/lesson-extras.ts";
import "../../../panels/maths/maths-choice.ts";
import { chips, fold } from "../../../ui/fields.ts";
import { Kept } from "../../../ui/kept.ts";
import { toast } from "../../../ui/window.ts";
import "./grid-chooser.ts";
import { seatNames } from "./lesson-players.ts";
import { lengthWords } from "./plan-words.ts";
import { settingFields, usualSettings } from "./setting-fields.ts";

const MINUTES = [5, 10, 15, 20, 30];
const presetName = new Kept("preset-name", "");

/** Tribulation's part of Change. The slot is for setting up the buzzers or the tablets. */
class GameSetup extends LessonPanel {
  private length({ activity, settings }: LessonPlan) {
    const chosen = settings.timeLimitMinutes;
    const minutes = [...new Set([...MINUTES, chosen ?? 10])].sort((a, b) => a - b);
    // A chart is always against the clock.
    const isChart = activity === "chart";
    const options = [...minutes, ...(isChart ? [] : [null])].map(
      (each) => [each, lengthWords(each)] as const,
    );
    return html`<section class="card row" style="column-gap: var(--space-l)">
      <h2>${say("setup.how-long")}</h2>
      ${chips(
        say("setup.how-long"),
        options,
        isChart ? (chosen ?? 10) : chosen,
        (timeLimitMinutes) => this.set({ timeLimitMinutes }),
      )}
    </section>`;
  }

  private async savePreset(event: Event, lesson: LessonPlan): Promise<void> {
    event.preventDefault();
    const name = presetName.value.trim();
    const old = this.parts.savedLessons?.find((preset) => preset.name === name);

    if (!(await this.done("lesson.save", { name, plan: lesson }))) return;
    presetName.forget();
    (event.target as HTMLFormElement | null)?.reset();
    this.requestUpdate();
    if (old) toast(say("setup.preset-replaced", { name }), () => this.ask("lesson.save", old));
    else toast(say("setup.preset-saved", { name }));
  }

  private presetForm(lesson: LessonPlan) {
    const type = ({ target }: Event) => {
      presetName.value = (target as HTMLInputElement).value;
      this.requestUpdate();
    };
    return html`<form class="row" @submit=${(event: Event) => this.savePreset(event, lesson)}>
      <input
        aria-label=${say("setup.preset-name")}
        placeholder=${say("setup.preset-name")}
        maxlength=${MAX_NAME_LENGTH}
        dir="auto"
        .value=${presetName.value}
        @input=${type}
      />
      <button data-once ?disabled=${presetName.value.trim() === ""}>
        ${say("setup.preset-save")}
      </button>
    </form>`;
  }

  private reset({ settings }: LessonPlan): void {
    const { classId } = this;
    this.set(usualSettings(settings));
    toast(say("setup.usual-done"), () => this.change({ settings }, classId));
  }

  private more(lesson: LessonPlan) {
    const names = seatNames(lesson, this.parts);
    const state =
      lesson.gridFrom === "fresh" ? "" : say(lesson.grid ? "setup.in-use" : "setup.not-ready");
    return html`<section class="card">
      <div class="row">
        <h2>${say("setup.more")}</h2>
        <button class="quiet soft push" data-once @click=${() => this.reset(lesson)}>
          ${say("setup.usual")}
        </button>
      </div>
      ${settingFields({ element: this, lesson, names, change: this.set })}
      <details class="own-grid" ?open=${lesson.gridFrom !== "fresh" || this.choseGrid}>
        <summary>${say("setup.own-grid")} <b>${state}</b></summary>
        ${keyed(this.classId, html`<grid-chooser></grid-chooser>`)}
      </details>
      ${fold(this, "preset", say("setup.preset"), () => this.presetForm(lesson))}
    </section>`;
  }

  /** Keeps the grid's fold open when she goes back to a fresh one. */
  private choseGrid = false;

  protected override draw(lesson: LessonPlan) {
    this.choseGrid ||= lesson.gridFrom !== "fresh";
    return html`${this.length(lesson)}
      <section class="card stack tight">
        <h2>${say("setup.what-maths")}</h2>
        <maths-choice
          .settings=${lesson.settings}
          @change=${({ detail }: CustomEvent<Settings>) => this.set(detail)}
        ></maths-choice>
        <plan-choice></plan-choice>
      </section>

      <lesson-players></lesson-players>
      <slot></slot>
      ${this.more(lesson)}`;
  }
}

customElements.define("game-setup", GameSetup);
