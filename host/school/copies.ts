import type { MergeReport } from "../protocol/index.ts";
import { refuse } from "../rules/refusal.ts";
import { copyOf, copyOfFolder, type Copy } from "../store/copy.ts";
import { documentAt, originalOf } from "../store/documents.ts";
import type { Eraser } from "./eraser.ts";
import { reportCopies } from "./leftovers.ts";
import { merge, type MergeWish } from "./merge.ts";
import type { School } from "./school.ts";

/** The other copies of her work: those that she brings, and those that a sync client leaves. */
export class Copies {
  /** Resolves once no copy is on its way in, without which a backup would lack her older lessons. */
  allIn = (): Promise<unknown> => Promise.resolve();

  readonly #school: School;
  readonly #eraser: Eraser;

  constructor(school: School, eraser: Eraser) {
    this.#school = school;
    this.#eraser = eraser;
  }

  /** Takes in whatever is newer in a copy, which is only read. A copy that is refused changes nothing. */
  merge(copy: Copy, wish: MergeWish = {}): Promise<MergeReport> {
    const school = this.#school;
    return this.afterDeletions(async () => {
      try {
        return await this.#merge(copy, wish);
      } finally {
        if (!wish.dryRun) await reportCopies(school.files).then(() => school.publish());
      }
    });
  }

  /** Throws away files that she says are not hers, and all deletions so far, and keeps no record. */
  disown(paths: readonly string[]): Promise<void> {
    const { files, registry, deleted, classes, competitions } = this.#school;
    return this.afterDeletions(async () => {
      for (const path of paths) {
        await registry.putAway(registry.gamesOf(documentAt(path)?.id ?? ""));
        await files.discard(path);
      }
      await deleted.disown();
      await Promise.all([classes.refresh(), competitions.refresh(), files.rewritten()]);
      this.#school.publish();
    });
  }

  /** Until a deletion is finished its names are in the files, and a copy would carry them away. */
  afterDeletions<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#school.inTurn(async () => {
      await this.#school.files.catchUp();
      return this.#eraser.isFinished ? work() : refuse("not-saved.deletion");
    });
  }

  /** From now on, each of the school's turns begins by making good what a sync client has replaced. */
  watch(): Promise<void> {
    const school = this.#school;
    // What fails is tried again at the next turn.
    school.beforeTurn = () => this.#takeDisplaced().catch(() => undefined);
    school.files.on("displaced", () => void school.inTurn(() => school.publish()));
    return school.beforeTurn();
  }

  /** For the school's turn. A conflict copy that has been merged is removed, and any other stays. */
  async takeConflictCopies(): Promise<void> {
    const { files } = this.#school;
    const home = await copyOfFolder(files).catch(() => copyOf(new Map()));
    const waiting = new Set(home.paths.filter(originalOf));
    while (waiting.size > 0 && this.#eraser.isFinished) {
      // They go together, one for each original, as a class's copy has the names to erase from a lesson's.
      const sources = new Map([...waiting].map((path) => [originalOf(path) ?? "", path]));
      for (const path of sources.values()) waiting.delete(path);
      const take = async (paths: string[]) => {
        const at = (path: string) => sources.get(path) ?? path;
        const copy = {
          paths,
          read: (path: string) => home.read(at(path)),
          sizeOf: async (path: string) => (await home.sizeOf?.(at(path))) ?? 0,
        };
        const { leftOut } = await this.#merge(copy, {});
        for (const path of paths) if (!leftOut.includes(path)) await files.discard(at(path));
      };
      await take([...sources.keys()]).catch(() => undefined);
    }
  }

  async #takeDisplaced(): Promise<void> {
    const { files, classes, deleted } = this.#school;
    // Another computer has made two classes one, and we have yet to follow.
    if (classes.list().some(({ id }) => deleted.retired.currentId(id) !== id)) {
      await this.#merge(copyOf(new Map()), {});
    }
    await this.#eraser.obey();
    for (
      let next;
      this.#eraser.isFinished && (next = files.displaced[0]);
      files.displaced.shift()
    ) {
      await this.#merge(copyOf(new Map([next])), {});
    }
  }

  #merge(copy: Copy, wish: MergeWish): Promise<MergeReport> {
    return merge(this.#school, this.#eraser, copy, wish);
  }
}
