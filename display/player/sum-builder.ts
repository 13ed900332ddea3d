import { css, html, LitElement, nothing, type PropertyValues } from "lit";
import { controls } from "../shared/styles.ts";

/** `#` is a gap for a digit, and `±` one for a sign. The second shape of each has brackets. */
const SHAPES: Record<number, [string, string]> = {
  3: ["#×#±#", "#×(#±#)"],
  4: ["#×#±#×#", "(#±#)×(#±#)"],
};
const SIGNS = ["+", "−"];

/** Builds a sum from a line's digits, gap by gap, and fires `sum` with it, such as `5×7−3`. */
class SumBuilder extends LitElement {
  static override properties = {
    digits: { attribute: false },
    brackets: { type: Boolean },
    bracketed: { state: true },
    used: { state: true },
    signs: { state: true },
  };
  declare digits: number[];
  declare brackets: boolean;
  declare private bracketed: boolean;
  /** Places in `digits`, in the order in which they were tapped. */
  declare private used: number[];
  declare private signs: string[];

  static override styles = [
    controls,
    css`
      :host {
        display: flex;
        flex-direction: column;
        justify-content: center;
      }
      output {
        margin-bottom: 4px;
        font-size: 1.8em;
        font-weight: 700;
        text-align: center;
        word-spacing: -0.1em;
      }
      .keys {
        display: flex;
        flex: 1;
        max-height: 84px;
      }
      button {
        flex: 1;
        min-width: 44px;
        margin: 2px;
        padding: 0;
        font-weight: 700;
      }
      .digit,
      .sign {
        font-size: 1.6em;
      }
      .digit {
        background: var(--tile);
        color: var(--dark-ink);
      }
      .primary {
        flex: 2;
      }
    `,
  ];

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("digits")) this.clear();
  }

  private clear(): void {
    this.used = [];
    this.signs = [];
  }

  private get sum(): string {
    const digits = this.used.map((place) => String(this.digits[place]));
    const signs = [...this.signs];
    const shape = SHAPES[this.digits.length]?.[this.bracketed ? 1 : 0] ?? "";
    return shape.replace(/[#±]/g, (gap) => (gap === "#" ? digits : signs).shift() ?? gap);
  }

  /** With every gap filled, another tap changes the last sign. */
  private sign(sign: string): void {
    this.signs = [...(this.sum.includes("±") ? this.signs : this.signs.slice(0, -1)), sign];
  }

  private readonly switchShape = (): void => {
    this.bracketed = !this.bracketed;
    this.clear();
  };

  protected override render() {
    const { sum } = this;
    const shown = sum.split("").join(" ").replace(/#/g, "_");
    const send = () => this.dispatchEvent(new CustomEvent("sum", { detail: sum }));
    const shapeKey = html`<button aria-pressed=${!!this.bracketed} @click=${this.switchShape}>
      ${this.bracketed ? "No ( )" : "Use ( )"}
    </button>`;
    return html`
      <output>${shown}</output>
      <div class="keys">
        ${this.digits.map(
          (digit, place) =>
            html`<button
              class="digit"
              ?disabled=${this.used.includes(place)}
              @click=${() => (this.used = [...this.used, place])}
            >
              ${digit}
            </button>`,
        )}
        ${SIGNS.map(
          (sign) => html`<button class="sign" @click=${() => this.sign(sign)}>${sign}</button>`,
        )}
      </div>
      <div class="keys">
        <button @click=${() => this.clear()}>Clear</button>
        ${this.brackets ? shapeKey : nothing}
        <button class="primary" ?disabled=${/[#±]/.test(sum)} @click=${send}>Send</button>
      </div>
    `;
  }
}

customElements.define("sum-builder", SumBuilder);
