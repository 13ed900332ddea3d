import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createReadStream, createWriteStream, mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { strToU8, zipSync } from "fflate";
import { range } from "../../host/rules/lists.ts";
import { readClassList } from "../../host/school/lists/read.ts";
import { launchHost } from "../support/host.ts";
import { storeGames } from "../support/term.ts";
import { whileRacing } from "./race-watch.ts";
import { median } from "./statistics.ts";

const GAMES = 2000;
const TERM_DAYS = 98;
const SCHOOL = { classes: 40, games: 3000 };

async function timed(work) {
  const start = performance.now();
  const value = await work();
  return { ms: performance.now() - start, value };
}

/** Starts a host, and opens the report on the last term as its first request. */
async function visit(dataDir, classId, from) {
  const start = await timed(() => launchHost({ dataDir }));
  try {
    const teacher = await start.value.connect();
    const report = await timed(() => teacher.request("report.get", { classId, from }));
    return {
      startMs: start.ms,
      reportMs: report.ms,
      answers: report.value.right + report.value.wrong,
    };
  } finally {
    await start.value.stop();
  }
}

async function slowestRefusalMs() {
  const bomb = zipSync({ "xl/sharedStrings.xml": strToU8("<si/>".repeat(2 ** 24)) });
  const times = [];
  for (const file of [bomb, Buffer.alloc(2 ** 20 + 1, "a"), Buffer.alloc(2 ** 20, "a\n")]) {
    const { ms, value } = await timed(() => readClassList(file).catch((error) => error.reason));
    times.push(value === "too-large" ? ms : Infinity);
  }
  return Math.round(Math.max(...times));
}

async function withHost(dataDir, work) {
  const host = await launchHost({ dataDir });
  return work(host, await host.connect()).finally(() => host.stop());
}

const addClasses = (dataDir, count) =>
  withHost(dataDir, async (_, teacher) => {
    for (const number of range(1, count)) {
      const names = range(1, 30).map((pupil) => `Pupil ${number}-${pupil}.`);
      await teacher.request("class.add", { name: `Class ${number}`, names });
    }
    return teacher.parts.school.classes.map(({ id, pupils }) => ({ classId: id, pupils }));
  });

const answersIn = (games) => games.reduce((sum, { answers }) => sum + answers, 0);

/** Ten times a year's games, all of one class and within one year, so a term holds over 500. */
async function oneClass(dataDir, quick) {
  const [{ classId, pupils }] = await addClasses(dataDir, 1);
  const from = new Date(Date.now() - TERM_DAYS * 86_400_000).toISOString();
  const visits = async () => {
    const all = [];
    for (let run = 0; run < (quick ? 1 : 9); run++) all.push(await visit(dataDir, classId, from));
    return all;
  };

  const empty = await visits();
  const count = quick ? GAMES / 4 : GAMES;
  const stored = storeGames(dataDir, { classId, pupils, count, days: 365 });
  const term = stored.filter(({ startedAt }) => startedAt >= from);
  const uncached = await visit(dataDir, classId, from);
  // A teacher who has made teams or looked at a league has every game in the cache.
  await visit(dataDir, classId, undefined);
  const full = await visits();

  const figures = {
    games: count,
    termGames: term.length,
    termAnswers: answersIn(term),
    startMs: Math.round(median(full.map(({ startMs }) => startMs))),
    emptyStartMs: Math.round(median(empty.map(({ startMs }) => startMs))),
    reportMs: Math.round(median(full.map(({ reportMs }) => reportMs))),
    uncachedReportMs: Math.round(uncached.reportMs),
    listRefusalMs: await slowestRefusalMs(),
  };
  const misses = [
    figures.startMs > 2000 && "the host took over 2 s to start",
    figures.reportMs > 1000 && "the term's report took over 1 s",
    figures.listRefusalMs > 1000 && "an oversized class list was not refused within 1 s",
    [uncached, ...full].some(({ answers }) => answers !== figures.termAnswers) &&
      "the report did not count every answer",
  ];
  return { figures, misses };
}

/** From a file and to one, as a browser does: holding a backup here would stall the stopwatch. */
async function post({ origin, key }, path, { from = devNull, to = devNull }) {
  const headers = { authorization: `Bearer ${key}` };
  const sending = request(origin + path, { method: "POST", headers });
  const [[response]] = await Promise.all([
    once(sending, "response"),
    pipeline(createReadStream(from), sending),
  ]);
  if (response.statusCode !== 200) throw new Error(await text(response));
  await pipeline(response, createWriteStream(to));
}

/** A whole school's year. Each long job runs beside a game, and the baseline is that game alone. */
async function wholeSchool(dataDir, emptyDir, quick) {
  const classes = await addClasses(dataDir, quick ? SCHOOL.classes / 5 : SCHOOL.classes);
  const count = SCHOOL.games / SCHOOL.classes;
  const [first] = classes.map((billed) => storeGames(dataDir, { ...billed, count, days: 365 }));
  // A year's games are on the drive already, and not on their way to it.
  spawnSync("sync");
  const [{ classId, pupils }, other] = classes;

  const [besideRace, answers] = [{}, []];
  const during = async (name, host, work) => {
    const { value, figures } = await whileRacing(host, work);
    besideRace[name] = figures;
    return value;
  };
  const report = async (teacher) => {
    const { right, wrong } = await teacher.request("report.get", { classId });
    answers.push(right + wrong);
  };
  const backup = `${dataDir}.zip`;
  await withHost(dataDir, async (host, teacher) => {
    await during("report, no cache", host, () => report(teacher));
    await during("backup", host, () => post(host, "/api/backup", { to: backup }));
    const pupil = { classId, pupilId: pupils[0].id };
    await during("delete a pupil", host, () => teacher.request("pupil.delete", pupil));
    await during("delete a class", host, () =>
      teacher.request("class.delete", { classId: other.classId }),
    );
    await during("restore over it", host, () => post(host, "/api/restore", { from: backup }));
  });
  await withHost(emptyDir, async (host, teacher) => {
    await during("nothing", host, () => sleep(quick ? 1000 : 5000));
    await during("restore to a new folder", host, () =>
      post(host, "/api/restore", { from: backup }),
    );
    await report(teacher);
  });

  const rows = Object.entries(besideRace).filter(([name]) => name !== "nothing");
  const worstStallMs = Math.max(...rows.map(([, { stallMs }]) => stallMs));
  const misses = [
    worstStallMs > 100 && "a running race was held up for over 100 ms",
    ...rows.map(
      ([name, { ms, progressAfterMs }]) =>
        Math.min(ms, progressAfterMs ?? ms) > 1000 && `${name}: no progress shown within 1 s`,
    ),
    answers.some((counted) => counted !== answersIn(first)) &&
      "a class's report did not count every answer, before or after the restore",
  ];
  const size = { schoolClasses: classes.length, schoolGames: classes.length * count };
  return { figures: { ...size, besideRace, worstStallMs }, misses };
}

export async function measure({ quick }) {
  const scratch = mkdtempSync(join(tmpdir(), "tribulation-term-"));
  try {
    const one = await oneClass(join(scratch, "class"), quick);
    const all = await wholeSchool(join(scratch, "school"), join(scratch, "new"), quick);
    return {
      figures: { ...one.figures, ...all.figures },
      misses: [...one.misses, ...all.misses].filter(Boolean),
    };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
