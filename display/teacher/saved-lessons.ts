import { css, html } from "lit";
import { withPlan, type LessonPlan, type SavedLesson } from "../../host/protocol/index.ts";
import { say } from "../../host/words/page.ts";
import { LessonPanel } from "../panels/class/lesson-panel.ts";
import { toast } from "../ui/toast.ts";

/** The presets. One tap makes one the next lesson. */
class SavedLessons extends LessonPanel {
  static override styles = [
    LessonPanel.styles,
    css`
      .preset {
        display: flex;
        max-width: 100%;
      }
    `,
  ];

  private use(preset: SavedLesson, lesson: LessonPlan): void {
    const { classId } = this;
    this.change(withPlan(lesson, preset.plan, classId !== null));
    toast(say("today.preset-used", { name: preset.name }), () => this.change(lesson, classId));
  }

  private async delete(preset: SavedLesson): Promise<void> {
    const { name } = preset;
    if (await this.done("lesson.unsave", { name }))
      toast(say("today.preset-deleted", { name }), () => this.ask("lesson.save", preset));
  }

  protected override draw(lesson: LessonPlan) {
    const saved = this.parts.savedLessons ?? [];
    this.hidden = saved.length === 0;
    const one = (preset: SavedLesson) =>
      html`<span class="preset">
        <button class="chip" data-once @click=${() => this.use(preset, lesson)}>
          <bdi>${preset.name}</bdi>
        </button>
        <button
          class="chip quiet"
          data-once
          aria-label=${say("class.delete-named", { name: preset.name })}
          @click=${() => this.delete(preset)}
        >
          ×
        </button>
      </span>`;
    return html`<section class="card stack tight">
      <h2>${say("today.presets")}</h2>
      <div class="row">${saved.map(one)}</div>
    </section>`;
  }
}

customElements.define("saved-lessons", SavedLessons);
