// The one way in which another copy is brought together with this one.
import { piecesOf } from "../ports/jobs.ts";
import type { MergeReport } from "../protocol/index.ts";
import { shownNames, unusedName, type SchoolClass } from "../rules/classes/school-class.ts";
import { isSame } from "../rules/lists.ts";
import { refuse } from "../rules/refusal.ts";
import { bytesOf, isSameBytes, textOf } from "../store/bytes.ts";
import type { IsDeleted } from "../store/cells.ts";
import { copyOfFolder, isNewer, pathsOf, renamed, withIds, type Copy } from "../store/copy.ts";
import { DELETED_IDS, Retired } from "../store/deleted.ts";
import {
  documentAt,
  folderOf,
  isWork,
  KINDS,
  PARTED,
  type DocumentKind,
  type FoundDocument,
} from "../store/documents.ts";
import { Erasure, ordersFor } from "../store/erasure.ts";
import { causeOf, inBatches } from "../store/files.ts";
import { DAMAGED, parseStored, type JsonFormat } from "../store/json-file.ts";
import { CLASS, COMPETITION } from "../store/school-formats.ts";
import { checkSizes } from "../store/sizes.ts";
import {
  asOneClass,
  broughtBack,
  comingBack,
  isNamed,
  namesakeOf,
  samePupils,
} from "./class-ids.ts";
import type { Eraser } from "./eraser.ts";
import { incoming, isClashing, type Change, type Setting } from "./incoming.ts";
import type { Advance } from "./progress.ts";
import type { School } from "./school.ts";

/** So few are as quick to store one by one. */
const FEW = 32;
const FILES_TO_A_FLUSH = 2500;

export interface MergeWish {
  /** Says what would come in, and changes nothing. */
  dryRun?: boolean;
  /** Refuses the whole copy if one of its files is damaged, instead of leaving that file out. */
  mustBeWhole?: boolean;
  /** Ids from the report's `namesakes`. One that is not here comes in as a class of its own. */
  same?: readonly string[];
  /** Ids from the report's `deletedClasses`. */
  bringBack?: readonly string[];
  advance?: Advance;
}

export async function readAll<Value>(copy: Copy, kind: DocumentKind, format: JsonFormat<Value>) {
  const read = async (path: string) =>
    parseStored(format, textOf((await copy.read(path)) ?? bytesOf("")));
  return (await inBatches(pathsOf(copy, kind), read)).filter((one) => typeof one !== "string");
}

export const classesIn = async (copy: Copy): Promise<SchoolClass[]> =>
  (await readAll(copy, "class", CLASS)).map(({ value }) => value);

const underCurrentIds = (copy: Copy, retired: Retired) =>
  retired.hasJoined ? renamed(copy, retired.currentId) : copy;

/** The part of a copy that may be taken, once it is known not to be too large. */
async function admitted(given: Copy): Promise<Copy> {
  const paths = given.paths.filter(isWork);
  const unreadable = (file: string) => (error: unknown) =>
    refuse("unreadable.cause", { file, cause: causeOf(error) });
  const sizeOf = async (path: string) =>
    [path, (await given.sizeOf?.(path).catch(unreadable(path))) ?? 0] as const;
  if (given.sizeOf) checkSizes(await inBatches(paths, sizeOf));
  return { paths, read: (path) => given.read(path).catch(unreadable(path)) };
}

export const emptyReport = (): Omit<MergeReport, "erased"> => ({
  files: 0,
  classes: [],
  competitions: [],
  sets: [],
  games: { added: 0, changed: 0, parted: 0 },
  plans: false,
  settings: false,
  leftOut: [],
  namesakes: [],
  deletedClasses: [],
});

type Named = { id: string; name: string };

export function erasedFrom(
  classes: SchoolClass[],
  competitions: Named[],
  sets: Named[],
  lessons: number,
  isDeleted: IsDeleted,
): MergeReport["erased"] {
  const namesOf = (all: Named[]) => all.flatMap(({ id, name }) => (isDeleted(id) ? name : []));
  const pupils = classes
    .filter(({ id }) => !isDeleted(id))
    .flatMap((group) => [...shownNames(group)].map(([id, name]) => ({ id, name })));
  return {
    classes: namesOf(classes),
    pupils: namesOf(pupils),
    competitions: namesOf(competitions),
    sets: namesOf(sets),
    lessons,
  };
}

