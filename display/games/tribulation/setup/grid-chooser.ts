import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import {
  editionOf,
  MAX_GRID_BYTES,
  rowsOf,
  withMaths,
  withSettings,
} from "../../../../host/protocol/index.ts";
import type { LessonPlan, Maths } from "../../../../host/protocol/index.ts";
import { listOf, say } from "../../../../host/words/page.ts";
import { Fetched, LessonPanel } from "../../../panels/class/panel.ts";
import { privately } from "../../../panels/privacy/private-part.ts";
import "../grid/digit-grid.ts";

const SOURCES = ["fresh", "code", "own"] as const;
const MOST_TYPED = 2000;

/** A printed sheet's also has its maths. */
interface Read extends Maths {
  grid: readonly number[];
  /** For a printed sheet: whether it was made for lines of four. */
  four?: boolean;
  /** Whether it was printed with brackets. Null if its code does not say. */
  brackets?: boolean | null;
  /** What the teacher has said about that, if it does not. */
  saidBrackets?: boolean;
}

const typedOut = (rows: readonly number[][]) => rows.map((row) => row.join(" ")).join("\n");

/** The start of a grid, cut to the edition's width. */
const EXAMPLE = [
  [5, 7, 3, 1, 7, 8, 1],
  [7, 1, 2, 8, 3, 4, 4],
];

const radio = (name: string, words: string, checked: boolean, choose: () => void) =>
  html`<label
    ><input type="radio" name=${name} .checked=${checked} @change=${choose} />${words}</label
  >`;

/** Picks the grid of the next lesson: a fresh one, a printed sheet's, or the teacher's own. */
@customElement("grid-chooser")
export class GridChooser extends LessonPanel {
  static override styles = [
    LessonPanel.styles,
    css`
      fieldset.row {
        column-gap: var(--space-l);
      }
      .row.entry {
        align-items: flex-start;
        gap: var(--space-m);
      }
      .entry > label,
      .typing {
        width: 13rem;
      }
      input[type="text"] {
        text-transform: uppercase;
        letter-spacing: 0.1em;
      }
      textarea {
        resize: vertical;
      }
      digit-grid {
        width: 15rem;
        height: 15rem;
      }
    `,
  ];

  @state() declare private read: Read | undefined;
  @state() declare private fault: string | undefined;
  private readonly reach = new Fetched<{ outOfReach: number[] }>(this);
  /** What was last read, so that a slow answer never replaces a later one. */
  private asked: string | undefined;

  private async fetchGrid(
    { gridFrom, gridText, settings }: LessonPlan,
    file?: Blob,
  ): Promise<Read | undefined> {
    if (gridFrom === "fresh" || (!file && gridText[gridFrom].trim() === "")) return undefined;
    if (gridFrom === "code") return this.connection.request("grids.code", { code: gridText.code });
    // A video picked by mistake is refused without being sent.
    const start = (file ?? new Blob([gridText.own])).slice(0, MAX_GRID_BYTES + 1);
    const edition = settings.focusTables?.length ? "twelve" : settings.edition;
    const response = await this.connection.post(`/api/grid?edition=${edition ?? "classic"}`, start);
    return (await response.json()) as Read;
  }

  private async tryReading(lesson: LessonPlan, file?: Blob): Promise<[Read | undefined, string]> {
    try {
      return [await this.fetchGrid(lesson, file), ""];
    } catch (error) {
      return [undefined, error instanceof Error ? error.message : String(error)];
    }
  }

  private async readAgain(lesson: LessonPlan): Promise<void> {
    const asked = JSON.stringify([lesson.gridFrom, lesson.gridText]);
    if (asked === this.asked) return;
    // On coming back to the screen, the rules stay as she left them.
    const isEdit = this.asked !== undefined;
    this.asked = asked;
    const [read, fault] = await this.tryReading(lesson);
    if (asked !== this.asked || !this.isConnected) return;
    [this.read, this.fault] = [read, fault];
    if (isEdit || (read && !lesson.grid)) this.use(read);
  }

  private use(read: Read | undefined): void {
    const { lesson } = this;
    if (!lesson) return;
    this.read = read;
    const isSheet = read && lesson.gridFrom === "code";
    const settings = isSheet ? withMaths(lesson.settings, read) : lesson.settings;
    const four = read?.four ?? settings.four;
    const brackets = read?.brackets ?? read?.saidBrackets ?? settings.brackets;
    const grid = read ? [...read.grid] : null;
    this.change({
      ...withSettings(lesson, { ...settings, four, brackets }),
      gridFrom: lesson.gridFrom,
      grid,
    });
  }

  protected override updated(): void {
    const { lesson } = this;
    if (!lesson) return;
    void this.readAgain(lesson);
    const question = { grid: lesson.grid ?? [], variant: lesson.settings };
    this.reach.keepUp(question, async () =>
      lesson.grid ? this.ask("grids.reach", question) : undefined,
    );
  }

