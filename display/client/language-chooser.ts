import { css, html, LitElement } from "lit";
import { customElement } from "lit/decorators.js";
import { say } from "../../host/words/page.ts";
import { chooseOwnLanguage, LANGUAGES } from "./language.ts";
import { base } from "../ui/styles.ts";

/** A globe that opens the device's own list of languages, small enough for a phone's corner. */
@customElement("language-chooser")
export class LanguageChooser extends LitElement {
  static override styles = css`
    ${base}
    :host {
      position: relative;
      flex: none;
      font-size: 15px;
    }
    select {
      /* Any smaller, and an iPhone zooms in on it. */
      font-size: 16px;
      opacity: 0;
      cursor: pointer;
    }
    span {
      height: 44px;
      padding: 0 10px;
      border-radius: var(--radius-m);
      text-transform: uppercase;
    }
    select:focus + span {
      outline: 3px solid var(--accent-ink);
      outline-offset: -3px;
    }
    svg {
      width: 20px;
      margin-right: 5px;
      fill: none;
      stroke: currentColor;
      stroke-width: 1.5;
    }
  `;

  protected override render() {
    const spoken = document.documentElement.lang;
    const choose = ({ target }: Event) => chooseOwnLanguage((target as HTMLSelectElement).value);
    return html`<select class="fill" aria-label=${say("language.choose")} @change=${choose}>
        ${LANGUAGES.map(
          ([code, name]) =>
            html`<option value=${code} lang=${code} .selected=${code === spoken}>${name}</option>`,
        )}
      </select>
      <span class="hbox" aria-hidden="true">
        <svg viewBox="0 0 20 20">
          <circle cx="10" cy="10" r="9" />
          <ellipse cx="10" cy="10" rx="4" ry="9" />
          <path d="M1 10h18" />
        </svg>
        ${spoken}
      </span>`;
  }
}