/** Settles which ids are deleted or have changed, and begins the report with what follows from that. */
async function prepare(school: School, given: Copy, wish: MergeWish) {
  const { classes, competitions, deleted, registry, files } = school;
  const accounts = (await readAll(given, "deleted", DELETED_IDS)).map(({ value }) => value);
  let retired = new Retired(deleted.retired.ids, ...accounts);
  const oursNow = () =>
    JSON.parse(withIds(JSON.stringify(classes.list()), retired.currentId)) as SchoolClass[];
  let copy = underCurrentIds(given, retired);

  const isLiving = ({ id }: SchoolClass) => !retired.isDeleted(id);
  const deletedClasses = (await classesIn(copy)).filter(
    (group) =>
      !isLiving(group) &&
      !classes.find(group.id) &&
      !classes.find(comingBack(group.id, retired.isDeleted)(group.id)),
  );
  for (const group of deletedClasses) {
    if (wish.bringBack?.includes(group.id))
      copy = await broughtBack(copy, group, retired.isDeleted);
  }

  const [here, there] = [oursNow().filter(isLiving), (await classesIn(copy)).filter(isLiving)];
  const namesakes: MergeReport["namesakes"] = [];
  for (const group of there) {
    const other = namesakeOf(group, here, there);
    if (!other) continue;
    const { id, name, pupils } = group;
    const pairs = samePupils(other, group);
    namesakes.push({ id, name, pupils: pupils.length, shared: pairs.length });
    if (wish.same?.includes(id)) retired = new Retired(retired.ids, asOneClass(other, group));
  }
  copy = underCurrentIds(copy, retired);

  const { isDeleted } = retired;
  const [ours, both] = [oursNow(), [...oursNow(), ...(await classesIn(copy))]];
  // Her folder's lessons come in many merges, of which none need list the games.
  const folders = new Set(["competitions", ...copy.paths.map(folderOf)]);
  const home = await copyOfFolder(files, [...folders]);
  const ourLeagues = await readAll(underCurrentIds(home, retired), "competition", COMPETITION);
  const clashing = (await readAll(copy, "competition", COMPETITION)).filter((theirs) =>
    ourLeagues.some((one) => one.value.id === theirs.value.id && isClashing(one, theirs)),
  );
  const setting: Setting = {
    copy,
    isDeleted,
    hasNoDeletions: retired.ids.deleted.length === 0,
    erasures: ordersFor(both, isDeleted).map((order) => new Erasure(order, both)),
    isNewHome: ours.length === 0,
    clashing: clashing.map(({ value }) => value.id),
  };
  const isObeyed = isSame(retired.ids, deleted.retired.ids);
  const lessons = isObeyed ? 0 : (await registry.lessonStore.everyId()).filter(isDeleted).length;
  const report: MergeReport = {
    ...emptyReport(),
    erased: erasedFrom(ours, competitions.list(), school.sets.list(), lessons, isDeleted),
    namesakes,
    deletedClasses: deletedClasses.map(({ id, name }) => ({ id, name })),
  };
  return { retired, setting, report, stored: new Set(home.paths) };
}

/** A file that the survey found would change. */
type Coming = FoundDocument & { change?: Change; isNew?: boolean };

/** Reads all of the copy, so that it is refused before anything is written. Gives what will change. */
async function survey(
  { files }: School,
  setting: Setting,
  stored: Set<string>,
  report: MergeReport,
  wish: MergeWish,
) {
  const { copy, isDeleted } = setting;
  const documents = copy.paths
    .flatMap((path) => documentAt(path) ?? [])
    .filter(({ id }) => !(id && isDeleted(id)))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  async function compare(found: FoundDocument): Promise<Coming[]> {
    const { path, kind } = found;
    const theirs = await copy.read(path);
    const ours = stored.has(path) ? await files.read(path).catch(() => null) : null;
    if (!theirs || isSameBytes(ours, theirs)) return [];
    if (isNewer(path, theirs)) refuse("newer-format.copy");
    if (kind === "class" || ours) await files.nextTurn();
    const change = await incoming(setting, found, ours, theirs);
    if (change === "damaged" && wish.mustBeWhole) refuse("not-a-backup.copy", { file: path });
    if (typeof change === "string") report.leftOut.push(path);
    else if (change && kind !== "deleted" && !(change.path && (await files.stat(change.path)))) {
      return [{ ...found, change, isNew: !ours }];
    }
    return [];
  }
  const advance = (done: number, total: number) => wish.advance?.(done, 2 * total);
  const changing = (await files.throughAll(documents, compare, advance)).flat();
  for (const { change } of changing) change?.tell?.(report);
  report.leftOut.sort();
  return changing;
}

async function lookThrough(school: School, given: Copy, wish: MergeWish) {
  const { retired, setting, report, stored } = await prepare(school, await admitted(given), wish);
  const changing = await survey(school, setting, stored, report, wish);
  return { retired, setting, report, changing };
}

