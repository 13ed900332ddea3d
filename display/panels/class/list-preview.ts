// A class list as it has been read: the choices about how, and its rows to tick or correct.
import { html, nothing, css } from "lit";
import { live } from "lit/directives/live.js";
import { LIST_ENCODINGS, NAME_ORDERS, NAME_PARTS } from "../../../host/protocol/index.ts";
import type {
  ListChoices,
  ListColumn,
  ListPreview,
  ListEntry,
} from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { worded, button, tick } from "../../ui/fields.ts";
import { choice, valueOf } from "./panel.ts";

type Choose = (choices: ListChoices) => void;

/** Her last choice, which may not have been answered yet, or else the reader's. */
function withParts(columns: ListColumn[], chosen: string | undefined): ListColumn[] {
  const items = chosen?.split(",");
  return columns.map((column) => {
    const part = NAME_PARTS.find((one) => items?.includes(`${column.letter}:${one}`)) ?? null;
    return items ? { ...column, part } : column;
  });
}

function columnCard(column: ListColumn, all: ListColumn[], choose: Choose) {
  const { letter, heading, samples, part } = column;
  const parts = worded(["none", ...NAME_PARTS], (one) => say(`import.part.${one}`));
  const label = heading
    ? say("import.headed-column", { letter, heading })
    : say("import.column", { letter });
  const chosen = (now: string) =>
    all.flatMap((other) => {
      const its = other === column ? now : (other.part ?? "none");
      return its === "none" ? [] : `${other.letter}:${its}`;
    });
  return html`<li class="outlined stack tight ${part ? "used" : ""}">
    ${choice(label, parts, part ?? "none", (now) => choose({ columns: chosen(now).join() }))}
    ${samples.map((sample) => html`<bdi class="note">${sample}</bdi>`)}
  </li>`;
}

export function listChoices(list: ListPreview, chosen: ListChoices, choose: Choose) {
  const { sheets, doubts } = list;
  const { order, sheet = list.sheet, encoding = list.encoding } = chosen;
  const columns = withParts(list.columns, chosen.columns);
  const pages = worded(LIST_ENCODINGS, (page) => say(`code-page.${page}`));
  const orders = order || doubts.some(({ about }) => about === "order") ? NAME_ORDERS : [];
  const choices = [
    sheets.length > 1 &&
      choice(say("import.sheet"), worded(sheets, String), sheet ?? undefined, (name) =>
        choose({ sheet: name }),
      ),
    encoding &&
      choice(say("import.encoding"), pages, encoding, (page) => choose({ encoding: page })),
    ...orders.map((one) =>
      button(say(`import.order.${one}`), () => choose({ order: one, columns: undefined }), {
        pressed: one === order,
      }),
    ),
  ].filter(Boolean);
  // The other columns may be private, and the class may be watching, so she opens them herself.
  const cards = html`<details>
    <summary>${say("import.choose-columns")}</summary>
    <ul class="tiles columns">
      ${columns.map((column) => columnCard(column, columns, choose))}
    </ul>
  </details>`;
  return html`${choices.length > 0 ? html`<div class="row">${choices}</div>` : nothing}
  ${columns.length > 1 || columns.some(({ part }) => part !== "whole") ? cards : nothing}`;
}

export interface Pick {
  /** The same in another reading of the list, as long as the name is. */
  key: string;
  entry: ListEntry;
  name: string;
  taken: boolean;
  /** The pupil whom it means. Null is a new child, and undefined waits for her answer. */
  pupilId: string | null | undefined;
}

export type Edit = Partial<{ name: string; taken: boolean; pupilId: string | null }>;
export type Change = (picks: Pick[], edit: Edit) => void;

/** `isAssumed` takes a name that the class has already for that pupil, until she says otherwise. */
export function picksIn(
  entries: ListEntry[],
  edits: Record<string, Edit>,
  isAssumed: boolean,
): Pick[] {
  const seen = new Map<string, number>();
  return entries.map((entry) => {
    const count = (seen.get(entry.name) ?? 0) + 1;
    seen.set(entry.name, count);
    const key = `${count} ${entry.name}`;
    const pupilId = entry.pupilId && !isAssumed ? undefined : (entry.pupilId ?? null);
    return { key, entry, name: entry.name, taken: !entry.leftOut, pupilId, ...edits[key] };
  });
}

export const listStyles = css`
  .columns li.used {
    border: 2px solid var(--good);
  }
  .columns label {
    display: grid;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .columns select {
    font-weight: 400;
  }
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
          @change=${() => change([pick], { taken: !pick.taken })}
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
    const isTaken = own.some(({ taken }) => taken);
    const label = say("import.group", { group, count: own.length });
    return own.length === 0 ? nothing : tick(label, isTaken, (taken) => change(own, { taken }));
  };
  return all.length > 1 ? html`<div class="row groups">${all.map(box)}</div>` : nothing;
}

export function listNames(
  { notes }: ListPreview,
  picks: Pick[],
  unlisted: string[],
  change: Change,
) {
  const known = picks.filter(({ pupilId, taken }) => taken && pupilId !== null);
  const isAside = ({ entry }: Pick) => entry.leftOut && !entry.unsure;
  const aside = picks.filter(isAside);
  const shown = picks.filter((pick) => !known.includes(pick) && !isAside(pick));
  const count = picks.filter(({ taken, pupilId }) => taken && pupilId === null).length;
  const found = known.length > 0 ? "import.newcomers" : "import.found";
  // A pupil whose name was corrected long ago, or who is spelt anew, looks like a newcomer.
  const missing = count > 0 && known.length > unlisted.length && unlisted.length > 0;
  const leftOut = html`<details>
    <summary>${say("import.left-out", { count: aside.length })}</summary>
    ${names(aside, change)}
  </details>`;
  return html`
    <h3 role="status">${say(found, { count, known: known.length })}</h3>
    ${missing ? html`<p>${say("import.unlisted", { names: unlisted })}</p>` : nothing}
    ${groups(shown, change)} ${shown.length > 0 ? names(shown, change) : nothing}
    ${aside.length > 0 ? leftOut : nothing}
    ${notes.length > 0 ? html`<div>${notes.map((note) => html`<p class="note">${say(note)}</p>`)}</div>` : nothing}
  `;
}
