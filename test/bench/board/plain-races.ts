import { EventEmitter } from "node:events";
import firmata from "firmata-io";
import five from "johnny-five";
import { UNO } from "../../../host/protocol/board.ts";
import { stockFlash } from "../../support/stock-firmata.ts";
import { Workbench } from "../../support/workbench.ts";

/** Stock Firmata blinks its version for this long before it listens. */
const BOOT_MS = 3500;

/** five.Button debounces with the global clock and timers, which have to run on the workbench's time. */
function onBenchTime(clock, work) {
  const { setTimeout, clearTimeout } = globalThis;
  const { now } = Date;
  Date.now = () => Math.floor(clock.now());
  globalThis.setTimeout = (action, ms) => clock.after(ms, () => onBenchTime(clock, action));
  globalThis.clearTimeout = (cancel) => typeof cancel === "function" && cancel();
  try {
    work();
  } finally {
    Object.assign(globalThis, { setTimeout, clearTimeout });
    Date.now = now;
  }
}

/**
 * The baseline: stock StandardFirmata and a five.Button for each seat, where the first "down" wins.
 * Returns a function that runs one race and gives its winner, in a list.
 */
export async function plainRaces(options) {
  const bench = new Workbench({ flash: stockFlash(), ageMs: BOOT_MS, ...options });
  const transport = Object.assign(new EventEmitter(), {
    write(bytes, done) {
      bench.wire.write(bytes);
      done();
    },
  });
  bench.wire.onBytes = (bytes) => onBenchTime(bench.clock, () => transport.emit("data", bytes));
  const io = new firmata.Firmata(transport);
  io.reportVersion(() => {});
  io.queryFirmware(() => {});
  await bench.until(() => io.isReady);
  const board = new five.Board({ io, repl: false, sigint: false, debug: false });

  const downs = [];
  const held = new Set();
  UNO.buttonPins.slice(0, 6).forEach((pin, seat) => {
    const button = new five.Button({ board, pin, isPullup: true });
    button.on("down", () => downs.push(seat) && held.add(seat));
    button.on("up", () => held.delete(seat));
  });
  await bench.run(100);

  return async ({ seats, gapMs }) => {
    downs.length = 0;
    const startMs = bench.random();
    seats.forEach((seat, place) => bench.press(seat, startMs + place * gapMs));
    await bench.until(() => held.size === seats.length);
    // How a release bounces has no bearing on a verdict, and this chip is slow to simulate.
    for (const seat of seats) bench.chip.setContact(seat, false);
    await bench.until(() => held.size === 0);
    return downs.slice(0, 1);
  };
}