/** Ours may have moved on since the survey, so it is merged afresh while nothing else can write it. */
async function take({ files, registry }: School, setting: Setting, found: Coming) {
  const { path, id, kind } = found;
  const theirs = await setting.copy.read(path);
  const write = async () => {
    const ours = await files.read(path);
    const isAsSurveyed = found.isNew && !ours;
    const change = isAsSurveyed
      ? found.change
      : theirs && (await incoming(setting, found, ours, theirs));
    if (!change || typeof change === "string") return;
    if (change.parted) await files.replace(path + PARTED, change.parted);
    if (isSameBytes(ours, change.bytes)) return;
    await files.replace(change.path ?? path, change.bytes);
    files.report(path, null);
    // The copy has made good what the damage took.
    if (kind === "game" && files.troubles.has(path + DAMAGED)) await files.discard(path + DAMAGED);
  };
  await registry.alone(id, async () => {
    await registry.setAside(registry.gamesOf(registry.find(id)?.lessonId ?? id));
    await files.save(path, write);
  });
}

/** Games and lessons that are new here come in their thousands, and are stored together. */
async function takeAll(school: School, setting: Setting, changing: Coming[], wish: MergeWish) {
  const { files, registry } = school;
  let done = changing.length;
  const advance = (more: number) => wish.advance?.((done += more), 2 * changing.length);
  for (const wanted of KINDS) {
    const ofKind = changing.filter(({ kind }) => kind === wanted);
    const isMany = ofKind.length > FEW && (wanted === "lesson" || wanted === "game");
    const store = wanted === "game" ? registry.store : registry.lessonStore;
    const known = new Set(isMany ? await store.everyId() : []);
    const isPlain = ({ id, isNew }: Coming) => isMany && isNew && !known.has(id);
    for (const some of piecesOf(ofKind.filter(isPlain), FILES_TO_A_FLUSH)) {
      await files.add(some.flatMap(({ path, change }) => (change ? [[path, change.bytes]] : [])));
      advance(some.length);
    }
    await files.throughAll(
      ofKind.filter((found) => !isPlain(found)),
      (found) => take(school, setting, found).then(() => advance(1)),
    );
  }
}

/**
 * Gives our own files the ids that have taken the place of others. A class's own file goes last,
 * as it is the sign that there is still work to do.
 */
async function takeCurrentIds(school: School, setting: Setting): Promise<void> {
  const { files, classes, registry, deleted } = school;
  const { currentId } = deleted.retired;
  const given = classes.list().filter(({ id }) => currentId(id) !== id);
  if (given.length === 0) return;
  await registry.setAside(registry.running);
  const home = await copyOfFolder(files);
  for (const path of home.paths.filter((one) => isWork(one) && withIds(one, currentId) === one)) {
    await files.save(path, async () => {
      const text = textOf((await files.read(path)) ?? bytesOf(""));
      const now = withIds(text, currentId);
      if (now !== text) await files.replace(path, bytesOf(now));
    });
  }
  for (const { id } of given) {
    const copy = renamed({ ...home, paths: [`classes/${id}.json`] }, currentId);
    for (const found of copy.paths.flatMap((path) => documentAt(path) ?? [])) {
      // Erased here with the rest, once it is under the id that was deleted.
      await take(school, { ...setting, copy, isDeleted: () => false, erasures: [] }, found);
    }
    await classes.remove(id);
  }
  await Promise.all([classes.refresh(), school.competitions.refresh(), files.rewritten()]);
}

/** A class that she says is another one must not go by the same name. */
async function nameApart({ classes }: School, id: string): Promise<void> {
  const isTaken = (name: string) =>
    classes.list().some((one) => one.id !== id && isNamed(one, name));
  const group = classes.find(id);
  if (group) await classes.put({ ...group, name: unusedName(group.name, isTaken) });
}

/** To be called in the school's turn. Any part of it can be done twice, so a failure is mended by merging again. */
export async function merge(school: School, eraser: Eraser, given: Copy, wish: MergeWish) {
  const { files, registry, deleted, classes, competitions } = school;
  // Damage is the cause of whatever else was found wrong with it.
  const { retired, setting, report, changing } = await lookThrough(school, given, wish).finally(
    () => given.checked,
  );
  const isRetiring = !isSame(retired.ids, deleted.retired.ids);
  report.files = changing.length + Number(isRetiring);
  const isJoining = classes.list().some(({ id }) => retired.currentId(id) !== id);
  if (wish.dryRun || (report.files === 0 && !isJoining)) return report;

  try {
    if (isRetiring) await deleted.take(retired.ids);
    await takeCurrentIds(school, setting);
    await eraser.obey();
    if (!eraser.isFinished) refuse("not-saved.deletion");
    await takeAll(school, setting, changing, wish);
  } finally {
    await Promise.all([
      classes.refresh(),
      competitions.refresh(),
      // The next game's id must follow theirs.
      changing.some(({ kind }) => kind === "game") && registry.store.ids(),
      files.rewritten(retired.hasJoined || Boolean(wish.bringBack?.length)),
    ]).finally(() => registry.bringBack());
  }
  for (const { id } of report.namesakes) if (!wish.same?.includes(id)) await nameApart(school, id);
  return report;
}
