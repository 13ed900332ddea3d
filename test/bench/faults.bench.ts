import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { UNO } from "../../host/protocol/board.ts";
import { packagePath } from "../../host/node/paths.ts";
import { range } from "../../host/rules/lists.ts";
import { seededRandom, shuffled } from "../../host/rules/random.ts";
import { launchHost } from "../support/host.ts";
import { boardIsLive } from "../support/wired-show.ts";
import { Lesson, until } from "./board/lesson.ts";
import { MISHAPS } from "./board/mishaps.ts";
import { withWiredHost } from "./board/wired-host.ts";
import { quantile } from "./statistics.ts";

/** serialport never frees the poller of a port that has been opened, a few objects each time. */
const MOST_OBJECT_GROWTH = 1000;
/** Code goes on being compiled for minutes, so the heap's size shows only a large leak. */
const MOST_HEAP_GROWTH_KB = 2048;

/** What probe.js reports from inside the host. */
function listenToProbe({ child }) {
  const probe = { heard: [], losses: 0, crashes: 0, census: null };
  createInterface(child.stdout).on("line", (line) => {
    if (!line.startsWith("probe ")) return;
    const { pressed, lost, crash, census } = JSON.parse(line.slice("probe ".length));
    if (pressed !== undefined) probe.heard.push(pressed);
    if (lost) probe.losses++;
    if (crash) probe.crashes++;
    if (census) probe.census = census;
  });
  probe.takeCensus = async () => {
    probe.census = null;
    child.kill("SIGUSR2");
    await until(() => probe.census, "a census");
    return probe.census;
  };
  return probe;
}

/** How many of `heard` have no press of that button in `made` to account for them. */
const unaccounted = (heard, made) =>
  range(0, UNO.buttonPins.length - 1).reduce((sum, button) => {
    const times = (list) => list.filter((each) => each === button).length;
    return sum + Math.max(0, times(heard) - times(made));
  }, 0);

async function sufferOne(kind, lesson, probe) {
  const { arduino, random, teacher } = lesson;
  const move = await lesson.nextMove();
  const { disksLeft } = lesson.view;
  const moving = move();
  await sleep(80 * random());

  const { losses } = probe;
  const struckAt = performance.now();
  let noticeMs = 0;
  await MISHAPS[kind].befall(arduino, random, async () => {
    await until(() => !boardIsLive(teacher.parts), "the loss");
    noticeMs = performance.now() - struckAt;
  });
  const backAt = performance.now();
  await moving;
  const recoveryMs = (await lesson.proveLive(probe)) - backAt;

  const { seats } = lesson.view;
  const scores = seats.map(({ score }) => score);
  const lostStep = !isDeepStrictEqual(scores, lesson.scores) || lesson.view.disksLeft > disksLeft;
  const phantoms = unaccounted(probe.heard.splice(0), lesson.made.splice(0));
  return { kind, noticeMs, recoveryMs, lostStep, phantoms, noticed: probe.losses > losses };
}

/** Kills the host, and says whether another finds the game as the console last showed it. */
async function survivesRestart(host, { view }) {
  await host.stop("SIGKILL");
  const again = await launchHost({ dataDir: host.dataDir });
  try {
    const back = await (await again.connect()).until(({ tribulation }) => tribulation);
    const gist = ({ seats, disksLeft }) => [seats.map(({ score }) => score), disksLeft];
    return isDeepStrictEqual(gist(back), gist(view));
  } finally {
    await again.stop();
  }
}

export function measure({ quick }) {
  const random = seededRandom(7749);
  const deck = Object.entries(MISHAPS).flatMap(([kind, { share }]) => Array(share).fill(kind));
  const kinds = range(1, quick ? 1 : 20).flatMap(() => shuffled(random, deck));
  const probeUrl = pathToFileURL(packagePath("test/bench/board/probe.js")).href;
  const through = ["env", `NODE_OPTIONS=--expose-gc --import=${probeUrl}`];

  return withWiredHost({ through }, async ({ host, teacher, arduino }) => {
    const probe = listenToProbe(host);
    const lesson = new Lesson(teacher, arduino, random);

    const results = [];
    let early;
    let late;
    let stall;
    try {
      for (const kind of kinds) {
        results.push(await sufferOne(kind, lesson, probe));
        // By now most paths have run once, and have loaded and compiled what they need.
        if (results.length === kinds.length / 5) early = await lesson.inBreak(probe.takeCensus);
      }
      late = await lesson.inBreak(probe.takeCensus);
    } catch (error) {
      stall = `fault ${results.length + 1}: ${error.message}. ${teacher.parts.boards.connected[0].phrase.code}`;
    }
    const exited = (host.child.exitCode ?? host.child.signalCode) !== null;
    const restarted = await survivesRestart(host, lesson);

    const worst = (some, key) => Math.round(Math.max(...some.map((result) => result[key])));
    const recoveries = results.map(({ recoveryMs }) => recoveryMs);
    const figures = {
      faults: results.length,
      crashes: Math.max(probe.crashes, Number(exited)),
      phantomPresses: results.reduce((sum, { phantoms }) => sum + phantoms, 0),
      lostSteps: results.filter(({ lostStep }) => lostStep).length + Number(!restarted),
      disksWon: lesson.disksWon,
      wrongLights: lesson.wrongLights,
      listenerGrowth: late?.listeners - early?.listeners,
      objectGrowth: late?.objects - early?.objects,
      heapGrowthKb: Math.round((late?.heapBytes - early?.heapBytes) / 1024),
      medianRecoveryMs: Math.round(quantile(recoveries, 0.5)),
      worstRecoveryMs: worst(results, "recoveryMs"),
      worstNoticeMs: worst(results, "noticeMs"),
      byKind: Object.keys(MISHAPS).map((kind) => {
        const some = results.filter((result) => result.kind === kind);
        const noticed = some.filter((result) => result.noticed).length;
        return { kind, faults: some.length, noticed, worstRecoveryMs: worst(some, "recoveryMs") };
      }),
    };
    const misses = [
      stall,
      figures.disksWon === 0 && "no disk was won, so no score was at risk",
      probe.losses === 0 && "the probe heard of no loss, so it may be deaf",
      figures.crashes > 0 && `the host crashed: ${host.output.stderr}`,
      figures.phantomPresses > 0 && "a press was heard that nobody made",
      figures.lostSteps > 0 && "a step was lost",
      figures.wrongLights > 0 && "the LEDs did not come back right",
      figures.listenerGrowth > 0 && "listeners piled up",
      figures.objectGrowth > MOST_OBJECT_GROWTH && "objects piled up",
      figures.heapGrowthKb > MOST_HEAP_GROWTH_KB && "the heap grew",
      figures.worstRecoveryMs > 3000 && "the buzzers took over 3 s to come back",
      figures.worstNoticeMs > 2000 && "a lost board went unnoticed for over 2 s",
    ];
    return { figures, misses: misses.filter(Boolean) };
  });
}
