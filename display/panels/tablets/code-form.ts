import { html, LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";
import { say } from "../../../host/words/page.ts";
import { formStyles } from "../../ui/styles.ts";

/** Asks for a code, and fires `code` with what was typed. */
@customElement("code-form")
export class CodeForm extends LitElement {
  static override styles = formStyles;
  @property() declare heading: string;

  private readonly submit = (event: Event): void => {
    event.preventDefault();
    const detail = this.renderRoot.querySelector("input")?.value ?? "";
    this.dispatchEvent(new CustomEvent("code", { detail }));
  };

  protected override render() {
    return html`<form @submit=${this.submit}>
      <h1>${this.heading}</h1>
      <label>
        ${say("device.code")}
        <input type="tel" inputmode="numeric" autocomplete="off" maxlength="12" required />
      </label>
      <button class="primary">${say("device.next")}</button>
    </form>`;
  }
}
