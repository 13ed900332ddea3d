// Everything that she waits for, in each way that it is used, and how it grows with the years.
import { randomInt } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../host/rules/lists.ts";
import { seededRandom, shuffled } from "../../host/rules/random.ts";
import { CLASSIC } from "../../host/rules/tribulation/grid.ts";
import { backupOf, timeArchives } from "./features/archives.ts";
import { runCommands } from "./features/commands.ts";
import { DAILY, dailyWork, deskWork } from "./features/desk-work.ts";
import { playLessons } from "./features/lessons.ts";
import { visiting } from "./features/visit.ts";
import { playFortnight, someNames, storeYears } from "./features/years.ts";
import { median } from "./statistics.ts";

const YEARS = { new: 0, year: 1, slowed: 1, ten: 10 };
/** Mornings besides the last, on which everything is timed. The one file's take far longer. */
const TURNS = { Node: 4, "one file": 2 };
const MOST = { tapMs: 100, otherMs: 1000, growth: 1.5, backup: 2, restore: 3 };

const rounded = (value, places = 0) => Number(value.toFixed(places));

async function filesToImport(scratch, fortnight, random) {
  const tiles = shuffled(random, CLASSIC.tiles);
  const texts = {
    classList: ["Name", ...someNames(random, 30)],
    questions: range(1, 500).map((number) => `What is ${number} × 7?,${number * 7}`),
    grid: range(0, 6).map((row) => tiles.slice(7 * row, 7 * row + 7).join()),
  };
  const files = { colleagues: join(scratch, "colleague.zip") };
  for (const [name, lines] of Object.entries(texts))
    writeFileSync((files[name] = join(scratch, `${name}.csv`)), lines.join("\n"));
  storeYears(join(scratch, "colleague"), fortnight, 1 / 3, random, "4 Ash");
  writeFileSync(files.colleagues, (await backupOf(join(scratch, "colleague"))).value);
  return files;
}

function hasBackup(folder) {
  const backups = join(folder, "backups");
  const isWhole = (name) => name.endsWith(".zip") && statSync(join(backups, name)).size > 0;
  return existsSync(backups) && readdirSync(backups).some(isWhole);
}

/** The first visit to a folder is left out of the daily figures: it makes what later ones keep. */
const firstVisit = (setting, classes) =>
  visiting({ ...setting, isSlowed: false, note() {} }, async (visit) => {
    const [{ classId }] = classes;
    if (!setting.isSlowed) visit.note = setting.note;
    if (!visit.host) await visit.openFolder("her folder, in a browser that was wiped");
    await visit.ask("preferences.set", { mirrored: false });
    await visit.ask("lesson.choose", { classId });
    await visit.ask("lesson.plan", { classId, follow: true });
    for (const one of classes) await visit.ask("lesson.today", { classId: one.classId });
    while (!visit.host && !hasBackup(setting.folder)) await sleep(200);
  });

function morning(setting, classes, more = async (_visit) => {}) {
  return visiting(setting, async (visit) => {
    if (!visit.host) await visit.openFolder();
    await dailyWork(visit, classes);
    setting.note("peak megabytes", setting.edition, { ms: await visit.peakMegabytes() });
    await more(visit);
  });
}

/** On her first morning of a day, the one file zips all of her folder behind her work. */
function morningWithBackup(setting, classes) {
  rmSync(join(setting.folder, "backups"), { recursive: true });
  return morning({ ...setting, note() {} }, classes, async (visit) => {
    while (!hasBackup(setting.folder)) await sleep(200);
    setting.note("peak megabytes with the day's backup", setting.edition, {
      ms: await visit.peakMegabytes(),
    });
  });
}

