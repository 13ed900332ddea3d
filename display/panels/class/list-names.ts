// The rows of a class list, each to be ticked, corrected or left out.
import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { ListEntry, ListPreview } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { tick } from "../../ui/fields.ts";
import { valueOf } from "./panel.ts";

export interface Pick {
  /** The same in another reading of the list, as long as the name is. */
  key: string;
  entry: ListEntry;
  name: string;
  taken: boolean;
}

export type Edit = Partial<{ name: string; taken: boolean }>;
type Change = (picks: Pick[], edit: Edit) => void;

export function picksIn(entries: ListEntry[], edits: Record<string, Edit>): Pick[] {
  const seen = new Map<string, number>();
  return entries.map((entry) => {
    const count = (seen.get(entry.name) ?? 0) + 1;
    seen.set(entry.name, count);
    const key = `${count} ${entry.name}`;
    return { key, entry, name: entry.name, taken: !entry.leftOut, ...edits[key] };
  });
}

export const listNamesStyles = css`
  .names li {
    display: grid;
    grid-template-columns: 44px minmax(0, 1fr);
    align-content: start;
  }
  .names .note {
    grid-column: 2;
  }
  .names .out > input {
    color: var(--soft-ink);
    text-decoration: line-through;
  }
`;

const ticked = ({ target }: Event) => (target as HTMLInputElement).checked;

function names(picks: Pick[], change: Change) {
  const line = (pick: Pick) => {
    const { row, leftOut, unsure } = pick.entry;
    const why = unsure ? "unsure" : leftOut;
    return html`<li class="${pick.taken ? "" : "out"} ${unsure ? "unsure" : ""}">
      <label class="centred">
        <input
          type="checkbox"
          aria-label=${say("import.keep", { name: pick.entry.name })}
          .checked=${live(pick.taken)}
          @change=${(event: Event) => change([pick], { taken: ticked(event) })}
        />
      </label>
      <input
        class=${unsure ? "flagged" : ""}
        dir="auto"
        aria-label=${say("import.name-in-row", { row })}
        .value=${live(pick.name)}
        @input=${(event: Event) => change([pick], { name: valueOf(event) })}
      />
      ${why && html`<span class="note">${say("import.why", { row, why })}</span>`}
    </li>`;
  };
  return html`<ul class="tiles names">
    ${picks.map(line)}
  </ul>`;
}

/** A list of several classes has a tick for each. */
function groups(picks: Pick[], change: Change) {
  const all = [...new Set(picks.map(({ entry }) => entry.group))].filter(Boolean);
  const box = (group: string) => {
    const own = picks.filter(({ entry }) => entry.group === group && !entry.leftOut);
    return own.length === 0
      ? nothing
      : tick(
          say("import.group", { group, count: own.length }),
          own.some(({ taken }) => taken),
          (taken) => change(own, { taken }),
        );
  };
  return all.length > 1 ? html`<div class="row groups">${all.map(box)}</div>` : nothing;
}

export function listNames({ notes, unlisted = [] }: ListPreview, picks: Pick[], change: Change) {
  const known = picks.filter(({ entry }) => entry.knownAs);
  const isAside = ({ entry }: Pick) => entry.leftOut && !entry.unsure;
  const aside = picks.filter(isAside);
  const shown = picks.filter((pick) => !pick.entry.knownAs && !isAside(pick));
  const count = picks.filter(({ taken, entry }) => taken && !entry.knownAs).length;
  const found = known.length > 0 ? "import.newcomers" : "import.found";
  // A pupil whose name was corrected long ago, or who is spelt anew, looks like a newcomer.
  const missing = count > 0 && known.length > unlisted.length && unlisted.length > 0;
  return html`
    <h3 role="status">${say(found, { count, known: known.length })}</h3>
    ${missing ? html`<p>${say("import.unlisted", { names: unlisted })}</p>` : nothing}
    ${groups(shown, change)} ${shown.length > 0 ? names(shown, change) : nothing}
    ${
      aside.length > 0
        ? html`<details>
            <summary>${say("import.left-out", { count: aside.length })}</summary>
            ${names(aside, change)}
          </details>`
        : nothing
    }
    ${notes.length > 0 ? html`<div>${notes.map((note) => html`<p class="note">${say(note)}</p>`)}</div>` : nothing}
  `;
}
