import { css, html, nothing } from "lit";
import { say } from "../../host/words/page.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import type { LinkEvent } from "../client/connection.ts";
import { onWindow } from "../ui/on-window.ts";
import { Speaker, type Tune } from "../ui/sounds.ts";
import { GAME_KINDS, type Screens } from "./table.ts";

const MUTED = "tribulation.muted";
/** A projector page holds this lock while it can play, so the console beside it keeps quiet. */
const PLAYING = "tribulation.playing";
const FRAME_MS = 20;

export const isMuted = (): boolean => localStorage.getItem(MUTED) === "true";
export const switchSound = (): void => localStorage.setItem(MUTED, String(!isMuted()));

/** Plays the show's sounds, and any `tune` event on the window. The console's is the `understudy`. */
class ShowSound extends ConnectedElement {
  static override properties = { games: { attribute: false }, understudy: { type: Boolean } };
  declare games: Screens<"projector">;
  declare understudy: boolean | undefined;

  static override styles = css`
    button {
      display: block;
      width: 100%;
      padding: 0;
      border: 0;
      background: var(--accent);
      color: var(--dark-ink);
      font: inherit;
      font-size: 2.4vh;
      font-weight: 700;
      cursor: pointer;
    }
  `;

  private readonly speaker = new Speaker(() => this.requestUpdate());
  private cues: ((event: LinkEvent) => Tune | null)[] | undefined;
  private announced = false;
  private standsBack = false;
  private readonly onTune = (event: Event) => void this.play((event as CustomEvent<Tune>).detail);

  constructor() {
    super();
    onWindow(this, "tune", this.onTune);
  }

  protected override heard(event: LinkEvent): void {
    super.heard(event);
    this.cues ??= GAME_KINDS.flatMap((kind) => this.games[kind].cues?.() ?? []);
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
    return html`<button>${say("stage.sound-on")}</button>`;
  }
}

customElements.define("show-sound", ShowSound);
