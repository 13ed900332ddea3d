import { css, html } from "lit";
import { MOST_BOARDS, type PrintOrder } from "../../../host/protocol/index.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { controls } from "../../ui/styles.ts";

type What = PrintOrder["what"];

const USES_LETTER = /-(US|CA|MX|PH|CL|CO)\b/.test(navigator.language);

const tick = (name: string, words: string) =>
  html`<label><input type="checkbox" name=${name} />${words}</label>`;

/** Downloads the print-and-play pack, a game's upside-down sheet, and the Battle Dice mats. */
export class PrintPanel extends ConnectedElement {
  static override properties = { making: { state: true } };

  static override styles = [
    controls,
    css`
      :host {
        display: grid;
        gap: 1rem;
        max-width: 48rem;
      }
      form label {
        display: block;
        margin-bottom: 0.7rem;
      }
      select,
      input[type="number"] {
        margin-left: 0.5rem;
      }
      input[type="number"] {
        width: 5.5rem;
      }
    `,
  ];

  declare making: What | null;

  constructor() {
    super();
    this.making = null;
  }

  private async order(event: SubmitEvent, what: What, details: (form: FormData) => object) {
    event.preventDefault();
    if (this.making) return;
    const paper = this.renderRoot.querySelector<HTMLSelectElement>("#paper")?.value;
    const order = { what, paper, ...details(new FormData(event.target as HTMLFormElement)) };
    this.making = what;
    await this.attempt(this.connection.download("/api/print", JSON.stringify(order)));
    this.making = null;
  }

  private label(what: What, words: string): string {
    return this.making === what ? "Making the PDF…" : words;
  }

  private pack() {
    const details = (form: FormData) => ({
      boards: Number(form.get("boards")),
      variant: { brackets: form.has("brackets"), four: form.has("four") },
      wrongSide: form.has("wrongSide"),
    });
    return html`<form
      class="card"
      @submit=${(event: SubmitEvent) => this.order(event, "pack", details)}
    >
      <h2>Print and play</h2>
      <p class="soft">
        For a lesson with no projector: the rules, the grids, disks to cut out, shuffled tables and,
        at the back, the answers. A sheet’s code brings its grid up in the show.
      </p>
      <label
        >Grids <input type="number" name="boards" required min="1" max=${MOST_BOARDS} value="10"
      /></label>
      ${tick("brackets", "Brackets")} ${tick("four", "Four numbers")}
      ${tick("wrongSide", "An upside-down sheet of each grid, too")}
      <button class="primary">${this.label("pack", "Download the pack")}</button>
    </form>`;
  }

  private wrongSide() {
    const game = this.parts.tribulation;
    const details = () => ({ game: game?.id });
    return html`<form
      class="card"
      @submit=${(event: SubmitEvent) => this.order(event, "wrong-side", details)}
    >
      <h2>The wrong side</h2>
      <p class="soft">
        The grid of the game on show, upside down, for a team with that handicap and no tablet.
        ${game ? "" : "Start the game first."}
      </p>
      <button ?disabled=${!game}>${this.label("wrong-side", "Download the sheet")}</button>
    </form>`;
  }

  private mats() {
    const details = (form: FormData) => ({ theme: form.get("theme") });
    return html`<form
      class="card"
      @submit=${(event: SubmitEvent) => this.order(event, "mats", details)}
    >
      <h2>Battle Dice mats</h2>
      <p class="soft">A mat for each of two players, with the rules, for real dice and cards.</p>
      <label>
        Theme
        <select name="theme">
          <option value="regular">Regular</option>
          <option value="zombie">Zombie</option>
        </select>
      </label>
      <button>${this.label("mats", "Download the mats")}</button>
    </form>`;
  }

  override render() {
    return html`
      <label>
        Paper
        <select id="paper">
          <option value="a4">A4</option>
          <option value="letter" ?selected=${USES_LETTER}>Letter</option>
        </select>
      </label>
      ${this.pack()} ${this.wrongSide()} ${this.mats()}
      <span class="spoken" role="status">${this.making ? "Making the PDF" : ""}</span>
    `;
  }
}

customElements.define("print-panel", PrintPanel);
