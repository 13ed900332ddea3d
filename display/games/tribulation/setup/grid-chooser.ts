import { css, html, nothing } from "lit";
import {
  editionOf,
  MAX_GRID_BYTES,
  rowsOf,
  type Settings,
} from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import "../grid/digit-grid.ts";
import { controls } from "../../../ui/styles.ts";

type Source = "fresh" | "code" | "own";

const SOURCES: [Source, string][] = [
  ["fresh", "A fresh grid"],
  ["code", "A printed sheet"],
  ["own", "My own grid"],
];

interface Chosen {
  grid: readonly number[];
  /** For a printed sheet: whether it was made for lines of four. */
  four?: boolean;
  /** Whether it was printed with brackets. Null if its code does not say. */
  brackets?: boolean | null;
  /** What the teacher has said about that, if it does not. */
  saidBrackets?: boolean;
}

export interface GridChoice {
  /** Null for a fresh one. */
  grid: number[] | null;
  /** A sheet or the teacher's own grid is asked for, but what has been entered gives none. */
  missing: boolean;
  /** The rules that a printed sheet calls for, as far as they are known. */
  four?: boolean;
  brackets?: boolean;
}

const typedOut = (rows: readonly number[][]) => rows.map((row) => row.join(" ")).join("\n");

/** The start of a grid, cut to the edition's width. */
const EXAMPLE = [
  [5, 7, 3, 1, 7, 8, 1],
  [7, 1, 2, 8, 3, 4, 4],
];

/** Picks the grid of a game. `grid-change` carries a `GridChoice`. */
export class GridChooser extends ConnectedElement {
  static override properties = {
    variant: { attribute: false },
    source: { state: true },
    typed: { state: true },
    chosen: { state: true },
    outOfReach: { state: true },
    fault: { state: true },
  };

  static override styles = [
    controls,
    css`
      :host {
        display: block;
      }
      fieldset {
        margin: 0 0 0.4rem;
        padding: 0;
        border: 0;
      }
      fieldset label {
        display: inline-block;
        padding: 0.6em 1.2em 0.6em 0;
      }
      .entry {
        display: flex;
        flex-wrap: wrap;
        align-items: flex-start;
        gap: 1rem;
        margin-bottom: 0.8rem;
      }
      .entry > label,
      .typing {
        width: 13rem;
      }
      textarea,
      input[type="text"],
      button {
        display: block;
        width: 100%;
        margin-top: 0.3rem;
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
      [role="status"] {
        flex: 1 1 14rem;
        overflow-wrap: anywhere;
      }
    `,
  ];

  declare variant: Pick<Settings, "edition" | "brackets" | "four">;
  declare source: Source;
  declare typed: Record<Source, string>;
  declare chosen: Chosen | null;
  declare outOfReach: number[] | null;
  declare fault: string;
  /** Counts the readings, so that a slow answer never replaces a later one. */
  private readings = 0;
  private reachAsked = "";

  constructor() {
    super();
    this.variant = { brackets: false, four: false };
    this.source = "fresh";
    this.typed = { fresh: "", code: "", own: "" };
    this.chosen = null;
    this.outOfReach = null;
    this.fault = "";
  }

  private async fetchGrid(file?: Blob): Promise<Chosen | null> {
    const text = this.typed[this.source];
    if (!file && text.trim() === "") return null;
    if (this.source === "code") return this.connection.request("grids.code", { code: text });
    // A video picked by mistake is refused without being sent.
    const start = (file ?? new Blob([text])).slice(0, MAX_GRID_BYTES + 1);
    return (await (await this.connection.post("/api/grid", start)).json()) as Chosen;
  }

  private async read(file?: Blob): Promise<void> {
    const reading = ++this.readings;
    let [chosen, fault]: [Chosen | null, string] = [null, ""];
    try {
      chosen = await this.fetchGrid(file);
    } catch (error) {
      fault = error instanceof Error ? error.message : String(error);
    }
    if (reading !== this.readings) return;
    if (file && chosen) {
      const own = typedOut(rowsOf(editionOf(this.variant), chosen.grid));
      this.typed = { ...this.typed, own };
    }
    this.fault = fault;
    this.use(chosen);
  }

  private use(chosen: Chosen | null): void {
    this.chosen = chosen;
    const detail: GridChoice = {
      grid: chosen && [...chosen.grid],
      missing: !chosen && this.source !== "fresh",
      four: chosen?.four,
      brackets: chosen?.brackets ?? chosen?.saidBrackets,
    };
    this.dispatchEvent(new CustomEvent("grid-change", { detail, bubbles: true, composed: true }));
  }

  protected override updated(): void {
    void this.askReach();
  }

