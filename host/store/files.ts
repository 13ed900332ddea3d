import { EventEmitter } from "eventemitter3";
import type { Clock } from "../ports/clock.ts";
import { StorageError, type FileState, type Storage, type StoredFile } from "../ports/storage.ts";
import { phrase, type Phrase } from "../rules/phrase.ts";
import { Refusal, refuse } from "../rules/refusal.ts";
import { phraseOf } from "../words/english.ts";

/** A virus scanner or a sync client holds a file for a moment. */
const BUSY_WAITS_MS = [20, 50, 100, 200, 400];
const RETRY_MS = 2000;
/** After this long a drive is taken to be failing, and the lesson no longer waits for it. */
const PATIENCE_MS = 4000;

/** Why a file could not be used, in words that complete "because …". */
export function causeOf(error: unknown): Phrase {
  const cause = error instanceof Refusal && (error.phrase.values?.cause as Phrase | undefined);
  if (cause) return cause;
  const isKnown = error instanceof StorageError && error.why !== "other";
  return isKnown ? phrase(`cause.${error.why}`) : phraseOf(error);
}

interface FilesEvents {
  /** Whether, or why, saving fails has changed. */
  saving: [];
  troubles: [];
  /** An open file had gone, so others may have too, as when the folder is moved. */
  vanished: [];
  displaced: [];
}

interface Unsaved {
  write: () => Promise<void>;
  /** A try that has not begun, and so will take in any further change. */
  next: Promise<void> | null;
  why: Phrase | null;
}

/**
 * The one way to the stored files. Work on each takes its turn. What `save` is given is made or
 * refused; what `keep` is given has already happened, and is tried until it is stored.
 */
export class Files extends EventEmitter<FilesEvents> {
  /** No stamp is kept for an id that has been deleted. */
  isDeleted = (_id: string): boolean => false;
  /** What files held until another program put older facts in their place. It waits to be merged. */
  readonly displaced: [path: string, bytes: Uint8Array][] = [];

  readonly #storage: Storage;
  readonly #clock: Clock;
  readonly #turns = new Map<string, Promise<unknown>>();
  readonly #unsaved = new Map<string, Unsaved>();
  readonly #promised = new Map<string, { work: () => Promise<void>; why: Phrase }>();
  readonly #troubles = new Map<string, Phrase>();
  /** The writes under way, and what waits for those before it. */
  readonly #line: ({ done: boolean } | (() => void))[] = [];
  #cancelRetry: (() => void) | null = null;
  readonly #rereaders: ((hasNewIds: boolean) => Promise<unknown>)[] = [];
  #lastTurn: Promise<unknown> = Promise.resolve();
  #stopped = false;

  constructor(storage: Storage, clock: Clock) {
    super();
    this.#storage = storage;
    this.#clock = clock;
  }

  date = (): Date => this.#clock.date();
  nameOf = (path: string): string => this.#storage.nameOf(path);
  list = (folder: string) => this.#patiently(() => this.#storage.list(folder));
  stat = (path: string): Promise<FileState | null> =>
    this.#patiently(() => this.#storage.stat(path));
  read: Storage["read"] = (...given) => this.#patiently(() => this.#storage.read(...given));
  // These three belong inside `save` or `keep`.
  append: Storage["append"] = (...given) => this.#patiently(() => this.#storage.append(...given));
  replace: Storage["replace"] = (...given) =>
    this.#patiently(() => this.#storage.replace(...given));
  remove = (path: string) => this.#patiently(() => this.#storage.remove(path));

  /** For files that nothing else knows of yet, and so need no turn. They are made or refused. */
  async add(files: readonly StoredFile[]): Promise<void> {
    const storage = this.#storage;
    const oneByOne = () =>
      this.throughAll(files, (file) => this.save(file[0], () => this.replace(...file)));
    // One by one also names the file that is at fault, and waits for one that is busy.
    await (storage.replaceAll?.(files).catch(oneByOne) ?? oneByOne());
  }

