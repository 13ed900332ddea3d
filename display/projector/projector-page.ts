import { css, html, nothing } from "lit";
import { ConnectedElement } from "../shared/connected-element.ts";
import { switchTheme } from "../shared/theme.ts";
import "./show-screen.ts";
import "./show-sound.ts";

function switchFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => undefined); // A browser may forbid it, and its own F11 still works.
}

/** The projector only watches. Its two buttons change nothing but this screen. */
class ProjectorPage extends ConnectedElement {
  static override styles = css`
    :host {
      position: fixed;
      inset: 0;
      display: grid;
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      font-size: 2.2vh;
    }
    nav,
    .offline {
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
    button {
      font: inherit;
    }
    .offline {
      background: #8f0d1c;
      color: #fff;
      font-size: 3vh;
    }
    @keyframes linger {
      0%,
      90% {
        opacity: 1;
      }
    }
  `;

  protected override render() {
    const lost = this.connection.state !== "open" && "featured" in this.parts;
    return html`<show-screen></show-screen>
      <show-sound></show-sound>
      <nav>
        <button @click=${switchTheme}>Light or dark</button>
        <button @click=${switchFullScreen}>Full screen</button>
      </nav>
      ${lost ? html`<p class="offline" role="alert">Lost the show. Reconnecting…</p>` : nothing}`;
  }
}

customElements.define("projector-page", ProjectorPage);
