import { css, nothing, svg, html, LitElement } from "lit";
import type { SVGTemplateResult, PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { columnOf, rowOf, signed, cellName, CLASSIC } from "../../../../host/protocol/index.ts";
import type { Edition } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { pointedLine } from "./words.ts";

const CELL = 100;
/** Room for the labels, above and to the left. */
const GUTTER = 52;
const extentOf = ({ size }: Edition): number => GUTTER + size * CELL;

export interface LitLine {
  cells: readonly number[];
  /** Any CSS colour; the accent if left out. */
  colour?: string;
  /** Only an outline, for when many lines are shown together. */
  thin?: boolean;
}

const middle = (place: number) => GUTTER + (place + 0.5) * CELL;
const centreOf = (edition: Edition, cell: number) => ({
  x: middle(columnOf(edition, cell)),
  y: middle(rowOf(edition, cell)),
});

const labels = ({ columns }: Edition) =>
  columns.split("").map(
    (letter, place) => svg`
    <text class="label" x=${middle(place)} y="40">${letter}</text>
    <text class="label" x="23" y=${middle(place) + 17}>${place + 1}</text>`,
  );

function tile(edition: Edition, cell: number, look: string): SVGTemplateResult {
  const { x, y } = centreOf(edition, cell);
  return svg`<rect class=${look} x=${x - 47} y=${y - 47} width="94" height="94" rx="14" />`;
}

/** A lit line colours its own tiles and joins them, so that no neighbour's digit is covered. */
function stroke(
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

const gridStyles = css`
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

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Every view brings new lists, and a verdict must not wait for a grid that has not changed. */
const BY_VALUE = {
  attribute: false,
  hasChanged: (value: unknown, old: unknown) => JSON.stringify(value) !== JSON.stringify(old),
};

/**
 * Draws the grid and reports gestures. `grid-pick` gives the cells pointed at so far, from the
 * first touch on; `grid-line` gives both ends or every cell. Each has the cells as its detail.
 */
@customElement("digit-grid")
export class DigitGrid extends LitElement {
  static override styles = gridStyles;
  @property({ attribute: false }) declare edition: Edition;
  @property(BY_VALUE) declare digits: readonly number[];
  @property(BY_VALUE) declare lines: readonly LitLine[];
  @property(BY_VALUE) declare marked: readonly number[];
  @property(BY_VALUE) declare barred: readonly number[];
  @property({ type: Boolean }) declare upsideDown: boolean;
  @property({ type: Boolean }) declare interactive: boolean;
  /** What is pointed at is not drawn, as a rival is watching. */
  @property({ type: Boolean }) declare discreet: boolean;
  /** Needed only while it is `interactive`. */
  @property({ type: Number }) declare lineLength: number;
  @state() declare private picked: number[];
  @state() declare private drag: { from: number; to: number } | null;
  @state() declare private cursor: number | null;

  constructor() {
    super();
    this.edition = CLASSIC;
    this.digits = this.lines = this.marked = this.barred = [];
    this.cursor = null;
    this.upsideDown = this.interactive = false;
    this.clear();
  }

  override focus(): void {
    this.renderRoot.querySelector("svg")?.focus({ preventScroll: true });
  }

  /** Forgets a line that is half pointed at. */
  clear(): void {
    this.picked = [];
    this.drag = null;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("interactive") && !this.interactive) this.clear();
  }

  protected override render() {
    const { edition } = this;
    const extent = extentOf(edition);
    const dragged = this.drag && !this.discreet ? [this.drag.from, this.drag.to] : [];
    const marked = [...this.marked, ...(this.discreet ? [] : this.picked), ...dragged];
    const look = (cell: number) =>
      marked.includes(cell) ? "tile marked" : this.barred.includes(cell) ? "tile barred" : "tile";
    // Old iPads have no pointer events, so mouse and touch are read apart.
    return html`<svg
      viewBox="0 0 ${extent} ${extent}"
      role=${this.interactive ? "application" : "group"}
      aria-label=${say("stage.grid")}
      aria-activedescendant=${this.cursor === null ? nothing : `cell-${this.cursor}`}
      tabindex=${this.interactive ? 0 : nothing}
      @mousedown=${this.begin}
      @mousemove=${this.move}
      @mouseup=${this.end}
      @mouseleave=${this.end}
      @touchstart=${this.begin}
      @touchmove=${this.move}
      @touchend=${this.end}
      @touchcancel=${() => (this.drag = null)}
      @keydown=${this.steer}
      @blur=${() => (this.cursor = null)}
    >
      <g transform=${this.upsideDown ? `rotate(180 ${extent / 2} ${extent / 2})` : nothing}>
        <g aria-hidden="true">${labels(edition)}</g>
        ${this.digits.map((_, cell) => tile(edition, cell, look(cell)))}
        ${this.lines.map((line) => stroke(edition, line))}
        ${stroke(edition, { cells: dragged, thin: true, colour: "var(--disk)" })}
        ${this.digits.map((digit, cell) => this.digit(digit, cell))}
        ${this.cursor === null ? nothing : tile(edition, this.cursor, "cursor")}
      </g>
    </svg>`;
  }

  private digit(digit: number, cell: number) {
    const { edition } = this;
    const { x, y } = centreOf(edition, cell);
    const text = signed(digit);
    const wide = text.length > 1;
    const barred = this.barred.includes(cell);
    const lit = this.lines.some(({ cells, thin }) => !thin && cells.includes(cell));
    return svg`<g id="cell-${cell}" data-cell=${cell} role="img"
      aria-label=${say("stage.cell", { cell: cellName(edition, cell), digit, barred })}>
      ${tile(edition, cell, "target")}
      <text class="digit ${lit || barred ? "on-colour" : ""} ${wide ? "wide" : ""}"
        x=${x} y=${y + (wide ? 22 : 30)}>${text}</text>
      ${barred ? svg`<path class="bar" d="M${x - 36} ${y + 36}l72-72" />` : nothing}
    </g>`;
  }

  private cellAt(column: number, row: number): number | null {
    const { size } = this.edition;
    return [column, row].every((place) => place >= 0 && place < size) ? row * size + column : null;
  }

  private cellUnder(event: MouseEvent | TouchEvent): number | null {
    const point = "changedTouches" in event ? event.changedTouches[0] : event;
    if (!point) return null;
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const extent = extentOf(this.edition);
    const scale = ((this.upsideDown ? -1 : 1) * extent) / Math.min(box.width, box.height);
    const place = (fromMiddle: number) =>
      Math.floor((fromMiddle * scale + extent / 2 - GUTTER) / CELL);
    const column = place(point.clientX - box.left - box.width / 2);
    const row = place(point.clientY - box.top - box.height / 2);
    return this.cellAt(column, row);
  }

  private readonly begin = (event: MouseEvent | TouchEvent): void => {
    const cell = this.cellUnder(event);
    if (!this.interactive || cell === null || ("button" in event && event.button !== 0)) return;
    // This also stops scrolling, and the mouse events that a browser makes up after a touch.
    event.preventDefault();
    this.drag = { from: cell, to: cell };
    if (!this.picked.includes(cell)) this.tell("grid-pick", [...this.picked, cell]);
  };

  private readonly move = (event: MouseEvent | TouchEvent): void => {
    if (!this.drag) return;
    const to = this.cellUnder(event);
    if (to !== null && to !== this.drag.to) this.drag = { ...this.drag, to };
  };

  private readonly end = (): void => {
    if (!this.drag) return;
    const { from, to } = this.drag;
    this.drag = null;
    if (from === to) this.tap(from);
    else this.pick([from, to]);
  };

  private readonly steer = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const { edition } = this;
      const from = this.cursor ?? Math.floor(this.digits.length / 2);
      const way = this.cursor === null ? 0 : this.upsideDown ? -1 : 1;
      const column = columnOf(edition, from) + arrow[0] * way;
      const row = rowOf(edition, from) + arrow[1] * way;
      this.cursor = this.cellAt(column, row) ?? this.cursor;
    } else if (event.key === "Enter" && this.cursor !== null) this.tap(this.cursor);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  private tap(cell: number): void {
    const others = this.picked.filter((other) => other !== cell);
    this.pick(others.length < this.picked.length ? others : [...others, cell]);
  }

  private pick(cells: number[]): void {
    const line = pointedLine(this.edition, cells, this.lineLength);
    this.picked = line ? [] : cells;
    this.tell(line ? "grid-line" : "grid-pick", line ?? cells);
  }

  private tell(type: string, detail: number[]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
