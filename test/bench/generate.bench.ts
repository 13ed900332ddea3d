import { systemClock } from "../../host/node/clock.ts";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../host/rules/lists.ts";
import { below, pick, seededRandom, shuffled } from "../../host/rules/random.ts";
import { anyLine, deal, fitting, generateGrid } from "../../host/rules/tribulation/generator.ts";
import { guaranteesOf, runToEnd } from "../../host/rules/tribulation/generator.ts";
import { CLASSIC, CORNERS, editionOf, inCorner } from "../../host/rules/tribulation/grid.ts";
import { NO_HANDICAP, withMaths } from "../../host/rules/tribulation/grid.ts";
import { DEFAULT_SETTINGS } from "../../host/rules/tribulation/settings.ts";
import { BASIC } from "../../host/rules/tribulation/sums.ts";
import { LineCounts } from "../../host/rules/tribulation/line-counts.ts";
import { EDITION_NAMES, TABLES } from "../../host/rules/variant.ts";
import { searchGrid } from "../../host/show/grid-search.ts";
import { brokenGuarantees, bruteForce, VARIANTS } from "../support/brute-force.ts";
import { brokenPromises } from "../support/brute-force-editions.ts";
import { median } from "./statistics.ts";

const rounded = (value) => Math.round(value * 10) / 10;
const percent = (flags) => rounded((100 * flags.filter(Boolean).length) / flags.length);

/** Six seats, each with so many different handicaps. Only a single one may be the wrong side. */
function drawSeats(random, each) {
  return range(1, 6).map(() => {
    const kinds = [
      { lines: 2 + below(random, 2) },
      { corner: pick(random, CORNERS) },
      { bannedDigit: 1 + below(random, 9) },
      ...(each === 1 ? [{ wrongSide: true }] : []),
    ];
    return Object.assign({ ...NO_HANDICAP }, ...shuffled(random, kinds).slice(0, each));
  });
}

/** The baseline: shuffles the tiles until a grid will do, and checks each with our quick tally. */
function drawFor(ms, variant, needs, random) {
  const stopAt = performance.now() + ms;
  let draws = 0;
  do {
    draws++;
    if (new LineCounts(shuffled(random, CLASSIC.tiles), variant, needs).cost(0) === 0)
      return { draws, found: true };
  } while (performance.now() < stopAt);
  return { draws, found: false };
}

function plainGrids(quick) {
  const start = performance.now();
  const grids = range(1, 1000).map((seed) => generateGrid(seed));
  const thousandGridsMs = rounded(performance.now() - start);
  const checked = quick ? grids.slice(0, 100) : grids;

  const random = seededRandom(1);
  const stopAt = performance.now() + thousandGridsMs;
  let [baselineDraws, baselineGridsInThatTime] = [0, 0];
  while (performance.now() < stopAt) {
    const { draws, found } = drawFor(
      stopAt - performance.now(),
      BASIC,
      guaranteesOf(CLASSIC),
      random,
    );
    baselineDraws += draws;
    baselineGridsInThatTime += Number(found);
  }
  const broken = checked.filter((grid) => brokenGuarantees(grid).length > 0).length;
  return {
    thousandGridsMs,
    checked: checked.length,
    broken,
    baselineDraws,
    baselineGridsInThatTime,
  };
}

const KINDS = [
  ...EDITION_NAMES.map((edition) => [edition, { edition }]),
  ...TABLES.map((table) => [`table ${table}`, { focusTables: [table] }]),
  ["tables 7, 8", { focusTables: [7, 8] }],
  ["six tables", { focusTables: [6, 7, 8, 9, 11, 12] }],
  ["twelve in order", { edition: "twelve", inOrder: true }],
  ["table 12 in order", { focusTables: [12], inOrder: true }],
];

