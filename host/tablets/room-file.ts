import { join } from "node:path";
import { z } from "zod";
import { JsonFile } from "../store/json-file.ts";
import { LAPTOP_ONLY } from "./addresses.ts";

const player = z.object({
  player: z.int(),
  /** The SHA-256 of the device's token, so that the file lets nobody in. */
  pass: z.string(),
  name: z.string(),
  team: z.int().nullable(),
  pupil: z.string().nullable(),
  place: z.object({ game: z.string(), seat: z.int() }).nullable(),
  ownSeat: z.boolean(),
  placedAfter: z.string(),
});

const schema = z.object({
  format: z.literal(1),
  savedAt: z.iso.datetime(),
  open: z.boolean(),
  locked: z.boolean(),
  code: z.string().regex(/^\d+$/),
  /** The teacher's choice of address. */
  address: z.string().nullable(),
  players: z.array(player),
});

export type Player = z.infer<typeof player>;
export type SavedRoom = z.infer<typeof schema>;

export const roomFile = (folder: string) => new JsonFile(join(folder, "room.json"), schema);

/** A restart within a lesson carries on. After longer, the laptop may be somewhere else entirely. */
const LESSON_MS = 2 * 60 * 60 * 1000;

/** What still holds of a saved room, at a time since 1970. */
export function carriedOver(saved: SavedRoom | null, now: number): Partial<SavedRoom> {
  if (!saved) return {};
  if (now - Date.parse(saved.savedAt) < LESSON_MS) return saved;
  return saved.address === LAPTOP_ONLY.address ? {} : { address: saved.address };
}
