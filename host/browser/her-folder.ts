import { soon, type Clock } from "../ports/clock.ts";
import { piecesOf } from "../ports/jobs.ts";
import type { FileState, StoredFile } from "../ports/storage.ts";
import { FOLDER_MARK, type FolderView, type RequestBody } from "../protocol/index.ts";
import { Refusal, refuse, unlessRefused } from "../rules/refusal.ts";
import type { Copies } from "../school/copies.ts";
import { classesIn, type MergeWish } from "../school/merge.ts";
import { playsThrough } from "../show/games.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import { bytesOf, isSameBytes } from "../store/bytes.ts";
import { checkSizes } from "../store/sizes.ts";
import { copyOfFolder, formatIn, type Copy } from "../store/copy.ts";
import { DELETED_PATH } from "../store/deleted.ts";
import { documentAt, FOLDERS, isWork, originalOf, PARTED } from "../store/documents.ts";
import { ordersFor } from "../store/erasure.ts";
import { causeOf, inBatches, type Files } from "../store/files.ts";
import { headingOf } from "../store/journal.ts";
import { DAMAGED } from "../store/json-file.ts";
import { phrase } from "../rules/phrase.ts";
import { effectOn } from "./found-in-browser.ts";

/** Gathers a burst of changes, and leaves time to write them within two seconds. */
const WRITE_MS = 400;
const LOOK_MS = 5000;
/** Years of games take seconds to list, and are left for so many times as long before the next. */
const REST_TIMES = 20;
/** Old games and lessons seldom change, so only one listing in this many looks at each of them. */
const LISTINGS_TO_ALL = 60;
/** Start waits for a merge that is under way, so each is kept short. */
const FILES_AT_ONCE = { latest: 60, older: 300 };
/** The latest games may yet be marked, on this computer or another, and so are always read. */
const ALWAYS_READ = 300;
/** A busy year's games. Those before them that the browser has too are not looked at in the morning. */
const ALWAYS_MEASURED = 2500;
const FEW_FILES = FOLDERS.filter((one) => !["games", "lessons"].includes(one));
const REFUSALS = ["newer-format", "too-large", "not-a-backup"];

export const belongsInFolder = (path: string) => isWork(path) || path.endsWith(PARTED);

const stampOf = (state: FileState | null) => (state ? `${state.size}:${state.changedAt}` : "");
const datedId = (path: string) => /^(?:games|lessons)\/(\d{17}-[\da-f]{6})/.exec(path)?.[1];
const isJournal = (path: string) => path.endsWith(".journal");
const newestFirst = (paths: string[]) =>
  paths
    .map((path) => ({ path, id: datedId(path) ?? "z" }))
    .sort((a, b) => Number(a.id < b.id) - Number(a.id > b.id))
    .map(({ path }) => path);

interface Found {
  path: string;
  stamp: string;
  bytes: Uint8Array | null;
}

type Answer = RequestBody<"storage.answer">;

interface Needs {
  /** The files that the engine works on. */
  files: Files;
  folder: Files;
  /** Those of them that were found in a shared store. */
  found: Set<string>;
  /** The browser may have changes that the folder lacks. */
  isBehind: boolean;
  copies: Copies;
  registry: GameRegistry;
  clock: Clock;
  /** Called when `state` or `isInStep` may have changed. */
  tell: () => void;
  /** Called after each look, and whenever all has been written. */
  inStep: () => Promise<void>;
}

/**
 * Keeps her folder and the engine's files the same. What has changed in the folder is merged before
 * anything is written over it, and no step of a game ever waits for the folder.
 */
export class HerFolder {
  state: FolderView["state"] = "opening";
  why: FolderView["why"] = null;
  /** Resolves when the first try at reading all of it is over. */
  opening: Promise<void> | undefined;
  /** Takes her answer to the question that is open. */
  answer = (_answer: Answer): void => {};

