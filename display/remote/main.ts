import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { gameName } from "../../host/protocol/index.ts";
import { say, type Catalogue } from "../../host/words/page.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import { connect, type LinkEvent } from "../client/connection.ts";
import { followDevice, keepPass, loadPass } from "../client/device.ts";
import { loadWords } from "../client/language.ts";
import { stayAwake } from "../client/stay-awake.ts";
import "../games/game-show/remote.ts";
import "../games/questions/remote.ts";
import "../games/quick-facts/remote.ts";
import "../games/tribulation/remote.ts";
import "../panels/tablets/code-form.ts";
import { controls } from "../ui/styles.ts";
import "../ui/theme.ts";
import { onWindow } from "../ui/window.ts";

const TROUBLE_MS = 5000;

const pass = loadPass();
const isPaired = pass.isPaired === true && pass.code === undefined;

/** A connection has one role, so the page begins again to take the other. */
function startAgain(paired: boolean): void {
  keepPass({ token: pass.token, isPaired: paired });
  location.reload();
}

const message = (title: unknown, ...rest: unknown[]) =>
  html`<main class="message" role="status">
    <h1>${title}</h1>
    ${rest}
  </main>`;

/** The teacher's phone: it pairs, and then runs the lesson. */
@customElement("remote-page")
export class RemotePage extends ConnectedElement {
  @state() declare private trouble: string | undefined;
  private fade: ReturnType<typeof setTimeout> | undefined;

  static override styles = [
    controls,
    css`
      :host {
        position: fixed;
        inset: 0;
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        touch-action: manipulation;
        -webkit-tap-highlight-color: transparent;
      }
      .message {
        padding: 18vh var(--space-m) var(--space-m);
        text-align: center;
      }
      .number {
        font-size: 2em;
        letter-spacing: 0.1em;
      }
      .alarm {
        position: absolute;
        inset: 0 0 auto;
        padding: var(--space-s) var(--space-m);
        pointer-events: none;
      }
    `,
  ];

  constructor() {
    super();
    onWindow(this, "trouble", ({ detail }: CustomEvent<string>) => {
      this.trouble = detail;
      clearTimeout(this.fade);
      this.fade = setTimeout(() => (this.trouble = undefined), TROUBLE_MS);
    });
  }

  protected override heard(event: LinkEvent): void {
    super.heard(event);
    if (event.type === "done") this.trouble = undefined;
    if (event.type === "link" && event.state === "open" && !isPaired) this.knock(pass.code);
    if (event.type === "part" && event.name === "applicant" && event.value === "paired") {
      startAgain(true);
    }
  }

  /** A code works once, so it is not kept. */
  private knock(code?: string): void {
    delete pass.code;
    keepPass({ token: pass.token });
    void this.ask("remote.knock", { token: pass.token, code });
  }

  private pairing() {
    const { applicant } = this.parts;
    if (typeof applicant === "object") {
      const number = html`<span class="number">${applicant.number}</span>`;
      return message(number, html`<p>${say("remote.type-number")}</p>`);
    }
    if (applicant !== "code") return nothing;
    const knock = ({ detail }: CustomEvent<string>) => this.knock(detail);
    return html`<code-form .heading=${say("remote.title")} @code=${knock}></code-form>`;
  }

  private lesson() {
    const { featured, standings, gameShow } = this.parts;
    if (featured === undefined) return nothing;
    if (!featured) return message(say("remote.title"), html`<p>${say("remote.no-lesson")}</p>`);
    if (!standings) {
      if (gameShow && gameShow.step !== "play")
        return html`<game-show-handset></game-show-handset>`;
      if (featured.kind === "tribulation") return html`<tribulation-handset></tribulation-handset>`;
      if (featured.kind === "questions") return html`<questions-handset></questions-handset>`;
      if (featured.kind === "quick-facts") return html`<facts-handset></facts-handset>`;
    }
    return html`<plain-handset><h1>${say(gameName(featured.kind))}</h1></plain-handset>`;
  }

  /** While it is cut off it shows nothing of the lesson, which may have moved on. */
  private screen() {
    const { state: link } = this.connection;
    if (link === "open") return isPaired ? this.lesson() : this.pairing();
    const how = html`<p>${say("remote.how")}</p>`;
    if (link === "connecting") return message(say("device.finding"), how);
    const again = html`<button @click=${() => startAgain(false)}>
      ${say("remote.type-code")}
    </button>`;
    return message(say("not-allowed.remote"), how, again);
  }

  protected override render() {
    return html`${this.screen()}
      <div role="alert">
        ${this.trouble ? html`<p class="alarm">${this.trouble}</p>` : nothing}
      </div>`;
  }
}

const words = import.meta.glob<Catalogue>("../../host/words/*/common.json", {
  query: "?for=remote",
  import: "default",
});

const connection = connect(isPaired ? { role: "remote", key: pass.token } : { role: "pairing" });
followDevice(connection);
stayAwake(connection, ({ inPlay }) => inPlay);
void loadWords(words, { connection }).then(() => {
  document.body.append(new RemotePage());
  connection.repeat();
});
