import { html, type CSSResultGroup } from "lit";
import { live } from "lit/directives/live.js";
import type {
  ClassView,
  PlanInput,
  Projection,
  RequestInput,
} from "../../../host/protocol/index.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { onWindow } from "../../ui/on-window.ts";
import { controls } from "../../ui/styles.ts";
import { look } from "./look.ts";

const CHOSEN = "tribulation-class";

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

/** A panel about the class that the teacher has chosen. The choice is shared between panels. */
export class ClassPanel extends ConnectedElement {
  static override styles: CSSResultGroup = [controls, look];
  private readonly redraw = () => this.requestUpdate();

  protected get classes(): ClassView[] {
    return this.parts.school?.classes ?? [];
  }

  protected get group(): ClassView | undefined {
    return this.classes.find(({ id }) => id === localStorage.getItem(CHOSEN)) ?? this.classes[0];
  }

  constructor() {
    super();
    onWindow(this, CHOSEN, this.redraw);
  }

  protected chooseClass(classId: string): void {
    localStorage.setItem(CHOSEN, classId);
    window.dispatchEvent(new Event(CHOSEN));
  }

  protected classChoice() {
    const options = this.classes.map(({ id, name }) => [id, name] as const);
    return choice("Class", options, this.group?.id, (id) => this.chooseClass(id));
  }

  protected goToGame(): void {
    this.dispatchEvent(new Event("game-chosen", { bubbles: true, composed: true }));
  }

  protected projectButton(words: string, wanted: Projection) {
    const showing = JSON.stringify(this.parts.school?.projected) === JSON.stringify(wanted);
    const projection = showing ? null : wanted;
    return html`<button @click=${() => this.ask("school.project", { projection })}>
      ${showing ? "Take off the projector" : words}
    </button>`;
  }

  /** The class's teams, or one child, as the seats of a Tribulation game. */
  protected async seatsOf(
    who: RequestInput<"class.lineUp">,
    handicaps = false,
  ): Promise<PlanInput | undefined> {
    const lineUp = await this.ask("class.lineUp", who);
    if (!lineUp) return undefined;
    const { names, billing, pupilNames, suggestions } = lineUp;
    const seats = names.map((name, seat) => ({
      name,
      handicap: handicaps ? suggestions[seat]?.handicap : undefined,
    }));
    return { seats, billing, pupilNames };
  }

  protected async openSetUp(classId: string, handicaps = false): Promise<void> {
    const detail = await this.seatsOf({ classId }, handicaps);
    if (detail) window.dispatchEvent(new CustomEvent("plan", { detail }));
  }
}