  #question: FolderView["question"] = null;
  readonly #needs: Needs;
  /** The folder's files as they were last merged or written. */
  readonly #seen = new Map<string, string>();
  /** What the engine has changed, which is written before what the folder was found to lack. */
  readonly #changed = new Set<string>();
  readonly #lacking = new Set<string>();
  /** Old lessons are erased by the names in the folder's classes, so those lose a name last. */
  readonly #last = new Set<string>();
  /** The lessons and games that are being merged. */
  #takingIn = new Set<string>();
  /** Conflict copies that have been merged. They go once their originals are written. */
  readonly #merged = new Set<string>();
  readonly #writeSoon: () => void;
  /** The engine's files at the last listing. */
  #ours: readonly string[] = [];
  #listings = { count: 0, nextAt: 0 };
  #isWriting = false;
  #mayWrite = false;
  #hasReadAll = false;
  #isClosed = false;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#writeSoon = soon(needs.clock, WRITE_MS, () => void this.#attempt(() => this.#write()));
    this.opening = this.#keepLooking();
  }

  get view(): Omit<FolderView, "name"> {
    return { state: this.state, why: this.why, question: this.#question };
  }

  get isInStep(): boolean {
    return this.state === "open" && !this.#isWriting && !this.#nextToWrite();
  }

  changed(path: string): void {
    this.#changed.add(path);
    if (this.#mayWrite) this.#writeSoon();
  }

  isTakingIn(path: string): boolean {
    return this.#takingIn.has(path);
  }

  close(): void {
    this.#isClosed = true;
  }

  async #keepLooking(): Promise<void> {
    const { registry, clock } = this.#needs;
    const isPlaying = registry.running.some((game) => game.isPlaying);
    await this.#attempt(async () => {
      if (!this.#hasReadAll) await this.#open();
      else if (!isPlaying) {
        const isDue = clock.now() >= this.#listings.nextAt;
        await this.#take(await this.#compare(isDue ? FOLDERS : FEW_FILES));
      }
      await this.#write();
    });
    if (!this.#isClosed) clock.after(LOOK_MS, () => void this.#keepLooking());
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    if (this.#isClosed) return;
    try {
      await work();
      if (this.#isClosed) return;
      [this.state, this.why] = [this.#hasReadAll ? "open" : "opening", null];
      this.#needs.tell();
      if (this.isInStep) await this.#needs.inStep();
    } catch (error) {
      // It stays refused until she chooses it again.
      if (error instanceof Refusal && REFUSALS.includes(error.reason)) {
        [this.state, this.why, this.#isClosed] = ["refused", error.phrase, true];
      } else [this.state, this.why] = ["failing", causeOf(error)];
    }
    this.#needs.tell();
  }

  async #ask(question: FolderView["question"]): Promise<Answer> {
    this.#question = question;
    const answering = new Promise<Answer>((resolve) => (this.answer = resolve));
    this.#needs.tell();
    const answer = await answering;
    this.#question = null;
    this.#needs.tell();
    return answer;
  }

  /** Asks what only she knows before classes meet, and gives the namesakes that are one class. */
  async #askFirst(news: string[]): Promise<string[]> {
    const { folder, files, found, copies } = this.#needs;
    const effect = !this.#mayWrite && found.size > 0 && (await effectOn(folder, files, [...found]));
    if (effect && (await this.#ask({ about: "browser", report: effect })).isForeign) {
      await copies.disown([...found]);
      found.clear();
    }
    const hasClasses = news.some((path) => path.startsWith("classes/"));
    if (!hasClasses || (await files.list("classes")).length === 0) return [];
    const report = await copies.merge(this.#copyOf(await this.#people()), { dryRun: true });
    if (report.namesakes.length === 0) return [];
    return (await this.#ask({ about: "folder", report })).same;
  }

  async #open(): Promise<void> {
    const { folder } = this.#needs;
    const mark = await folder.read(FOLDER_MARK);
    if (mark && formatIn(mark) > 1) refuse("newer-format.copy");
    const accepted = async () => {
      if (!mark && !this.#mayWrite) await folder.replace(FOLDER_MARK, bytesOf('{"format":1}\n'));
      this.#mayWrite = true;
      this.#writeSoon();
    };
    // Listing years of games takes seconds, and holds up every other read. A folder that has been
    // accepted before gives up its classes first.
    if (mark) await this.#take(await this.#compare(FEW_FILES), accepted);
    await this.#take(await this.#compare(FOLDERS), accepted);
    [this.#hasReadAll, this.state] = [true, "open"];
    this.#needs.tell();
  }

  /**
   * Merges what is new in the folder. It is `accepted` once the classes and the latest games are in,
   * so a folder that is refused is as it was, and today's changes do not wait for years of games.
   */
  async #take(stamps: Map<string, string>, accepted = async () => {}): Promise<void> {
    const { folder, registry } = this.#needs;
    const news = newestFirst(
      [...stamps].flatMap(([path, stamp]) => (stamp === this.#seen.get(path) ? [] : path)),
    );
    const seen = new Map(news.map((path) => [path, this.#seen.get(path)]));
    const same = await this.#askFirst(news);
    if (this.#isClosed) return;
    if (news.length === 0) return accepted();
    // They are read once, as our own writes may take a deleted name out of them meanwhile.
    const people = await this.#people();
    const merge = async (paths: string[], mustBeWhole = false) => {
      if (paths.length === 0 || this.#isClosed) return;
      // Today's changes are written meanwhile, and what they touch has been merged by then.
      const read = await this.#read(paths, stamps);
      await folder.inTurn("step", () => {
        const left = read.filter(({ path }) => this.#seen.get(path) === seen.get(path));
        return this.#merge(left, people, { mustBeWhole, same });
      });
    };
    const running = registry.running.flatMap(({ id, lessonId }) => [id, lessonId]);
    const own = news.filter((path) => !originalOf(path));
    const isUrgent = (path: string) => !datedId(path) || running.includes(datedId(path) ?? "");
    const dated = own.filter((path) => !isUrgent(path));
    await merge(own.filter(isUrgent), !this.#mayWrite);
    await merge(dated.splice(0, FILES_AT_ONCE.latest));
    await accepted();
    for (const paths of piecesOf(dated, FILES_AT_ONCE.older)) await merge(paths);
    for (const conflictCopy of news.filter(originalOf)) await merge([conflictCopy]);
  }

  /** Notes what the folder lacks, and gives the stamps of its files that may be new. */
  async #compare(folders: string[]): Promise<Map<string, string>> {
    const { folder, files, clock, isBehind } = this.#needs;
    const began = clock.now();
    const there = new Set((await copyOfFolder(folder, folders)).paths);
    const ours = (await copyOfFolder(files, folders)).paths;
    const isWhole = folders === FOLDERS;
    const atAll = isWhole && ++this.#listings.count % LISTINGS_TO_ALL === 0;
    const isFirst = isWhole && !this.#hasReadAll;
    if (isWhole) {
      this.#listings.nextAt = clock.now() + REST_TIMES * (clock.now() - began) - LOOK_MS;
      this.#forgetCleared(ours);
    }
    if (isFirst && !isBehind) this.#passOverOldestGames(ours.filter((path) => there.has(path)));
    const inDoubt = [...there].filter(
      (path) =>
        (atAll || !datedId(path) || !this.#seen.has(path)) && isWork(originalOf(path) ?? path),
    );
    const states = await inBatches(
      inDoubt,
      async (path) => [path, await folder.stat(path)] as const,
    );
    checkSizes(states.map(([path, state]) => [path, state?.size ?? 0]));
    for (const [path, state] of states) if (!state) there.delete(path);
    const missing = ours.filter((path) => !there.has(path) && belongsInFolder(path));
    for (const path of newestFirst(missing)) this.#lacking.add(path);
    if ((isFirst || atAll) && !isBehind) await this.#passOverOldGames(states);
    return new Map(states.flatMap(([path, state]) => (state ? [[path, stampOf(state)]] : [])));
  }

  /** What clearing the browser's data took is read again. What she has deleted is not. */
  #forgetCleared(ours: readonly string[]): void {
    const left = new Set(ours);
    for (const path of this.#ours)
      if (!left.has(path) && !this.#changed.has(path)) this.#seen.delete(path);
    this.#ours = ours;
  }

  #passOverOldestGames(inBoth: string[]): void {
    const games = newestFirst(inBoth.filter(isJournal));
    for (const path of games.slice(ALWAYS_MEASURED)) this.#seen.set(path, "");
  }

  /** The folder had all that the browser has, and a journal only grows, so its size is enough. */
  async #passOverOldGames(states: (readonly [string, FileState | null])[]): Promise<void> {
    const games = new Map(states.filter(([path]) => isJournal(path)));
    await inBatches(newestFirst([...games.keys()]).slice(ALWAYS_READ), async (path) => {
      const [ours, hers = null] = [await this.#needs.files.stat(path), games.get(path)];
      if (ours && ours.size === hers?.size) this.#seen.set(path, stampOf(hers));
    });
  }

  #read(paths: string[], stamps?: Map<string, string>): Promise<Found[]> {
    const { folder } = this.#needs;
    return inBatches(paths, async (path) => ({
      path,
      // Taken first, so that a change in between is found at the next look.
      stamp: stamps?.get(path) ?? stampOf(await folder.stat(path)),
      bytes: await folder.read(path),
    }));
  }

  /** The files that say which names must not come in. Every merge is given them. */
  async #people(): Promise<Found[]> {
    const classes = (await this.#needs.folder.list("classes")).map((name) => `classes/${name}`);
    return this.#read([DELETED_PATH, ...classes.filter(isWork)]);
  }

  #copyOf(read: Found[]): Copy {
    const theirs = new Map(read.map(({ path, bytes }) => [originalOf(path) ?? path, bytes]));
    return {
      paths: [...theirs.keys()],
      read: async (path) => theirs.get(path) ?? this.#needs.folder.read(path),
    };
  }

  async #merge(read: Found[], people: Found[], wish: MergeWish = {}): Promise<void> {
    const { files, copies } = this.#needs;
    this.#takingIn = new Set(read.map(({ path }) => path).filter(datedId));
    const { leftOut } = await copies
      .merge(this.#copyOf([...people, ...read]), wish)
      .finally(() => this.#takingIn.clear());
    const shared: StoredFile[] = [];
    for (const { path, stamp, bytes } of read) {
      const original = originalOf(path) ?? path;
      this.#seen.set(path, stamp);
      if (leftOut.includes(original)) {
        if (original === path && bytes) await this.#leaveOut(path, bytes);
      } else if (original !== path) this.#merged.add(path);
      else if (bytes) {
        this.#changed.delete(path);
        if (documentAt(path)?.merges !== "new-home") shared.push([path, bytes]);
      }
    }
    await inBatches(shared, async ([path, bytes]) => {
      if (!isSameBytes(await files.read(path), bytes)) this.#lacking.add(path);
    });
  }

  /** Ours takes the place of a file that could not be merged, which is kept beside it. */
  async #leaveOut(path: string, bytes: Uint8Array): Promise<void> {
    const { folder, files } = this.#needs;
    if (await this.#soundBytes(path)) {
      await folder.replace(path + DAMAGED, bytes);
      this.#lacking.add(path);
    } else {
      this.#changed.delete(path);
      files.report(folder.nameOf(path), phrase("unreadable.file", { file: folder.nameOf(path) }));
    }
  }

  /** Null for a file that must not spread. Any local page could have planted it in the browser. */
  async #soundBytes(path: string): Promise<Uint8Array | null> {
    const { files, registry } = this.#needs;
    const [bytes, found] = [await files.read(path), documentAt(path)];
    if (!bytes || files.troubles.has(path)) return null;
    const mustPlay = found?.kind === "game" && !registry.find(found.id);
    return mustPlay && !playsThrough(found.id, bytes) ? null : bytes;
  }

  #nextToWrite(): string | undefined {
    const queues = [this.#changed, this.#lacking, ...(this.#hasReadAll ? [this.#last] : [])];
    const [path] = queues.find(({ size }) => size > 0) ?? [];
    return path;
  }

  #write(): Promise<void> {
    const { folder } = this.#needs;
    return folder.inTurn("step", async () => {
      for (let path; !this.#isClosed && (path = this.#nextToWrite());) {
        this.#isWriting = true;
        await this.#writeOne(path).finally(() => (this.#isWriting = false));
      }
      for (const path of this.#isClosed ? [] : this.#merged) {
        if (stampOf(await folder.stat(path)) === this.#seen.get(path)) await folder.remove(path);
        this.#merged.delete(path);
      }
    });
  }

  async #writeOne(path: string): Promise<void> {
    const { folder, files } = this.#needs;
    const stamp = stampOf(await folder.stat(path));
    if (stamp && stamp !== this.#seen.get(path) && isWork(path)) {
      await this.#merge(await this.#read([path]), await this.#people());
    }
    const wasChanged = this.#changed.delete(path);
    const isDue = this.#lacking.delete(path) || wasChanged;
    if (!this.#last.delete(path) && !isDue) return;
    try {
      if (isDue && (await this.#namesDeleted(path))) return void this.#last.add(path);
      const bytes = await this.#soundBytes(path);
      if (bytes) await folder.replace(path, bytes);
      else if (stamp && !(await files.stat(path)) && (await this.#isGone(path)))
        await folder.remove(path);
      this.#seen.set(path, stampOf(await folder.stat(path)));
    } catch (error) {
      this.#changed.add(path);
      throw error;
    }
  }

  async #namesDeleted(path: string): Promise<boolean> {
    const { folder, files } = this.#needs;
    const classes = await classesIn({ paths: [path], read: folder.read });
    return ordersFor(classes, files.isDeleted).length > 0;
  }

  /** A game is in the browser's store, where anyone could remove it, so it must have been deleted. */
  async #isGone(path: string): Promise<boolean> {
    const { folder, files } = this.#needs;
    const found = documentAt(path);
    if (found?.kind !== "game") return found?.merges !== "new-home";
    const bytes = await folder.read(path);
    const { lessonId, classId } = (bytes && unlessRefused(() => headingOf(bytes))) ?? {};
    return [found.id, lessonId, classId].some((id) => id && files.isDeleted(id));
  }
}
