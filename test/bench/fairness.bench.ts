import { TICKS_PER_MS, TICKS_PER_WRAP } from "../../host/board/link/stamped-buttons.ts";
import { range } from "../../host/rules/lists.ts";
import { seededRandom } from "../../host/rules/random.ts";
import { DEFAULT_SETTINGS } from "../../host/rules/tribulation/settings.ts";
import { countPhantoms, drawSeats, race } from "../support/races.ts";
import { stockFlash } from "../support/stock-firmata.ts";
import { openRace, raceWireAndKey, verdictOf } from "../support/wired-show.ts";
import { Workbench } from "../support/workbench.ts";
import { plainRaces } from "./board/plain-races.ts";
import { raceAcrossBoards } from "./board/two-boards.ts";
import { withWiredHost } from "./board/wired-host.ts";

const GAPS_MS = [0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 5];
const ACROSS_GAPS_MS = [1, 2, 3, 4, 5];
const DRIFTS = [-0.005, 0.005];
const VERDICT_MS = 3000;
const random = seededRandom(7749);

const plan = (count, gaps) =>
  range(0, count - 1).map((n) => ({ seats: drawSeats(random), gapMs: gaps[n % gaps.length] }));
const isWrong = ({ seats, first }) => first.length !== 1 || first[0] !== seats[0];
const isTie = ({ first }) => first.length === 2;
const count = (results, test) => results.filter(test).length;

async function runAll(races, run) {
  const results = [];
  for (const each of races) results.push({ ...each, first: await run(each) });
  return results;
}

/** Our buzzers in simulated time: half the races on a slow chip, and half on a fast one. */
async function onWorkbench(races, flash) {
  const results = [];
  const half = races.length / 2;
  for (const [turn, drift] of DRIFTS.entries()) {
    const bench = new Workbench({ drift, flash, seed: turn });
    const opened = await bench.openKit();
    const share = races.slice(turn * half, (turn + 1) * half);
    results.push(...(await runAll(share, (each) => race(bench, opened, each))));
  }
  return results;
}

async function underNoise(noise, options) {
  const bench = new Workbench(options);
  return countPhantoms(bench, await bench.openKit(), noise);
}

/** The built host in real time, on a chip whose timer wraps half-way through the races with keys. */
function throughHost(races, drift) {
  const ageMs = TICKS_PER_WRAP / TICKS_PER_MS / (1 + drift) - 1000 - 150 * races;
  return withWiredHost({ chip: { drift, ageMs } }, async ({ teacher, arduino }) => {
    const withKey = await runAll(plan(races, [5, -5]), async ({ seats, gapMs }) => {
      const [wired, key] = gapMs > 0 ? seats : seats.toReversed();
      await openRace(teacher);
      const options = { wired, key, keyLaterMs: gapMs, timeoutMs: VERDICT_MS };
      return (await raceWireAndKey(teacher, arduino, options)).first;
    });
    const wired = await runAll(plan(races, GAPS_MS), async ({ seats, gapMs }) => {
      await openRace(teacher);
      await arduino.race(
        seats.map((seat, place) => [seat, place * gapMs]),
        15,
      );
      return (await verdictOf(teacher, VERDICT_MS)).first;
    });
    return { withKey, wired };
  });
}