/** By feature and way: the median for each size of folder, but the slowest of a slowed tap's. */
function rowsOf(notes) {
  const rows = {};
  for (const name of new Set(notes.map((note) => note.name))) {
    const own = notes.filter((note) => note.name === name);
    const [{ isTap, feature }] = own;
    const row = (rows[name] = {});
    for (const size of Object.keys(YEARS)) {
      const times = own.flatMap((note) => (note.size === size ? note.ms : []));
      const isWorst = isTap && size === "slowed";
      if (times.length > 0) row[size] = rounded(isWorst ? Math.max(...times) : median(times));
    }
    const waits = own.flatMap(({ size, ms, progressMs = ms }) =>
      size === "slowed" ? progressMs : [],
    );
    if (feature !== "peak megabytes" && waits.length > 0) {
      row.waitMs = isTap ? row.slowed : rounded(median(waits));
      row.limitMs = isTap ? MOST.tapMs : MOST.otherMs;
    }
    if ([...DAILY, "peak megabytes"].includes(feature) && row.ten && own[0].way !== "tablet")
      row.growth = rounded(row.ten / row.year, 2);
  }
  const badness = ({ waitMs = 0, limitMs = 1, growth = 0 }) =>
    Math.max(waitMs / limitMs, growth > MOST.growth ? growth / MOST.growth : 0);
  return Object.entries(rows).sort(([, a], [, b]) => badness(b) - badness(a));
}

async function timeEdition(edition, { scratch, fortnight, random, notes, files, quick }) {
  const sizes = Object.keys(YEARS).filter((size) => !(quick && size === "new"));
  const homes = sizes.map((size) => {
    const folder = join(scratch, `Tribulation ${edition} ${size}`);
    const note = (feature, way, figures) =>
      notes.push({ name: `${feature} (${way})`, feature, way, size, ...figures });
    const classes = storeYears(folder, fortnight, YEARS[size], random);
    return { size, classes, setting: { edition, folder, note, isSlowed: size === "slowed" } };
  });
  const archives = {};
  for (const { size, classes, setting } of homes) {
    if (edition === "Node" && (size === "year" || (size === "ten" && !quick)))
      archives[size] = await timeArchives(setting.folder);
    await firstVisit(setting, classes);
  }
  // The two that are compared take turns, so that a busy spell of the computer falls on both.
  const compared = homes.filter(({ size }) => size === "year" || size === "ten");
  for (const _ of range(1, quick ? 0 : TURNS[edition]))
    for (const { classes, setting } of compared) await morning(setting, classes);
  for (const { classes, setting } of edition === "Node" ? [] : compared)
    await morningWithBackup(setting, classes);
  let slowdown;
  for (const { classes, setting } of homes) {
    await morning(setting, classes, async (visit) => {
      if (setting.isSlowed) slowdown = await visit.slowdown();
      if (setting.isSlowed || !quick) await playLessons(visit, { quick });
      if (!quick) await deskWork(visit, files);
    });
    if (edition === "Node" && !quick) await runCommands(setting, files);
  }
  return { archives, slowdown };
}

export async function measure({ quick }) {
  const scratch = mkdtempSync(join(tmpdir(), "tribulation-features-"));
  const seed = randomInt(2 ** 31);
  try {
    const [fortnight, random, notes] = [await playFortnight(seed), seededRandom(seed), []];
    const files = await filesToImport(scratch, fortnight, random);
    const shared = { scratch, fortnight, random, notes, files, quick };
    const { archives, slowdown } = await timeEdition("Node", shared);
    if (!quick) await timeEdition("one file", shared);

    const rows = rowsOf(notes);
    const worst = (all) => rounded(Math.max(...all), 2);
    const figures = {
      features: Object.fromEntries(rows),
      archives: Object.fromEntries(
        Object.entries(archives).map(([size, times]) => [
          size,
          Object.fromEntries(Object.entries(times).map(([what, ms]) => [what, rounded(ms)])),
        ]),
      ),
      worstTapMs: worst(rows.map(([, row]) => (row.limitMs === MOST.tapMs ? row.waitMs : 0))),
      worstWaitMs: worst(rows.map(([, row]) => row.waitMs ?? 0)),
      worstGrowth: worst(rows.map(([, row]) => row.growth ?? 0)),
      backupRatio: worst(Object.values(archives).map((one) => one.backupMs / one.zipMs)),
      restoreRatio: worst(Object.values(archives).map((one) => one.restoreMs / one.unzipMs)),
      slowdown: rounded(slowdown ?? 0, 1),
      seed,
    };
    const misses = [
      ...rows.flatMap(([name, { waitMs, limitMs, growth }]) => [
        waitMs > limitMs && `${name} showed nothing for ${waitMs} ms`,
        growth > MOST.growth && `${name} grew ${growth} times`,
      ]),
      figures.backupRatio > MOST.backup && "a backup took over twice a plain zip's time",
      figures.restoreRatio > MOST.restore && "a restore took over three times a plain unzip's",
    ];
    return { figures, misses: misses.filter(Boolean) };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
