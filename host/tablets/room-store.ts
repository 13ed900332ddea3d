import { Refusal } from "../rules/refusal.ts";
import type { Venue } from "../show/venue.ts";
import { messageOf } from "../words/english.ts";
import { drawCode } from "./code.ts";
import { carriedOver, roomFile, type SavedRoom } from "./room-file.ts";
import type { Roster } from "./roster.ts";

/** A class joins in a rush, and is written to disk in a few goes. */
const GATHER_MS = 100;

/** Keeps the room in its file. The room works on when that fails, and says so. */
export class RoomStore {
  readonly settings: Pick<SavedRoom, "open" | "locked" | "code" | "address">;
  trouble: string | null = null;

  readonly #venue: Venue;
  readonly #roster: Roster;
  readonly #file: ReturnType<typeof roomFile>;
  /** A file that cannot be read may be a newer Tribulation's, and is not written over. */
  #unreadable = false;
  #pending: Promise<void> | null = null;
  #stopped = false;

  constructor(venue: Venue, roster: Roster) {
    this.#venue = venue;
    this.#roster = roster;
    this.#file = roomFile(venue.options.dataFolder);
    const saved = this.#attempt(() => this.#file.read());
    this.#unreadable = saved === undefined;
    const { players = [], ...kept } = carriedOver(saved ?? null, Date.now());
    const { open = false, locked = false, code = drawCode(), address = null } = kept;
    this.settings = { open: open || venue.options.lan, locked, code, address };
    roster.restore(players);
    // Yesterday's names do not stay on the disk.
    if (saved || this.settings.open) this.#write();
    venue.atClose(() => {
      if (this.#pending) this.#write();
      this.#stopped = true;
    });
  }

  /** Resolves once the room as it is now is on disk, or has failed to get there. */
  saved(): Promise<void> {
    return (this.#pending ??= new Promise((resolve) => {
      this.#venue.clock.after(GATHER_MS, () => {
        this.#pending = null;
        this.#write();
        resolve();
      });
    }));
  }

  #write(): void {
    if (this.#unreadable || this.#stopped) return;
    const savedAt = new Date().toISOString();
    const { players } = this.#roster;
    this.#attempt(() => this.#file.write({ format: 1, savedAt, ...this.settings, players }));
  }

  #attempt<Result>(work: () => Result): Result | undefined {
    try {
      this.trouble = null;
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.trouble = `Players can join, but would have to join again after a restart. ${messageOf(error)}`;
      return undefined;
    }
  }
}
