import { html, type CSSResultGroup } from "lit";
import { live } from "lit/directives/live.js";
import type { ClassView, Projection } from "../../../host/protocol/index.ts";
import { MAX_TEAMS, seatsIn } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { onWindow } from "../../ui/on-window.ts";
import { panelStyles } from "../../ui/panel-styles.ts";
import { go } from "../../ui/place.ts";
import { changeLesson, CHOICE_CHANGED, chooseClass, chosenClass, lessonOf } from "./next-lesson.ts";

/** Of a pupil, a class or a competition. */
export const LONGEST_NAME = 80;

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** A labelled drop-down of `[value, words]`. */
export function choice<Value extends string | number>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value | undefined,
  choose: (value: Value) => void,
) {
  const changed = ({ target }: Event) => {
    const option = options[(target as HTMLSelectElement).selectedIndex];
    if (option) choose(option[0]);
  };
  return html`<label>
    ${label}
    <select aria-label=${label} @change=${changed}>
      ${options.map(([value, words]) => html`<option .selected=${live(value === chosen)}>${words}</option>`)}
    </select>
  </label>`;
}

/** A name that is stored when she leaves it. One that is refused goes back to what is stored. */
export function nameField(label: string, name: string, rename: (name: string) => Promise<unknown>) {
  const changed = async ({ target }: Event) => {
    const input = target as HTMLInputElement;
    await rename(input.value);
    if (!input.matches(":focus") || input.value.trim() === "") input.value = input.defaultValue;
  };
  return html`<input
    dir="auto"
    maxlength=${LONGEST_NAME}
    aria-label=${label}
    value=${name}
    .value=${name}
    @change=${changed}
  />`;
}

/** A panel about the class that the teacher has chosen. The choice is shared between panels. */
export class ClassPanel extends ConnectedElement {
  static override styles: CSSResultGroup = panelStyles;
  private readonly redraw = () => this.requestUpdate();

  protected get classes(): ClassView[] {
    return this.parts.school?.classes ?? [];
  }

  protected get group(): ClassView | undefined {
    return chosenClass(this.parts) ?? this.classes[0];
  }

  constructor() {
    super();
    onWindow(this, CHOICE_CHANGED, this.redraw);
  }

  protected goToGame(): void {
    go("game");
  }

  protected projectButton(words: string, wanted: Projection) {
    const showing = JSON.stringify(this.parts.school?.projected) === JSON.stringify(wanted);
    const projection = showing ? null : wanted;
    return html`<button data-once @click=${() => this.ask("school.project", { projection })}>
      ${showing ? say("class.unproject") : words}
    </button>`;
  }

  /** Opens Change on a buzzer game between the class's teams, with suggested handicaps if asked. */
  protected async openSetUp(classId: string, handicaps = false): Promise<void> {
    const suggested = handicaps ? await this.ask("class.handicaps", { classId }) : [];
    const lesson = lessonOf(this.parts, classId);
    if (!suggested || !lesson) return;
    const teams = seatsIn({ ...lesson, activity: "buzzer", teamCount: MAX_TEAMS }).map(
      (seat, team) => ({
        ...seat,
        handicap: suggested.find((one) => one.team === team)?.handicap ?? seat.handicap,
      }),
    );
    chooseClass(classId);
    void this.attempt(changeLesson(this.connection, classId, { activity: "buzzer", teams }));
    go("today/change");
  }
}
