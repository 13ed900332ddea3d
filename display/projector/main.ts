import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { say, type Catalogue } from "../../host/words/page.ts";
import { listenToClicker } from "../client/clicker.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import { catchUp } from "../panels/buzzers/laptop-inputs.ts";
import { onShortcut } from "../ui/shortcuts.ts";
import { onWindow, switchFullScreen } from "../ui/window.ts";
import { controls } from "../ui/styles.ts";
import { switchTheme } from "../ui/theme.ts";
import "../games/show.ts";
import { loadScreens } from "../games/table.ts";
import { connect } from "../client/connection.ts";
import { stayAwake } from "../client/stay-awake.ts";
import { loadWords } from "../client/language.ts";

const REMINDER_MS = 4000;

/** It takes the teams' keys and the clicker. Its two buttons change nothing but this screen. */
@customElement("projector-page")
export class ProjectorPage extends ConnectedElement {
  @state() declare private typedOn: boolean | undefined;

  private forget: ReturnType<typeof setTimeout> | undefined;

  static override styles = [
    controls,
    css`
      :host {
        position: fixed;
        inset: 0;
        display: grid;
        grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
        font-size: 2.2vh;
      }
      nav,
      .alert {
        position: fixed;
        right: 0;
        bottom: 0;
        margin: 0;
        padding: 0.4em 0.8em;
        border-radius: 0.7em 0 0;
      }
      nav {
        background: var(--raised);
        opacity: 0;
      }
      :host(:hover) nav {
        animation: linger 4s;
      }
      nav:hover,
      nav:has(:focus-visible) {
        opacity: 1;
      }
      .alert {
        font-size: 3vh;
      }
      @keyframes linger {
        0%,
        90% {
          opacity: 1;
        }
      }
    `,
  ];

  constructor() {
    super();
    // After a click here for the sound, the keys come to this window and not to the console's.
    listenToClicker(this);
    onShortcut(this, (key) => {
      // A lone B is a clicker's.
      if (!/^[ac-z\d]$/.test(key)) return;
      this.typedOn = true;
      clearTimeout(this.forget);
      this.forget = setTimeout(() => (this.typedOn = false), REMINDER_MS);
    });
    onWindow(this, "blur", () => (this.typedOn = false));
  }

  private readonly hasGame = () => Boolean(this.parts.featured);

  protected override render() {
    const lost = this.connection.state !== "open" && "featured" in this.parts;
    const astray = this.typedOn ? say("stage.keys-astray") : "";
    const alert = lost ? say("stage.lost") : astray;
    return html`<show-screen role="main"></show-screen>
      <show-sound></show-sound>
      <laptop-inputs keys-only hidden .takes=${this.hasGame}></laptop-inputs>
      <nav>
        <button @click=${switchTheme}>${say("stage.theme")}</button>
        <button @click=${switchFullScreen}>${say("stage.full-screen")}</button>
      </nav>
      ${alert ? html`<p class="alert alarm" role="alert">${alert}</p>` : nothing}`;
  }
}

const words = import.meta.glob<Catalogue>("../../host/words/*/common.json", {
  query: "?for=projector",
  import: "default",
});

const connection = connect({ role: "projector", catchUp });
stayAwake(connection, ({ inPlay }) => inPlay);
void Promise.all([loadScreens("projector"), loadWords(words, { connection })]).then(() => {
  document.body.append(new ProjectorPage());
  connection.repeat();
});
