import { css, html, LitElement, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { openHomework } from "../../host/protocol/index.ts";
import { say, type Catalogue } from "../../host/words/page.ts";
import "../client/language-chooser.ts";
import { onWindow } from "../ui/window.ts";
import { formStyles } from "../ui/styles.ts";
import "./homework-game.ts";
import { loadWords } from "../client/language.ts";
import "../ui/theme.ts";

const MOST_TYPED = 40;

const codeInAddress = () =>
  (new URLSearchParams(location.hash.slice(1)).get("homework") ?? "").slice(0, MOST_TYPED);

/** Opens the homework whose code is in the address, or asks for one. It needs no host. */
@customElement("homework-page")
export class HomeworkPage extends LitElement {
  static override styles = [
    formStyles,
    css`
      :host {
        height: 100%;
        font-size: 18px;
      }
      language-chooser {
        margin-top: 1em;
        display: inline-block;
      }
      input {
        text-transform: uppercase;
        margin-bottom: var(--space-s);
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
        ${keyed(opened.code, html`<homework-game class="painted" .homework=${opened}></homework-game>`)}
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
        <button class="primary">${say("own-homework.open")}</button>
        <language-chooser></language-chooser>
      </form>
    </main>`;
  }
}

const words = import.meta.glob<Catalogue>("../../host/words/*/common.json", {
  query: "?for=homework",
  import: "default",
});

void loadWords(words, { mayChoose: true }).then(() => {
  document.body.append(document.createElement("homework-page"));
});
