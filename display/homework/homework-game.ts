import { html, LitElement, nothing, type PropertyValues } from "lit";
import { editionOf, homeworkHelp, homeworkLine, markHomework } from "../../host/protocol/index.ts";
import {
  lineLength,
  mathsName,
  shapesOf,
  signed,
  type Homework,
  type WorkedLine,
} from "../../host/protocol/index.ts";
import { listOf, say, type Phrase } from "../../host/words/page.ts";
import "../client/language-chooser.ts";
import "../games/tribulation/grid/digit-grid.ts";
import "../games/tribulation/seat/sum-builder.ts";
import { controls } from "../ui/styles.ts";
import { homeworkStyles } from "./homework-styles.ts";

/** By disk. `shown` says that the child asked for the answer. */
type Progress = Partial<Record<number, WorkedLine & { shown: boolean }>>;

const keyOf = (code: string) => `tribulation.homework.${code}`;

/** It stays on the child's device and holds no name. Where storage is forbidden, it lasts for the visit. */
function loadProgress(code: string): Progress {
  try {
    return (
      (JSON.parse(localStorage.getItem(keyOf(code)) ?? "{}") as { disks?: Progress }).disks ?? {}
    );
  } catch {
    return {};
  }
}

function saveProgress(code: string, disks: Progress): void {
  try {
    localStorage.setItem(keyOf(code), JSON.stringify({ format: 1, disks }));
  } catch {
    // The game goes on from memory.
  }
}

/** The work on the chosen disk, which is dropped when another is chosen. */
interface Attempt {
  picked?: { line: readonly number[]; digits: number[] };
  why?: Phrase;
  hinted?: boolean;
}

/** A sheet's eight disks, in any order and with no clock. */
class HomeworkGame extends LitElement {
  static override styles = [controls, homeworkStyles];
  static override properties = {
    homework: { attribute: false },
    progress: { state: true },
    disk: { state: true },
    attempt: { state: true },
  };
  declare homework: Homework & { code: string };
  declare private progress: Progress;
  /** Null shows the result. */
  declare private disk: number | null;
  declare private attempt: Attempt;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("homework")) return;
    this.progress = loadProgress(this.homework.code);
    this.next();
  }

  private choose(disk: number | null): void {
    this.disk = disk;
    this.attempt = {};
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
    saveProgress(this.homework.code, progress);
  }

  private settle(disk: number, { line, sum }: WorkedLine, shown: boolean): void {
    this.keep({ ...this.progress, [disk]: { line, sum, shown } });
  }

  private readonly point = ({ detail: cells }: CustomEvent<number[]>): void => {
    const read = homeworkLine(this.homework, cells);
    const { hinted } = this.attempt;
    if (read.why) this.attempt = { hinted, why: read.why };
    else {
      const digits = read.line.map((cell) => this.homework.grid[cell] ?? 0);
      this.attempt = { hinted, picked: { line: read.line, digits } };
    }
  };

  private mark(disk: number, tried: WorkedLine): void {
    const marked = markHomework(this.homework, disk, tried);
    if (marked.why) this.attempt = { hinted: this.attempt.hinted, why: marked.why };
    else this.settle(disk, marked, false);
  }

  private searching(disk: number) {
    const { picked, why, hinted } = this.attempt;
    const { focusTables = [], inOrder = false, four, brackets } = this.homework.variant;
    const heading = html`<h2>${say("own-homework.make", { disk })}</h2>`;
    if (picked) {
      const send = ({ detail: sum }: CustomEvent<string>) =>
        this.mark(disk, { line: picked.line, sum });
      return html`${heading}
        <p class="soft" role="status">${say("own-homework.build")}</p>
        <sum-builder
          .digits=${picked.digits}
          .shapes=${shapesOf(this.homework.variant)}
          @sum=${send}
        ></sum-builder>`;
    }
    const help = homeworkHelp(this.homework, disk);
    const tables = listOf("or", focusTables);
    const rule = say("own-homework.rule", {
      tables,
      count: focusTables.length,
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
      <div class="row">
        <button @click=${helpMe}>
          ${say(hinted ? "own-homework.show-me" : "own-homework.give-hint")}
        </button>
      </div>`;
  }

  private result() {
    const { disks } = this.homework;
    const found = disks.filter((disk) => this.progress[disk]?.shown === false).length;
    const again = () => {
      this.keep({});
      this.next();
    };
    return html`<h2 role="status">${say("own-homework.result", { found, count: disks.length })}</h2>
      <p class="soft">${say("own-homework.copy")}</p>
      <div class="row">
        <button
          @click=${({ detail: taps }: MouseEvent) => taps < 2 && confirm(say("own-homework.sure")) && again()}
        >
          ${say("own-homework.again")}
        </button>
      </div>`;
  }

  private work() {
    const { disk } = this;
    if (disk === null) return this.result();
    const done = this.progress[disk];
    if (!done) return this.searching(disk);
    const words = say(done.shown ? "own-homework.shown" : "own-homework.right", {
      sum: done.sum,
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
      class="grow ${done ? "done" : ""}"
      aria-current=${disk === this.disk}
      aria-label=${say("own-homework.disk", { disk, state })}
      @click=${() => this.choose(disk)}
    >
      ${signed(disk)}${state === "found" ? html`<small class="good">✓</small>` : nothing}
    </button>`;
  }

  protected override render() {
    const { grid, disks, variant } = this.homework;
    const { disk, attempt } = this;
    const done = disk === null ? undefined : this.progress[disk];
    const cells = done?.line ?? attempt.picked?.line;
    const hinted = disk !== null && attempt.hinted && !cells;
    const restart = () => attempt.picked && (this.attempt = { hinted: attempt.hinted });
    return html`<header class="hbox">
        <h1>${say(mathsName(variant))}</h1>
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
          @grid-pick=${restart}
          @grid-line=${this.point}
        ></digit-grid>
      </div>
      <div class="work vbox centred">${this.work()}</div>`;
  }
}

customElements.define("homework-game", HomeworkGame);
