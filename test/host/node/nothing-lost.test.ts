import { join } from "node:path";
import { readFileSync } from "node:fs";
import { parseJournal } from "../../../host/store/journal.ts";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { below, seededRandom } from "../../../host/rules/random.ts";
import { solve } from "../../../host/rules/tribulation/sums.ts";
import { tribulationView } from "../../../host/show/tribulation/views.ts";
import { gameFrom } from "../../../host/show/games.ts";
import { journalPath } from "../../../host/store/game-store.ts";
import { launchHost } from "../../support/host.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { IS_SHORT } from "../../support/short-run.ts";
import { quickGame } from "../../support/show.ts";

/** One step of a solo game, which needs no waiting: mostly wins, with misses, passes and undos. */
function step(teacher, random) {
  const { id: game, paused, phase, grid, disk, settings } = teacher.parts.tribulation;
  const dice = below(random, 10);
  if (paused) return teacher.request("game.resume", { game });
  if (phase.name === "over") return quickGame(teacher, { seats: [{}] });
  if (phase.name === "ready")
    return teacher.request(dice < 3 && phase.result ? "game.undo" : "tribulation.turn", { game });
  if (phase.name === "countdown") return sleep(1);
  if (dice === 0) return teacher.request("tribulation.pass", { game });
  const cells = dice < 3 ? [0, 2] : solve(grid, settings, disk)[0].line;
  return teacher.request("tribulation.claim", { game, cells });
}

/** What a page makes of a game, less the times, which a restart moves. */
const gist = ({ window, disk, disksLeft, paused, phase, seats, misses }) =>
  JSON.stringify([window, disk, disksLeft, paused, phase.name, seats[0].score, misses]);

/** The gist after each of the stored game's last entries. A page is never far behind the disk. */
function storedGists(dataDir, id) {
  const { heading, entries } = parseJournal(readFileSync(join(dataDir, journalPath(id))));
  const clock = { now: () => 0, after: () => () => {} };
  return [0, 1, 2, 3, 4].map((back) => {
    const lines = { heading, entries: entries.slice(0, Math.max(0, entries.length - back)) };
    return gist(tribulationView(gameFrom(lines, { id, clock }), null, null));
  });
}

async function killRepeatedly(seed, times) {
  const dataDir = scratchFolder();
  const random = seededRandom(seed);
  const moments = seededRandom(seed, 1);
  const seen = new Set();
  let stored = null;
  for (let kill = 0; kill < times; kill++) {
    const host = await launchHost({ dataDir });
    const teacher = await host.connect();
    let last;
    try {
      if (kill === 0) await quickGame(teacher, { seats: [{}] });
      const { tribulation: back } = await teacher.until((parts) => parts.tribulation && parts);
      if (stored?.id === back.id) {
        const [, , disksLeft, , , score] = JSON.parse(stored.gist);
        expect([back.disksLeft, back.seats[0].score]).toEqual([disksLeft, score]);
        expect(back.paused || back.stage === null).toBe(true);
      }
      for (let steps = 2 + below(moments, 8); steps > 0; steps--) await step(teacher, random);
      setTimeout(() => host.child.kill("SIGKILL"), moments() * 10);
      const play = async () => {
        while (teacher.state === "open") await step(teacher, random);
      };
      await play().catch((error) => expect(error).toMatchObject({ reason: "offline" }));
      last = teacher.parts.tribulation;
    } finally {
      await host.stop("SIGKILL");
    }
    const gists = storedGists(dataDir, last.id);
    expect(gists).toContain(gist(last));
    stored = { id: last.id, gist: gists[0] };
    seen.add(gist(last));
  }
  return seen.size;
}

const KILLS = IS_SHORT ? 20 : 200;

test(`killing the host at ${KILLS} random moments loses no step that a page was shown`, async () => {
  const moments = await Promise.all([1, 2].map((seed) => killRepeatedly(seed, KILLS / 2)));
  expect(moments[0] + moments[1]).toBeGreaterThan(KILLS / 2);
}, 600_000);
