import { z } from "zod";
import { digest } from "../ports/crypto.ts";
import { cellsOf, cellsUnder, under } from "./cells.ts";
import type { Files } from "./files.ts";
import { JsonFile, type SharedFormat } from "./json-file.ts";

/** Ids are kept as digests, so that nothing here leads to a deleted pupil in an old backup. */
const schema = z.object({
  format: z.literal(1),
  deleted: z.array(z.string()),
  /** Where two classes turned out to be one: the id that took the place of each that was given up. */
  joined: z.record(z.string(), z.string().regex(/^[\da-f]{12}$/)),
});
export type DeletedIds = z.infer<typeof schema>;
const NONE: DeletedIds = { format: 1, deleted: [], joined: {} };

export const DELETED_PATH = "deleted.json";
export const DELETED_IDS: SharedFormat<DeletedIds> = {
  schema,
  newest: 1,
  whenDamaged: "begin-again",
  cells: {
    flatten: ({ deleted, joined }) =>
      cellsOf([
        ...deleted.map((mark) => [`deleted/${mark}`, true] as const),
        ...cellsUnder("joined", joined),
      ]),
    build: (cells) => ({
      format: 1,
      deleted: under(cells, "deleted").map(([mark]) => mark),
      joined: Object.fromEntries(under(cells, "joined")),
    }),
  },
};

/** The id of a class, pupil, team or competition, or of a lesson or a game, wherever it stands. */
export const ANY_ID = /\b(?:\d{17}-[\da-f]{6}|[\da-f]{12})\b/g;

const marks = new Map<string, string>();
function markOf(id: string): string {
  const mark = marks.get(id) ?? digest(id).slice(0, 16);
  marks.set(id, mark);
  return mark;
}

/** The ids that are no longer in use, by one or more copies' account. */
export class Retired {
  readonly ids: DeletedIds;
  readonly #deleted: Set<string>;

  constructor(...accounts: (DeletedIds | null | undefined)[]) {
    const all = accounts.map((one) => one ?? NONE);
    // Where accounts differ the lowest id is taken, so that every copy takes the same.
    const joined = all
      .flatMap((one) => Object.entries(one.joined))
      .sort(([, a], [, b]) => (a < b ? 1 : -1));
    this.#deleted = new Set(all.flatMap((one) => one.deleted));
    this.ids = { ...NONE, joined: Object.fromEntries(joined) };
    // She may have been deleted under her old id, by someone who did not yet know of the new one.
    for (const [old, id] of joined) {
      if (this.#deleted.has(old)) this.#deleted.add(markOf(this.currentId(id)));
    }
    this.ids.deleted = [...this.#deleted].sort();
  }

  readonly isDeleted = (id: string): boolean =>
    this.#deleted.size > 0 && this.#deleted.has(markOf(id));

  readonly currentId = (id: string): string => {
    const seen = new Set<string>();
    for (let next; (next = this.ids.joined[markOf(id)]) && !seen.has(next); id = next) seen.add(id);
    return id;
  };

  get hasJoined(): boolean {
    return Object.keys(this.ids.joined).length > 0;
  }
}

export const joining = (pairs: [old: string, id: string][]): DeletedIds => ({
  ...NONE,
  joined: Object.fromEntries(pairs.map(([old, id]) => [markOf(old), id])),
});

/** What has been deleted, for good. It outranks every edit that another copy may bring. */
export class Deleted {
  retired = new Retired();
  readonly #file: JsonFile<DeletedIds>;

  constructor(files: Files) {
    this.#file = new JsonFile(files, DELETED_PATH, DELETED_IDS);
    files.isDeleted = (id) => this.retired.isDeleted(id);
  }

  /** The set only grows, so a file that has lost some of it is written again. */
  async refresh(): Promise<void> {
    const before = this.#file.value;
    const stored = await this.#file.load();
    if (stored === before) return;
    this.retired = new Retired(this.retired.ids, stored);
    if (this.retired.ids.deleted.length > (stored?.deleted.length ?? 0)) await this.take(NONE);
  }

  /** For deletions that she says were never hers. */
  async disown(): Promise<void> {
    await this.#file.change(() => NONE);
    this.retired = new Retired();
  }

  add(ids: readonly string[]): Promise<void> {
    return this.take({ ...NONE, deleted: ids.map(markOf) });
  }

  /** Holds at once, and is stored as soon as it can be. */
  take(more: DeletedIds): Promise<void> {
    this.retired = new Retired(this.retired.ids, more);
    return this.#file.keep((stored) => new Retired(this.retired.ids, stored).ids);
  }
}
