import { below } from "../../../host/rules/random.ts";
import { TIMES } from "../../../host/rules/tribulation/settings.ts";
import { MemoryArduino } from "../../support/memory-arduino.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { startSeats } from "../../support/start.ts";

const BUTTONS = 6;
const VERDICT_MS = 50;

/**
 * Races a team of one board against a team of the other, through the whole engine in simulated
 * time, with no tie window. Gives each race's `seats`, the quicker first, and who came `first`.
 */
export async function raceAcrossBoards(gaps, drifts, random) {
  const { clock, serial, teacher, stop } = await memoryEngine({ board: ["first", "second"] });
  const boards = ["first", "second"].map((path, n) =>
    new MemoryArduino(clock, { seed: n + 1, drift: drifts[n] }).plugIn(serial, path),
  );
  while (!teacher.parts.boards.connected.every(({ number }) => number !== null))
    await clock.pass(100);
  const view = () => teacher.parts.tribulation;
  const settings = { tieWindowMs: 0, countdownSeconds: 0, claimSeconds: null };
  const seats = Array.from({ length: 2 * BUTTONS }, () => ({}));

  const results = [];
  for (const gapMs of gaps) {
    if (view()?.disk) await teacher.ask("tribulation.pass", { game: view().id });
    if (!view()?.disksLeft) await startSeats(teacher, { settings, seats });
    await teacher.ask("tribulation.turn", { game: view().id });
    // At any moment between two readings of the clocks.
    await clock.pass(TIMES.falseStart + 5 + 250 * random());
    const quicker = below(random, 2);
    const racers = [quicker, 1 - quicker].map((board, place) => {
      const button = below(random, BUTTONS);
      boards[board].tap(button, place * gapMs, 15);
      return board * BUTTONS + button;
    });
    await clock.pass(VERDICT_MS);
    const { phase } = view();
    const first = phase.name === "claim" ? [phase.seat] : (phase.result?.seats ?? []);
    results.push({ seats: racers, gapMs, first });
  }
  await stop();
  return results;
}
