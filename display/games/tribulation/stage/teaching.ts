// What helps a child who is stuck: the pictured example, and the stepping stone beside the disk.
import { css, html, nothing, svg } from "lit";
import { editionOf, rowOf, signed, stepsOf } from "../../../../host/protocol/index.ts";
import type { LineView, TribulationView } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { stacked } from "../grid/words.ts";

/** The product as rows of dots, with the third number's added beside them or crossed out. */
function dots(sum: string) {
  const [product, change, more] = stepsOf(sum);
  if (product?.sign !== "×" || !change || more) return nothing;
  const [rows, columns] = [Math.min(product.a, product.b), Math.max(product.a, product.b)];
  if (rows < 1 || change.b < 0 || change.value < 0) return nothing;
  const dot = (_: unknown, at: number) => {
    const isAdded = at >= product.value;
    const [x, y] = [Math.floor(at / rows) + (isAdded ? 0.6 : 0), at % rows];
    return at >= change.value
      ? svg`<path d="M${x + 0.2} ${y + 0.2}l.6 .6m0 -.6l-.6 .6" />`
      : svg`<circle class=${isAdded ? "added" : ""} cx=${x + 0.5} cy=${y + 0.5} r="0.4" />`;
  };
  const width = columns + (change.sign === "+" ? 0.6 + Math.ceil(change.b / rows) : 0);
  return html`<svg viewBox="0 0 ${width} ${rows}" aria-hidden="true">
    ${Array.from({ length: Math.max(product.value, change.value) }, dot)}
  </svg>`;
}

/** A sum as dots, beside its steps. */
export const sumPicture = (sum: string) =>
  html`${dots(sum)} <fitted-text>${stacked(sum)}</fitted-text>`;

/** It lies over the part of the grid that its line leaves free, and screen readers have the banner. */
export function picturedExample({ settings }: TribulationView, { cells, sum }: LineView) {
  const edition = editionOf(settings);
  const above = rowOf(edition, Math.min(...cells));
  const below = edition.size - 1 - rowOf(edition, Math.max(...cells));
  const share = Math.min(0.43, Math.max(above, below) / edition.size);
  const place = `align-self: ${above > below ? "start" : "end"}; --share: ${share}`;
  return html`<figure class="pictured" style=${place} aria-hidden="true">
    ${sumPicture(sum)}
  </figure>`;
}

/** With `tap` it is a button. */
export function steppingStone(stone: number, tap: ((stone: number) => void) | null) {
  const label = say("stage.stone", { stone });
  const look = `stone ${signed(stone).length > 2 ? "long" : ""}`;
  return tap
    ? html`<button class=${look} aria-label=${label} @click=${() => tap(stone)}>
        ${signed(stone)}
      </button>`
    : html`<span class=${look} role="img" aria-label=${label}>${signed(stone)}</span>`;
}

export const teachingStyles = css`
  .pictured {
    z-index: 1;
    display: flex;
    grid-area: grid;
    gap: calc(3 * var(--u));
    box-sizing: border-box;
    height: calc(var(--share) * 78 * var(--u));
    margin: calc(6 * var(--u)) 0 calc(1.5 * var(--u)) calc(5 * var(--u));
    padding: calc(1.5 * var(--u)) calc(3 * var(--u));
    border: calc(0.5 * var(--u)) solid var(--accent);
    border-radius: calc(1.8 * var(--u));
    background: var(--panel);
    font-size: calc(7 * var(--u));
    font-weight: 700;
    text-align: center;
  }
  .pictured.apart {
    flex: none;
    align-self: center;
    width: calc(110 * var(--u));
    height: calc(20 * var(--u));
    margin: 0;
    color: var(--ink);
  }
  .tiles b {
    margin: 0.05em;
    padding: 0.05em 0.3em;
    border-radius: 0.2em;
    background: var(--accent);
    color: var(--dark-ink);
  }
  .pictured > * {
    flex: 1;
    min-width: 0;
    height: 100%;
  }
  .pictured circle {
    fill: var(--ink);
  }
  .pictured .added {
    fill: var(--good);
  }
  .pictured path {
    stroke: var(--bad);
    stroke-width: 0.16;
    stroke-linecap: round;
  }
  .with-stone {
    position: relative;
    container-type: inline-size;
  }
  .with-stone number-disk {
    width: 70%;
  }
  /* Square and plain, so that nobody takes it for the disk. */
  .stone {
    position: absolute;
    right: 0;
    bottom: 0;
    display: grid;
    place-content: center;
    width: 44%;
    height: 42%;
    border-radius: 32%;
    background: var(--ink);
    color: var(--page);
    font-size: 28cqw;
    font-weight: 700;
  }
  .stone.long {
    font-size: 20cqw;
  }
`;
