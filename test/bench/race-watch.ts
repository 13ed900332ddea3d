import { setTimeout as sleep } from "node:timers/promises";
import { solve } from "../../host/rules/tribulation/sums.ts";
import { connectPage } from "../support/host.ts";
import { startSeats } from "../support/start.ts";

const PLAN = {
  seats: [{ name: "Owls" }, { name: "Foxes" }],
  settings: { countdownSeconds: 0, tieWindowMs: 0 },
};
const PAST_FALSE_START_MS = 270;

/**
 * Plays race after race while `work` runs, and gives the longest that the game waited: for a disk to
 * turn, a verdict or a score, or for the answer to a request that is sent every 5 ms between them.
 */
export async function whileRacing(host, work) {
  // As a console in Chromium does, each says when it has sent its presses.
  const connect = () => connectPage({ ...host, role: "teacher", catchUp: async () => {} });
  const [teacher, prober] = [await connect(), await connect()];
  let [isWorking, stallMs, races] = [true, 0, 0];
  async function waitFor(step) {
    const start = performance.now();
    await step();
    stallMs = Math.max(stallMs, performance.now() - start);
  }
  const inPhase = (name) => teacher.until(({ tribulation }) => tribulation?.phase.name === name);

  async function race(game) {
    await waitFor(() => teacher.request("tribulation.turn", { game }));
    await inPhase("race");
    await sleep(PAST_FALSE_START_MS);
    await waitFor(() =>
      Promise.all([teacher.request("input.press", { team: races % 2 }), inPhase("claim")]),
    );
    const { grid, settings, disk } = teacher.parts.tribulation;
    const cells = solve(grid, settings, disk)[0].line;
    await waitFor(() => teacher.request("tribulation.claim", { game, cells }));
    races += 1;
  }
  const start = () => startSeats(teacher, PLAN);
  async function keepRacing(game) {
    while (isWorking) {
      await race(game);
      if (races % 40 === 0) game = await start();
    }
    await teacher.request("game.end", { game });
  }
  async function keepProbing() {
    while (isWorking) {
      await waitFor(() => prober.request("input.reveal", { down: false }));
      await sleep(5);
    }
  }

  const first = await start();
  const playing = Promise.all([keepRacing(first), keepProbing()]);
  const began = performance.now();
  let progressAfterMs = null;
  prober.listen(() => {
    if (prober.parts.progress) progressAfterMs ??= Math.round(performance.now() - began);
  });
  const value = await work().finally(() => (isWorking = false));
  const ms = Math.round(performance.now() - began);
  await playing;
  for (const page of [teacher, prober]) page.close();
  return { value, figures: { ms, progressAfterMs, races, stallMs: Math.round(stallMs) } };
}
