import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { range } from "../../host/rules/lists.ts";
import { readClassList } from "../../host/school/lists/read.ts";
import { emptyClass, enrol } from "../../host/school/enrol.ts";
import { classCollection } from "../../host/store/json-collection.ts";
import { launchHost } from "../support/host.ts";
import { storeGames } from "../support/term.ts";
import { median } from "./statistics.ts";

const GAMES = 2000;
const TERM_DAYS = 98;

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

/** Ten times a year's games, all of one class and within one year, so a term holds over 500. */
export async function measure({ quick }) {
  const dataDir = mkdtempSync(join(tmpdir(), "tribulation-term-"));
  try {
    const classes = classCollection(dataDir);
    const { classId } = enrol(
      classes,
      emptyClass("5b"),
      range(1, 30).map((n) => `Pupil ${n}`),
    );
    const from = new Date(Date.now() - TERM_DAYS * 86_400_000).toISOString();
    const visits = async () => {
      const all = [];
      for (let run = 0; run < (quick ? 3 : 9); run++) all.push(await visit(dataDir, classId, from));
      return all;
    };

    const empty = await visits();
    const { pupils } = classes.get(classId);
    const stored = storeGames(dataDir, { classId, pupils, count: GAMES, days: 365 });
    const term = stored.filter(({ startedAt }) => startedAt >= from);
    const uncached = await visit(dataDir, classId, from);
    // A teacher who has made teams or looked at a league has all 2,000 in the cache.
    await visit(dataDir, classId, undefined);
    const full = await visits();

    const figures = {
      games: GAMES,
      termGames: term.length,
      termAnswers: term.reduce((sum, { answers }) => sum + answers, 0),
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
    return { figures, misses: misses.filter(Boolean) };
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}
