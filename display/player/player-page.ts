import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { Name, PlayerView } from "../../host/protocol/index.ts";
import { say, sayName } from "../../host/words/page.ts";
import { screens } from "../games/table.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import { Refused, type LinkEvent } from "../client/connection.ts";
import { keepPass, loadPass } from "../client/device.ts";
import "../client/language-chooser.ts";
import "../panels/tablets/code-form.ts";
import { seatMark } from "../ui/seats.ts";
import { controls } from "../ui/styles.ts";
import "./join-form.ts";

const KNOCK_AGAIN_MS = 2000;
const TROUBLE_MS = 5000;

/** Gets the device into the room, and shows whatever its seat calls for. */
export class PlayerPage extends ConnectedElement {
  @state() declare private trouble: string;
  /** The host has answered on this socket, so the parts are no longer those from before. */
  @state() declare private answered: boolean;
  private pass = loadPass();
  private knockTimer: ReturnType<typeof setTimeout> | undefined;
  private troubleTimer: ReturnType<typeof setTimeout> | undefined;

  static override styles = [
    controls,
    css`
      :host {
        position: fixed;
        top: 0;
        right: 0;
        bottom: 0;
        left: 0;
        display: flex;
        flex-direction: column;
        font-size: calc(var(--text-l) * 0.9);
        /* Old iPads know only the first. The second also keeps two fingers from zooming. */
        touch-action: manipulation;
        touch-action: pan-x pan-y;
        -webkit-tap-highlight-color: transparent;
      }
      @media (min-width: 700px) and (min-height: 600px) {
        :host {
          font-size: calc(var(--text-l) * 1.2);
        }
      }
      header {
        flex: none;
        height: 48px;
        padding: 0 var(--space-xs) 0 var(--space-m);
        background: var(--panel);
      }
      main {
        position: relative;
        flex: 1;
        min-height: 0;
      }
      main > * {
        position: absolute;
        width: 100%;
        height: 100%;
        overflow: auto;
      }
      footer {
        display: flex;
        justify-content: flex-end;
      }
      .message {
        padding: 18vh var(--space-m) var(--space-m);
        text-align: center;
      }
      .banner {
        position: absolute;
        top: 0;
        width: 100%;
        min-height: 48px;
        margin: 0;
        padding: var(--space-s) var(--space-m);
        background: var(--accent);
        color: var(--dark-ink);
        font-weight: 700;
        text-align: center;
        pointer-events: none;
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    this.textContent = "";
    window.addEventListener("trouble", (event) => this.warn((event as CustomEvent<string>).detail));
  }

  protected override heard(event: LinkEvent): void {
    super.heard(event);
    if (event.type === "link") this.answered = false;
    if (event.type === "link" && event.state === "open") void this.knock();
    if (event.type === "refused" && event.id === undefined) this.warn(new Refused(event).message);
    if (event.type === "done") this.trouble = "";
    if (event.type !== "part" || event.name !== "player") return;
    this.answered = true;
    // What was wrong with the last try no longer is.
    if (typeof event.value === "object") this.trouble = "";
    clearTimeout(this.knockTimer);
    const standing = event.value;
    if (standing === "closed") {
      this.knockTimer = setTimeout(() => void this.knock(), KNOCK_AGAIN_MS);
    } else if (standing === "code") this.forgetCode();
  }

  /** A stale code must not be tried again at every reconnection, and count as a guess. */
  private forgetCode(): void {
    if (this.pass.code) this.pass = keepPass({ token: this.pass.token });
  }

  private async knock(code = this.pass.code): Promise<void> {
    if (code !== this.pass.code) this.pass = keepPass({ token: this.pass.token, code });
    try {
      await this.connection.request("player.knock", this.pass);
    } catch (error) {
      if (!(error instanceof Refused) || error.reason === "offline") return;
      if (error.reason !== "need-code" && error.reason !== "room-closed") this.warn(error.message);
    }
  }

  private warn(message: string): void {
    this.trouble = message;
    clearTimeout(this.troubleTimer);
    this.troubleTimer = setTimeout(() => (this.trouble = ""), TROUBLE_MS);
  }

  private leave(name: Name): void {
    if (confirm(say("device.leave", { name }))) void this.ask("player.leave", {});
  }

  protected override render() {
    const standing = this.parts.player;
    const lost = standing && standing !== "closed" && !this.answered;
    const isPlaying = typeof standing === "object" && standing.place && !standing.watch;
    const banner = lost ? say("device.finding-again") : this.trouble;
    return html`
      ${typeof standing === "object" ? this.header(standing) : nothing}
      <main class=${isPlaying ? "painted" : ""}>${this.screen()}</main>
      ${isPlaying ? nothing : html`<footer><language-chooser></language-chooser></footer>`}
      <div role="alert">${banner ? html`<p class="banner">${banner}</p>` : nothing}</div>
    `;
  }

  private header({ name, team, place, actions }: PlayerView) {
    const mayLeave = actions.includes("player.leave");
    if (name === null || (place && !mayLeave && screens.player[place.kind].namesPlayer))
      return nothing;
    const mark = place || team === null ? nothing : seatMark(team.team);
    // Mid-game there is no way out to hit by mistake: the teacher moves or removes a player.
    const leave = html`<button class="quiet" @click=${() => this.leave(name)}>
      ${say("device.not-you")}
    </button>`;
    return html`<header class="hbox">
      <strong class="grow clip">${mark} <bdi>${sayName(name)}</bdi></strong
      >${mayLeave ? leave : nothing}
    </header>`;
  }

  private screen() {
    const standing = this.parts.player;
    const message = (title: string, rest: unknown) =>
      html`<div class="message" role="status">
        <h1>${title}</h1>
        <p>${rest}</p>
      </div>`;
    if (!standing) return message(say("name.game.tribulation"), say("device.finding"));
    if (standing === "closed") return message(say("device.closed"), say("device.wait"));
    if (standing === "replaced") {
      const here = html`<button class="primary" @click=${() => this.knock()}>
        ${say("device.play-here")}
      </button>`;
      return message(say("device.other-tab"), here);
    }
    if (standing === "code") {
      const knock = (event: CustomEvent<string>) => this.knock(event.detail);
      return html`<code-form .heading=${say("name.game.tribulation")} @code=${knock}></code-form>`;
    }
    const { place, offers, watch } = standing;
    if (watch) return message(say(`device.watch.${watch}`), say(`device.watch.${watch}.why`));
    const canChoose = offers !== null && offers.games.length + offers.pupils.length > 0;
    if (!place || canChoose) return html`<join-form .standing=${standing}></join-form>`;
    return screens.player[place.kind].screen(standing);
  }
}
