import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { ref } from "lit/directives/ref.js";
import type { PairingView } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { button, card } from "../../ui/fields.ts";
import { panelStyles } from "../../ui/panel-styles.ts";
import { qrCode, spacedCode } from "./join-card.ts";

const focusSoon = (field?: Element) => queueMicrotask(() => (field as HTMLElement)?.focus());

/** Where she pairs her phone, and unpairs it. */
@customElement("phone-panel")
export class PhonePanel extends ConnectedElement {
  static override styles = [
    panelStyles,
    css`
      svg {
        width: 14rem;
        margin-right: var(--space-m);
      }
      dd,
      label {
        font-size: var(--text-l);
        font-weight: 700;
      }
      input {
        width: 6em;
      }
    `,
  ];

  private readonly invite = () => this.ask("remote.invite", {});
  private readonly unpair = () => this.ask("remote.unpair", {});

  private readonly confirm = (event: Event): void => {
    event.preventDefault();
    void this.ask("remote.confirm", {
      number: this.renderRoot.querySelector("input")?.value ?? "",
    });
  };

  private code({ invitation, trouble }: Extract<PairingView, { step: "code" }>) {
    const why = trouble?.code === "tablets.no-network" ? "phone.no-network" : trouble;
    return html`<p>${say("phone.scan")}</p>
      ${why ? html`<p role="alert">${say(why)}</p>` : nothing}
      ${
        invitation &&
        html`<div class="row">
          ${qrCode(invitation.qr)}
          <dl>
            <dt class="note">${say("join.address")}</dt>
            <dd>${invitation.address}</dd>
            <dt class="note">${say("join.code")}</dt>
            <dd>${spacedCode(invitation.code)}</dd>
          </dl>
        </div>`
      }
      <div class="row">${button(say("ui.cancel"), this.unpair)}</div>`;
  }

  private number() {
    return html`<form class="row" @submit=${this.confirm}>
        <label>
          ${say("phone.number")}
          <input inputmode="numeric" autocomplete="off" maxlength="12" required ${ref(focusSoon)} />
        </label>
        <button class="primary">${say("phone.confirm")}</button>
      </form>
      <p class="note">${say("phone.number.why")}</p>
      <div class="row">
        ${button(say("phone.not-mine"), this.invite, { once: true })}
        ${button(say("ui.cancel"), this.unpair)}
      </div>`;
  }

  private step(pairing: PairingView) {
    if (pairing.step === "code") return this.code(pairing);
    if (pairing.step === "number") return this.number();
    if (pairing.step === "paired") {
      return html`<p role="status">${say("phone.paired", { isHere: pairing.isHere })}</p>
        <div class="row">${button(say("phone.unpair"), this.unpair, { once: true })}</div>`;
    }
    return html`<p class="note">${say("phone.why")}</p>
      <div class="row">${button(say("phone.pair"), this.invite, { look: "primary" })}</div>`;
  }

  protected override render() {
    const { pairing } = this.parts;
    return pairing ? card(say("phone.heading"), this.step(pairing)) : nothing;
  }
}
