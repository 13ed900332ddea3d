import { gameName } from "../protocol/index.ts";
import type { Game } from "../show/games.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import { say } from "../words/english.ts";
import type { Table } from "./seat-plan.ts";

function tableOf(game: Game, registry: GameRegistry): Table {
  const { id, kind, startedAt, names, billing, layout } = game;
  return {
    id,
    kind,
    startedAt,
    title: names.title || say(gameName(kind)),
    finished: game.isOver,
    featured: game === registry.featured,
    everyone: layout.seatEach,
    selfRunning: layout.selfRunning,
    seats: layout.computers.map((computer, seat) => ({
      name: game.seatName(seat),
      computer,
      pupils: (billing.pupils[seat] ?? []).flatMap((pupil) =>
        Object.hasOwn(names.pupils, pupil) ? [{ pupil, name: names.pupils[pupil] ?? "" }] : [],
      ),
    })),
  };
}

/** Gives the running games, newest first. `changed` is not called for mere steps of play. */
export function watchTables(registry: GameRegistry, changed: () => void): () => Table[] {
  let tables: Table[] | null = null;
  const known = new WeakMap<Game, unknown[]>();
  const forget = () => {
    tables = null;
    changed();
  };
  registry.on("games", forget);
  registry.on("change", (game) => {
    const marks = [game.names, game.billing, game.isOver, game.layout.computers.length];
    if (marks.some((mark, index) => mark !== known.get(game)?.[index])) forget();
    known.set(game, marks);
  });
  return () =>
    (tables ??= registry.running
      .map((game) => tableOf(game, registry))
      .sort((a, b) => b.startedAt.localeCompare(a.startedAt)));
}
