import { css, html, nothing, type PropertyValues } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { allLines, editionOf, type TribulationView } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import { isShortcut, onKey } from "../../../ui/shortcuts.ts";
import { controls } from "../../../ui/styles.ts";
import { onWindow } from "../../../ui/window.ts";
import { equations, wholeLine } from "../grid/words.ts";
import type { Pending } from "../stage/game-stage.ts";
import { endsFor } from "./notes.ts";

type Entry = { text: string } | { cells: number[] };

/** Whether a line can be entered now: as a claim, as a check, or to wait for its team. */
export const takesLine = ({ claimant, actions, mayHaveFloor }: TribulationView): boolean =>
  claimant !== null || actions.includes("tribulation.check") || mayHaveFloor.length > 0;

/** Changes whenever what has been entered so far no longer applies. */
function occasionOf(view: TribulationView): string {
  const shown = view.phase.name === "claim" ? view.phase.lines.length : 0;
  const isCheck = view.actions.includes("tribulation.check");
  return [view.id, view.window, view.claimant, shown, isCheck].join(" ");
}

/**
 * Takes a line as it is typed or pointed at, with the disk or the team that it may need. `pending`
 * gives what the stage should show of it so far, and `cleared` ends it.
 */
@customElement("claim-entry")
export class ClaimEntry extends ConnectedElement {
  @property({ attribute: false }) declare view: TribulationView;
  /** A rival has yet to answer, and can see this screen. */
  @property({ type: Boolean, reflect: true }) declare secret: boolean;
  /** Whether there is a field to type in. */
  @property({ type: Boolean, reflect: true }) declare typed: boolean;
  @query("input") declare private field: HTMLInputElement | null;
  /** A whole line that waits for its disk or its team, and a disk that waits for its line. */
  private waiting: { cells?: number[]; disk?: number } = {};
  /** The cells that have been tapped, short of a line. */
  private picked: number[] = [];
  private occasion = "";
  private sending = false;
  private hadB = false;

  static override styles = [
    controls,
    css`
      :host([typed]) {
        display: contents;
      }
      :host(:not([typed])) {
        display: none;
      }
      form {
        display: grid;
        flex: 1;
        grid-template: var(--next-height) / minmax(0, 1fr) auto;
        column-gap: var(--space-xs);
        min-width: 0;
      }
      /* It takes no room until it is typed in, and Tab and screen readers still find it. */
      form:not(:focus-within):has(:placeholder-shown) {
        flex: 0 0 0;
        overflow: hidden;
      }
      form:is(:focus-within, :not(:has(:placeholder-shown))) ~ * {
        display: none;
      }
      p {
        flex: 1;
        margin: auto;
        color: var(--soft-ink);
        text-align: center;
      }
      input {
        padding-block: 0;
        border: 2px solid var(--accent-ink);
        font-size: 1.3em;
        font-weight: 700;
      }
      input:not(:placeholder-shown) {
        letter-spacing: 0.12em;
        text-transform: uppercase;
      }
      :host([secret]) input:not(:placeholder-shown) {
        -webkit-text-security: disc;
      }
      input::placeholder {
        color: var(--soft-ink);
        font-size: 0.72em;
        font-weight: 400;
      }
    `,
  ];

  constructor() {
    super();
    onKey(this, (key, event) => this.type(key, event));
    onWindow(this, "lone-b", () => this.dropB());
  }

  private get race() {
    return { game: this.view.id, window: this.view.window };
  }

