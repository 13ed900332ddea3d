import { css, html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import {
  editionOf,
  homeworkHelp,
  homeworkLine,
  markHomework,
  markStone,
  workingUpToResult,
  lineLength,
  mathsName,
  shapesOf,
  signed,
} from "../../host/protocol/index.ts";
import type { Homework, WorkedLine } from "../../host/protocol/index.ts";
import { listOf, say, written, type Phrase } from "../../host/words/page.ts";
import "../client/language-chooser.ts";
import "../games/tribulation/grid/digit-grid.ts";
import "../games/tribulation/seat/sum-builder.ts";
import { multiples } from "../games/tribulation/grid/words.ts";
import { ifAllowed } from "../ui/kept.ts";
import { controls } from "../ui/styles.ts";

/** A phone upright has the grid in the middle; anything wider than it is tall has it at the side. */
const homeworkStyles = css`
  :host {
    display: grid;
    grid-template:
      "head" auto "disks" auto "grid" minmax(11em, 1fr)
      "tables" auto "work" auto / minmax(0, 1fr);
    box-sizing: border-box;
    max-width: 40em;
    height: 100%;
    max-height: 60em;
    margin: 0 auto;
    padding: 0.3em;
    touch-action: manipulation;
  }
  @media (min-aspect-ratio: 5/4) {
    :host {
      grid-template-areas: "grid head" "grid disks" "grid tables" "grid work";
      grid-template-rows: auto auto auto 1fr;
      grid-template-columns: minmax(0, 1fr) minmax(19em, 0.8fr);
      grid-column-gap: 0.8em;
      max-width: 64em;
      max-height: 40em;
    }
  }
  header {
    grid-area: head;
  }
  h1 {
    margin: 0;
    font-size: 1em;
  }
  header a {
    flex: none;
    padding: 0.8em 0 0.8em 0.5em;
    font-size: 0.8em;
  }
  nav {
    display: flex;
    grid-area: disks;
  }
  nav button {
    padding: 0;
    border: 3px solid var(--page);
    border-radius: var(--radius-round);
    background: var(--disk);
    color: var(--light-ink);
    font-size: 0.9em;
    font-weight: 700;
    line-height: 1;
  }
  nav button.stone {
    border-radius: 30%;
    background: var(--ink);
    color: var(--page);
  }
  nav button.done {
    background: var(--raised);
    color: var(--ink);
  }
  nav button[aria-current="true"] {
    border-color: var(--ink);
  }
  nav small {
    display: block;
  }
  .grid {
    position: relative;
    grid-area: grid;
  }
  table {
    grid-area: tables;
    margin-top: 0.3em;
    border-collapse: collapse;
    font-size: 0.8em;
    line-height: 1.2;
    table-layout: fixed;
    width: 100%;
  }
  table :is(th, td) {
    padding: 0.15em 0;
    text-align: center;
    border: 1px solid var(--edge);
  }
  th {
    background: var(--raised);
  }
  /* Of one height whatever it holds, so that the grid never moves under a finger. */
  .work {
    grid-area: work;
    min-height: 10.5em;
    text-align: center;
  }
  .work p,
  h2 {
    margin: 0.2em 0;
  }
  h2 {
    font-size: 1.3em;
  }
  .work .row {
    justify-content: center;
    margin: 0;
  }
  .work .soft {
    font-size: 0.85em;
  }
  .multiples {
    font-size: 0.8em;
  }
  sum-builder {
    height: 6.2em;
  }
`;

/** By disk. `shown` says that the child asked for the answer. */
type Progress = Partial<Record<number, WorkedLine & { shown: boolean }>>;

const keyOf = (code: string) => `tribulation.homework.${code}`;

/** It stays on the child's device and holds no name. Where storage is forbidden, it lasts for the visit. */
function loadProgress(code: string): Progress {
  const read = () => JSON.parse(localStorage.getItem(keyOf(code)) ?? "{}") as { disks?: Progress };
  return ifAllowed(read)?.disks ?? {};
}

const timesTables = ({ tables, times }: Homework["printed"] & {}) =>
  html`<table>
    <tr>
      ${[written("×"), ...times].map((by) => html`<th scope="col">${by}</th>`)}
    </tr>
    ${tables.map(
      (table) =>
        html`<tr>
          <th scope="row">${table}</th>
          ${times.map((by) => html`<td>${table * by}</td>`)}
        </tr>`,
    )}
  </table>`;

/** The work on the chosen disk, which is dropped when another is chosen. */
interface Attempt {
  picked?: { line: readonly number[]; digits: number[] };
  why?: Phrase;
  hinted?: boolean;
}

/** A sheet's eight disks, in any order and with no clock. */
@customElement("homework-game")
export class HomeworkGame extends LitElement {
  static override styles = [controls, homeworkStyles];
  @property({ attribute: false }) declare homework: Homework & { code: string };
  @state() declare private progress: Progress;
  /** Null shows the result. */
  @state() declare private disk: number | null;
  @state() declare private attempt: Attempt;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("homework")) return;
    this.progress = loadProgress(this.homework.code);
    this.next();
  }

  private choose(disk: number | null): void {
    this.disk = disk;
    this.attempt = {};
    this.clearGrid();
  }

  private clearGrid(): void {
    this.renderRoot?.querySelector<HTMLElement & { clear(): void }>("digit-grid")?.clear();
  }

  /** The next one that is still open, going round, so that one can be left for later. */
  private readonly next = (): void => {
    const { disks } = this.homework;
    const after = disks.indexOf(this.disk ?? NaN) + 1;
    this.choose([...disks.slice(after), ...disks].find((disk) => !this.progress[disk]) ?? null);
  };

  private keep(progress: Progress): void {
    this.progress = progress;
    this.attempt = {};
    const stored = JSON.stringify({ format: 1, disks: progress });
    ifAllowed(() => localStorage.setItem(keyOf(this.homework.code), stored));
  }

  private settle(disk: number, { line, sum }: WorkedLine, shown: boolean): void {
    this.keep({ ...this.progress, [disk]: { line, sum, shown } });
  }

  private readonly point = ({ detail: cells }: CustomEvent<number[]>): void => {
    if (this.stone !== undefined) return this.tryStone(this.stone, cells);
    const read = homeworkLine(this.homework, cells);
    const { hinted } = this.attempt;
    if (read.why) this.attempt = { hinted, why: read.why };
    else {
      const digits = read.line.map((cell) => this.homework.grid[cell] ?? 0);
      this.attempt = { hinted, picked: { line: read.line, digits } };
    }
  };

  private get stone(): number | undefined {
    return this.homework.stones.find((stone) => stone === this.disk);
  }

  /** A stepping stone needs two cells, and no sum. */
  private readonly pick = ({ detail: cells }: CustomEvent<number[]>): void => {
    if (this.stone !== undefined && cells.length === 2) this.tryStone(this.stone, cells);
    else if (this.attempt.picked) this.attempt = { hinted: this.attempt.hinted };
  };

  private tryStone(stone: number, cells: number[]): void {
    this.clearGrid();
    this.take(stone, markStone(this.homework, stone, cells));
  }

  private take(disk: number, marked: ReturnType<typeof markHomework>): void {
    if (marked.why) this.attempt = { hinted: this.attempt.hinted, why: marked.why };
    else this.settle(disk, marked, false);
  }

  private searching(disk: number) {
    const { picked, why, hinted } = this.attempt;
    const { focusTables = [], inOrder = false, four, brackets } = this.homework.variant;
    const heading = html`<h2>${say("own-homework.make", { disk })}</h2>`;
    if (picked) {
      const send = ({ detail: sum }: CustomEvent<string>) =>
        this.take(disk, markHomework(this.homework, disk, { line: picked.line, sum }));
      return html`${heading}
        <p class="soft" role="status">${say("own-homework.build")}</p>
        <sum-builder
          .digits=${picked.digits}
          .shapes=${shapesOf(this.homework.variant)}
          @sum=${send}
        ></sum-builder>`;
    }
    const help = homeworkHelp(this.homework, disk);
    const [tables, count] = [listOf("or", focusTables), focusTables.length];
    const rule = say(this.stone === undefined ? "own-homework.rule" : "own-homework.stone", {
      tables,
      count,
      inOrder,
      four,
      brackets,
    });
    // The two share a place, so a double tap on the hint must not give the answer away.
    const helpMe = ({ detail: taps }: MouseEvent) => {
      if (!hinted) this.attempt = { hinted: true };
      else if (taps < 2) this.settle(disk, help, true);
    };
    return html`${heading}
      <p role="status" class=${why || hinted ? "" : "soft"}>
        ${why ? say(why) : hinted ? say(help.hint) : rule}
      </p>
      ${hinted && help.table && !this.homework.printed ? html`<p class="soft">${multiples(help.table, disk)}</p>` : nothing}
      <div class="row">
        <button @click=${helpMe}>
          ${say(hinted ? "own-homework.show-me" : "own-homework.give-hint")}
        </button>
      </div>`;
  }

  private result() {
    const { disks } = this.homework;
    const found = disks.filter((disk) => this.progress[disk]?.shown === false).length;
    const again = ({ detail: taps }: MouseEvent) => {
      if (taps > 1 || !confirm(say("own-homework.sure"))) return;
      this.keep({});
      this.next();
    };
    return html`<h2 role="status">${say("own-homework.result", { found, count: disks.length })}</h2>
      <p class="soft">${say("own-homework.copy")}</p>
      <div class="row"><button @click=${again}>${say("own-homework.again")}</button></div>`;
  }

  private work() {
    const { disk } = this;
    if (disk === null) return this.result();
    const done = this.progress[disk];
    if (!done) return this.searching(disk);
    const words = say(done.shown ? "own-homework.shown" : "own-homework.right", {
      sum: workingUpToResult(done.sum),
      disk,
    });
    return html`<h2 role="status" class=${done.shown ? "" : "good"}>${words}</h2>
      <div class="row">
        <button class="primary big" @click=${this.next}>${say("own-homework.next")}</button>
      </div>`;
  }

  private chip(disk: number) {
    const done = this.progress[disk];
    const state = done ? (done.shown ? "shown" : "found") : "open";
    return html`<button
      class="grow ${done ? "done" : ""} ${this.homework.stones.includes(disk) ? "stone" : ""}"
      aria-current=${disk === this.disk}
      aria-label=${say("own-homework.disk", { disk, state })}
      @click=${() => this.choose(disk)}
    >
      ${signed(disk)}${state === "found" ? html`<small class="good">✓</small>` : nothing}
    </button>`;
  }

  protected override render() {
    const { grid, disks, variant, printed } = this.homework;
    const { disk, attempt } = this;
    const done = disk === null ? undefined : this.progress[disk];
    const cells = done?.line ?? attempt.picked?.line;
    const hinted = disk !== null && attempt.hinted && !cells;
    return html`<header class="hbox">
        <h1 class="grow">${say(mathsName(variant))}</h1>
        <a href="#homework">${say("own-homework.other")}</a>
        <language-chooser></language-chooser>
      </header>
      <nav aria-label=${say("own-homework.disks")}>${disks.map((one) => this.chip(one))}</nav>
      <div class="grid">
        <digit-grid
          class="fill"
          .edition=${editionOf(variant)}
          .digits=${grid}
          .lines=${cells ? [{ cells }] : []}
          .marked=${hinted ? homeworkHelp(this.homework, disk).line.slice(1, 2) : []}
          .lineLength=${lineLength(variant)}
          .interactive=${disk !== null && !done}
          @grid-pick=${this.pick}
          @grid-line=${this.point}
        ></digit-grid>
      </div>
      ${printed ? timesTables(printed) : nothing}
      <div class="work vbox centred">${this.work()}</div>`;
  }
}
