// The music under a race, as notes. It tightens: quicker, higher and louder towards the end.

/** A stretch of thinking, in seconds. Some of it may have `gone` already. */
export interface Thinking {
  /** Null if no clock will end it. */
  length: number | null;
  gone: number;
  /** The disk that decides a show has music of its own. */
  isDecider: boolean;
}

/** `note` is in semitones from the A above middle C, and `at` in seconds from now. */
export interface Pluck {
  at: number;
  note: number;
  level: number;
}

/** With no clock it tightens for this long, and stops at three times that. */
const UNTIMED_SECONDS = 20;
/** A long think begins in silence. */
const MOST_SECONDS = 120;

/** A bar of eight half beats. Null is a rest. */
const BARS = {
  usual: {
    low: [-12, null, -5, null, -12, null, -7, -5],
    high: [null, 7, null, 3, null, 7, 10, 3],
  },
  // A heartbeat, under two notes that will not settle.
  decider: {
    low: [-14, -15, null, null, -14, -15, null, null],
    high: [16, 17, 16, 17, 16, 17, 16, 17],
  },
};
const LEVELS = { low: 0.1, high: 0.05 };
const HALF_BEAT_SECONDS = { calm: 0.32, tight: 0.16 };

export function musicFor({ length, gone, isDecider }: Thinking) {
  const end = length ?? 3 * UNTIMED_SECONDS;
  const voices: Record<keyof typeof LEVELS, Pluck[]> = { low: [], high: [] };
  const { calm, tight } = HALF_BEAT_SECONDS;
  let key = 0;
  for (let [time, step] = [Math.max(gone, end - MOST_SECONDS), 0]; time < end; step++) {
    const tension = Math.min(time / (length ?? UNTIMED_SECONDS), 1);
    if (step % 8 === 0) key = Math.floor(5 * tension);
    for (const voice of ["low", "high"] as const) {
      const note = BARS[isDecider ? "decider" : "usual"][voice][step % 8] ?? null;
      const level = LEVELS[voice] * (0.7 + 0.3 * tension);
      if (note !== null) voices[voice].push({ at: time - gone, note: note + key, level });
    }
    time += calm + (tight - calm) * tension;
  }
  return { voices: Object.values(voices), seconds: end - gone };
}
