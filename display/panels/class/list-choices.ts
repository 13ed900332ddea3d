// How a class list is read: its sheet, its code page, its columns and the order of its names.
import { css, html, nothing } from "lit";
import { LIST_ENCODINGS, NAME_ORDERS, NAME_PARTS } from "../../../host/protocol/index.ts";
import type { ListChoices, ListColumn, ListPreview } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { worded } from "../../ui/fields.ts";
import { choice } from "./panel.ts";

type Choose = (choices: ListChoices) => void;

export const listChoicesStyles = css`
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
`;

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
  const chosen = (now: string) =>
    all.flatMap((other) => {
      const its = other === column ? now : (other.part ?? "none");
      return its === "none" ? [] : `${other.letter}:${its}`;
    });
  return html`<li class="outlined stack tight ${part ? "used" : ""}">
    ${choice(
      heading ? say("import.headed-column", { letter, heading }) : say("import.column", { letter }),
      parts,
      part ?? "none",
      (now) => choose({ columns: chosen(now).join() }),
    )}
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
      choice(
        say("import.sheet"),
        sheets.map((name) => [name, name] as const),
        sheet ?? undefined,
        (name) => choose({ sheet: name }),
      ),
    encoding &&
      choice(say("import.encoding"), pages, encoding, (page) => choose({ encoding: page })),
    ...orders.map(
      (one) =>
        html`<button
          aria-pressed=${one === order}
          @click=${() => choose({ order: one, columns: undefined })}
        >
          ${say(`import.order.${one}`)}
        </button>`,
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
