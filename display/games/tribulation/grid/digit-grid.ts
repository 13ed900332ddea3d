import { html, LitElement, nothing, svg, type PropertyValues } from "lit";
import {
  signed,
  cellName,
  CLASSIC,
  columnOf,
  rowOf,
  type Edition,
} from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { pointedLine } from "./cells.ts";
import * as drawing from "./grid-drawing.ts";

const { CELL, GUTTER } = drawing;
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
export class DigitGrid extends LitElement {
  static override styles = drawing.gridStyles;
  static override properties = {
    edition: { attribute: false },
    digits: BY_VALUE,
    lines: BY_VALUE,
    marked: BY_VALUE,
    barred: BY_VALUE,
    upsideDown: { type: Boolean },
    interactive: { type: Boolean },
    discreet: { type: Boolean },
    lineLength: { type: Number },
    picked: { state: true },
    drag: { state: true },
    cursor: { state: true },
  };
  declare edition: Edition;
  declare digits: readonly number[];
  declare lines: readonly drawing.LitLine[];
  declare marked: readonly number[];
  declare barred: readonly number[];
  declare upsideDown: boolean;
  declare interactive: boolean;
  /** What is pointed at is not drawn, as a rival is watching. */
  declare discreet: boolean;
  /** Needed only while it is `interactive`. */
  declare lineLength: number;
  declare private picked: number[];
  declare private drag: { from: number; to: number } | null;
  declare private cursor: number | null;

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
    const extent = drawing.extentOf(edition);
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
        <g aria-hidden="true">${drawing.labels(edition)}</g>
        ${this.digits.map((_, cell) => drawing.tile(edition, cell, look(cell)))}
        ${this.lines.map((line) => drawing.stroke(edition, line))}
        ${drawing.stroke(edition, { cells: dragged, thin: true, colour: "var(--disk)" })}
        ${this.digits.map((digit, cell) => this.digit(digit, cell))}
        ${this.cursor === null ? nothing : drawing.tile(edition, this.cursor, "cursor")}
      </g>
    </svg>`;
  }

  private digit(digit: number, cell: number) {
    const { edition } = this;
    const { x, y } = drawing.centreOf(edition, cell);
    const text = signed(digit);
    const wide = text.length > 1;
    const barred = this.barred.includes(cell);
    const lit = this.lines.some(({ cells, thin }) => !thin && cells.includes(cell));
    return svg`<g id="cell-${cell}" data-cell=${cell} role="img"
      aria-label=${say("stage.cell", { cell: cellName(edition, cell), digit, barred })}>
      ${drawing.tile(edition, cell, "target")}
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
    const extent = drawing.extentOf(this.edition);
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

customElements.define("digit-grid", DigitGrid);
