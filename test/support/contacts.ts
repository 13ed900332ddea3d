import { below } from "../../host/rules/random.ts";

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
