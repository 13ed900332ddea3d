import { z } from "zod";
import type { Clock } from "../ports/clock.ts";
import { LOOPBACK } from "../ports/clients.ts";
import { phrase, type Phrase } from "../rules/phrase.ts";
import type { Files } from "../store/files.ts";
import { JsonFile } from "../store/json-file.ts";
import { migrateRoom } from "../store/migrations/room.ts";
import { drawCode } from "./code.ts";
import type { Room } from "./room.ts";
import { playerSchema } from "./roster.ts";

/** A class joins in a rush, and is written to disk in a few goes. */
const GATHER_MS = 100;
/** A restart within a lesson carries on. After longer, the laptop may be somewhere else entirely. */
const LESSON_MS = 2 * 60 * 60 * 1000;
const FRESH_MS = 5 * 60 * 1000;

const FORMAT = 3;

const schema = z.object({
  format: z.literal(FORMAT),
  savedAt: z.iso.datetime(),
  open: z.boolean(),
  locked: z.boolean(),
  code: z.string().regex(/^\d+$/),
  /** The teacher's choice of address. */
  address: z.string().nullable(),
  /** The pass of her paired phone. */
  remote: z.string().nullable().default(null),
  players: z.array(playerSchema),
});
type SavedRoom = z.infer<typeof schema>;

/** What still holds of a saved room. */
function carriedOver(saved: SavedRoom | null, now: Date): Partial<SavedRoom> {
  if (!saved) return {};
  if (Math.abs(now.getTime() - Date.parse(saved.savedAt)) < LESSON_MS) return saved;
  return saved.address === LOOPBACK ? {} : { address: saved.address };
}

/** Keeps the room in its file. The room works on when that fails, and says so. */
export class RoomStore {
  settings: Pick<SavedRoom, "open" | "locked" | "code" | "address" | "remote"> = {
    open: false,
    locked: false,
    code: drawCode(),
    address: null,
    remote: null,
  };

  readonly #clock: Clock;
  readonly #room: Room;
  readonly #file: JsonFile<SavedRoom>;
  #pending: Promise<void> | null = null;
  #savedAt = 0;

  constructor(files: Files, clock: Clock, room: Room) {
    this.#clock = clock;
    this.#room = room;
    this.#file = new JsonFile(files, "room.json", {
      schema: z.preprocess(migrateRoom, schema),
      newest: FORMAT,
      whenDamaged: "leave",
    });
  }

  get trouble(): Phrase | null {
    const why = this.#file.trouble;
    return why && phrase("tablets.not-saved", { why });
  }

  async load(lan: boolean): Promise<void> {
    const saved = await this.#file.load();
    const { players = [], ...kept } = carriedOver(saved, this.#clock.date());
    const { open = false, locked = false, code = drawCode(), address = null } = kept;
    this.settings = { open: open || lan, locked, code, address, remote: kept.remote ?? null };
    const { roster, games } = this.#room;
    roster.restore(players, games.calls);
    if (players.length === 0) games.silencePersonal();
    // Yesterday's names do not stay on the disk.
    if (saved || this.settings.open) await this.saveNow();
  }

  /** Resolves once the room as it is now is on disk, or has failed to get there. */
  saved(): Promise<void> {
    return (this.#pending ??= new Promise((resolve) => {
      this.#clock.after(GATHER_MS, () => {
        this.#pending = null;
        resolve(this.saveNow());
      });
    }));
  }

  saveNow(): Promise<void> {
    this.#savedAt = this.#clock.date().getTime();
    const savedAt = new Date(this.#savedAt).toISOString();
    return this.#file.keep(() => ({
      format: FORMAT,
      savedAt,
      ...this.settings,
      players: this.#room.roster.players.map((player) => playerSchema.parse(player)),
    }));
  }

  /**
   * Only the date can tell a restart within the lesson from the next day's. So the file's date is
   * kept up with the calendar, and follows it at once when that is changed.
   */
  keepFresh(): void {
    const isStale = Math.abs(this.#clock.date().getTime() - this.#savedAt) > FRESH_MS;
    if (isStale) void this.saveNow();
  }

  stop(): void {
    if (this.#pending || this.settings.open || this.settings.remote) void this.saveNow();
  }
}
