import type { GameListing, RunningGame } from "../protocol.ts";
import { MAX_TEAMS } from "../protocol.ts";
import { unlessRefused } from "../rules/refusal.ts";
import { leaderboard } from "../rules/tribulation/standings.ts";
import { isHunt } from "../rules/tribulation/state.ts";
import { DARK } from "./controls.ts";
import { outcomeOf, type Game } from "./games.ts";
import type { Hall } from "./hall.ts";
import { soon } from "./soon.ts";
import type { Venue } from "./venue.ts";

const MOST_LISTED = { unfinished: 60, finished: 5 };
const LISTING_MS = 100;

function running(game: Game): RunningGame {
  const { id, kind, startedAt, names } = game;
  const shown = game.kind === "tribulation" && isHunt(game.state) && leaderboard(game.state);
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
function savedGames(hall: Hall): () => GameListing[] {
  const known = new Map<string, { finished: boolean; listing?: GameListing | null }>();
  const read = (id: string, finished: boolean): GameListing => {
    const { kind, startedAt } = hall.shelf.read(id).heading;
    const { title, seats } = hall.shelf.names(id);
    return { id, kind, startedAt, title, names: seats.slice(0, MAX_TEAMS), finished };
  };
  hall.on("shelf", () => known.clear());
  return () => {
    for (const { id } of hall.running) known.delete(id);
    const room = { ...MOST_LISTED };
    const newestFirst = hall.shelf.ids().toReversed();
    return newestFirst.flatMap((id) => {
      if (hall.find(id)) return [];
      const game = known.get(id) ?? {
        finished: unlessRefused(() => hall.shelf.isFinished(id)) ?? false,
      };
      known.set(id, game);
      if (room[game.finished ? "finished" : "unfinished"]-- <= 0) return [];
      game.listing ??= unlessRefused(() => read(id, game.finished));
      return game.listing ?? [];
    });
  };
}

/** The commands that every game takes, the laptop's keys, and the list of games. */
export function openHallDesk({ hall, switchboard, controls, clock }: Venue): void {
  const listSaved = savedGames(hall);
  let saved: GameListing[] = [];
  let featured: Game | null = null;

  const list = () => {
    const trouble = hall.saveTrouble;
    const saveError =
      trouble &&
      `Saving has failed, because ${trouble}. Play on, but do not stop Tribulation: it keeps trying, and saves every step as soon as it can.`;
    switchboard.publish(["teacher"], "hall", {
      running: hall.running.map(running),
      saved,
      saveError,
    });
  };
  hall.on("change", soon(clock, LISTING_MS, list));
  hall.on("outcome", list);
  hall.on("games", () => {
    if (featured !== hall.featured) {
      featured = hall.featured;
      if (!featured) controls.show(DARK);
      switchboard.publish(["teacher"], "notice", null);
    }
    const onStage = featured && { id: featured.id, kind: featured.kind };
    switchboard.publish(["teacher", "projector"], "featured", onStage);
    saved = listSaved();
    list();
  });
  switchboard.publish(["teacher"], "notice", null);

  for (const type of ["pause", "resume", "undo", "end"] as const) {
    switchboard.answer(
      `game.${type}`,
      ["teacher"],
      ({ game }) => void hall.get(game).act({ type }),
    );
  }
  switchboard.answer("game.open", ["teacher"], ({ game }) => void hall.open(game, true));
  switchboard.answer("game.close", ["teacher"], ({ game }) => hall.close(hall.get(game)));
  switchboard.answer("game.delete", ["teacher"], ({ game }) => hall.delete(game));
  switchboard.answer("game.feature", ["teacher"], ({ game }) =>
    hall.feature(game === null ? null : hall.get(game)),
  );
  switchboard.answer("input.press", ["teacher"], ({ seat, at }, page) => {
    controls.emit("press", { seat, ...page.stamp(at) });
  });
  switchboard.answer("input.reveal", ["teacher"], (button) => void controls.emit("reveal", button));
}
