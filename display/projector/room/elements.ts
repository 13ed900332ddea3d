import { css, html, nothing } from "lit";
import { ConnectedElement } from "../../shared/connected-element.ts";
import { base } from "../../shared/styles.ts";

/** A scanner needs this much white around the code. */
const QUIET_BORDER = 3;

function qrCode(rows: string[]) {
  const squares = rows.map((row, y) =>
    row.replace(/1+|0+/g, (run, x: number) =>
      run.startsWith("1") ? `M${x} ${y}h${run.length}v1H${x}z` : "",
    ),
  );
  const side = rows.length + 2 * QUIET_BORDER;
  return html`<svg
    viewBox="${-QUIET_BORDER} ${-QUIET_BORDER} ${side} ${side}"
    shape-rendering="crispEdges"
    role="img"
    aria-label="A QR code of the address"
  >
    <path d=${squares.join("")} />
  </svg>`;
}

/** How to join. It is empty while tablets are off, and one line when `compact`. */
class JoinCard extends ConnectedElement {
  static override properties = { compact: { type: Boolean } };
  declare compact: boolean;

  static override styles = [
    base,
    css`
      :host {
        display: block;
      }
      section {
        display: flex;
        align-items: center;
        justify-content: center;
        font-size: 3.4vmin;
        text-align: left;
      }
      svg {
        flex: none;
        width: 13em;
        height: 13em;
        margin-right: 1.2em;
        border-radius: 0.5em;
        background: #fff;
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
    `,
  ];

  protected override render() {
    const { invitation } = this.parts;
    if (!invitation || (invitation.locked && this.compact)) return nothing;
    const { address, qr, locked, present } = invitation;
    const code = invitation.code.replace(/^.../, "$& ");
    const count = `${present} ${present === 1 ? "player is" : "players are"} in`;
    if (this.compact) {
      return html`<p>Join at <strong>${address}</strong> with code <strong>${code}</strong></p>`;
    }
    if (locked) return html`<section><p role="status">${count}. The room is locked.</p></section>`;
    return html`<section aria-label="How to join">
      ${qrCode(qr)}
      <div>
        <p>Scan, or go to <strong>${address}</strong></p>
        <p>and type the code <strong class="code">${code}</strong></p>
        <p role="status">${count}</p>
      </div>
    </section>`;
  }
}

customElements.define("join-card", JoinCard);
