// Every sound is synthesised here.
import { musicFor, type Thinking } from "./music.ts";
import type { Tune } from "./sounds.ts";

/** Long enough that a sound starts and stops without a click. */
const EDGE_SECONDS = 0.005;
const PLUCK_SECONDS = 0.11;
const QUIET_GAIN = 0.4;

/** A harsher wave is louder for its height. */
const PEAKS = { sine: 0.4, triangle: 0.4, sawtooth: 0.26, square: 0.16 };

const hertz = (note: number) => 440 * 2 ** (note / 12);

/** The teacher's choices. `volume` is from 0 to 100. */
export interface Loudness {
  volume?: number;
  quiet?: boolean;
}

/** Some voices, behind a fader of their own. */
interface Sounding {
  fader: GainNode;
  voices: OscillatorNode[];
}

/** Plays one tune at a time, so that nothing can cover a buzz or add up to a clip. */
export class Mixer {
  private readonly context: BaseAudioContext;
  private readonly master: GainNode;
  private tune: Sounding | undefined;
  private music: Sounding | undefined;
  private isQuiet = false;

  constructor(context: BaseAudioContext) {
    this.context = context;
    this.master = context.createGain();
    this.master.connect(context.destination);
  }

  set loudness({ volume = 100, quiet = false }: Loudness) {
    // Squared, so that half way sounds like half as loud.
    this.master.gain.value = (volume / 100) ** 2 * (quiet ? QUIET_GAIN : 1);
    this.isQuiet = quiet;
  }

  play(tune: Tune): void {
    this.cut(this.tune);
    if (tune.isBuzz) this.hush();
    this.tune = this.begin();
    this.sing(this.tune, tune, 1);
    if (tune.under) this.sing(this.tune, tune.under, 0.6);
  }

  /** All of it is handed to the audio thread at once, so no work is left to hold up a verdict. */
  think(thinking: Thinking): void {
    this.hush();
    if (this.isQuiet) return;
    const { voices, seconds } = musicFor(thinking);
    const [music, now] = [(this.music = this.begin()), this.context.currentTime];
    for (const plucks of voices) {
      const { voice, gain } = this.voice(music, "triangle");
      for (const { at, note, level } of plucks) {
        voice.frequency.setValueAtTime(hertz(note), now + at);
        gain.setTargetAtTime(level, now + at, EDGE_SECONDS / 2);
        gain.setTargetAtTime(0, now + at + 4 * EDGE_SECONDS, PLUCK_SECONDS);
      }
      voice.start(now);
      voice.stop(now + seconds + 6 * PLUCK_SECONDS);
    }
  }

  hush(): void {
    this.cut(this.music);
    this.music = undefined;
  }

  private begin(): Sounding {
    const fader = this.context.createGain();
    fader.connect(this.master);
    return { fader, voices: [] };
  }

  private cut(sounding: Sounding | undefined): void {
    const now = this.context.currentTime;
    sounding?.fader.gain.setValueAtTime(1, now);
    sounding?.fader.gain.linearRampToValueAtTime(0, now + EDGE_SECONDS);
    for (const voice of sounding?.voices ?? []) voice.stop(now + EDGE_SECONDS);
  }

  private voice({ fader, voices }: Sounding, wave: OscillatorType) {
    const [voice, volume] = [this.context.createOscillator(), this.context.createGain()];
    voice.type = wave;
    volume.gain.value = 0;
    voice.connect(volume);
    volume.connect(fader);
    voices.push(voice);
    return { voice, gain: volume.gain };
  }

  private sing(sounding: Sounding, { wave, notes, noteSeconds }: Tune, share: number): void {
    const loudness = share * PEAKS[wave];
    notes.forEach((note, index) => {
      const start = this.context.currentTime + index * noteSeconds;
      const end = start + noteSeconds * (index === notes.length - 1 ? 1.8 : 1);
      const { voice, gain } = this.voice(sounding, wave);
      voice.frequency.value = hertz(note);
      gain.setValueAtTime(0, start);
      gain.linearRampToValueAtTime(loudness, start + EDGE_SECONDS);
      gain.setValueAtTime(loudness, (start + end) / 2);
      gain.linearRampToValueAtTime(0, end);
      voice.start(start);
      voice.stop(end);
    });
  }
}

/** The page's loudspeaker. A browser keeps it silent until the page is clicked or typed on. */
export class Speaker {
  private made: { context: AudioContext; mixer: Mixer } | undefined;
  private readonly changed: () => void;

  /** `changed` is called when `blocked` may have changed. */
  constructor(changed: () => void) {
    this.changed = changed;
    for (const gesture of ["click", "keydown", "touchend"]) {
      window.addEventListener(gesture, () => void this.parts.context.resume(), true);
    }
  }

  /** Making them holds a page up for a tenth of a second, so that is left until they are needed. */
  private get parts() {
    if (this.made) return this.made;
    const older = window as { webkitAudioContext?: typeof AudioContext };
    const context = new (older.webkitAudioContext ?? AudioContext)();
    context.onstatechange = this.changed;
    return (this.made = { context, mixer: new Mixer(context) });
  }

  get blocked(): boolean {
    return this.parts.context.state !== "running";
  }

  /** Null while it is blocked, as notes that it was given would all sound at once when it is let go. */
  mixerAt(loudness: Loudness): Mixer | null {
    return this.blocked ? null : Object.assign(this.parts.mixer, { loudness });
  }

  hush(): void {
    this.made?.mixer.hush();
  }
}
