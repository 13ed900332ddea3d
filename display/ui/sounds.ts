export interface Tune {
  wave: Exclude<OscillatorType, "custom">;
  /** Semitones from the A above middle C, played one after another. */
  notes: number[];
  noteSeconds: number;
  /** A second, softer voice. */
  under?: Tune;
  /** It tells of a press, and so ends the music. */
  isBuzz?: boolean;
}

function tune(wave: Tune["wave"], noteSeconds: number, ...notes: number[]): Tune {
  return { wave, notes, noteSeconds };
}
const over = (top: Tune, under: Tune): Tune => ({ ...top, under });
const buzzing = (plain: Tune): Tune => ({ ...plain, isBuzz: true });

export const TUNES = {
  /** Somebody has pressed. It names no seat. */
  buzz: buzzing(tune("square", 0.05, -5)),
  tick: tune("sine", 0.09, 3),
  reveal: tune("sine", 0.35, 15),
  right: over(tune("triangle", 0.11, 3, 7, 10, 15), tune("triangle", 0.22, -9, -2)),
  wrong: over(tune("sawtooth", 0.24, -14, -20), tune("square", 0.24, -8, -14)),
  falseStart: tune("square", 0.07, -22, -22),
  removed: tune("triangle", 0.16, 5, 1, -2),
  hint: tune("sine", 0.12, 19, 22),
  title: over(tune("triangle", 0.12, 3, 3, 10, 3, 12, 10, 15), tune("sawtooth", 0.36, -9, -4, -2)),
  standings: over(tune("triangle", 0.18, 10, 7, 10), tune("triangle", 0.36, -9)),
  overtake: over(
    tune("square", 0.045, 3, 5, 7, 8, 10, 12, 14, 15, 17, 19, 22),
    tune("triangle", 0.24, -9, -2, 3),
  ),
  /** The disk that decides a show is turned. */
  lastDisk: over(tune("sawtooth", 0.34, -9, -12, -6), tune("triangle", 0.34, -21, -24, -18)),
  drumroll: tune(
    "square",
    0.04,
    ...Array.from({ length: 36 }, (_, beat) => (beat >> 3) - 22 + (beat % 2)),
  ),
  // Each place is a step longer and higher than the one before.
  third: over(tune("triangle", 0.17, -2, 3, 7), tune("triangle", 0.34, -9)),
  second: over(tune("triangle", 0.17, -2, 3, 7, 10, 10), tune("triangle", 0.34, -9, -5, -2)),
  fanfare: over(
    tune("triangle", 0.17, -2, 3, 7, 10, 7, 10, 15, 15),
    tune("sawtooth", 0.34, -9, -5, -2, 3),
  ),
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
].map(buzzing);

export const seatTune = (seat: number): Tune => SEAT_TUNES[seat % SEAT_TUNES.length] ?? TUNES.buzz;

/** Hands a tune to the page's `show-sound`. */
export const sound = (detail: Tune) => window.dispatchEvent(new CustomEvent("tune", { detail }));
