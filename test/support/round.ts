import { phaseIs, quickGame, raceIsLive } from "./show.ts";

export const boardIs =
  (state) =>
  ({ boards }) =>
    boards?.connected[0].state === state && boards.connected[0];

/** Turns a disk and wins it with `tap(button)`, where 6 is the reveal. Returns the scores. */
export async function playRound(teacher, tap, button) {
  const game = await quickGame(teacher);
  await tap(6);
  await raceIsLive(teacher);
  await tap(button);
  await teacher.until(phaseIs("claim"));
  const { lines } = await teacher.request("tribulation.answers", { game });
  await teacher.request("tribulation.claim", { game, cells: lines[0].cells });
  return (await teacher.until(phaseIs("ready"))).seats.map(({ score }) => score);
}
