// Format 1 of the room has one seat for each player. Formats 1 and 2 have default names in English.
import { z } from "zod";
import { phrase, type Name } from "../../rules/phrase.ts";
import { codedName } from "./names.ts";

const player = z.looseObject({
  player: z.int(),
  name: z.string(),
  team: z.int().nullable(),
  pupil: z.string().nullable(),
});
const earlier = z.looseObject({ format: z.literal([1, 2]), players: z.array(player) });

/** A guest who typed nothing went by a number, or by a team's name: "Red", then "Red 2". */
function nameOf({ player: number, name, team, pupil }: z.infer<typeof player>): Name {
  if (name === `Player ${number}` && pupil === null) return codedName(name);
  if (team === null || pupil !== null) return name;
  const [, stem = name, count] = /^(.+) (\d+)$/.exec(name) ?? [];
  const coded = codedName(stem, team);
  if (typeof coded === "string") return name;
  return count ? phrase("tablets.player.nth", { name: coded, count: Number(count) }) : coded;
}

/** Takes a stored room, before its schema does. */
export function migrateRoom(stored: unknown): unknown {
  const old = earlier.safeParse(stored).data;
  if (!old) return stored;
  const none = { seats: [], byHand: [], inherited: [] };
  const players = old.players.map((one) => ({ ...none, ...one, name: nameOf(one) }));
  return { ...old, format: 3, players };
}
