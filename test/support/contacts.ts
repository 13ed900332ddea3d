import { below, shuffled } from "../../host/rules/random.ts";

/**
 * Closes or opens a contact at `at`, as a real switch does: 1 to 4 bounces follow, each half-cycle
 * lasting 50 to 600 µs.
 */
export function bounce(chip, random, button, closed, at) {
  const halfCycles = 2 * (1 + below(random, 4));
  let time = at;
  for (let edge = 0; edge <= halfCycles; edge++) {
    chip.setContact(button, edge % 2 === 0 ? closed : !closed, time);
    time += 0.05 + 0.55 * random();
  }
}

/** Noise pulls a pin low for `ms`, whatever its contact is doing. */
export function spike(chip, button, at, ms) {
  chip.setNoise(button, true, at);
  chip.setNoise(button, false, at + ms);
}

export const BURST = { spikes: 75, spikeMs: 0.025, everyMs: 0.2, ms: 15 };

/** Spikes at 5 kHz for 15 ms, as from a motor's brushes or a relay. */
export function burst(chip, button, at, spikeMs = BURST.spikeMs) {
  for (let n = 0; n < BURST.spikes; n++) spike(chip, button, at + n * BURST.everyMs, spikeMs);
}

/** One to all of `buttons` pick up the same burst, or the same spike of 2 to 200 µs. */
export function disturb(chip, random, { at, isBurst, buttons = [0, 1, 2, 3, 4, 5, 6] }) {
  const ms = 0.002 + 0.198 * random();
  for (const button of shuffled(random, buttons).slice(below(random, buttons.length))) {
    if (isBurst) burst(chip, button, at);
    else spike(chip, button, at, ms);
  }
}
