import { html } from "lit";

/** A row of buttons, one for each `[value, words]`, with the chosen one pressed. */
export function chips<Value>(
  label: string,
  options: readonly (readonly [Value, unknown])[],
  chosen: Value | undefined,
  choose: (value: Value) => void,
) {
  return html`<div class="row" role="group" aria-label=${label}>
    ${options.map(
      ([value, words]) =>
        html`<button class="chip" aria-pressed=${value === chosen} @click=${() => choose(value)}>
          ${words}
        </button>`,
    )}
  </div>`;
}
