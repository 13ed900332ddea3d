import { css, html, LitElement } from "lit";
import { customElement } from "lit/decorators.js";

const WHOLE_WORDS = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.53, 0.47];
const BROKEN_WORDS = [0.76, 0.68, 0.6, 0.53, 0.47, 0.41, 0.35, 0.3, 0.25];

/** Shrinks its text until all of it fits. The layout, not the text, must give it its size. */
@customElement("fitted-text")
export class FittedText extends LitElement {
  static override styles = css`
    :host {
      display: flex;
      align-items: center;
      contain: size layout;
      line-height: 1.12;
    }
    div {
      width: 100%;
    }
  `;

  private readonly fit = (): void => {
    const text = this.renderRoot.querySelector("div");
    if (!text) return;
    const fitsAt = (wrap: string) => (scale: number) => {
      // Set apart, a value that has not changed costs no new layout.
      text.style.fontSize = `${scale}em`;
      text.style.overflowWrap = wrap;
      return text.offsetHeight <= this.clientHeight && text.scrollWidth <= this.clientWidth;
    };
    if (!WHOLE_WORDS.some(fitsAt("normal"))) BROKEN_WORDS.some(fitsAt("anywhere"));
  };
  private readonly resizes = new ResizeObserver(this.fit);
  /** Watching afresh fits it in the next frame, after one layout for all the changes. */
  private readonly edits = new MutationObserver(() => {
    this.resizes.unobserve(this);
    this.resizes.observe(this);
    // Time before the frame is due costs a verdict nothing, so that layout is asked for early.
    setTimeout(() => this.offsetHeight);
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
    this.edits.observe(this, { childList: true, characterData: true, subtree: true });
    document.fonts.addEventListener("loadingdone", this.fit);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
    this.edits.disconnect();
    document.fonts.removeEventListener("loadingdone", this.fit);
  }

  protected override render() {
    return html`<div><slot></slot></div>`;
  }
}
