// What panels about a class share: which class the teacher has chosen, and its next lesson.
import { html, nothing, type CSSResultGroup, type ReactiveControllerHost } from "lit";
import { MAX_TEAMS, seatsIn, withSettings, MAX_NAME_LENGTH } from "../../../host/protocol/index.ts";
import type {
  ClassView,
  LessonPlan,
  Parts,
  Projection,
  Settings,
} from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { pageConnection, type Connection } from "../../client/connection.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { button, select } from "../../ui/fields.ts";
import { panelStyles } from "../../ui/panel-styles.ts";
import { go } from "../../ui/place.ts";

/** On the window, when the class is chosen or its lesson is edited. */
const CHOICE_CHANGED = "choice-changed";

const announce = () => window.dispatchEvent(new Event(CHOICE_CHANGED));

/** Her choice, while it is on its way to the host. */
let choosing: { classId: string | null } | undefined;

/** Undefined if there are no classes, or she has chosen to play without one. */
export function chosenClass({ school, today }: Partial<Parts>): ClassView | undefined {
  const { classId } = choosing ?? today ?? {};
  return school?.classes.find(({ id }) => id === classId);
}

export function chooseClass(classId: string | null): void {
  const choice = (choosing = { classId });
  const settle = () => {
    if (choosing === choice) choosing = undefined;
    announce();
  };
  announce();
  pageConnection().request("lesson.choose", choice).then(settle, settle);
}

/** Edits on their way to the host. The next key's edit builds on these, not on the older part. */
const unanswered = new Map<string | null, LessonPlan>();

export function lessonOf({ plans }: Partial<Parts>, classId: string | null) {
  const stored = classId === null ? plans?.noClass : (plans?.classes[classId] ?? plans?.usual);
  return unanswered.get(classId) ?? stored;
}

export async function changeLesson(
  connection: Connection,
  classId: string | null,
  change: Partial<LessonPlan>,
): Promise<void> {
  const old = lessonOf(connection.parts, classId);
  if (!old) return;
  const lesson = { ...old, ...change };
  unanswered.set(classId, lesson);
  announce();
  try {
    await connection.request("lesson.set", { classId, lesson });
  } finally {
    if (unanswered.get(classId) === lesson) unanswered.delete(classId);
    announce();
  }
}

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
  return html`<label>${label} ${select(chosen, options, choose, label)}</label>`;
}

/** A name that is stored when she leaves it. One that is refused goes back to what is stored. */
export function nameField(
  label: string,
  name: string,
  rename: (name: string) => Promise<unknown>,
  longest = LONGEST_NAME,
) {
  const changed = async ({ target }: Event) => {
    const input = target as HTMLInputElement;
    await rename(input.value);
    if (!input.matches(":focus") || input.value.trim() === "") input.value = input.defaultValue;
  };
  return html`<input
    dir="auto"
    maxlength=${longest}
    aria-label=${label}
    value=${name}
    .value=${name}
    @change=${changed}
  />`;
}

/** A panel that follows the teacher's choice of class, which all panels share. */
class Panel extends ConnectedElement {
  static override styles: CSSResultGroup = panelStyles;
  static override redrawOn = [CHOICE_CHANGED];

  protected projectButton(words: string, wanted: Projection) {
    const showing = JSON.stringify(this.parts.school?.projected) === JSON.stringify(wanted);
    const projection = showing ? null : wanted;
    const project = () => this.ask("school.project", { projection });
    return button(showing ? say("class.unproject") : words, project, { once: true });
  }
}

/** A panel about one class: the chosen one, or else the first. */
export class ClassPanel extends Panel {
  protected get classes(): ClassView[] {
    return this.parts.school?.classes ?? [];
  }

  protected get group(): ClassView | undefined {
    return chosenClass(this.parts) ?? this.classes[0];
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

/** An element about the chosen class's next lesson. Each edit is stored at once. */
export abstract class LessonPanel extends Panel {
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

/** The host's answer to a panel's latest question. An answer to an earlier one is dropped. */
export class Fetched<Value> {
  value: Value | undefined;
  private readonly panel: ReactiveControllerHost;
  private asked = "";

  constructor(panel: ReactiveControllerHost) {
    this.panel = panel;
  }

  /** Asks again only if something in `question` has changed. */
  keepUp(question: unknown, ask: () => Promise<Value | undefined>): void {
    const asked = JSON.stringify(question);
    if (asked === this.asked) return;
    this.asked = asked;
    void ask().then((value) => {
      if (asked !== this.asked) return;
      this.value = value;
      this.panel.requestUpdate();
    });
  }
}

/** Says so when two teams have one name, as the class could not tell their scores apart. */
export function sameNames(names: readonly string[]) {
  const plain = names.map((name) => name.trim().toLocaleLowerCase());
  const name = names.find((_, team) => plain.indexOf(plain[team] ?? "") < team);
  return html`<p class="bad same-names" role="status" ?hidden=${name === undefined}>
    ${name === undefined ? "" : say("teams.same-name", { name: name.trim() })}
  </p>`;
}

/** The name of a team or a player in the next lesson. Enter in it starts the lesson. */
export const sideName = (
  name: string,
  usual: string,
  set: (name: string) => void,
  label?: string,
) =>
  html`<input
    aria-label=${label ?? nothing}
    dir="auto"
    data-starts
    maxlength=${MAX_NAME_LENGTH}
    placeholder=${usual}
    .value=${name}
    @input=${(event: Event) => set(valueOf(event))}
  />`;
