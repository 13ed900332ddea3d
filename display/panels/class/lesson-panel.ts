import { nothing, type CSSResultGroup } from "lit";
import { withSettings } from "../../../host/protocol/index.ts";
import type { ClassView, LessonPlan, Settings } from "../../../host/protocol/index.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { onWindow } from "../../ui/on-window.ts";
import { panelStyles } from "../../ui/panel-styles.ts";
import { changeLesson, CHOICE_CHANGED, chosenClass, lessonOf } from "./next-lesson.ts";

/** An element about the chosen class's next lesson. Each edit is stored at once. */
export abstract class LessonPanel extends ConnectedElement {
  static override styles: CSSResultGroup = panelStyles;

  constructor() {
    super();
    onWindow(this, CHOICE_CHANGED, () => this.requestUpdate());
  }

  protected get group(): ClassView | undefined {
    return chosenClass(this.parts);
  }

  protected get classId(): string | null {
    return this.group?.id ?? null;
  }

  protected get lesson(): LessonPlan | undefined {
    return lessonOf(this.parts, this.classId);
  }

  protected change(change: Partial<LessonPlan>, classId = this.classId): void {
    void this.attempt(changeLesson(this.connection, classId, change));
  }

  protected readonly set = (change: Partial<Settings>): void => {
    const { lesson } = this;
    if (lesson) this.change(withSettings(lesson, { ...lesson.settings, ...change }));
  };

  protected abstract draw(lesson: LessonPlan): unknown;

  protected override render() {
    const { lesson } = this;
    return lesson ? this.draw(lesson) : nothing;
  }
}
