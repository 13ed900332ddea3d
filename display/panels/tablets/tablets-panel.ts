import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Invitation, NetworkAddress, RoomView } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { qrCode } from "./qr-code.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { controls } from "../../ui/styles.ts";
import { connectionAdvice } from "./advice.ts";
import "./player-list.ts";
import "./table-list.ts";

const KINDS: Record<NetworkAddress["kind"], string> = {
  hotspot: "this laptop's hotspot",
  wifi: "Wi-Fi",
  cable: "network cable",
  unknown: "another network",
  virtual: "containers or virtual machines",
  vpn: "VPN",
  unplugged: "not connected",
  laptop: "this laptop only",
};

/** The teacher's side of the tablets: how to join, the players, and games for the whole room. */
class TabletsPanel extends ConnectedElement {
  static override styles = [
    controls,
    css`
      :host,
      player-list {
        display: block;
      }
      .card {
        margin-bottom: 1rem;
      }
      .switch {
        font-size: 1.25em;
        font-weight: 700;
      }
      label {
        padding: 0.5em 1em 0.5em 0;
      }
      .invitation {
        margin: 0.6rem 0;
        font-size: 1.25em;
      }
      .joining {
        display: flow-root;
      }
      svg {
        float: right;
        width: 11rem;
        margin-left: 1rem;
      }
      li {
        margin-bottom: 0.4em;
      }
    `,
  ];

  protected override render() {
    const { room, invitation } = this.parts;
    if (!room) return nothing;
    if (this.parts.platform?.tablets === false)
      return html`<p class="card">${say("one-file.no-tablets")}</p>`;
    const toggle = () => this.ask(room.open ? "room.close" : "room.open", {});
    return html`
      <section class="card joining">
        ${invitation ? qrCode(invitation.qr) : nothing}
        <label class="switch">
          <input type="checkbox" .checked=${live(room.open)} @change=${toggle} />Let tablets join
        </label>
        ${room.trouble ? html`<p class="bad" role="alert">${room.trouble}</p>` : nothing}
        ${invitation ? this.joining(room, invitation) : this.shut()}
      </section>
      ${room.open ? html`<table-list></table-list>` : nothing}
      ${room.players.length > 0 ? html`<player-list class="card"></player-list>` : nothing}
    `;
  }

  private shut() {
    return html`<p class="soft" style="margin: 0.6rem 0 0">
      Children join from any browser on the same network, with no account and no internet. Until
      then, nothing outside this laptop can reach the show.
    </p>`;
  }

  private joining(room: RoomView, { address, code, url, present }: Invitation) {
    const choose = (event: Event) =>
      this.ask("room.open", { address: (event.target as HTMLSelectElement).value });
    const lock = () => this.ask("room.lock", { locked: !room.locked });
    return html`
      <p class="invitation">
        Go to <a href=${url} target="_blank" rel="noopener">${address}</a> and type the code
        <strong>${code.replace(/^.../, "$& ")}</strong>, or scan the square.
      </p>
      <div class="row">
        <label>
          Network
          <select @change=${choose}>
            ${room.addresses.map(
              (one) =>
                html`<option value=${one.address} .selected=${live(one.address === room.address)}>
                  ${one.address}:
                  ${KINDS[one.kind]}${one.kind === "laptop" ? "" : ` (${one.adapter})`}
                </option>`,
            )}
          </select>
        </label>
        <label>
          <input type="checkbox" .checked=${live(room.locked)} @change=${lock} />Lock the room
          <span class="soft">(nobody new; players can still come back)</span>
        </label>
      </div>
      <details ?open=${present === 0}>
        <summary>Nobody can connect?</summary>
        ${connectionAdvice(address)}
      </details>
    `;
  }
}

customElements.define("tablets-panel", TabletsPanel);
