import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Invitation, RoomView } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { tick } from "../../ui/fields.ts";
import { panelStyles } from "../../ui/panel-styles.ts";
import { qrCode, spacedCode } from "./join-card.ts";
import "./player-list.ts";
import "./table-list.ts";

/** What to try when nobody can connect, likeliest first. */
const ADVICE = ["wifi", "address", "firewall", "vpn", "hotspot"];

/** The teacher's side of the tablets: how to join, the tables, and the players. */
@customElement("tablets-panel")
export class TabletsPanel extends ConnectedElement {
  static override styles = [
    panelStyles,
    css`
      .joining {
        display: flex;
        gap: var(--space-l);
        align-items: start;
      }
      .switch,
      dd {
        font-size: var(--text-l);
        font-weight: 700;
      }
      dl.row {
        gap: var(--space-s) var(--space-l);
      }
      svg {
        width: 11rem;
      }
      li {
        margin-bottom: var(--space-xs);
      }
    `,
  ];

  protected override render() {
    const { room, invitation, platform } = this.parts;
    if (platform?.tablets === false) return html`<p class="card">${say("one-file.no-tablets")}</p>`;
    if (!room) return nothing;

    const toggle = () => (room.open ? this.ask("room.close", {}) : this.ask("room.open", {}));
    const shut = html`<p class="note">${say("joining.shut")}</p>`;
    return html`<section class="card joining">
        <div class="grow stack tight">
          <div class="switch">${tick(say("joining.open"), room.open, toggle)}</div>
          ${room.trouble ? html`<p class="bad" role="alert">${say(room.trouble)}</p>` : nothing}
          ${invitation ? this.joining(room, invitation) : shut}
        </div>
        ${invitation ? qrCode(invitation.qr) : nothing}
      </section>
      ${room.open ? html`<table-list></table-list>` : nothing}
      ${room.players.length > 0 ? html`<player-list></player-list>` : nothing}`;
  }

  private joining(room: RoomView, { address, code, url }: Invitation) {
    const choose = (event: Event) =>
      this.ask("room.open", { address: (event.target as HTMLSelectElement).value });
    const lock = () => this.ask("room.lock", { locked: !room.locked });
    return html`
      <dl class="row">
        <div>
          <dt class="note">${say("join.address")}</dt>
          <dd><a href=${url} target="_blank" rel="noopener">${address}</a></dd>
        </div>
        <div>
          <dt class="note">${say("join.code")}</dt>
          <dd>${spacedCode(code)}</dd>
        </div>
      </dl>
      ${tick(say("joining.lock"), room.locked, lock)}
      <details>
        <summary>${say("joining.help")}</summary>
        <ol>
          ${ADVICE.map((step) => html`<li>${say(`joining.help.${step}`, { address })}</li>`)}
        </ol>
        <label>
          ${say("joining.network")}
          <select @change=${choose}>
            ${room.addresses.map(
              (one) =>
                html`<option value=${one.address} .selected=${live(one.address === room.address)}>
                  ${say("joining.network.choice", { ...one })}
                </option>`,
            )}
          </select>
        </label>
      </details>
    `;
  }
}
