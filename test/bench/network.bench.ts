import { readFileSync } from "node:fs";
import { parseJournal } from "../../host/store/journal.ts";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../host/rules/lists.ts";
import { seededRandom } from "../../host/rules/random.ts";
import { CLASSIC } from "../../host/rules/tribulation/grid.ts";
import { TIMES } from "../../host/rules/tribulation/settings.ts";
import { journalPath } from "../../host/store/game-store.ts";
import { launchHost } from "../support/host.ts";
import { startProxy } from "../support/proxy.ts";
import { joinDevice, openRoom, raceOn } from "../support/room.ts";
import { startSeats } from "../support/start.ts";

const DELAY_MS = { least: 5, most: 150 };
/** In the unequal case, one device's way up is never quicker than its way down plus this. */
const UNEQUAL_MS = 40;
const MOST_DRIFT = 100e-6;
const TABLES = { equal: 24, unequal: 6 };
const GAPS_MS = [20, 5];
/** Races sooner than this after connecting are reported apart: the clocks are still being learnt. */
const SETTLING_MS = 15_000;
const NO_VERDICT_MS = 5000;

/** A device behind its own bad link, with a clock that is offset, drifts and ticks in whole ms. */
async function tablet(host, code, place, random, slowerUpMs) {
  const delay = (least) => () => least + random() * (DELAY_MS.most - least);
  const proxy = await startProxy(host.port, {
    down: delay(DELAY_MS.least),
    up: delay(DELAY_MS.least + slowerUpMs),
  });
  const [offset, rate] = [random() * 1e7, 1 + (2 * random() - 1) * MOST_DRIFT];
  const read = (trueTime) => Math.floor(offset + trueTime * rate);
  const now = () => read(performance.now());
  const device = await joinDevice({ port: proxy.port, code, choice: { place }, now });
  return {
    device,
    /** As with a real touch, the page hears of it a moment later, and is told when it was. */
    async touchAt(trueTime) {
      while (performance.now() < trueTime) await sleep(trueTime - performance.now());
      await device.request("play.press", { ...raceOn(device), at: read(trueTime) });
    },
    close() {
      device.close();
      proxy.close();
    },
  };
}

/** Resolves with the seat that was given the floor: none for a tie or a missing verdict. */
async function race(teacher, game, pair, first, gapMs) {
  const sees = ({ device }, check, ms?) => device.until((parts) => check(parts.tribulation), ms);
  const before = pair[0].device.parts.tribulation.window;
  await teacher.request("tribulation.turn", { game });
  await Promise.all(pair.map((one) => sees(one, (view) => view.window > before && view.disk)));
  const at = performance.now() + TIMES.falseStart + 50;
  await Promise.all([pair[first].touchAt(at), pair[1 - first].touchAt(at + gapMs)]);
  const decided = ({ phase }) => phase.name !== "race" && phase;
  const phase = await sees(pair[0], decided, NO_VERDICT_MS).catch(() => ({}));
  if (phase.name !== "ready") await teacher.request("tribulation.pass", { game });
  return phase.name === "claim" ? phase.seat : null;
}

/** For each disk, the seat whose press the host wrote down first. */
function firstArrivals(dataDir, game) {
  const seats = [];
  const { entries } = parseJournal(readFileSync(join(dataDir, journalPath(game))));
  for (const fact of entries.flatMap(({ facts }) => facts)) {
    if (fact.type === "turned") seats.push(null);
    if (fact.type === "pressed") seats[seats.length - 1] ??= fact.press.seat;
  }
  return seats;
}

/** Games for two that all run at once, with none on the projector. */
async function startTables(teacher, count) {
  const settings = { tieWindowMs: 0, countdownSeconds: 0, claimSeconds: null };
  const games = [];
  while (games.length < count) games.push(await startSeats(teacher, { settings, seats: [{}, {}] }));
  await teacher.request("game.feature", { game: null });
  for (const { id: game, paused } of teacher.parts.games.running)
    if (paused) await teacher.request("game.resume", { game });
  return games;
}

async function playTable({ host, teacher, code, settledRaces }, game, random, unequal) {
  const connectedAt = performance.now();
  const pair = await Promise.all(
    [0, 1].map((seat) =>
      tablet(host, code, { game, seat }, random, unequal && seat === 0 ? UNEQUAL_MS : 0),
    ),
  );
  const races = [];
  while (races.filter(({ settled }) => settled).length < settledRaces) {
    const settlingMs = () => SETTLING_MS - (performance.now() - connectedAt);
    // The game's disks must last.
    if (races.length === CLASSIC.disks.length - settledRaces)
      await sleep(Math.max(0, settlingMs() + 10));
    const settled = settlingMs() < 0;
    const [first, gapMs] = [random() < 0.5 ? 0 : 1, GAPS_MS[races.length % GAPS_MS.length]];
    const winner = await race(teacher, game, pair, first, gapMs);
    races.push({ unequal, settled, gapMs, first, right: winner === first });
  }
  for (const one of pair) one.close();
  const arrivals = firstArrivals(host.dataDir, game);
  return races.map((one, disk) => ({ ...one, arrivalRight: arrivals[disk] === one.first }));
}

/** One host, with every table racing at once on devices that have just joined. */
async function lesson(seed, settledRaces) {
  const dataDir = mkdtempSync(join(tmpdir(), "tribulation-network-"));
  const host = await launchHost({ dataDir, seed });
  try {
    const teacher = await host.connect();
    const { code } = await openRoom(teacher);
    const games = await startTables(teacher, TABLES.equal + TABLES.unequal);
    const tables = range(1, games.length).map((table) =>
      playTable(
        { host, teacher, code, settledRaces },
        games[table - 1],
        seededRandom(seed, table),
        table > TABLES.equal,
      ),
    );
    return (await Promise.all(tables)).flat();
  } finally {
    await host.stop();
    rmSync(dataDir, { recursive: true, force: true });
  }
}

export async function measure({ quick }) {
  const all = [];
  for (const seed of range(1, quick ? 1 : 5)) all.push(...(await lesson(seed, quick ? 10 : 32)));
  const share = (races, gap, outcome) => {
    const at = races.filter(({ gapMs }) => gapMs === gap);
    return Number((at.filter((one) => one[outcome]).length / at.length).toFixed(4));
  };
  const shares = (races) => ({
    races: races.length,
    rightAt20ms: share(races, 20, "right"),
    rightAt5ms: share(races, 5, "right"),
    arrivalRightAt20ms: share(races, 20, "arrivalRight"),
    arrivalRightAt5ms: share(races, 5, "arrivalRight"),
  });
  const figures = {
    ...shares(all.filter(({ settled, unequal }) => settled && !unequal)),
    justJoined: shares(all.filter(({ settled, unequal }) => !settled && !unequal)),
    unequal: {
      slowerUpMs: UNEQUAL_MS,
      ...shares(all.filter(({ settled, unequal }) => settled && unequal)),
    },
  };
  const misses = [
    figures.rightAt20ms < 0.99 && "the right player won under 99% of races with a 20 ms gap",
    figures.rightAt5ms < 0.9 && "the right player won under 90% of races with a 5 ms gap",
  ];
  return { figures, misses: misses.filter(Boolean) };
}