  /** The old grid goes at once, so that Start never plays on one that is no longer typed. */
  private enter(source: "code" | "own", text: string): void {
    const old = this.lesson?.gridText;
    if (old && old[source] !== text)
      this.change({ gridText: { ...old, [source]: text }, grid: null });
  }

  private async load({ target }: Event, lesson: LessonPlan): Promise<void> {
    const picker = target as HTMLInputElement;
    const [read, fault] = await this.tryReading(lesson, picker.files?.[0]);
    // Otherwise the same file, once put right, could not be picked again.
    picker.value = "";
    this.fault = fault;
    if (read) this.enter("own", typedOut(rowsOf(editionOf(lesson.settings), read.grid)));
  }

  private entry(lesson: LessonPlan, source: "code" | "own") {
    const type = ({ target }: Event) => this.enter(source, (target as HTMLInputElement).value);
    const text = lesson.gridText[source];
    if (source === "code") {
      return html`<label class="field">
        ${say("own-grid.code-label")}
        <input
          type="text"
          maxlength="20"
          autocomplete="off"
          spellcheck="false"
          .value=${text}
          @input=${type}
        />
      </label>`;
    }
    const { size } = editionOf(lesson.settings);
    const browse = () => this.renderRoot.querySelector<HTMLInputElement>("[type=file]")?.click();
    return html`<div class="typing stack tight">
      <label class="field">
        ${say("own-grid.type", { size })}
        <textarea
          rows=${size + 1}
          maxlength=${MOST_TYPED}
          spellcheck="false"
          placeholder=${`${typedOut(EXAMPLE.map((row) => row.slice(0, size)))}\n…`}
          .value=${text}
          @input=${type}
        ></textarea>
      </label>
      <button type="button" @click=${browse}>${say("own-grid.load")}</button>
      <input
        type="file"
        hidden
        accept=".txt,.csv,.tsv,text/*"
        @change=${(event: Event) => this.load(event, lesson)}
      />
    </div>`;
  }

  private rulesNotes(read: Read, { settings }: LessonPlan) {
    const { four } = read;
    const brackets = read.brackets ?? read.saidBrackets;
    return [
      brackets !== undefined && brackets !== settings.brackets
        ? html`<p class="bad">${say("sheet.other-brackets", { brackets })}</p>`
        : read.brackets && html`<p>${say("sheet.has-brackets")}</p>`,
      four !== undefined && four !== settings.four
        ? html`<p class="bad">${say("own-grid.other-length", { four })}</p>`
        : four && html`<p>${say("own-grid.has-four")}</p>`,
    ].filter(Boolean);
  }

  private bracketsQuestion(read: Read) {
    const option = (yes: boolean) =>
      radio("brackets", say(yes ? "sheet.yes" : "sheet.no"), read.saidBrackets === yes, () =>
        this.use({ ...read, saidBrackets: yes }),
      );
    return html`<fieldset class="row">
      <legend><b>${say("sheet.asks-brackets")}</b></legend>
      ${option(true)} ${option(false)}
    </fieldset>`;
  }

  private gaps() {
    const disks = this.reach.value?.outOfReach;
    if (!disks) return nothing;
    if (disks.length === 0) return html`<p class="good">${say("own-grid.all-made")}</p>`;
    return html`<p class="bad">
        ${say("own-grid.out-of-reach", { disks: listOf("comma", disks) })}
      </p>
      <p class="soft">${say("own-grid.can-agree")}</p>`;
  }

  private verdict(lesson: LessonPlan) {
    const { read, fault } = this;
    const slip = fault ? html`<p class="bad">${fault}</p>` : nothing;
    if (!read || !lesson.grid)
      return html`${slip}
        <p class="soft">${say("own-grid.waiting")}</p>`;
    return html`${slip} ${read.brackets === null ? this.bracketsQuestion(read) : nothing}
    ${this.rulesNotes(read, lesson)} ${privately(say("own-grid.gaps"), () => this.gaps())}`;
  }

  protected override draw(lesson: LessonPlan) {
    const { gridFrom, grid, settings } = lesson;
    const option = (source: LessonPlan["gridFrom"]) =>
      radio("source", say(`own-grid.from.${source}`), source === gridFrom, () =>
        this.change({ gridFrom: source, grid: null }),
      );
    const sources = html`<fieldset class="row" aria-label=${say("own-grid.from")}>
      ${SOURCES.map(option)}
    </fieldset>`;
    if (gridFrom === "fresh")
      return html`${sources}
        <p class="soft">${say("own-grid.fresh")}</p>`;
    return html`${sources}
      <div class="row entry">
        ${this.entry(lesson, gridFrom)}
        ${grid ? html`<digit-grid class="painted" .edition=${editionOf(settings)} .digits=${grid}></digit-grid>` : nothing}
        <div class="grow stack tight" role="status">${this.verdict(lesson)}</div>
      </div>`;
  }
}
