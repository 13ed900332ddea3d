import { css, html, nothing } from "lit";
import { go } from "../ui/place.ts";

export const tabStyles = css`
  .tabs {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 2px solid var(--raised);
  }
  .tabs button {
    padding-inline: var(--space-m);
    border: 0;
    border-radius: var(--radius-m) var(--radius-m) 0 0;
    background: none;
    font-size: var(--text-l);
    outline-offset: -3px;
  }
  .tabs button:hover {
    background: var(--raised);
  }
  .tabs [aria-current] {
    box-shadow: inset 0 -4px var(--accent-ink);
    color: var(--accent-ink);
  }
`;

/** A row of `[place, words]`. */
export function tabs(label: string, all: (readonly [string, string])[], current: string) {
  const tab = ([to, words]: readonly [string, string]) =>
    html`<button aria-current=${to === current ? "page" : nothing} @click=${() => go(to)}>
      ${words}
    </button>`;
  return html`<nav class="tabs" aria-label=${label}>${all.map(tab)}</nav>`;
}