  private async askReach(): Promise<void> {
    const question = { grid: [...(this.chosen?.grid ?? [])], variant: this.variant };
    const asked = JSON.stringify(question);
    if (asked === this.reachAsked) return;
    this.reachAsked = asked;
    const answer = this.chosen ? await this.ask("grids.reach", question) : null;
    if (asked === this.reachAsked) this.outOfReach = answer?.outOfReach ?? null;
  }

  private choose(source: Source): void {
    this.source = source;
    void this.read();
  }

  private readonly type = (event: Event): void => {
    this.typed = { ...this.typed, [this.source]: (event.target as HTMLInputElement).value };
    void this.read();
  };

  private readonly load = async (event: Event): Promise<void> => {
    const picker = event.target as HTMLInputElement;
    const file = picker.files?.[0];
    if (file) await this.read(file);
    // Otherwise the same file, once put right, could not be picked again.
    picker.value = "";
  };

  private readonly browse = (): void => {
    this.renderRoot.querySelector<HTMLInputElement>("[type=file]")?.click();
  };

  private entry() {
    if (this.source === "code") {
      return html`<label>
        Sheet code
        <input
          type="text"
          maxlength="20"
          autocomplete="off"
          spellcheck="false"
          .value=${this.typed.code}
          @input=${this.type}
        />
      </label>`;
    }
    const { size } = editionOf(this.variant);
    return html`<div class="typing">
      <label>
        Type or paste ${size} rows
        <textarea
          rows=${size + 1}
          spellcheck="false"
          placeholder=${`${typedOut(EXAMPLE.map((row) => row.slice(0, size)))}\n…`}
          .value=${this.typed.own}
          @input=${this.type}
        ></textarea>
      </label>
      <button type="button" @click=${this.browse}>Load text or CSV…</button>
      <input type="file" hidden accept=".txt,.csv,.tsv,text/*" @change=${this.load} />
    </div>`;
  }

  private bracketsNote(chosen: Chosen) {
    const brackets = chosen.brackets ?? chosen.saidBrackets;
    if (brackets !== undefined && brackets !== this.variant.brackets) {
      return html`<p class="bad">${say("sheet.other-brackets", { brackets })}</p>`;
    }
    return chosen.brackets ? html`<p>${say("sheet.has-brackets")}</p>` : nothing;
  }

  private bracketsQuestion(chosen: Chosen) {
    const option = (saidBrackets: boolean) =>
      html`<label
        ><input
          type="radio"
          name="brackets"
          .checked=${chosen.saidBrackets === saidBrackets}
          @change=${() => this.use({ ...chosen, saidBrackets })}
        />${say(saidBrackets ? "sheet.yes" : "sheet.no")}</label
      >`;
    return html`<fieldset>
      <legend><b>${say("sheet.asks-brackets")}</b></legend>
      ${option(true)} ${option(false)}
    </fieldset>`;
  }

  private verdict() {
    const { chosen, outOfReach, fault } = this;
    if (!chosen) {
      return html`${fault ? html`<p class="bad">${fault}</p>` : nothing}
        <p class="soft">The game can start once a grid shows here.</p>`;
    }
    const otherLength = chosen.four !== undefined && chosen.four !== this.variant.four;
    return html`
      ${chosen.brackets === null ? this.bracketsQuestion(chosen) : nothing}
      ${this.bracketsNote(chosen)}
      ${outOfReach?.length === 0 ? html`<p class="good">Every disk can be made.</p>` : nothing}
      ${
        outOfReach?.length
          ? html`<p class="bad">Out of reach: ${outOfReach.join(", ")}</p>
              <p class="soft">
                When one of these comes up, the class can agree that there is no line.
              </p>`
          : nothing
      }
      ${chosen.four && !otherLength ? html`<p>This sheet was printed for lines of four, so that variant is on.</p>` : nothing}
      ${
        otherLength
          ? html`<p>
              This sheet was printed for lines of ${chosen.four ? "four" : "three"}. To match it,
              turn the four-numbers variant ${chosen.four ? "on" : "off"}.
            </p>`
          : nothing
      }
    `;
  }

  override render() {
    return html`
      <fieldset>
        <legend class="spoken">Grid</legend>
        ${SOURCES.map(
          ([source, name]) =>
            html`<label
              ><input
                type="radio"
                name="source"
                .checked=${source === this.source}
                @change=${() => this.choose(source)}
              />${name}</label
            >`,
        )}
      </fieldset>
      ${
        this.source === "fresh"
          ? html`<p class="soft">It is made to suit the variant and each team’s handicaps.</p>`
          : html`<div class="entry">
              ${this.entry()}
              ${this.chosen ? html`<digit-grid .edition=${editionOf(this.variant)} .digits=${this.chosen.grid}></digit-grid>` : nothing}
              <div role="status">${this.verdict()}</div>
            </div>`
      }
    `;
  }
}

customElements.define("grid-chooser", GridChooser);
