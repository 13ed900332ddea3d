// A class and its devices, on an engine in memory.
import { resultOf, speakerOf } from "../../host/rules/reports/attempts.ts";
import { MIXED } from "./brute-force.ts";
import { addClass } from "./lesson.ts";
import { memoryEngine } from "./memory-engine.ts";
import { MemoryClock } from "./memory-ports.ts";
import { rightClaim } from "./room.ts";

export const QUICK = { grid: MIXED, settings: { countdownSeconds: 0, huntSeconds: 300 } };
export const DAY_MS = 24 * 60 * 60 * 1000;
const NAMES = ["Ada", "Ben", "Cy", "Dev", "Eve", "Fay"];

/** No test runs into midnight. */
export const morning = () => new MemoryClock(new Date(2031, 2, 3, 9).getTime());

/** Six pupils in two teams. `id` has each one's id by name. */
export async function classroom(names = NAMES) {
  const engine = await memoryEngine({ clock: morning() });
  const { classId, pupils } = await addClass(engine, "5b", names);
  const id = Object.fromEntries(pupils.map((pupil) => [pupil.name, pupil.id]));
  return { ...engine, classId, id };
}

/** The pupil who is credited with each of a game's answers. */
export async function creditsIn({ registry }, game) {
  const result = resultOf(await registry.record(game));
  return result.attempts.map((attempt) => speakerOf(result, attempt) || null);
}

export const ownSeat = ({ parts: { tribulation: view } }) =>
  view?.seats.find(({ seat }) => seat === view.you);

/** A right answer in "Everyone plays", on the next disk if none is up. */
export async function findLine({ teacher, clock }, device) {
  const { id: game, phase } = device.parts.tribulation;
  if (phase.name === "ready") await teacher.ask("tribulation.turn", { game });
  await clock.pass(300);
  await device.ask("play.claim", rightClaim(device));
  await clock.pass(300);
}

/** The number that the teacher's list has for a device. */
export async function numberOf({ teacher, clock }, device) {
  await clock.pass(200);
  return teacher.parts.room.players.find(({ name }) => name === device.parts.player.name).player;
}
