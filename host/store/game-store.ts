import type { Billing } from "../rules/record.ts";
import { z } from "zod";
import { randomHex } from "../ports/crypto.ts";
import { StorageError } from "../ports/storage.ts";
import { phrase } from "../rules/phrase.ts";
import { Refusal, refuse } from "../rules/refusal.ts";
import { bytesOf, textOf } from "./bytes.ts";
import { causeOf, type Files } from "./files.ts";
import { billingIn, ENDING_BYTES, endsFinished, Journal, parseJournal } from "./journal.ts";
import type { JournalContents } from "./journal.ts";
import { DAMAGED, JsonFile } from "./json-file.ts";

const namesSchema = z.object({
  format: z.literal(1),
  title: z.string(),
  seats: z.array(z.string()),
  pupils: z.record(z.string(), z.string()),
});
const NAMES = { schema: namesSchema, newest: 1, whenDamaged: "begin-again" } as const;

/** Everything about a game that could name a person. */
export type Names = Omit<z.infer<typeof namesSchema>, "format">;

/** Stands in a journal where a deleted pupil's id was, so that the others keep their turns. */
export const FORGOTTEN = "";

export const journalPath = (id: string) => `games/${id}.journal`;
export const namesPath = (id: string) => `games/${id}.names.json`;

/** Ids sort by the date on which their games began. */
export const newGameId = (startedAt: string) => `${startedAt.replace(/\D/g, "")}-${randomHex(3)}`;

/** A sync client names its copy of a game after the original. */
export const originalOf = (name: string) => /^\d{17}-[\da-f]{6}/.exec(name)?.[0];

interface Held {
  journal: Journal;
  names: JsonFile<z.infer<typeof namesSchema>>;
  isOpen: boolean;
}

/** The stored games: for each, a journal, and a file of names beside it. */
export class GameStore {
  /** What is shown of a game's names while their file has yet to be rewritten. */
  mask: (names: Names) => Names = (names) => names;

  /** Puts in the names that their owners have today. */
  lookUp: (names: Names) => Names = (names) => names;

  readonly #files: Files;
  /** Games that are open, or that are closed and not yet all stored. */
  readonly #held = new Map<string, Held>();
  #listed: string[] = [];

