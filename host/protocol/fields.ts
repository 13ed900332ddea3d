import { z } from "zod";
import type { Moves } from "../rules/game.ts";
import type { Phrase } from "../rules/phrase.ts";
import { MAX_NAME_LENGTH, MAX_SEATS } from "./constants.ts";
import type { Role } from "./declare.ts";

const isPhrase = (value: unknown) => typeof (value as Phrase | null)?.code === "string";

export const gameId = z.string().regex(/^[\w-]{1,64}$/);
export const seatNumber = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);
export const shortName = z.string().trim().max(MAX_NAME_LENGTH);
export const inGame = z.object({ game: gameId });

/** `token` is a secret that a device makes up and keeps. */
export const knock = z.object({
  token: z.string().regex(/^[\w-]{16,64}$/),
  code: z.string().max(40).optional(),
});

/** As it is stored: typed, or a code. */
export const storedName = z.union([z.string(), z.custom<Phrase>(isPhrase)]);

/** A request for each of a game's moves: its name after `prefix`, and its fields beside `game`. */
export function moveRequests<Prefix extends string, Table extends Moves, Sender extends Role>(
  prefix: Prefix,
  roles: readonly Sender[],
  moves: Table,
) {
  const requests = Object.entries(moves).map(([type, move]) => [
    `${prefix}.${type}`,
    { roles, body: inGame.extend(move.shape) },
  ]);
  return Object.fromEntries(requests) as {
    [Type in keyof Table & string as `${Prefix}.${Type}`]: {
      roles: readonly Sender[];
      body: z.ZodObject<typeof inGame.shape & Table[Type]["shape"]>;
    };
  };
}
