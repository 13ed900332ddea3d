import { css, nothing, svg, html, LitElement } from "lit";
import type { SVGTemplateResult, PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { columnOf, rowOf, signed, cellName, CLASSIC } from "../../../../host/protocol/index.ts";
import type { Edition } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import "../../../ui/fingers.ts";
import type { FingerEvent } from "../../../ui/fingers.ts";
import { cellAt, feel, isDown, NO_POINTING, settle, tap } from "./gestures.ts";
import type { Pointing, Reading } from "./gestures.ts";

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

/** It covers the columns' labels, and no digit. */
const doubt = (extent: number) => svg`<g class="doubt" role="alert">
  <rect width=${extent} height=${GUTTER} rx="14" />
  <text x=${extent / 2} y="37">${say("touch.doubt")}</text>
</g>`;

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
  svg[data-fingers] {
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
  .digit,
  .foot {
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
  .doubt rect {
    fill: var(--accent);
  }
  .doubt text {
    fill: var(--dark-ink);
    font-size: 26px;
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
 * Draws the grid and reports gestures, with their cells as the detail. `grid-touch` says that a line
 * may be on its way or, with no cells, that it no longer is. `grid-pick` gives the cells that have
 * been tapped so far, and `grid-line` both ends or every cell. `grid-doubt` asks for it again.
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
  @property({ type: Number }) declare lineLength: 3 | 4;
  /** No line can cost anything, so lines that are swiped together all count. */
  @property({ type: Boolean }) declare shared: boolean;
  /** It is read from every side, so a 6 must not pass for a 9. */
  @property({ type: Boolean }) declare allRound: boolean;
  @state() declare private pointing: Pointing;
  @state() declare private inDoubt: boolean;
  @state() declare private cursor: number | null;
  private settling: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    this.edition = CLASSIC;
    this.digits = this.lines = this.marked = this.barred = [];
    this.cursor = null;
    this.upsideDown = this.interactive = this.shared = false;
    this.pointing = NO_POINTING;
  }

  override focus(): void {
    this.renderRoot.querySelector("svg")?.focus({ preventScroll: true });
  }

  /** Forgets a line that is half pointed at. Another child's swipe goes on. */
  clear(): void {
    this.pointing = { contacts: this.pointing.contacts.filter(isDown), picked: [] };
    this.inDoubt = false;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("interactive") && !this.interactive) this.take({ ...NO_POINTING, told: [] });
    if (!this.interactive) this.inDoubt = false;
  }

  protected override render() {
    const { edition } = this;
    const extent = extentOf(edition);
    const { contacts, picked } = this.discreet ? NO_POINTING : this.pointing;
    const drags = contacts
      .filter(
        ({ from, to, isStray }, at) => from !== to || (!isStray && at === contacts.length - 1),
      )
      .map(({ from, to }) => [from, to]);
    const marked = [...this.marked, ...picked, ...drags.flat()];
    const look = (cell: number) =>
      marked.includes(cell) ? "tile marked" : this.barred.includes(cell) ? "tile barred" : "tile";
    return html`<svg
      viewBox="0 0 ${extent} ${extent}"
      role=${this.interactive ? "application" : "group"}
      aria-label=${say("stage.grid")}
      aria-activedescendant=${this.cursor === null ? nothing : `cell-${this.cursor}`}
      tabindex=${this.interactive ? 0 : nothing}
      ?data-fingers=${this.interactive}
      @finger=${this.felt}
      @keydown=${this.steer}
      @blur=${() => (this.cursor = null)}
    >
      <g transform=${this.upsideDown ? `rotate(180 ${extent / 2} ${extent / 2})` : nothing}>
        <g aria-hidden="true">${labels(edition)}</g>
        ${this.digits.map((_, cell) => tile(edition, cell, look(cell)))}
        ${this.lines.map((line) => stroke(edition, line))}
        ${drags.map((cells) => stroke(edition, { cells, thin: true, colour: "var(--disk)" }))}
        ${this.digits.map((digit, cell) => this.digit(digit, cell))}
        ${this.cursor === null ? nothing : tile(edition, this.cursor, "cursor")}
      </g>
      ${this.inDoubt ? doubt(extent) : nothing}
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
      ${this.allRound && /^[69]$/.test(text) ? svg`<rect class="foot" x=${x - 22} y=${y + 36} width="44" height="6" rx="3" />` : nothing}
      ${barred ? svg`<path class="bar" d="M${x - 36} ${y + 36}l72-72" />` : nothing}
    </g>`;
  }

  private readonly felt = ({ detail: finger, target }: FingerEvent): void => {
    if (!this.interactive) return;
    const box = (target as Element).getBoundingClientRect();
    const extent = extentOf(this.edition);
    const scale = extent / Math.min(box.width, box.height) / CELL;
    const inCells = (fromMiddle: number) =>
      (this.upsideDown ? -1 : 1) * fromMiddle * scale + (extent / 2 - GUTTER) / CELL;
    const x = inCells(finger.x - box.left - box.width / 2);
    const y = inCells(finger.y - box.top - box.height / 2);
    this.take(feel(this, this.pointing, { ...finger, x, y, size: finger.size * scale }), finger.at);
  };

  private take({ contacts, picked, told, settleAt }: Reading, now = 0): void {
    this.pointing = { contacts, picked };
    clearTimeout(this.settling);
    if (settleAt !== undefined) {
      const later = () => this.take(settle(this, this.pointing, settleAt));
      this.settling = setTimeout(later, settleAt - now);
    }
    for (const { type, cells: detail } of told) {
      this.inDoubt = type === "doubt";
      this.dispatchEvent(
        new CustomEvent(`grid-${type}`, { detail, bubbles: true, composed: true }),
      );
    }
  }

  private readonly steer = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const { edition } = this;
      const from = this.cursor ?? Math.floor(this.digits.length / 2);
      const way = this.cursor === null ? 0 : this.upsideDown ? -1 : 1;
      const column = columnOf(edition, from) + arrow[0] * way;
      const row = rowOf(edition, from) + arrow[1] * way;
      this.cursor = cellAt(edition, column, row) ?? this.cursor;
    } else if (event.key === "Enter" && this.cursor !== null) {
      this.take(tap(this, { ...this.pointing, told: [] }, this.cursor));
    } else return;
    event.preventDefault();
    event.stopPropagation();
  };
}
