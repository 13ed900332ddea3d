import { css, html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { operand, signed } from "../../../../host/protocol/index.ts";
import { say, written } from "../../../../host/words/page.ts";
import { button } from "../../../ui/fields.ts";
import { controls } from "../../../ui/styles.ts";

const SIGNS = ["+", "−"];

/** Builds a sum from a line's digits, gap by gap, and fires `sum` with it, such as `5×7−3`. */
@customElement("sum-builder")
export class SumBuilder extends LitElement {
  @property({ attribute: false }) declare digits: number[];
  /** `#` is a gap for a digit, and `±` one for a sign. A second shape has brackets. */
  @property({ attribute: false }) declare shapes: string[];
  @state() declare private bracketed: boolean;
  /** Places in `digits`, in the order in which they were tapped. */
  @state() declare private used: number[];
  @state() declare private signs: string[];

  static override styles = [
    controls,
    css`
      :host {
        display: flex;
        flex-direction: column;
        justify-content: center;
      }
      output {
        flex: 3;
        align-self: center;
        font-size: 1.3em;
        font-weight: 700;
        letter-spacing: 0.08em;
        text-align: center;
        white-space: nowrap;
      }
      output.long {
        font-size: 1em;
        letter-spacing: 0;
      }
      output.longest {
        font-size: 0.7em;
        letter-spacing: 0;
      }
      .keys {
        display: flex;
        flex: 1;
        max-height: 5em;
      }
      button {
        flex: 1;
        min-width: 0;
        margin: 2px 1px;
        padding: 0;
        font-weight: 700;
      }
      .word {
        flex: 1 0 auto;
        padding: 0 0.3em;
        font-size: 0.8em;
      }
      .digit,
      .sign {
        font-size: 1.6em;
      }
      .digit {
        background: var(--tile);
        color: var(--dark-ink);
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
    const digits = this.used.map((place) => operand(this.digits[place] ?? 0));
    const signs = [...this.signs];
    const shape = this.shapes[this.bracketed ? 1 : 0] ?? "";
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
    const shown = written(sum.replace(/#/g, "_"));
    const send = () => this.dispatchEvent(new CustomEvent("sum", { detail: sum }));
    const shapeKey = button("( )", this.switchShape, {
      look: this.bracketed ? "primary" : "",
      label: say("seat.sum.brackets"),
      pressed: !!this.bracketed,
    });
    const digitKey = (digit: number, place: number) =>
      button(signed(digit), () => (this.used = [...this.used, place]), {
        look: "digit",
        disabled: this.used.includes(place),
      });
    const size = shown.length > 15 ? "longest" : shown.length > 9 ? "long" : "";
    return html`
      <div class="keys">
        <button class="word" @click=${() => this.clear()}>${say("seat.sum.clear")}</button>
        <output class=${size}>${shown}</output>
        ${button(say("seat.sum.send"), send, { look: "word primary", disabled: /[#±]/.test(sum) })}
      </div>
      <div class="keys">
        ${this.digits.map(digitKey)}
        ${SIGNS.map((sign) => button(sign, () => this.sign(sign), { look: "sign" }))}
        ${this.shapes.length > 1 ? shapeKey : nothing}
      </div>
    `;
  }
}
