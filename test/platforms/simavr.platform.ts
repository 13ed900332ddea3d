import { expect, test } from "vitest";
import { boardIs } from "../support/round.ts";
import { rightClaim } from "../support/room.ts";
import { phaseIs, quickGame, raceIsLive, runningHost } from "../support/show.ts";
import { closure, startSimavr } from "./simavr.ts";

const REVEAL = 6;

test("the shipped image ignores a spike and splits a close race on simavr", async () => {
  const { path, make, lamps } = await startSimavr("uno", "firmware/tribulation.hex");
  const host = await runningHost({ board: path });
  const teacher = await host.connect();
  expect((await teacher.until(boardIs("live"))).firmware.kind).toBe("tribulation");

  const game = await quickGame(teacher, { settings: { tieWindowMs: 0 } });
  make(closure(REVEAL, 50_000, 60_000));
  await raceIsLive(teacher);
  make(closure(0, 0, 100), closure(2, 5000, 60_000), closure(1, 5050, 60_000));
  const { phase, photoFinish } = await teacher.until(phaseIs("claim"));
  expect(phase.seat).toBe(2);
  expect(photoFinish.order.map(({ seat }) => seat)).toEqual([2, 1]);
  expect(photoFinish.order[1].gapMs).toBeCloseTo(0.05, 2);
  await expect.poll(lamps).toBe(1 << 2);

  await teacher.request("tribulation.claim", { game, cells: rightClaim(teacher).cells });
  const { seats } = await teacher.until(phaseIs("ready"));
  expect(seats.map(({ score }) => score)).toEqual([0, 0, 1]);
});