export async function measure({ quick }) {
  const races = plan(quick ? 300 : 10_000, GAPS_MS);
  const ours = await onWorkbench(races);
  const baseline = await runAll(races, await plainRaces());
  const stock = await onWorkbench(races.slice(0, quick ? 40 : 1000), stockFlash());

  const { tieWindowMs } = DEFAULT_SETTINGS;
  const edges = plan(quick ? 200 : 2000, [tieWindowMs - 1, tieWindowMs + 1]);
  const atEdge = await onWorkbench(edges.map((each) => ({ ...each, tieWindowMs })));

  const noisyRaces = plan(quick ? 100 : 500, GAPS_MS).map((each) => ({ ...each, noisy: true }));
  const besideNoise = await onWorkbench(noisyRaces);
  const noise = quick ? { loneSpikes: 750, bursts: 30 } : { loneSpikes: 25_000, bursts: 1000 };
  const phantoms = await underNoise(noise);
  const stockNoise = quick ? { loneSpikes: 25, bursts: 5 } : { loneSpikes: 250, bursts: 50 };
  const stockPhantoms = await underNoise(stockNoise, { flash: stockFlash() });

  const acrossGaps = plan(quick ? 25 : 1000, ACROSS_GAPS_MS).map(({ gapMs }) => gapMs);
  const across = [];
  for (const drifts of [DRIFTS, DRIFTS.toReversed()]) {
    across.push(...(await raceAcrossBoards(acrossGaps, drifts, random)));
  }

  const hosted = [];
  for (const drift of DRIFTS) hosted.push(await throughHost(quick ? 4 : 100, drift));
  const wired = hosted.flatMap((each) => each.wired);
  const withKey = hosted.flatMap((each) => each.withKey);

  const atGap = (results, gap) => results.filter(({ gapMs }) => gapMs === gap);
  // Here a tie is undecided, not wrong. A race with no verdict at all is still wrong.
  const wrongAcross = (results) => count(results, (each) => isWrong(each) && !isTie(each));
  const decided = (results) => count(results, (each) => !isWrong(each)) / results.length;
  const figures = {
    races: ours.length,
    wrong: count(ours, isWrong),
    baselineWrong: count(baseline, isWrong),
    byGap: GAPS_MS.map((gapMs) => ({
      gapMs,
      races: atGap(ours, gapMs).length,
      wrong: count(atGap(ours, gapMs), isWrong),
      baselineWrong: count(atGap(baseline, gapMs), isWrong),
    })),
    spikes: phantoms.spikes,
    phantoms: phantoms.phantoms,
    stockSpikes: stockPhantoms.spikes,
    stockPhantoms: stockPhantoms.phantoms,
    noisyRaces: besideNoise.length,
    noisyWrong: count(besideNoise, isWrong),
    windowRaces: atEdge.length,
    insideWindowNotTied: count(atGap(atEdge, tieWindowMs - 1), (each) => !isTie(each)),
    outsideWindowWrong: count(atGap(atEdge, tieWindowMs + 1), isWrong),
    stockRaces: stock.length,
    stockTies: count(stock, isTie),
    stockWrongWinners: count(stock, (each) => isWrong(each) && !isTie(each)),
    acrossRaces: across.length,
    acrossWrong: wrongAcross(across),
    acrossDecidedAt5ms: decided(atGap(across, 5)),
    acrossByGap: ACROSS_GAPS_MS.map((gapMs) => ({
      gapMs,
      races: atGap(across, gapMs).length,
      wrong: wrongAcross(atGap(across, gapMs)),
      decided: decided(atGap(across, gapMs)),
    })),
    hostRaces: wired.length,
    hostWrong: count(wired, isWrong),
    keyRaces: withKey.length,
    keyWrong: count(withKey, isWrong),
  };
  const misses = [
    figures.wrong > 0 && "a race was judged wrongly",
    figures.phantoms > 0 && "noise was taken for a press",
    phantoms.deafButtons !== 0 && "real presses were not counted after the noise",
    figures.noisyWrong > 0 && "noise on other cables changed a verdict",
    figures.insideWindowNotTied > 0 && "presses 1 ms inside the window did not tie",
    figures.outsideWindowWrong > 0 && "presses 1 ms outside the window were not told apart",
    figures.stockWrongWinners > 0 && "stock Firmata gave a race to the slower seat",
    figures.acrossWrong > 0 && "a race across two boards went to the wrong team",
    figures.acrossDecidedAt5ms < 0.95 &&
      "under 95% of races across two boards were decided at 5 ms",
    figures.hostWrong > 0 && "the running host judged a race wrongly",
    figures.keyWrong > 0 && "a key and a button 5 ms apart were put in the wrong order",
  ];
  return { figures, misses: misses.filter(Boolean) };
}
