// What the class sees and hears, on the projector or from a mirrored console.
import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { say, written } from "../../host/words/page.ts";
import { screens, GAME_KINDS } from "./table.ts";
import "../panels/class/league/standings-screen.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import "../ui/number-disk.ts";
import { slideStyles } from "../ui/slide-styles.ts";
import "../panels/tablets/join-card.ts";
import type { LinkEvent } from "../client/connection.ts";
import { base } from "../ui/styles.ts";
import { onWindow } from "../ui/window.ts";
import { Speaker, type Tune } from "../ui/sounds.ts";

const EXAMPLE = ["5", "×", "7", "−", "3", "="];

/** Whatever the class should be looking at: standings, a game, or the title card. */
@customElement("show-screen")
export class ShowScreen extends ConnectedElement {
  static override styles = [
    slideStyles,
    css`
      .lobby {
        font-size: 4cqmin;
      }
      h1 {
        font-size: 15cqmin;
      }
      .example {
        gap: 2cqmin;
        font-size: 9cqmin;
        font-weight: 700;
      }
      .example span:nth-child(odd) {
        width: 12cqmin;
        border: 0.3cqmin solid var(--tile-edge);
        border-radius: 2cqmin;
        background: var(--tile);
        color: var(--dark-ink);
      }
      number-disk {
        width: 16cqmin;
        height: 16cqmin;
      }
    `,
  ];

  protected override render() {
    const { featured, standings } = this.parts;
    if (standings) return html`<standings-screen></standings-screen>`;
    const game = featured && screens.projector[featured.kind].screen(this.parts);
    if (game) return game;
    return html`<section class="lobby" data-phase="lobby">
      <h1>${say("name.game.tribulation")}</h1>
      <div class="example hbox">
        ${EXAMPLE.map((part) => html`<span>${written(part)}</span>`)}
        <number-disk .value=${32}></number-disk>
      </div>
      <p>${say("stage.lobby")}</p>
      <join-card></join-card>
    </section>`;
  }
}

const MUTED = "tribulation.muted";
/** A projector page holds this lock while it can play, so the console beside it keeps quiet. */
const PLAYING = "tribulation.playing";
const FRAME_MS = 20;

export const isMuted = (): boolean => localStorage.getItem(MUTED) === "true";
export const switchSound = (): void => localStorage.setItem(MUTED, String(!isMuted()));

/** Plays the show's sounds, and any `tune` event on the window. The console's is the `understudy`. */
@customElement("show-sound")
export class ShowSound extends ConnectedElement {
  @property({ type: Boolean }) declare understudy: boolean | undefined;

  static override styles = css`
    ${base}
    button {
      display: block;
      width: 100%;
      font-size: 2.4vh;
      font-weight: 700;
    }
  `;

  private readonly speaker = new Speaker(() => this.requestUpdate());
  private readonly cues = GAME_KINDS.flatMap((kind) => screens.projector[kind].cues?.() ?? []);
  private announced = false;
  private standsBack = false;

  constructor() {
    super();
    onWindow(this, "tune", ({ detail }: CustomEvent<Tune>) => void this.play(detail));
  }

  protected override heard(event: LinkEvent): void {
    super.heard(event);

    for (const cue of this.cues) {
      const tune = cue(event);
      if (!tune) continue;
      // Making a tune takes a millisecond, so what it announces is drawn first.
      if (event.type === "part" && !document.hidden)
        setTimeout(() => void this.play(tune), FRAME_MS);
      else void this.play(tune);
    }
  }

  private async play(tune: Tune): Promise<void> {
    if (isMuted()) return;
    if (!(this.understudy && (await this.projectorPlays()))) this.speaker.play(tune);
  }

  /** A yes holds until the lock is free. Asking at each buzz would delay the verdict's own question. */
  private async projectorPlays(): Promise<boolean> {
    if (this.standsBack || !("locks" in navigator)) return this.standsBack;
    const { held } = await navigator.locks.query();
    if (this.standsBack || !held?.some(({ name }) => name === PLAYING)) return this.standsBack;
    this.standsBack = true;
    void navigator.locks.request(PLAYING, () => (this.standsBack = false));
    return true;
  }

  protected override updated(): void {
    if (this.understudy || this.announced || this.speaker.blocked) return;
    this.announced = true;
    if (!("locks" in navigator)) return;
    void navigator.locks.request(PLAYING, { mode: "shared" }, () => new Promise(() => undefined));
  }

  protected override render() {
    if (this.understudy || !this.speaker.blocked || isMuted()) return nothing;
    return html`<button class="gold">${say("stage.sound-on")}</button>`;
  }
}
