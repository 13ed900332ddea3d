import { css, html, LitElement, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { openHomework } from "../../host/protocol/index.ts";
import { say } from "../../host/words/page.ts";
import "../client/language-chooser.ts";
import { onWindow } from "../ui/on-window.ts";
import { controls } from "../ui/styles.ts";
import "./homework-game.ts";

const MOST_TYPED = 40;

const codeInAddress = () =>
  (new URLSearchParams(location.hash.slice(1)).get("homework") ?? "").slice(0, MOST_TYPED);

/** Opens the homework whose code is in the address, or asks for one. It needs no host. */
class HomeworkPage extends LitElement {
  static override styles = [
    controls,
    css`
      :host {
        display: block;
        height: 100%;
        font-size: 18px;
      }
      form {
        display: flex;
        flex-direction: column;
        max-width: 20em;
        margin: 0 auto;
        padding: 12vh 1em 1em;
        text-align: center;
      }
      language-chooser {
        align-self: center;
        margin-top: 1em;
      }
      input {
        margin: 0.6em 0;
        font-size: 1.4em;
        text-align: center;
        text-transform: uppercase;
      }
    `,
  ];

  constructor() {
    super();
    onWindow(this, "hashchange", () => this.requestUpdate());
  }

  private readonly open = (event: Event): void => {
    event.preventDefault();
    const typed = this.renderRoot.querySelector("input")?.value ?? "";
    location.hash = new URLSearchParams({ homework: typed }).toString();
  };

  protected override updated(): void {
    document.title = say("own-homework.title");
  }

  protected override render() {
    const typed = codeInAddress();
    const opened = typed === "" ? null : openHomework(typed);
    if (opened && !opened.why)
      return html`<main style="height: 100%">
        ${keyed(opened.code, html`<homework-game .homework=${opened}></homework-game>`)}
      </main>`;
    return html`<main>
      <form @submit=${this.open}>
        <h1>${say("own-homework.title")}</h1>
        <label for="code">${say("own-homework.type-code")}</label>
        <input
          id="code"
          .value=${typed}
          maxlength=${MOST_TYPED}
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
        />
        <p class="bad" role="alert">${opened ? say(opened.why) : nothing}</p>
        <button class="primary big">${say("own-homework.open")}</button>
        <language-chooser></language-chooser>
      </form>
    </main>`;
  }
}

customElements.define("homework-page", HomeworkPage);
