import type { ClientHub } from "../clients/client-hub.ts";
import type { Client } from "../clients/client.ts";
import type { RequestType } from "../protocol/index.ts";
import type { MoveOf, Moves } from "../rules/game.ts";

/** Hands each of these moves to `take` as it was sent. What that returns is the reply. */
export function answerMoves<Table extends Moves>(
  hub: ClientHub,
  prefix: string,
  moves: Table,
  take: (game: string, move: MoveOf<Table>, client: Client) => unknown,
): void {
  for (const type of Object.keys(moves)) {
    hub.answer(`${prefix}.${type}` as RequestType, (body, client) => {
      const { game, ...fields } = body as { game: string };
      return take(game, { type, ...fields } as MoveOf<Table>, client) as never;
    });
  }
}
