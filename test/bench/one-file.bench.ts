import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "../../host/rules/lists.ts";
import { seededRandom } from "../../host/rules/random.ts";
import { plugInArduino } from "../support/arduino.ts";
import { launchProfile } from "../support/browser.ts";
import { launchHost } from "../support/host.ts";
import { killRepeatedly } from "../support/kills.ts";
import { oneFile, oneFileHost } from "../support/one-file.ts";
import { drawSeats } from "../support/races.ts";
import { restoreGames } from "../support/term.ts";
import { usbSockets } from "../support/web-serial.ts";
import { boardIsLive, openRace, verdictOf } from "../support/wired-show.ts";
import { cover, lateness } from "./one-file/covered.ts";
import { groupOf, slowed } from "./slowed.ts";
import { median } from "./statistics.ts";

const GAPS_MS = [0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 5];
const TERM_DAYS = 98;
/** Waking a dozen processes takes milliseconds, which a shorter turn would count as their work. */
const RUN_MS = 40;

async function inBrowser(profile, work) {
  const laptop = await launchProfile(profile);
  return work(laptop).finally(() => laptop.context.close());
}

/** Runs in the page: from the start of its loading to a frame that shows Start. */
function timeStart() {
  const find = (root) =>
    root.querySelector("button.start:enabled") ??
    [...root.querySelectorAll("*")].find(({ shadowRoot }) => shadowRoot && find(shadowRoot));
  window.ready = new Promise((resolve) => {
    const look = () =>
      requestAnimationFrame(find(document) ? () => resolve(performance.now()) : look);
    // Frames that were asked for any sooner would be work that only the stopwatch wanted.
    new MutationObserver((_, watch) => {
      if (document.querySelector("teacher-console")) look(watch.disconnect());
    }).observe(document, { childList: true, subtree: true });
  });
}

/** A browser that has just been started opens the file as a double click does. */
const readyMs = (profile) =>
  inBrowser(profile, async (laptop) => {
    const [page] = laptop.context.pages();
    await page.addInitScript(timeStart);
    // The browser is busy for a while with its own start, which is no part of opening the file.
    await page.waitForTimeout(1500);
    const { fileUrl } = oneFileHost(laptop, { keepsNames: false });
    return slowed([await groupOf(laptop)], RUN_MS, async () => {
      await page.goto(fileUrl);
      return page.evaluate(() => window.ready);
    });
  });

/** Each starts its edition, and gives `work` a teacher who has connected at the first chance. */
const visitsTo = (scratch) => ({
  node: async (work) => {
    const host = await launchHost({ dataDir: join(scratch, "node") });
    return work(await host.connect()).finally(() => host.stop());
  },
  oneFile: (work) =>
    inBrowser(join(scratch, "year"), async (laptop) => {
      const host = oneFileHost(laptop);
      const page = await laptop.context.newPage();
      await host.listen();
      const [result] = await Promise.all([host.connect().then(work), page.goto(host.teacherUrl)]);
      return result;
    }),
});

async function termReport(visit, games, runs) {
  const from = new Date(Date.now() - TERM_DAYS * 86_400_000).toISOString();
  const { classId, stored } = await visit(async (teacher) => {
    const names = range(1, 30).map((pupil) => `Pupil ${pupil}.`);
    const { classId } = await teacher.request("class.add", { name: "5b", names });
    const { pupils } = await teacher.until(({ school }) => school.classes[0]);
    return {
      classId,
      stored: await restoreGames(teacher, { classId, pupils, count: games, days: 365 }),
    };
  });
  const term = stored.filter(({ startedAt }) => startedAt >= from);
  const answers = term.reduce((sum, game) => sum + game.answers, 0);
  const reports = await repeat(runs, () =>
    visit(async (teacher) => {
      const began = performance.now();
      const { right, wrong } = await teacher.request("report.get", { classId, from });
      return { ms: performance.now() - began, isWhole: right + wrong === answers };
    }),
  );
  return {
    ms: Math.round(median(reports.map(({ ms }) => ms))),
    isWhole: reports.every((one) => one.isWhole),
  };
}

async function repeat(times, work) {
  const results = [];
  for (let run = 0; run < times; run++) results.push(await work(run));
  return results;
}

/** The built file in real time, behind the stand-in for Web Serial, with its console covered. */
const wiredRaces = (profile, races, turns) =>
  inBrowser(profile, async ({ context }) => {
    const random = seededRandom(7749);
    const arduino = await plugInArduino({ drift: 0.005 });
    try {
      (await usbSockets(context)).plug(arduino);
      const host = oneFileHost({ context }, { board: "auto" });
      const desk = await context.newPage();
      await desk.goto(host.teacherUrl);
      const teacher = await host.connect();
      await teacher.until(boardIsLive);
      await (await context.newPage()).goto(host.projectorUrl);
      await cover(desk);
      const verdicts = await repeat(races, async (race) => {
        const seats = drawSeats(random);
        const gapMs = GAPS_MS[race % GAPS_MS.length];
        await openRace(teacher);
        await arduino.race(
          seats.map((seat, place) => [seat, place * gapMs]),
          15,
        );
        const { first } = await verdictOf(teacher, 3000);
        teacher.received.length = 0;
        return { first, isRight: first.length === 1 && first[0] === seats[0] };
      });
      return {
        races,
        wrong: verdicts.filter(({ isRight }) => !isRight).length,
        ofWhichNoVerdict: verdicts.filter(({ first }) => first.length === 0).length,
        lateMs: await lateness(teacher, turns),
      };
    } finally {
      await arduino.close();
    }
  });

export async function measure({ quick }) {
  const scratch = mkdtempSync(join(tmpdir(), "tribulation-one-file-"));
  const [runs, games, races, kills] = quick ? [1, 100, 10, 2] : [5, 2000, 1000, 100];
  try {
    const visits = visitsTo(scratch);
    const node = await termReport(visits.node, games, runs);
    const ours = await termReport(visits.oneFile, games, runs);
    const ready = async (profile) =>
      Math.round(median(await repeat(runs, (run) => readyMs(profile(run)))));
    const figures = {
      bytes: statSync(oneFile()).size,
      readyMs: await ready((run) => join(scratch, `new-${run}`)),
      games,
      readyWithGamesMs: await ready(() => join(scratch, "year")),
      reportMs: ours.ms,
      nodeReportMs: node.ms,
      ...(await wiredRaces(join(scratch, "races"), races, quick ? 2 : 20)),
      ...(await killRepeatedly(join(scratch, "kills"), kills)),
    };
    const misses = [
      figures.bytes > 5_000_000 && "the file is over 5 MB",
      figures.readyMs > 3000 && "it was not ready within 3 s",
      figures.readyWithGamesMs > 3000 && "with its games stored, it was not ready within 3 s",
      figures.reportMs > 2 * figures.nodeReportMs &&
        "the term's report took over twice Node's time",
      !(ours.isWhole && node.isWhole) && "a report did not count every answer",
      figures.wrong > 0 && "a wired race was judged wrongly",
      figures.lateMs > 100 && "a countdown ran over by more than 100 ms with the console covered",
      figures.lost > 0 && "a kill lost something that had been shown",
      figures.notPaused > 0 && "a game came back running",
    ];
    return { figures, misses: misses.filter(Boolean) };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
