import { setTimeout as sleep } from "node:timers/promises";
import { TIMES } from "../../host/rules/tribulation/settings.ts";
import { startSeats } from "./start.ts";

const SIX_SEATS = [{}, {}, {}, {}, {}, {}];

export const boardIsLive = ({ boards }) => boards?.connected[0].state === "live";

/** A six-seat game with no tie window, countdown or answer clock. Returns its id. */
export async function startBareGame(teacher, changes = {}) {
  const settings = { tieWindowMs: 0, countdownSeconds: 0, claimSeconds: null, ...changes };
  const game = await startSeats(teacher, { settings, seats: SIX_SEATS });
  await teacher.until(({ tribulation }) => tribulation?.id === game);
  return game;
}

/** Passes any disk in play and turns the next, in a new game if need be. Resolves when presses count. */
export async function openRace(teacher) {
  const view = () => teacher.parts.tribulation;
  if (view()?.disk) await teacher.request("tribulation.pass", { game: view().id });
  if (!view()?.disksLeft) await startBareGame(teacher);
  await teacher.request("tribulation.turn", { game: view().id });
  await teacher.until(({ tribulation }) => tribulation.phase.name === "race");
  await sleep(TIMES.falseStart + 10);
}

/** The seats that were first, none if no verdict comes, and the photo finish if there is one. */
export async function verdictOf(teacher, timeoutMs) {
  const decided = ({ tribulation }) => tribulation.phase.name !== "race" && tribulation;
  const view = await teacher.until(decided, timeoutMs).catch(() => null);
  if (!view) return { first: [], order: [] };
  const { phase, photoFinish } = view;
  const first = phase.name === "claim" ? [phase.seat] : (phase.result?.seats ?? []);
  return { first, order: photoFinish?.order ?? [] };
}

/**
 * Races a wired button against a key that goes down `keyLaterMs` after it, or before it if that is
 * negative. As in a browser, the key's message leaves after the event and carries its time.
 */
export async function raceWireAndKey(teacher, arduino, race) {
  const { wired, key, keyLaterMs, keyHeldUpMs = 0, timeoutMs } = race;
  const at = arduino.press(wired, 20) + keyLaterMs;
  while (performance.now() < at + keyHeldUpMs) await sleep(1);
  await teacher.request("input.press", { team: key, at });
  const verdict = await verdictOf(teacher, timeoutMs);
  arduino.release(wired, 20);
  return verdict;
}
