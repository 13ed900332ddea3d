import { judgeRace } from "../../host/rules/arbiter.ts";
import { below, pick, seededRandom, shuffled } from "../../host/rules/random.ts";
import { BURST } from "./contacts.ts";

const SEATS = [0, 1, 2, 3, 4, 5];

/** Two seats, the quicker first. */
export const drawSeats = (random) => shuffled(random, SEATS).slice(0, 2);

/** Something that keeps the serial line and the I2C bus busy: a roll, or everything blinking. */
function busyLights({ random, clock }) {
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
 * If it is `noisy`, other seats' cables pick up a burst meanwhile.
 */
export async function race(bench, { kit, presses }, { seats, gapMs, tieWindowMs = 0, noisy }) {
  presses.length = 0;
  kit.lights.show(busyLights(bench));
  // A redraw takes about this long to reach the chip and cross the I2C bus.
  const startMs = 6 * bench.random();
  seats.forEach((seat, place) => bench.press(seat, startMs + place * gapMs));
  if (noisy) {
    const buttons = SEATS.filter((seat) => !seats.includes(seat));
    bench.disturb({ isBurst: true, buttons }, startMs * bench.random());
  }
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

/**
 * Counts the presses and reveals that noise alone gives, and the spikes that it was made of. One
 * that reaches several pins at once counts once. Each comes after any button has been freed again.
 */
export async function countPhantoms(bench, { presses, reveals }, { loneSpikes, bursts }) {
  const told = () => presses.length + reveals.filter(Boolean).length;
  const before = told();
  // Not the workbench's, so that every firmware gets the same noise.
  const random = seededRandom(7749);
  for (let n = 0; n < loneSpikes + bursts; n++) {
    const isBurst = n < bursts;
    bench.disturb({ isBurst, random }, random());
    await bench.run(isBurst ? BURST.ms + 45 : 30);
  }
  await bench.run(100);
  const phantoms = told() - before;
  // A board that had stopped listening would have none either.
  for (const button of [...SEATS, 6]) await bench.tap(button);
  const deafButtons = 7 - (told() - before - phantoms);
  return { spikes: loneSpikes + bursts * BURST.spikes, phantoms, deafButtons };
}
