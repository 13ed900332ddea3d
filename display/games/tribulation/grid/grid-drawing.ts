import { css, nothing, svg, type SVGTemplateResult } from "lit";
import { columnOf, rowOf, type Edition } from "../../../../host/protocol/index.ts";

export const CELL = 100;
/** Room for the labels, above and to the left. */
export const GUTTER = 52;
export const extentOf = ({ size }: Edition): number => GUTTER + size * CELL;

export interface LitLine {
  cells: readonly number[];
  /** Any CSS colour; the accent if left out. */
  colour?: string;
  /** Only an outline, for when many lines are shown together. */
  thin?: boolean;
}

const middle = (place: number) => GUTTER + (place + 0.5) * CELL;
export const centreOf = (edition: Edition, cell: number) => ({
  x: middle(columnOf(edition, cell)),
  y: middle(rowOf(edition, cell)),
});

export const labels = ({ columns }: Edition) =>
  columns.split("").map(
    (letter, place) => svg`
    <text class="label" x=${middle(place)} y="40">${letter}</text>
    <text class="label" x="23" y=${middle(place) + 17}>${place + 1}</text>`,
  );

export function tile(edition: Edition, cell: number, look: string): SVGTemplateResult {
  const { x, y } = centreOf(edition, cell);
  return svg`<rect class=${look} x=${x - 47} y=${y - 47} width="94" height="94" rx="14" />`;
}

/** A lit line colours its own tiles and joins them, so that no neighbour's digit is covered. */
export function stroke(
  edition: Edition,
  { cells, colour, thin }: LitLine,
): SVGTemplateResult | typeof nothing {
  if (cells.length === 0) return nothing;
  const from = centreOf(edition, Math.min(...cells));
  const to = centreOf(edition, Math.max(...cells));
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const radius = thin ? 36 : angle % 90 === 0 ? 47 : 19;
  const band = svg`<rect x=${-radius} y=${-radius} width=${length + 2 * radius}
    height=${2 * radius} rx=${thin ? radius : 14} transform="translate(${from.x} ${from.y}) rotate(${angle})" />`;
  // Drawn again without its edge, the shape keeps only its outermost outline.
  const shape = [band, cells.map((cell) => tile(edition, cell, ""))];
  return svg`<g class="line ${thin ? "thin" : ""}" style="color: ${colour ?? "var(--accent)"}">
    ${thin ? band : svg`${shape}<g stroke="none">${shape}</g>`}
  </g>`;
}

export const gridStyles = css`
  :host {
    display: block;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    outline: none;
  }
  svg:focus-visible {
    outline: 3px solid var(--accent-ink);
  }
  svg[tabindex] {
    cursor: pointer;
    touch-action: none;
  }
  text {
    font-weight: 700;
    text-anchor: middle;
  }
  .label {
    fill: var(--accent-ink);
    font-size: 48px;
  }
  .digit {
    fill: var(--tile-ink, var(--dark-ink));
    font-size: 86px;
  }
  .digit.wide {
    font-size: 64px;
  }
  .digit.on-colour {
    fill: var(--dark-ink);
  }
  .tile {
    fill: var(--tile);
    stroke: var(--tile-edge);
    stroke-width: 2;
  }
  .tile.marked {
    fill: var(--accent);
    stroke: var(--dark-ink);
    stroke-width: 5;
  }
  .tile.barred {
    fill: var(--wrong-line);
  }
  .target {
    fill: transparent;
  }
  .bar {
    stroke: var(--alarm);
    stroke-width: 6;
    stroke-linecap: round;
  }
  .cursor {
    fill: none;
    stroke: var(--disk);
    stroke-width: 10;
  }
  .line {
    fill: currentColor;
    stroke: var(--dark-ink);
    stroke-width: 10;
  }
  .line.thin {
    fill-opacity: 0.16;
    stroke: currentColor;
    stroke-width: 5;
  }
`;
