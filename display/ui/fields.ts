import { css, html } from "lit";
import { live } from "lit/directives/live.js";

const inputOf = (event: Event) => event.target as HTMLInputElement;

export const fieldStyles = css`
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--least, 13rem), 1fr));
    align-items: end;
    gap: var(--space-s) var(--space-m);
  }
  .field > * {
    display: block;
    width: 100%;
    margin-top: var(--space-xs);
  }
  .fields > .tick,
  .fields > fieldset {
    grid-column: 1 / -1;
  }
  .tick {
    display: flex;
    align-items: center;
    min-height: var(--target);
  }
  .tick input {
    flex: none;
  }
  fieldset {
    padding: 0;
    border: 0;
  }
  details + details {
    border-top: 1px solid var(--raised);
  }
  details[open] {
    padding-bottom: var(--space-m);
  }
  summary b {
    color: var(--accent-ink);
    font-size: var(--text-s);
    font-weight: 400;
  }
`;

export function tick(label: string, on: boolean, set: (on: boolean) => void) {
  return html`<label class="tick">
    <input type="checkbox" .checked=${live(on)} @change=${(e: Event) => set(inputOf(e).checked)} />
    ${label}
  </label>`;
}

/** A stored value that is not among the options is added to them, so it is never shown wrongly. */
export function choice<Value extends string | number | null>(
  label: string,
  value: Value,
  options: [Value, string][],
  set: (value: Value) => void,
) {
  const known = options.some(([option]) => option === value);
  const all: [Value, string][] = known ? options : [...options, [value, String(value)]];
  const change = (event: Event) => {
    const chosen = all[(event.target as HTMLSelectElement).selectedIndex];
    if (chosen) set(chosen[0]);
  };
  return html`<label class="field">
    ${label}
    <select @change=${change}>
      ${all.map(
        ([option, words]) => html`<option .selected=${live(option === value)}>${words}</option>`,
      )}
    </select>
  </label>`;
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
