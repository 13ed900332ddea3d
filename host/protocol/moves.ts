import type { z } from "zod";
import type { Moves } from "../rules/moves.ts";
import type { Role } from "./declare.ts";
import { inGame } from "./fields.ts";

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
