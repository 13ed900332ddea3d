// What the class hears, from the projector or else from the console.
import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Parts, Timer } from "../../host/protocol/index.ts";
import { say } from "../../host/words/page.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import type { LinkEvent } from "../client/connection.ts";
import type { Tune } from "../ui/sounds.ts";
import { Speaker, type Mixer } from "../ui/speaker.ts";
import { base } from "../ui/styles.ts";
import { onWindow } from "../ui/window.ts";
import { showCues } from "./game-show/cues.ts";
import { GAME_KINDS, screens } from "./table.ts";

const MUTED = "tribulation.muted";
/** A projector page holds this lock while it can play, so the console beside it keeps quiet. */
const PLAYING = "tribulation.playing";
const FRAME_MS = 20;

export const isMuted = (): boolean => localStorage.getItem(MUTED) === "true";
export const switchSound = (): void => localStorage.setItem(MUTED, String(!isMuted()));

interface Race {
  game: string;
  timer?: Timer | null;
  isDecider?: boolean;
}

/** The open race, if it has music: a show's or a written question's. An ordinary lesson has none. */
function raceIn({ gameShow, tribulation, questions }: Partial<Parts>): Race | null {
  if (questions?.phase.name === "race" && !questions.paused && !questions.isSpoken)
    return { game: questions.id, timer: questions.phase.timer };
  if (!gameShow || tribulation?.phase.name !== "race" || tribulation.paused) return null;
  return {
    game: tribulation.id,
    timer: tribulation.phase.timer,
    isDecider: tribulation.show?.isDecider,
  };
}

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
  private readonly cues = [
    ...GAME_KINDS.flatMap((kind) => screens.projector[kind].cues?.() ?? []),
    showCues(),
  ];
  private announced = false;
  private standsBack = false;
  /** What the music was last chosen for. Null once a buzz has ended it. */
  private scored: Race | null = null;
  private scoredAs = "";

  constructor() {
    super();
    onWindow(this, "tune", ({ detail }: CustomEvent<Tune>) => void this.play(detail));
  }

  protected override heard(event: LinkEvent): void {
    super.heard(event);
    this.followRace();
    for (const cue of this.cues) {
      const tune = cue(event);
      if (!tune) continue;
      // Making a tune takes a millisecond, so what it announces is drawn first.
      if (event.type === "part" && !document.hidden)
        setTimeout(() => void this.play(tune), FRAME_MS);
      else void this.play(tune);
    }
  }

  private followRace(): void {
    const { parts, state } = this.connection;
    const race = state === "open" ? raceIn(parts) : null;
    const { volume, quiet } = parts.preferences ?? {};
    const as = race ? [race.game, race.timer?.endsAt, race.isDecider, volume, quiet].join() : "";
    if (as === this.scoredAs) return;
    [this.scored, this.scoredAs] = [race, as];
    this.speaker.hush();
    if (race) setTimeout(() => void this.think(race), FRAME_MS);
  }

  private async think(race: Race): Promise<void> {
    const mixer = await this.mixer();
    if (race !== this.scored) return;
    const { timer, isDecider = false } = race;
    const length = timer ? timer.totalMs / 1000 : null;
    const left = timer ? Math.max(0, timer.endsAt - this.connection.hostNow()) / 1000 : 0;
    mixer?.think({ length, gone: Math.max(0, (length ?? 0) - left), isDecider });
  }

  private async play(tune: Tune): Promise<void> {
    if (tune.isBuzz) this.scored = null;
    (await this.mixer())?.play(tune);
  }

  /** Null if this page is not to be heard. */
  private async mixer(): Promise<Mixer | null> {
    if (isMuted() || (this.understudy && (await this.projectorPlays()))) return null;
    return this.speaker.mixerAt(this.connection.parts.preferences ?? {});
  }

  /** A yes holds until the lock is free. Asking at each buzz would delay the verdict's own question. */
  private async projectorPlays(): Promise<boolean> {
    if (this.standsBack || !("locks" in navigator)) return this.standsBack;
    const { held } = await navigator.locks.query();
    if (this.standsBack || !held?.some(({ name }) => name === PLAYING)) return this.standsBack;
    this.standsBack = true;
    this.speaker.hush();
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
