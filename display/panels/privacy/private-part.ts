import { css, html, nothing, render } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Parts } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { confirmed } from "../../ui/confirm.ts";
import { button } from "../../ui/fields.ts";
import { controls, layout } from "../../ui/styles.ts";

/** Until the teacher says otherwise, it can. */
export const classCanSee = (parts: Partial<Parts>): boolean => parts.preferences?.mirrored ?? true;

/** The deliberate second step before something private, where the class can see the screen. */
export async function mayShow(parts: Partial<Parts>, what: string): Promise<boolean> {
  if (!classCanSee(parts)) return true;
  return confirmed({
    title: what,
    says: [say("private.warning")],
    yes: say("private.show-anyway"),
  });
}

/** Draws `content` only once it may be shown. It is covered again when the teacher leaves it. */
@customElement("private-part")
export class PrivatePart extends ConnectedElement {
  /** A heading for what is covered, which gives none of it away. */
  @property() declare what: string;
  @property({ attribute: false }) declare content: () => unknown;
  @state() declare private shown: boolean;

  static override styles = [
    controls,
    layout,
    css`
      .cover {
        padding: var(--space-m);
        border: 2px dashed var(--edge);
        border-radius: var(--radius-l);
      }
      .hide {
        margin-bottom: var(--space-s);
      }
    `,
  ];

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.shown = false;
  }

  private get covered(): boolean {
    return classCanSee(this.parts) && !this.shown;
  }

  protected override updated(): void {
    // Among the owner's own children, so that its styles apply.
    render(this.covered ? nothing : this.content(), this, { host: this.owner });
  }

  private get owner(): object {
    return (this.getRootNode() as ShadowRoot).host;
  }

  protected override render() {
    if (!classCanSee(this.parts)) return html`<slot></slot>`;
    const flip = async () => (this.shown = !this.shown && (await mayShow(this.parts, this.what)));
    return html`<div class="row ${this.shown ? "hide" : "cover"}">
        <b ?hidden=${this.shown}>${this.what}</b>
        <span class="note" ?hidden=${this.shown}>${say("private.covered")}</span>
        ${button(say(this.shown ? "private.hide" : "private.show"), flip, { look: "push" })}
      </div>
      <slot></slot>`;
  }
}

/** Something that the class must not see by accident. */
export const privately = (what: string, content: () => unknown) =>
  html`<private-part .what=${what} .content=${content}></private-part>`;
