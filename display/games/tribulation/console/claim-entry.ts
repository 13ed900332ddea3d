import { css, html, type PropertyValues } from "lit";
import { editionOf, type TribulationView } from "../../../../host/protocol/index.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import { controls } from "../../../ui/styles.ts";
import { onShortcut } from "../../../ui/shortcuts.ts";
import { endsFor } from "./guides.ts";

/** Changes whenever what has been entered so far no longer applies. */
function occasionOf(view: TribulationView): string {
  const shown = view.phase.name === "claim" ? view.phase.lines.length : 0;
  return [view.id, view.window, view.claimant, shown].join(" ");
}

/** Takes a claim as it is typed or pointed at. `draft` gives the cells to light; `cleared` ends it. */
export class ClaimEntry extends ConnectedElement {
  static override properties = { view: { attribute: false }, slip: { state: true } };
  declare view: TribulationView;
  declare private slip: string | undefined;
  private occasion = "";
  private sending = false;

  static override styles = [
    controls,
    css`
      form {
        position: relative;
        display: grid;
        grid-template: var(--next-height) / minmax(0, 1fr) auto;
        column-gap: 0.4rem;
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
      input::placeholder {
        color: var(--soft-ink);
        font-size: 0.72em;
        font-weight: 400;
      }
      p {
        position: var(--slip-position, static);
        z-index: 2;
        inset: auto 0 100%;
        grid-column: 1 / -1;
        margin: 0.4rem 0;
        padding: 0.5rem 0.7rem;
        border-radius: 10px;
        background: #8f0d1c;
        color: #fff;
      }
    `,
  ];

  constructor() {
    super();
    onShortcut(this, (key) => {
      // Moving the focus before the key lands puts its character in the field.
      const { columns } = editionOf(this.view.settings);
      if (new RegExp(`^([${columns}\\d]|backspace)$`, "i").test(key)) this.field?.focus();
      if (key === "escape") this.abandon();
    });
  }

  private get field(): HTMLInputElement | null {
    return this.renderRoot.querySelector("input");
  }

  private get race() {
    return { game: this.view.id, window: this.view.window };
  }

  /** Cells pointed at so far. The answer clock stands still while there are any. */
  point(cells: number[]): void {
    if (this.field) this.field.value = "";
    this.light([]);
    void this.draft({ cells });
  }

  async send(entry: { text: string } | { cells: number[] }): Promise<void> {
    // Enter pressed twice must not offer the same line again.
    if (this.sending) return;
    this.sending = true;
    const seat = this.view.claimant ?? undefined;
    try {
      await this.connection.request("tribulation.claim", { ...this.race, ...entry, seat });
      this.clear();
    } catch (error) {
      this.slip = error instanceof Error ? error.message : String(error);
      this.field?.select();
    }
    this.sending = false;
  }

  private async draft(entry: { text: string } | { cells: number[] }): Promise<void> {
    this.slip = undefined;
    const { occasion } = this;
    // A half-typed claim may be nonsense so far; only sending it deserves a complaint.
    const reply = await this.connection
      .request("tribulation.draft", { ...this.race, ...entry })
      .catch(() => null);
    if ("text" in entry && occasion === this.occasion) this.light(reply?.cells ?? []);
  }

  private light(detail: readonly number[]): void {
    this.dispatchEvent(new CustomEvent("draft", { detail }));
  }

  private clear(): void {
    if (this.field) this.field.value = "";
    this.slip = undefined;
    this.dispatchEvent(new Event("cleared"));
  }

  private abandon(): void {
    this.clear();
    if (this.view.phase.name === "claim") void this.draft({ text: "" });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("view") || occasionOf(this.view) === this.occasion) return;
    this.occasion = occasionOf(this.view);
    if (this.hasUpdated) this.clear();
  }

  protected override render() {
    const { settings } = this.view;
    const ends = endsFor(settings);
    const submit = (event: Event) => {
      event.preventDefault();
      if (this.field?.value.trim()) void this.send({ text: this.field.value });
    };
    return html`<form @submit=${submit}>
      <input
        data-claim
        aria-label="The claim"
        placeholder=${settings.four ? `Both ends: ${ends}` : `${ends} or c4573`}
        maxlength="40"
        autocomplete="off"
        spellcheck="false"
        @input=${() => this.draft({ text: this.field?.value ?? "" })}
        @keydown=${({ key }: KeyboardEvent) => key === "Escape" && this.abandon()}
      />
      <button class="primary" aria-label="Enter the claim"><kbd>Enter</kbd></button>
      <p class="slip" role="alert" ?hidden=${!this.slip}>${this.slip}</p>
    </form>`;
  }
}

customElements.define("claim-entry", ClaimEntry);
