/** Notes are semitones from the A above middle C, played one after another. */
const tune = (wave: OscillatorType, noteSeconds: number, ...notes: number[]) => ({
  wave,
  notes,
  noteSeconds,
});
export type Tune = ReturnType<typeof tune>;

export const TUNES = {
  /** Somebody has pressed. It names no seat. */
  buzz: tune("square", 0.05, -5),
  tick: tune("sine", 0.09, 3),
  reveal: tune("sine", 0.35, 15),
  right: tune("triangle", 0.11, 3, 7, 10, 15),
  wrong: tune("sawtooth", 0.24, -14, -20),
  falseStart: tune("square", 0.07, -22, -22),
  removed: tune("triangle", 0.16, 5, 1, -2),
  hint: tune("sine", 0.12, 19, 22),
  fanfare: tune("triangle", 0.17, -2, 3, 7, 10, 7, 10, 15, 15),
};

// They differ in rhythm and direction as well as in pitch, to be told apart on poor speakers.
const SEAT_TUNES = [
  tune("square", 0.14, -2, 10),
  tune("triangle", 0.2, 12, 5),
  tune("sawtooth", 0.08, 0, 0, 0, 0),
  tune("sine", 0.06, 19, 22, 19, 22, 19, 22),
  tune("sawtooth", 0.45, -7),
  tune("square", 0.1, 7, 0, 7),
  tune("sine", 0.05, 7, 9, 11, 12, 14, 16, 18, 19),
  tune("square", 0.05, 17, 15, 12, 10, 7, 5, 3),
  tune("triangle", 0.22, -9, -9),
  tune("sine", 0.5, 24),
  tune("sawtooth", 0.07, 5, 5, 17, 5, 5, 17),
  tune("triangle", 0.12, 0, 12, 0, 12),
] as const;

export const seatTune = (seat: number): Tune =>
  SEAT_TUNES[seat % SEAT_TUNES.length] ?? SEAT_TUNES[0];

/** Hands a tune to the page's `show-sound`. */
export const sound = (detail: Tune) => window.dispatchEvent(new CustomEvent("tune", { detail }));

/** Synthesises every sound. A browser keeps it silent until the page is clicked or typed on. */
export class Speaker {
  private made: AudioContext | undefined;
  private readonly changed: () => void;

  /** `changed` is called when `blocked` may have changed. */
  constructor(changed: () => void = () => undefined) {
    this.changed = changed;
    for (const gesture of ["click", "keydown", "touchend"]) {
      window.addEventListener(gesture, () => void this.context.resume(), true);
    }
  }

  /** Making it holds a page up for a tenth of a second, so that is left until it is needed. */
  private get context(): AudioContext {
    const older = window as { webkitAudioContext?: typeof AudioContext };
    return (this.made ??= Object.assign(new (older.webkitAudioContext ?? AudioContext)(), {
      onstatechange: this.changed,
    }));
  }

  get blocked(): boolean {
    return this.context.state !== "running";
  }

  play({ wave, notes, noteSeconds }: Tune): void {
    // Notes given to a blocked context would all sound at once when it is let go.
    if (this.blocked) return;
    const loudness = wave === "sine" || wave === "triangle" ? 0.4 : 0.16;
    notes.forEach((note, index) => {
      const start = this.context.currentTime + index * noteSeconds;
      const end = start + noteSeconds * (index === notes.length - 1 ? 1.8 : 1);
      const voice = this.context.createOscillator();
      const volume = this.context.createGain();
      voice.type = wave;
      voice.frequency.value = 440 * 2 ** (note / 12);
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(loudness, start + 0.005);
      volume.gain.setValueAtTime(loudness, (start + end) / 2);
      volume.gain.linearRampToValueAtTime(0, end);
      voice.connect(volume);
      volume.connect(this.context.destination);
      voice.start(start);
      voice.stop(end);
    });
  }
}
