import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { base } from "../../ui/styles.ts";

/** A scanner needs this much white around the code. */
const QUIET_BORDER = 3;

/** In two threes, which are easier to copy from across a room. */
export const spacedCode = (code: string): string => code.replace(/^.../, "$& ");

/** Draws an invitation's rows of `0` and `1`. */
export function qrCode(rows: string[]) {
  const squares = rows.map((row, y) =>
    row.replace(/1+|0+/g, (run, x: number) =>
      run.startsWith("1") ? `M${x} ${y}h${run.length}v1H${x}z` : "",
    ),
  );
  const side = rows.length + 2 * QUIET_BORDER;
  return html`<svg
    viewBox="${-QUIET_BORDER} ${-QUIET_BORDER} ${side} ${side}"
    style="flex: none; border-radius: 4%; background: #fff"
    shape-rendering="crispEdges"
    role="img"
    aria-label=${say("join.qr")}
  >
    <path d=${squares.join("")} />
  </svg>`;
}

/**
 * How to join. It is empty while tablets are off, one line when `compact`, and a narrow column
 * when `aside`, for the space beside a game's disk.
 */
@customElement("join-card")
export class JoinCard extends ConnectedElement {
  @property({ type: Boolean }) declare compact: boolean;
  @property({ type: Boolean }) declare aside: boolean;

  static override styles = [
    base,
    css`
      section {
        font-size: 3.4vmin;
        text-align: left;
      }
      svg {
        width: 13em;
        height: 13em;
        margin-right: 1.2em;
      }
      p {
        margin: 0;
        color: var(--soft-ink);
      }
      strong {
        color: var(--ink);
        white-space: nowrap;
      }
      section strong {
        display: block;
        margin-bottom: 0.3em;
        font-size: 1.75em;
      }
      section .code {
        color: var(--accent-ink);
        font-size: 3em;
        line-height: 1.1;
      }
      aside {
        font-size: 2.4cqmin;
        text-align: center;
      }
      aside strong {
        display: block;
      }
      aside .code {
        color: var(--accent-ink);
        font-size: 1.8em;
      }
      aside svg {
        display: none;
      }
      @container (min-aspect-ratio: 17 / 10) {
        aside {
          font-size: 3cqmin;
        }
        aside svg {
          display: block;
          width: 24cqmin;
          height: 24cqmin;
          margin: 0 auto 0.3em;
        }
      }
    `,
  ];

  protected override render() {
    const { invitation } = this.parts;
    if (!invitation || (invitation.locked && (this.compact || this.aside))) return nothing;
    const { address, qr, locked, present: count } = invitation;
    const code = spacedCode(invitation.code);
    if (this.aside) {
      return html`<aside aria-label=${say("join.how")}>
        ${qrCode(qr)}
        <p><strong>${address}</strong> <strong class="code">${code}</strong></p>
      </aside>`;
    }
    if (this.compact) {
      return html`<p><strong>${say("join.line", { address, code })}</strong></p>`;
    }
    if (locked)
      return html`<section class="hbox centred">
        <p role="status">${say("join.locked", { count })}</p>
      </section>`;
    return html`<section class="hbox centred" aria-label=${say("join.how")}>
      ${qrCode(qr)}
      <div>
        <p>${say("join.address")} <strong>${address}</strong></p>
        <p>${say("join.code")} <strong class="code">${code}</strong></p>
        <p role="status">${say("join.count", { count })}</p>
      </div>
    </section>`;
  }
}
