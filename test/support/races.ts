import { judgeRace } from "../../host/rules/arbiter.ts";
import { below, pick, shuffled } from "../../host/rules/random.ts";

const SEATS = [0, 1, 2, 3, 4, 5];

/** Two seats, the quicker first. */
export const drawSeats = (random) => shuffled(random, SEATS).slice(0, 2);

/** Something that keeps the serial line and the I2C bus busy: a roll, or everything blinking. */
export function busyLights({ random, clock }) {
  const roll = { show: "countdown", endsAt: clock.now() + 100 + 380 * random() };
  const disk = { show: "number", value: 1 + below(random, 50), blink: true };
  return {
    digits: pick(random, [roll, disk]),
    lamps: SEATS.map(() => pick(random, ["on", "off", "blink"])),
  };
}

/**
 * Races two bouncing contacts on a workbench while its LEDs are being redrawn, and closes the race
 * as the show does: after the tie window, once the board has been heard. Returns the first seats.
 */
export async function race(bench, { kit, presses }, { seats, gapMs, tieWindowMs = 0 }) {
  presses.length = 0;
  kit.show(busyLights(bench));
  // A redraw takes about this long to reach the chip and cross the I2C bus.
  const startMs = 6 * bench.random();
  seats.forEach((seat, place) => bench.press(seat, startMs + place * gapMs));
  const lastEdgeAt = bench.clock.now() + startMs + gapMs + 5;
  const overdue = () => bench.clock.now() > lastEdgeAt + 100;

  await bench.until(() => presses.length > 0 || overdue());
  const [{ at = 0, resolutionMs = 0 } = {}] = presses;
  await bench.run(at + Math.max(tieWindowMs, resolutionMs) + 1 - bench.clock.now());
  await bench.finish(kit.heard());
  const heard = presses.map(({ button, ...time }) => ({ seat: button, source: "board", ...time }));
  const { first } = judgeRace(heard, tieWindowMs);

  await bench.run(lastEdgeAt - bench.clock.now());
  for (const seat of seats) bench.release(seat);
  await bench.until(() => kit.view.buttons.every(({ down }) => !down));
  return first;
}
