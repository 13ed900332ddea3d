import { randomHex } from "../ports/crypto.ts";
import { StorageError } from "../ports/storage.ts";
import { phrase } from "../rules/phrase.ts";
import type { Heading } from "../rules/record.ts";
import { Refusal, refuse, unlessRefused } from "../rules/refusal.ts";
import { bytesOf, textOf } from "./bytes.ts";
import { causeOf, type Files } from "./files.ts";
import { ENDING_BYTES, endsFinished, headingOf, Journal, parseJournal } from "./journal.ts";
import type { JournalContents } from "./journal.ts";
import { DAMAGED } from "./json-file.ts";
import { withSides } from "./migrations/games.ts";

export const journalPath = (id: string) => `games/${id}.journal`;

export const digitsOf = (date: string): string => date.replace(/\D/g, "");

/** For games and lessons. It sorts by the date on which they began, or else just `after` another. */
export function newDatedId(startedAt: string, after = ""): string {
  const [now, last] = [digitsOf(startedAt), originalOf(after)?.slice(0, 17) ?? ""];
  return `${now > last ? now : BigInt(last) + 1n}-${randomHex(3)}`;
}

/** A sync client names its copy of a game after the original. */
const originalOf = (name: string) => /^\d{17}-[\da-f]{6}/.exec(name)?.[0];

const ID_LENGTH = 24;

interface Held {
  journal: Journal;
  isOpen: boolean;
}

/** The stored games. Each is a journal, in which people appear only as ids. */
export class GameStore {
  readonly #files: Files;
  /** Games that are open, or that are closed and not yet all stored. */
  readonly #held = new Map<string, Held>();
  #listed: string[] = [];
  #lastGiven = "";

  constructor(files: Files) {
    this.#files = files;
  }

  /** Oldest first. While the folder cannot be read, they are those that it last held. */
  async ids(): Promise<string[]> {
    const held = [...this.#held.keys()].filter((id) => this.#holding(id));
    try {
      this.#listed = await this.#list();
      this.#files.report("games", null);
    } catch (error) {
      const file = this.#files.nameOf("games");
      this.#files.report("games", phrase("unreadable.cause", { file, cause: causeOf(error) }));
    }
    const unlisted = held.filter((id) => !this.#listed.includes(id));
    const all = unlisted.length > 0 ? [...this.#listed, ...unlisted].sort() : this.#listed;
    return all.filter((id) => id.length === ID_LENGTH || !all.includes(originalOf(id) ?? ""));
  }

  /** It sorts after every game that has been listed, so a wrong date cannot upset the order of play. */
  newId(startedAt: string): string {
    const listed = this.#listed.findLast(originalOf) ?? "";
    const last = listed > this.#lastGiven ? listed : this.#lastGiven;
    return (this.#lastGiven = newDatedId(startedAt, last));
  }

  /** Unlike `ids`, it fails if the folder cannot be read. */
  async everyId(): Promise<string[]> {
    return [...new Set([...(await this.#list()), ...this.#held.keys()])].filter(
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

  /** The first line is enough, unless it is damaged or of a format whose later lines change it. */
  async heading(id: string): Promise<Heading> {
    const bytes = await this.#bytes(id).catch(() => null);
    const first = bytes && unlessRefused(() => headingOf(bytes));
    return first?.lessonId ? first : (await this.read(id)).heading;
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
      return bytes && contents
        ? { ...contents, ...withSides(id, contents), bytes }
        : refuse("no-such-game.saved");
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

  /** Opens a game for writing. `stored` is its journal so far, up to the last whole line. */
  open(id: string, stored: Uint8Array = new Uint8Array()): Journal {
    const journal = this.#holding(id)?.journal ?? new Journal(this.#files, journalPath(id), stored);
    this.#held.set(id, { journal, isOpen: true });

    // From here on, the copy that is kept of a damaged journal tells of it.
    this.#files.report(journalPath(id), null);
    return journal;
  }

  close(id: string): void {
    const held = this.#held.get(id);
    if (held) held.isOpen = false;
  }

  /** A failure leaves the game whole. `gone` is called the moment that it is not. */
  async delete(id: string, gone: () => void): Promise<void> {
    const journal = journalPath(id);
    await this.#files.save(journal, async () => {
      await this.#files.remove(journal);
      this.#files.abandon(journal);
      this.#held.delete(id);
      gone();
    });
    const copy = journal + DAMAGED;
    for (const path of [journal, copy]) this.#files.report(path, null);
    await this.#files.keep(copy, () => this.#files.remove(copy));
  }

  /** The files of the games that may be ahead of the disk. */
  *heldFiles(): Generator<[path: string, bytes: Uint8Array]> {
    for (const [id, { journal }] of this.#held) {
      if (this.#holding(id)) yield [journal.path, journal.bytes];
    }
  }

  /** Edits a game's journal, wherever it is, and writes only what changes. */
  async rewrite(id: string, editJournal: (text: string) => string): Promise<void> {
    const held = this.#holding(id);
    const textAt = async (path: string) => {
      const bytes = await this.#files.read(path).catch((error: unknown) => {
        if (error instanceof StorageError && error.why === "folder-in-way") return null;
        throw error;
      });
      return bytes ? textOf(bytes) : "";
    };

    const put = async (path: string, text: string) => {
      const rewritten = editJournal(text);
      if (rewritten !== text)
        await this.#files.save(path, () => this.#files.replace(path, bytesOf(rewritten)));
    };
    const copy = journalPath(id) + DAMAGED;
    if (this.#files.troubles.has(copy)) await put(copy, await textAt(copy));
    if (held) held.journal.rewrite(editJournal);
    else await put(journalPath(id), await textAt(journalPath(id)));
  }

  async #list(): Promise<string[]> {
    const names = (await this.#files.list("games")).filter((name) =>
      /^[\w-]+\.journal$/.test(name),
    );
    return names.map((name) => name.slice(0, -".journal".length)).sort();
  }

  #holding(id: string): Held | undefined {
    const isStored = this.#files.isSaved(journalPath(id));
    if (isStored && !this.#held.get(id)?.isOpen) this.#held.delete(id);
    return this.#held.get(id);
  }

  async #bytes(id: string, lastBytes?: number): Promise<Uint8Array | null> {
    return this.#holding(id)?.journal.bytes ?? this.#files.read(journalPath(id), lastBytes);
  }
}
