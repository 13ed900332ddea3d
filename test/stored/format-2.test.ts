// Release 545d374 wrote the data folder `format-2/`, its backup, and the one file's browser store.
// `format-2.json` and `format-2-browser.json` are what that release said about them. None is ever
// edited: every release must open them, and say the same.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { lessonSchema } from "../../host/protocol/index.ts";
import { launchProfile } from "../support/browser.ts";
import { memoryEngine } from "../support/memory-engine.ts";
import { memoryStorage } from "../support/memory-storage.ts";
import { oneFileHost, relayPage } from "../support/one-file.ts";
import { scratchFolder } from "../support/scratch.ts";
import { runningHost } from "../support/show.ts";
import { readAnswers, readButtons, readClasses, readCompetitions, readGames } from "./reading.ts";
import { readLessons, readPreferences, readPresets, readReports } from "./reading.ts";
import { readRoom, readTroubles } from "./reading.ts";

const stored = (name) => join(import.meta.dirname, name);
const json = (path) => JSON.parse(readFileSync(path, "utf8"));

const FOLDER = stored("format-2");
const SAID = json(stored("format-2.json"));
/** Its files are text. Each summary's `ending` is in base 64. */
const BROWSER_STORE = json(stored("format-2-browser-store.json"));
const SAID_IN_BROWSER = json(stored("format-2-browser.json"));

/** The tables that chose the disks are now those to practise, with every disk that they make. */
function settingsToday({ tables, ...settings }) {
  if (tables.length === 0) return settings;
  const highestDisk = 12 * Math.max(...tables) + 12;
  return { ...settings, focusTables: tables, diskCount: highestDisk, highestDisk };
}

/** What that release had no choice for is as usual. */
const planToday = (plan) => ({
  ...lessonSchema.parse({}),
  ...plan,
  settings: { showMultiples: false, steppingStones: false, ...settingsToday(plan.settings) },
});

const savedToday = ({ name, settings, seats }) => ({
  name,
  plan: { activity: settings.mode, settings: settingsToday(settings), teams: seats },
});

async function expectWhole(teacher, said) {
  expect(await readClasses(teacher)).toEqual(said.classes);
  expect(await readCompetitions(teacher)).toEqual(said.competitions);
  expect(await readReports(teacher)).toEqual(said.reports);
  const { classes, noClass } = said.lessons;
  expect(await readLessons(teacher)).toEqual({
    classes: Object.fromEntries(Object.entries(classes).map(([id, plan]) => [id, planToday(plan)])),
    noClass: planToday(noClass),
  });
  expect(await readPresets(teacher)).toMatchObject(said.presets.map(savedToday));
  expect(await readPreferences(teacher)).toMatchObject(said.preferences);
  expect(await readButtons(teacher)).toEqual(said.buttons);

  const games = await readGames(teacher);
  expect(games.map(({ id }) => id)).toEqual(said.games.map(({ id }) => id));
  for (const [at, game] of said.games.entries()) {
    const { about, answers: _answers, explainers: _explainers, ...expected } = game;
    expect.soft(games[at], about).toEqual(expected);
  }
  expect(await readTroubles(teacher)).toEqual([]);
}

function copyOfFolder() {
  const dataDir = scratchFolder();
  cpSync(FOLDER, dataDir, { recursive: true });
  return dataDir;
}

test("a data folder opens whole", async () => {
  const host = await runningHost({ dataDir: copyOfFolder() });
  await expectWhole(await host.connect(), SAID);
});

test("a backup is restored whole", async () => {
  const host = await runningHost();
  const response = await fetch(`${host.origin}/api/restore`, {
    method: "POST",
    headers: { authorization: `Bearer ${host.key}` },
    body: readFileSync(stored("format-2-backup.zip")),
  });
  expect(response.status).toBe(200);
  const teacher = await host.connect();
  // Who sees the screen is never taken from a copy.
  const { mirrored: _mirrored, ...preferences } = SAID.preferences;
  await expectWhole(teacher, { ...SAID, preferences });
  expect(await readPreferences(teacher)).not.toHaveProperty("mirrored");
});

test("tablets keep their seats if the new release starts within the lesson", async () => {
  const dataDir = copyOfFolder();
  const room = join(dataDir, "room.json");
  writeFileSync(room, JSON.stringify({ ...json(room), savedAt: new Date() }));
  const host = await runningHost({ dataDir });
  expect(await readRoom(await host.connect())).toEqual(SAID.room);
});

/** Runs in a page. */
async function putBack({ contents, summaries, localStorage: items }) {
  Object.assign(localStorage, items);
  const opening = indexedDB.open("tribulation", 1);
  opening.onupgradeneeded = () => {
    const files = opening.result.createObjectStore("contents");
    const heads = opening.result.createObjectStore("summaries", { keyPath: "path" });
    for (const { ending, ...summary } of summaries) {
      files.put(new TextEncoder().encode(contents[summary.path]), summary.path);
      heads.put({ ...summary, ending: Uint8Array.from(atob(ending), (one) => one.charCodeAt(0)) });
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}

test("the one file's browser store opens whole, with her class and theme", async () => {
  const laptop = await launchProfile(scratchFolder());
  onTestFinished(() => laptop.context.close());
  const { page } = await relayPage(laptop.context);
  await page.evaluate(putBack, BROWSER_STORE);

  const host = oneFileHost(laptop, { keepsNames: false });
  const desk = await laptop.context.newPage();
  await desk.emulateMedia({ colorScheme: "dark" });
  // Not on Today, which would move the weekly plan on to the week in which the test runs.
  await desk.goto(`${host.teacherUrl}#class`);
  await desk.getByText("Évariste Galois").first().waitFor();
  expect(await desk.locator("html").getAttribute("data-theme")).toBe("light");
  await expectWhole(await host.connect(), SAID_IN_BROWSER);
  expect(laptop.errors).toEqual([]);
});

const folderFiles = () =>
  readdirSync(FOLDER, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => [relative(FOLDER, path).replaceAll(sep, "/"), readFileSync(path, "utf8")]);

test.each([
  ["data folder", folderFiles(), SAID],
  ["browser store", Object.entries(BROWSER_STORE.contents), SAID_IN_BROWSER],
])("each answer in the %s is credited to the same child", async (_, texts, said) => {
  const files = new Map(texts.map(([path, text]) => [path, new TextEncoder().encode(text)]));
  const engine = await memoryEngine({ storage: memoryStorage({ files }) });
  onTestFinished(engine.crash);
  for (const { id, about, answers, explainers } of said.games)
    expect.soft(await readAnswers(engine, id), about).toEqual({ answers, explainers });
});
