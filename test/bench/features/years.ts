// A teacher's data folder after some years. A fortnight is played through the real engine, and then
// written again and again under other ids and dates.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { randomHex } from "../../../host/ports/crypto.ts";
import { range } from "../../../host/rules/lists.ts";
import { pick, seededRandom } from "../../../host/rules/random.ts";
import { newDatedId } from "../../../host/store/game-store.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { addClass, askAndMark } from "../../support/quick-facts.ts";
import { PACES, playModel } from "../../support/show-model.ts";
import { nextRound } from "../../support/start.ts";

const CLASSES = 6;
const GAMES_A_YEAR = 2300;
const TEAMS = 6;
const DAY_MS = 86_400_000;
const WAYS = ["whiteboards", "buzzer", "whiteboards", "questions", "buzzer"];
const FIRST_NAMES = "Ada Emmy Sofia Leo Omar Mei Zoë Ravi Ines Tom Noor Kofi".split(" ");
const SYLLABLES = "ba ker mon li dor ven ash tu rel son ni ka".split(" ");
const DATED_ID = /\b\d{17}-[\da-f]{6}\b/g;
const ID = /(?<=["/])[\da-f]{12}\b/g;
const DATE = /\d{4}-\d\d-\d\dT[\d:.]+Z/g;

export function someNames(random, count) {
  const names = new Set();
  while (names.size < count) {
    const surname = range(1, 3).map(() => pick(random, SYLLABLES));
    names.add(
      `${pick(random, FIRST_NAMES)} ${surname.join("").replace(/./, (a) => a.toUpperCase())}`,
    );
  }
  return [...names];
}

/** Gives the files of a class and of its league, and those of each lesson. */
export async function playFortnight(seed) {
  const [engine, random] = [await memoryEngine({ seed }), seededRandom(seed)];
  const { teacher, storage } = engine;
  const group = await addClass(teacher, someNames(random, 30));
  const { classId } = group;
  await teacher.ask("class.makeTeams", { classId, count: TEAMS });
  const league = { classId, name: "Cup", format: "league", game: "tribulation", entrants: "teams" };
  await teacher.ask("league.create", league);
  const filesIn = (folders) =>
    storage.paths().flatMap((path) => (folders.test(path) ? [[path, storage.text(path)]] : []));

  const [lessons, known] = [[], new Set()];
  for (const activity of [...WAYS, ...WAYS.slice(1), "show"]) {
    const settings = { timeLimitMinutes: 8, focusTables: [pick(random, range(2, 12))] };
    const plan = { activity, settings, inTeams: true };
    const { lesson } = await teacher.ask("lesson.start", { classId, plan });
    await playModel(engine, { teams: TEAMS, pace: PACES.usual, random });
    if (activity !== "show") {
      await nextRound(teacher, { activity: "quick-facts" });
      await askAndMark(teacher, group, () => random() < 0.15);
    }
    await teacher.ask("lesson.close", { lesson });
    const own = filesIn(/^(games|lessons)\//).filter(([path]) => !known.has(path));
    for (const [path] of own) known.add(path);
    lessons.push(own);
  }
  await engine.stop();
  return { group: filesIn(/^(classes|competitions)\//), lessons };
}

function renaming(pattern, newName) {
  const names = new Map();
  const named = (old) => names.get(old) ?? names.set(old, newName(old)).get(old);
  return (file) => file.map((text) => text.replace(pattern, named));
}

/**
 * Fills a folder, and gives the classes that are taught now. The first has been hers in every year.
 * The other five are new each year, and last year's are put away. A new teacher has one, unplayed.
 */
export function storeYears(folder, fortnight, years, random, ownName = "1 Oak") {
  const made = new Set();
  function write([path, text]) {
    const inside = dirname(join(folder, path));
    if (!made.has(inside)) mkdirSync(inside, { recursive: true });
    made.add(inside);
    writeFileSync(join(folder, path), text);
  }

  function storeClass(name, fromYearsAgo, span) {
    const ofClass = renaming(ID, () => randomHex(6));
    const lessons = fortnight.lessons.map((files) => files.map(ofClass));
    const [[path, text], league] = fortnight.group.map(ofClass);
    const group = { ...JSON.parse(text), name, putAway: fromYearsAgo > span || undefined };
    const names = someNames(random, group.pupils.length);
    group.pupils = group.pupils.map((pupil, at) => ({ ...pupil, name: names[at] }));
    const games = (span * GAMES_A_YEAR) / CLASSES;
    for (let [played, nth] = [0, 0]; played < games; nth++) {
      const daysAgo = 1 + 365 * (fromYearsAgo - (span * played) / games);
      let at = Date.now() - daysAgo * DAY_MS + random() * 3_600_000;
      const startedAt = new Date(at).toISOString();
      const files = lessons[nth % lessons.length];
      const redated = renaming(DATED_ID, () => newDatedId(new Date((at += 1000)).toISOString()));
      // In the order of their ids, which is that of play.
      redated(files.map(([one]) => one.match(DATED_ID)[0]).sort());
      for (const file of files) write(redated(file).map((part) => part.replace(DATE, startedAt)));
      group.absent[startedAt.slice(0, 10)] = [pick(random, group.pupils).id];
      played += files.length - 1;
    }
    write([path, JSON.stringify(group)]);
    write(league);
    return { classId: group.id, name, pupils: group.pupils };
  }

  write(["tribulation-folder.json", '{"format":1}\n']);
  const own = storeClass(ownName, years, years);
  const others = range(1, years).map((year) =>
    range(2, CLASSES).map((number) => storeClass(`${number} Elm ${year}`, year, 1)),
  );
  return [own, ...(others[0] ?? [])];
}