  constructor(files: Files) {
    this.#files = files;
    files.on("vanished", () => this.#held.forEach(({ names }) => void names.saveAgain()));
  }

  /** Oldest first. While the folder cannot be read, they are those that it last held. */
  async ids(): Promise<string[]> {
    const held = [...this.#held.keys()].filter((id) => this.#holding(id));
    try {
      const names = await this.#files.list("games");
      this.#listed = names.flatMap((name) => /^([\w-]+)\.journal$/.exec(name)?.[1] ?? []);
      this.#files.report("games", null);
    } catch (error) {
      const file = this.#files.nameOf("games");
      this.#files.report("games", phrase("unreadable.cause", { file, cause: causeOf(error) }));
    }
    const all = new Set([...this.#listed, ...held]);
    const isCopy = (id: string) => originalOf(id) !== id && all.has(originalOf(id) ?? "");
    return [...all].filter((id) => !isCopy(id)).sort();
  }

  /** With those of which only the names are left. Fails if the folder cannot be read. */
  async everyId(): Promise<string[]> {
    const names = await this.#files.list("games");
    const ids = names.flatMap(
      (name) => /^([\w-]+)\.(?:journal|names\.json)$/.exec(name)?.[1] ?? [],
    );
    return [...new Set([...ids, ...this.#held.keys()])].filter(
      (id) => (originalOf(id) ?? id) === id,
    );
  }

  /** `stamp` changes whenever the journal does, and is null while memory may be ahead of it. */
  async lastChange(id: string): Promise<{ stamp: string | null; at: number }> {
    const state = await this.#files.stat(journalPath(id)).catch(() => null);
    const stamp = state && !this.#holding(id) ? `${state.size}:${state.changedAt}` : null;
    return { stamp, at: state?.changedAt ?? 0 };
  }

  isFinished(id: string): Promise<boolean> {
    return this.reading(id, async () => {
      const bytes = await this.#bytes(id, ENDING_BYTES);
      return bytes !== null && endsFinished(bytes.subarray(-ENDING_BYTES));
    });
  }

  read(id: string): Promise<JournalContents & { bytes: Uint8Array }> {
    return this.reading(id, async () => {
      const bytes = await this.#bytes(id);
      const contents = bytes && parseJournal(bytes);
      const file = this.#files.nameOf(journalPath(id));
      const isBroken = contents ? contents.damaged : bytes !== null;
      const trouble = contents
        ? phrase("trouble.journal", { file, steps: contents.entries.length })
        : phrase("unreadable.game", { file });
      this.#files.report(journalPath(id), isBroken ? trouble : null);
      return bytes && contents ? { ...contents, bytes } : refuse("no-such-game.saved");
    });
  }

  /** Turns any failure to make sense of one game into a refusal, so that it stops no other. */
  async reading<Result>(id: string, work: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      const file = this.#files.nameOf(journalPath(id));
      if (error instanceof Refusal && error.reason === "newer-format") {
        this.#files.report(journalPath(id), phrase("unreadable.file", { file }));
      }
      if (error instanceof Refusal) throw error;
      const trouble =
        error instanceof StorageError && error.why !== "folder-in-way"
          ? phrase("unreadable.cause", { file, cause: causeOf(error) })
          : phrase("unreadable.game", { file });
      this.#files.report(journalPath(id), trouble);
      return refuse(trouble);
    }
  }

  /** A game whose names are lost still opens: its scores are in the journal. */
  async names(id: string): Promise<Names> {
    const names = this.#holding(id)?.names.value ?? (await this.#namesFile(id).load());
    const { title = "", seats = [], pupils = {} } = names ?? {};
    return this.lookUp(this.mask({ title, seats, pupils }));
  }

  /** Opens a game for writing. `stored` is its journal so far, up to the last whole line. */
  open(id: string, stored: Uint8Array = new Uint8Array()): Journal {
    const names = this.#holding(id)?.names ?? this.#namesFile(id);
    const journal = this.#holding(id)?.journal ?? new Journal(this.#files, journalPath(id), stored);
    this.#held.set(id, { journal, names, isOpen: true });
    if (stored.length > 0 && !names.value) void names.load();
    // From here on, the copy that is kept of a damaged journal tells of it.
    this.#files.report(journalPath(id), null);
    return journal;
  }

  keepNames(id: string, { title, seats, pupils }: Names): void {
    void this.#held.get(id)?.names.keep(() => ({ format: 1, title, seats, pupils }));
  }

  close(id: string): void {
    const held = this.#held.get(id);
    if (held) held.isOpen = false;
  }

  isFailing(id: string): boolean {
    return [journalPath(id), namesPath(id)].some((path) => this.#files.failure(path));
  }

  /** The journal goes first, so a failure leaves the game whole or gone. `gone` is then called. */
  async delete(id: string, gone: () => void): Promise<void> {
    const journal = journalPath(id);
    await this.#files.save(journal, async () => {
      await this.#files.remove(journal);
      this.#files.abandon(journal);
      this.#held.delete(id);
      gone();
    });
    this.#files.report(journal, null);
    for (const path of [namesPath(id), namesPath(id) + DAMAGED, journal + DAMAGED]) {
      this.#files.report(path, null);
      await this.#files.keep(path, () => this.#files.remove(path));
    }
  }

  /** The files of the games that may be ahead of the disk. */
  *heldFiles(): Generator<[path: string, bytes: Uint8Array]> {
    for (const [id, { journal, names }] of this.#held) {
      if (!this.#holding(id)) continue;
      yield [journal.path, journal.bytes];
      if (names.value) yield [names.path, bytesOf(`${JSON.stringify(names.value)}\n`)];
    }
  }

  /** Edits a game's names and then its journal, wherever they are, and writes only what changes. */
  async rewrite(
    id: string,
    editJournal: (text: string) => string,
    editNames: (names: Names, billing: Billing | null) => Names,
  ): Promise<void> {
    const held = this.#holding(id);
    const textAt = async (path: string) => {
      const bytes = await this.#files.read(path).catch((error: unknown) => {
        if (error instanceof StorageError && error.why === "folder-in-way") return null;
        throw error;
      });
      return bytes ? textOf(bytes) : "";
    };
    const journal = held ? textOf(held.journal.bytes) : await textAt(journalPath(id));
    const names = held?.names ?? this.#namesFile(id);
    const old = names.value ?? (await names.load());
    if (names.problem?.code === "unreadable.cause") refuse(names.problem);
    const edited = old && { ...old, ...editNames(old, billingIn(journal)) };
    if (edited && JSON.stringify(edited) !== JSON.stringify(old)) {
      await (held ? names.keep(() => edited) : names.change(() => edited));
    }

    const put = async (path: string, text: string) => {
      const rewritten = editJournal(text);
      if (rewritten !== text)
        await this.#files.save(path, () => this.#files.replace(path, bytesOf(rewritten)));
    };
    const copy = journalPath(id) + DAMAGED;
    if (this.#files.troubles.has(copy)) await put(copy, await textAt(copy));
    if (held) held.journal.rewrite(editJournal);
    else await put(journalPath(id), journal);
  }

  #holding(id: string): Held | undefined {
    const isStored = [journalPath(id), namesPath(id)].every((path) => this.#files.isSaved(path));
    if (isStored && !this.#held.get(id)?.isOpen) this.#held.delete(id);
    return this.#held.get(id);
  }

  async #bytes(id: string, lastBytes?: number): Promise<Uint8Array | null> {
    return this.#holding(id)?.journal.bytes ?? this.#files.read(journalPath(id), lastBytes);
  }

  #namesFile(id: string) {
    return new JsonFile(this.#files, namesPath(id), NAMES);
  }
}