/** A game's grid and its disks, timed. The baseline takes the first shuffle of the same tiles. */
function oneKind(maths, count) {
  const settings = withMaths(DEFAULT_SETTINGS, maths);
  const { disks, tiles } = editionOf(maths);
  const isBroken = (seed, grid) =>
    brokenPromises(grid, deal(seed, grid, settings, []).disks, maths).length > 0;
  const runs = range(1, count).map((seed) => {
    const start = performance.now();
    const grid = runToEnd(fitting({ seed, variant: settings, handicaps: [], disks }));
    deal(seed, grid, settings, []);
    const ms = performance.now() - start;
    return {
      ms,
      broken: isBroken(seed, grid),
      shuffleBroken: isBroken(seed, shuffled(seededRandom(seed), tiles)),
    };
  });
  return {
    grids: count,
    medianMs: rounded(median(runs.map(({ ms }) => ms))),
    slowestMs: rounded(Math.max(...runs.map(({ ms }) => ms))),
    broken: runs.filter(({ broken }) => broken).length,
    baselineBroken: runs.filter(({ shuffleBroken }) => shuffleBroken).length,
  };
}

async function fitOne(variant, each, seed) {
  const random = seededRandom(seed, each);
  const handicaps = drawSeats(random, each);
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await sleep(3);
  const start = performance.now();
  const grid = await searchGrid(systemClock, {
    seed,
    variant,
    handicaps,
    disks: CLASSIC.disks,
  });
  const ms = performance.now() - start;
  await sleep(3);
  delay.disable();

  const fitted = handicaps.every((handicap) =>
    bruteForce(grid, variant, handicap).every(({ length }) => length >= handicap.lines),
  );
  const needs = handicaps.map(({ lines, corner, bannedDigit }) => ({
    ...anyLine(CLASSIC),
    admits: (line) => !corner || inCorner(CLASSIC, line, corner),
    bannedDigit,
    count: lines,
  }));
  return { ms, fitted, waitMs: delay.max / 1e6, drawn: drawFor(ms, variant, needs, random).found };
}

export async function measure({ quick }) {
  const plain = plainGrids(quick);
  const kinds = Object.fromEntries(
    KINDS.map(([name, maths]) => [name, oneKind(maths, quick ? 15 : 200)]),
  );
  const slowestKindMedianMs = Math.max(...Object.values(kinds).map(({ medianMs }) => medianMs));
  const mixes = {};
  for (const variant of VARIANTS) {
    const name = ["four", "brackets"].filter((flag) => variant[flag]).join(" + ") || "basic";
    for (const each of [1, 2, 3]) {
      const games = (quick ? [20, 2, 1] : [200, 20, 5])[each - 1];
      const runs = [];
      for (const seed of range(1, games)) runs.push(await fitOne(variant, each, seed));
      mixes[`${name}, ${each} a seat`] = {
        games,
        fittedPercent: percent(runs.map(({ fitted }) => fitted)),
        baselineFittedPercent: percent(runs.map(({ drawn }) => drawn)),
        medianMs: rounded(median(runs.map(({ ms }) => ms))),
        slowestMs: rounded(Math.max(...runs.map(({ ms }) => ms))),
        longestWaitMs: rounded(Math.max(...runs.map(({ waitMs }) => waitMs))),
      };
    }
  }
  const basic = mixes["basic, 1 a seat"];
  const worst = (figure) => Math.max(...Object.values(mixes).map((mix) => mix[figure]));
  const [slowestMs, longestWaitMs] = [worst("slowestMs"), worst("longestWaitMs")];
  const misses = [
    plain.thousandGridsMs >= 5000 && "1,000 grids took 5 s or more",
    slowestKindMedianMs >= 100 && "the median grid of some kind took 100 ms or more",
    Object.values(kinds).some(({ broken }) => broken > 0) && "an edition broke a guarantee",
    plain.broken > 0 && "a grid broke a guarantee",
    basic.fittedPercent < 100 && "a basic game with single handicaps was not fully fitted",
    basic.medianMs >= 100 && "fitting single handicaps took 100 ms or more at the median",
    slowestMs > 2000 && "a search took over 2 s",
    longestWaitMs > 50 && "a search kept the show waiting for over 50 ms",
  ].filter(Boolean);
  return {
    figures: {
      ...plain,
      medianMs: basic.medianMs,
      slowestMs,
      longestWaitMs,
      slowestKindMedianMs,
      kinds,
      mixes,
    },
    misses,
  };
}