  inTurn<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
    const result = this.#turns.get(path)?.then(work) ?? Promise.resolve().then(work);
    const over: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => this.#turns.get(path) === over && this.#turns.delete(path));
    this.#turns.set(path, over);
    return result;
  }

  async save<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
    try {
      return await this.inTurn(path, work);
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      return refuse("not-saved.file", { file: this.nameOf(path), cause: causeOf(error) });
    }
  }

  /** Resolves when the file is stored, or has failed to be. `write` stores its latest state. */
  keep(path: string, write: () => Promise<void>): Promise<void> {
    if (this.#stopped) return Promise.resolve();
    const file = this.#unsaved.get(path) ?? { write, next: null, why: null };
    file.write = write;
    this.#unsaved.set(path, file);
    return (file.next ??= this.#try(path, file));
  }

  /**
   * For long work that has been promised. It is tried until it succeeds, and nothing waits for it
   * but its caller, who waits only for the first try.
   */
  keepTrying(name: string, work: () => Promise<void>): Promise<void> {
    return this.inTurn(name, async () => {
      const why = this.#stopped ? null : await work().then(() => null, causeOf);
      if (why) this.#promised.set(name, { work, why });
      else this.#promised.delete(name);
      if (why) this.#retrySoon();
      this.emit("saving");
    });
  }

  /** For work on thousands of files. Files in memory would never make it give way to a race. */
  throughAll<Item, Result>(
    items: readonly Item[],
    work: (item: Item) => Promise<Result>,
    advance?: (done: number, total: number) => void,
  ): Promise<Result[]> {
    let done = 0;
    const counted = (item: Item) => work(item).finally(() => advance?.(++done, items.length));
    return inBatches(items, counted, () => this.#clock.rest());
  }

  /** Lets one caller go at each turn of the event loop, for work of which a batch would hold up a race. */
  nextTurn(): Promise<unknown> {
    return (this.#lastTurn = this.#lastTurn.then(() => this.#clock.rest()));
  }

  displace(path: string, bytes: Uint8Array): void {
    this.displaced.push([path, bytes]);
    this.emit("displaced");
  }

  /** Throws away a file that is not in use. */
  async discard(path: string): Promise<void> {
    await this.save(path, () => this.remove(path));
    this.report(path, null);
  }

  /** Stops trying to keep a file, which is about to be removed. */
  abandon(path: string): void {
    if (this.#unsaved.delete(path)) this.emit("saving");
  }

  /**
   * Runs `action` once all that has been given to `keep` so far is stored or is failing. Everything
   * that the room sees passes through here, which is what makes a step durable before it is shown.
   */
  readonly whenSaved = (action: () => void): void => {
    if (this.#line.length === 0) action();
    else this.#line.push(action);
  };

  isSaved(path: string): boolean {
    return !this.#unsaved.has(path);
  }

  /** Why a file, or any file, is failing to be kept. */
  failure(path?: string): Phrase | null {
    if (path !== undefined) return this.#unsaved.get(path)?.why ?? null;
    return (
      [...this.#unsaved.values(), ...this.#promised.values()].find(({ why }) => why)?.why ?? null
    );
  }

  /** What the teacher should know of a file, or null once it is in order. */
  report(path: string, trouble: Phrase | null): void {
    if (JSON.stringify(this.#troubles.get(path) ?? null) === JSON.stringify(trouble)) return;
    if (trouble) this.#troubles.set(path, trouble);
    else this.#troubles.delete(path);
    this.emit("troubles");
  }

  get troubles(): ReadonlyMap<string, Phrase> {
    return this.#troubles;
  }

  /** For whoever holds a file's contents: a merge has rewritten files. */
  onRewrite(reread: (hasNewIds: boolean) => Promise<unknown>): void {
    this.#rereaders.push(reread);
  }

  async rewritten(hasNewIds = false): Promise<void> {
    await Promise.all(this.#rereaders.map((reread) => reread(hasNewIds)));
  }

  /** Tries everything that is unsaved now, and gives the files that still are. */
  async catchUp(): Promise<string[]> {
    await Promise.all([...this.#unsaved].map(([path, { write }]) => this.keep(path, write)));
    return [...this.#unsaved].flatMap(([path, { why }]) => (why ? path : []));
  }

  async stop(): Promise<string[]> {
    const unsaved = await this.catchUp();
    this.#stopped = true;
    this.#cancelRetry?.();
    return unsaved;
  }

  #try(path: string, file: Unsaved): Promise<void> {
    // A file that is already failing holds nothing up.
    const mark = { done: file.why !== null };
    if (!mark.done) this.#line.push(mark);
    return new Promise((resolve) => {
      const settle = (why: Phrase | null) => {
        const changed = why?.code !== file.why?.code;
        file.why = why;
        if (why) this.#retrySoon();
        if (changed) this.emit("saving");
        mark.done = true;
        this.#moveLine();
        resolve();
      };
      const cancel = this.#clock.after(PATIENCE_MS, () => settle(phrase("cause.slow")));
      void this.inTurn(path, async () => {
        file.next = null;
        const isWanted = () => this.#unsaved.get(path) === file;
        const why = isWanted() ? await file.write().then(() => null, causeOf) : null;
        cancel();
        if (!why && !file.next && isWanted()) this.#unsaved.delete(path);
        settle(why);
      });
    });
  }

  #moveLine(): void {
    for (let first; (first = this.#line[0]) && (typeof first === "function" || first.done);) {
      this.#line.shift();
      if (typeof first === "function") first();
    }
  }

  #retrySoon(): void {
    if (this.#stopped) return;
    this.#cancelRetry ??= this.#clock.after(RETRY_MS, () => {
      this.#cancelRetry = null;
      void this.catchUp();
      for (const [name, { work }] of this.#promised)
        if (!this.#turns.has(name)) void this.keepTrying(name, work);
    });
  }

  async #patiently<Result>(work: () => Promise<Result>): Promise<Result> {
    for (const ms of BUSY_WAITS_MS) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof StorageError) || error.why !== "busy") throw error;
        await new Promise<void>((resolve) => this.#clock.after(ms, resolve));
      }
    }
    return work();
  }
}

/** Enough at once to be quick, and few enough that a game's own write never queues for long. */
export async function inBatches<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
  between?: () => Promise<void>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let at = 0; at < items.length; at += 32) {
    if (at > 0) await between?.();
    const batch = items.slice(at, at + 32).map(work);
    // Whoever deals with a failure must not find the rest still at work.
    await Promise.allSettled(batch);
    results.push(...(await Promise.all(batch)));
  }
  return results;
}
