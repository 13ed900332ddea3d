import type { GameListing, RunningGame } from "../protocol/index.ts";
import { MAX_TEAMS } from "../protocol/index.ts";
import { unlessRefused } from "../rules/refusal.ts";
import { leaderboard } from "../rules/tribulation/standings.ts";
import { isEveryonePlays } from "../rules/tribulation/state.ts";
import { DARK } from "./controls.ts";
import { outcomeOf, type Game } from "./games.ts";
import type { GameRegistry } from "./game-registry.ts";
import { soon } from "../ports/clock.ts";
import type { Venue } from "./venue.ts";

const MOST_LISTED = { unfinished: 60, finished: 5 };
const LISTING_MS = 100;

function running(game: Game): RunningGame {
  const { id, kind, startedAt, names } = game;
  const shown =
    game.kind === "tribulation" && isEveryonePlays(game.state) && leaderboard(game.state);
  const leaders = outcomeOf(game)
    .seats.map(({ score, place }, seat) => ({ seat, score, place }))
    .filter(({ seat }) => !shown || shown.includes(seat))
    .toSorted((a, b) => a.place - b.place)
    .slice(0, MAX_TEAMS)
    .map(({ seat, score }) => ({ seat, score, name: game.seatName(seat) }));
  const listing = {
    id,
    kind,
    startedAt,
    title: names.title,
    names: names.seats.slice(0, MAX_TEAMS),
  };
  return { ...listing, finished: game.isOver, paused: game.state.paused, leaders };
}

/** Lists the stored games. One that is not running cannot change, so each is read only once. */
function savedGames(registry: GameRegistry): () => GameListing[] {
  const known = new Map<string, { finished: boolean; listing?: GameListing | null }>();
  const read = (id: string, finished: boolean): GameListing => {
    const { kind, startedAt } = registry.shelf.read(id).heading;
    const { title, seats } = registry.shelf.names(id);
    return { id, kind, startedAt, title, names: seats.slice(0, MAX_TEAMS), finished };
  };
  registry.on("shelf", () => known.clear());
  return () => {
    for (const { id } of registry.running) known.delete(id);
    const room = { ...MOST_LISTED };
    const newestFirst = registry.shelf.ids().toReversed();
    return newestFirst.flatMap((id) => {
      if (registry.find(id)) return [];
      const game = known.get(id) ?? {
        finished: unlessRefused(() => registry.shelf.isFinished(id)) ?? false,
      };
      known.set(id, game);
      if (room[game.finished ? "finished" : "unfinished"]-- <= 0) return [];
      game.listing ??= unlessRefused(() => read(id, game.finished));
      return game.listing ?? [];
    });
  };
}

/** The commands that every game takes, the laptop's keys, and the list of games. */
export function openHallDesk({ registry, hub, controls, clock }: Venue): void {
  const listSaved = savedGames(registry);
  let saved: GameListing[] = [];
  let featured: Game | null = null;

  const list = () => {
    const trouble = registry.saveTrouble;
    const saveError =
      trouble &&
      `Saving has failed, because ${trouble}. Play on, but do not stop Tribulation: it keeps trying, and saves every step as soon as it can.`;
    hub.publish(["teacher"], "hall", {
      running: registry.running.map(running),
      saved,
      saveError,
    });
  };
  registry.on("change", soon(clock, LISTING_MS, list));
  registry.on("outcome", list);
  registry.on("games", () => {
    if (featured !== registry.featured) {
      featured = registry.featured;
      if (!featured) controls.show(DARK);
      hub.publish(["teacher"], "notice", null);
    }
    const onStage = featured && { id: featured.id, kind: featured.kind };
    hub.publish(["teacher", "projector"], "featured", onStage);
    saved = listSaved();
    list();
  });
  hub.publish(["teacher"], "notice", null);

  for (const type of ["pause", "resume", "undo", "end"] as const) {
    hub.answer(`game.${type}`, ["teacher"], ({ game }) => void registry.get(game).act({ type }));
  }
  hub.answer("game.open", ["teacher"], ({ game }) => void registry.open(game, true));
  hub.answer("game.close", ["teacher"], ({ game }) => registry.close(registry.get(game)));
  hub.answer("game.delete", ["teacher"], ({ game }) => registry.delete(game));
  hub.answer("game.feature", ["teacher"], ({ game }) =>
    registry.feature(game === null ? null : registry.get(game)),
  );
  hub.answer("input.press", ["teacher"], ({ seat, at }, client) => {
    controls.emit("press", { seat, ...client.stamp(at) });
  });
  hub.answer("input.reveal", ["teacher"], (button) => void controls.emit("reveal", button));
}