  private type(key: string, event: KeyboardEvent): void {
    const { field } = this;
    const isInField = event.composedPath()[0] === field;
    if (!field || !(isInField || isShortcut(event))) return;
    if (key === "escape") return this.abandon();
    const begins = new RegExp(`^([${editionOf(this.view.settings).columns}\\d]|backspace)$`, "i");
    if (!isInField && !(this.typed && begins.test(key))) return;
    // Moving the focus before the key lands puts its character in the field.
    field.focus();
    if (this.hadB && field.value === "" && /^\d$/.test(key)) field.value = "b";
    // On a French keyboard these two share their keys with 5 and 6, and a sum needs them.
    const isSign = event.key === "(" || event.key === "-";
    const isOwn = key === event.key.toLowerCase() || isSign || event.defaultPrevented;
    if (isOwn || (field.value === "" && !/[a-g]/.test(key))) return;
    event.preventDefault();
    field.setRangeText(key, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    void this.draft({ text: field.value });
  }

  /** The B was a clicker's or, if a digit comes next after all, a slow typist's. */
  private dropB(): void {
    if (!/^b+$/i.test(this.field?.value ?? "")) return;
    this.abandon();
    this.field?.blur();
    this.hadB = true;
  }

  /** The answer clock stands still while any cell is touched or picked. */
  touched(cells: number[]): void {
    if (this.view.claimant !== null && !this.field?.value) void this.draft({ cells });
  }

  /** Cells tapped so far, which take the place of whatever was being entered. */
  point(cells: number[]): void {
    if (this.field) this.field.value = "";
    this.waiting = { disk: this.waiting.disk };
    this.picked = cells;
    this.show({});
    this.touched(cells);
  }

  pointedLine(cells: number[]): void {
    const { view } = this;
    this.picked = [];
    const needsDisk = view.chart && this.waiting.disk === undefined;
    const needsTeam = view.claimant === null && view.mayHaveFloor.length > 0;
    const line = wholeLine(cells, allLines(editionOf(view.settings), view.lineLength));
    if (!needsDisk && !needsTeam) return void this.send({ cells });
    const slip = say("playing.not-a-line", { length: view.lineLength });
    if (!line) return this.show({ prompt: slip, isSlip: true });
    this.waiting = { cells };
    const prompt = say(needsDisk ? "playing.which-disk" : "playing.which-team");
    this.show({ cells: line, prompt });
  }

  pointedDisk(disk: number): void {
    const { cells } = this.waiting;
    const covered = this.view.chart?.covered.find((line) => line.disk === disk);
    if (covered) {
      this.waiting = {};
      return this.show({ cells: covered.cells, prompt: equations([covered]) });
    }
    const isLetGo = this.waiting.disk === disk;
    this.waiting = isLetGo ? {} : { disk };
    if (cells) void this.send({ cells });
    else this.show(isLetGo ? {} : { prompt: say("playing.which-line", { disk }) });
  }

  /** Checks the cells that have been tapped against the stepping stone. With none, it shows two. */
  pointedStone(): void {
    const cells = this.picked.length > 0 ? this.picked : undefined;
    this.clear();
    const sent = this.connection.request("tribulation.stone", { ...this.race, cells });
    sent.catch((error: unknown) => this.slipped(error));
  }

  /** Gives the team the floor, and with it any line that was pointed at first. */
  async pointedTeam(seat: number): Promise<void> {
    // Of two teams that are tapped together, the first has it.
    if (this.sending) return;
    this.sending = true;
    const { cells } = this.waiting;
    const claim = async () => {
      const { race } = this;
      await this.connection.request("tribulation.floor", { ...race, seat });
      if (cells) await this.connection.request("tribulation.claim", { ...race, seat, cells });
    };
    await claim().catch((error: unknown) => this.slipped(error));
    this.sending = false;
  }

  private async send(entry: Entry): Promise<void> {
    const seat = this.view.claimant;
    // Enter pressed twice must not offer the same line again, but two children's lines are both checked.
    if (this.sending && (seat !== null || "text" in entry)) return;
    this.sending = true;
    try {
      await (seat === null
        ? this.connection.request("tribulation.check", { ...this.race, ...this.withDisk(entry) })
        : this.connection.request("tribulation.claim", { ...this.race, ...entry, seat }));
      this.clear();
    } catch (error) {
      this.slipped(error);
    }
    this.sending = false;
  }

  /** A typed line names its disk as in `b3b5=32`. */
  private withDisk(entry: Entry): Entry & { disk?: number } {
    const [, text, disk] = ("text" in entry && /^(.*)=\s*([-−]?\d+)\s*$/.exec(entry.text)) || [];
    if (text === undefined || disk === undefined) return { ...entry, disk: this.waiting.disk };
    return { text, disk: Number(disk.replace("−", "-")) };
  }

  private slipped(error: unknown): void {
    const message = error instanceof Error ? error.message : String(error);
    this.show({ prompt: this.secret ? say("playing.slip-in-secret") : message, isSlip: true });
    if (this.field?.value) this.field.select();
  }

  private async draft(entry: Entry): Promise<void> {
    const { occasion } = this;
    const line = "text" in entry ? { text: entry.text.replace(/=.*/, "") } : entry;
    // A half-typed claim may be nonsense so far; only sending it deserves a complaint.
    const reply = await this.connection
      .request("tribulation.draft", { ...this.race, ...line })
      .catch(() => null);
    const isCurrent = "text" in entry && entry.text === this.field?.value;
    if (isCurrent && occasion === this.occasion) this.show({ cells: reply?.cells });
  }

  private show(pending: Pending): void {
    const cells = this.secret ? [] : pending.cells;
    const detail = { ...pending, cells, disk: this.waiting.disk };
    this.dispatchEvent(new CustomEvent<Pending>("pending", { detail }));
  }

  private clear(): void {
    if (this.field) this.field.value = "";
    this.waiting = {};
    this.picked = [];
    this.hadB = false;
    this.dispatchEvent(new Event("cleared"));
  }

  private abandon(): void {
    this.clear();
    if (this.view.phase.name === "claim") void this.draft({ text: "" });
    else this.field?.blur();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("view") || occasionOf(this.view) === this.occasion) return;
    this.occasion = occasionOf(this.view);
    if (!this.hasUpdated) return;
    this.clear();
    if (this.view.claimant === null) this.field?.blur();
  }

  private placeholder(): string {
    const { settings, chart } = this.view;
    const ends = endsFor(settings);
    if (chart) return `${ends}=${chart.disks.at(-1)}`;
    return say(settings.four ? "playing.entry.ends" : "playing.entry.ends-or-sum", { ends });
  }

  protected override render() {
    const submit = (event: Event) => {
      event.preventDefault();
      if (this.field?.value.trim()) void this.send({ text: this.field.value });
    };
    const byTouch = html`<p>${say("waiting.line")}</p>
      <button tabindex="-1" @click=${() => this.field?.focus()}>
        ${say("playing.entry.open")}
      </button>`;
    return html`<form @submit=${submit}>
        <input
          data-claim
          aria-label=${say("playing.entry.label")}
          placeholder=${this.placeholder()}
          maxlength="40"
          autocomplete="off"
          spellcheck="false"
          @input=${() => this.draft({ text: this.field?.value ?? "" })}
        />
        <button class="primary" aria-label=${say("playing.entry.send")}>
          <kbd>${say("playing.key.enter")}</kbd>
        </button>
      </form>
      ${this.view.claimant === null ? nothing : byTouch}`;
  }
}
