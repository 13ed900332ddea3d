import { html, nothing, type ReactiveControllerHost } from "lit";
import { live } from "lit/directives/live.js";
import { Kept } from "./kept.ts";

const inputOf = (event: Event) => event.target as HTMLInputElement;

/** The options of a choice: each value with its words. */
export const worded = <const Value>(values: readonly Value[], words: (value: Value) => string) =>
  values.map((value): [Value, string] => [value, words(value)]);

interface ButtonOptions {
  /** Its classes. */
  look?: string;
  /** Its name for a screen reader, where its words do not say enough. */
  label?: string;
  pressed?: boolean;
  /** It is chosen already, so Enter on it goes on to the next action. */
  chosen?: boolean;
  /** The second half of a double click is dropped. */
  once?: boolean;
  hidden?: boolean;
  disabled?: boolean;
}

export function button(words: unknown, act: () => unknown, options: ButtonOptions = {}) {
  return html`<button
    class=${options.look ?? nothing}
    aria-label=${options.label ?? nothing}
    aria-pressed=${options.pressed ?? nothing}
    ?data-chosen=${options.chosen}
    ?data-once=${options.once}
    ?hidden=${options.hidden}
    ?disabled=${options.disabled}
    @click=${act}
  >
    ${words}
  </button>`;
}

export const card = (heading: string, ...content: unknown[]) =>
  html`<section class="card stack tight">
    <h2>${heading}</h2>
    ${content}
  </section>`;

/** A drop-down of `[value, words]`. */
export function select<Value>(
  value: Value | undefined,
  options: readonly (readonly [Value, string])[],
  set: (value: Value) => void,
  label?: string,
) {
  const change = (event: Event) => {
    const chosen = options[(event.target as HTMLSelectElement).selectedIndex];
    if (chosen) set(chosen[0]);
  };
  return html`<select aria-label=${label ?? nothing} @change=${change}>
    ${options.map(([one, words]) => html`<option .selected=${live(one === value)}>${words}</option>`)}
  </select>`;
}

export function tick(label: string, on: boolean, set: (on: boolean) => unknown) {
  return html`<label class="tick">
    <input type="checkbox" .checked=${live(on)} @change=${(e: Event) => set(inputOf(e).checked)} />
    ${label}
  </label>`;
}

/** A stored value that is not among the options is added to them, so it is never shown wrongly. */
export function choice<Value>(
  label: string,
  value: Value,
  options: [Value, string][],
  set: (value: Value) => void,
) {
  const known = options.some(([option]) => option === value);
  const all: [Value, string][] = known ? options : [...options, [value, String(value)]];
  return html`<label class="field">${label} ${select(value, all, set)}</label>`;
}

interface Range {
  min: number;
  max: number;
  /** What an empty field means. Without this, emptying the field brings the old number back. */
  empty?: string;
}

/** A whole number, brought within its range as soon as it is entered. */
export function amount<Value extends number | null>(
  label: string,
  value: Value,
  { min, max, empty }: Range,
  set: (value: Value) => void,
) {
  const change = (event: Event) => {
    const input = inputOf(event);
    const typed = Math.min(Math.max(Math.round(input.valueAsNumber), min), max);
    const blank = empty === undefined ? value : null;
    const next = Number.isNaN(typed) ? blank : typed;
    input.value = String(next ?? "");
    set(next as Value);
  };
  return html`<label class="field">
    ${label}
    <input
      type="number"
      min=${min}
      max=${max}
      placeholder=${empty ?? ""}
      .value=${String(value ?? "")}
      @change=${change}
    />
  </label>`;
}

/** For a spreadsheet or a text file. It is emptied first, so that one file can be chosen twice. */
export const sheetField = (label: string, chose: (event: Event) => unknown) =>
  html`<label>
    ${label}
    <input
      type="file"
      accept=".csv,.tsv,.txt,.xlsx"
      @click=${(event: Event) => (inputOf(event).value = "")}
      @change=${chose}
    />
  </label>`;

/** A row of buttons, one for each `[value, words]`, with the chosen one pressed. */
export function chips<Value>(
  label: string,
  options: readonly (readonly [Value, unknown])[],
  chosen: Value | undefined,
  choose: (value: Value) => void,
) {
  const chip = ([value, words]: (typeof options)[number]) =>
    button(words, () => choose(value), { look: "chip", pressed: value === chosen });
  return html`<div class="row" role="group" aria-label=${label}>${options.map(chip)}</div>`;
}

/** A heading that opens, and is still open after a reload. `content` is drawn only while it is. */
export function fold(
  element: ReactiveControllerHost,
  name: string,
  heading: unknown,
  content: () => unknown,
) {
  const open = new Kept(`fold.${name}`, false);
  const toggled = ({ target }: Event) => {
    open.value = (target as HTMLDetailsElement).open;
    element.requestUpdate();
  };
  return html`<details class=${name} ?open=${open.value} @toggle=${toggled}>
    <summary>${heading}</summary>
    ${open.value ? content() : ""}
  </details>`;
}
