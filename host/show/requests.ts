import { atLeisure, type Background } from "../ports/background.ts";
import type { ClientHub } from "../clients/client-hub.ts";
import { soon } from "../ports/clock.ts";
import { MAX_TEAMS, type GameListing, type RunningGame } from "../protocol/index.ts";
import { phrase } from "../rules/phrase.ts";
import { refuse } from "../rules/refusal.ts";
import { inBatches, type Files } from "../store/files.ts";
import { DARK, type Controls } from "./controls.ts";
import type { GameRegistry } from "./game-registry.ts";
import type { Game } from "./games.ts";

const MOST_LISTED = { unfinished: 60, finished: 5 };
const LISTING_MS = 100;

function actionsOn(game: Game): RunningGame["actions"] {
  if (game.isOver) return ["game.close"];
  if (game.state.paused) return ["game.resume", "game.end", "game.close"];
  const isRace = game.kind === "tribulation" && ["race", "vote"].includes(game.state.phase.name);
  return ["game.pause", "game.end", ...(isRace ? (["tribulation.pass"] as const) : [])];
}

function running(game: Game): RunningGame {
  const { id, kind, startedAt, names, shownSeats } = game;
  const leaders = game.outcome.seats
    .map(({ score, place }, seat) => ({ seat, score, place }))
    .filter(({ seat }) => !shownSeats || shownSeats.includes(seat))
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
  return {
    ...listing,
    finished: game.isOver,
    paused: game.state.paused,
    leaders,
    actions: actionsOn(game),
  };
}

/** Lists the stored games. One that is not running cannot change, so each is read only once. */
function savedGames(registry: GameRegistry): () => Promise<GameListing[]> {
  const { store } = registry;
  const known = new Map<string, { finished: boolean; listing?: GameListing | null }>();
  const read = async (id: string, finished: boolean): Promise<GameListing> => {
    const { kind, startedAt } = (await store.read(id)).heading;
    const { title, seats } = await store.names(id);
    return { id, kind, startedAt, title, names: seats.slice(0, MAX_TEAMS), finished };
  };
  registry.on("rewritten", () => known.clear());
  registry.on("change", ({ id }) => known.delete(id));
  return async () => {
    const newestFirst = (await store.ids()).filter((id) => !registry.find(id)).reverse();
    await inBatches(
      newestFirst.filter((id) => !known.has(id)),
      async (id) => known.set(id, { finished: await store.isFinished(id).catch(() => false) }),
    );
    const room = { ...MOST_LISTED };
    const listed: GameListing[] = [];
    for (const id of newestFirst) {
      const game = known.get(id);
      if (!game || room[game.finished ? "finished" : "unfinished"]-- <= 0) continue;
      game.listing ??= await read(id, game.finished).catch(() => null);
      if (game.listing) listed.push(game.listing);
    }
    return listed;
  };
}

/** Keeps the console's list of games, and returns a way to wait until it is up to date. */
function keepList(
  hub: ClientHub,
  registry: GameRegistry,
  files: Files,
  { settled }: Background,
): () => Promise<void> {
  const listSaved = savedGames(registry);
  let saved: GameListing[] = [];
  const publish = () => {
    const cause = files.failure();
    const failure = cause && phrase("games.save-error", { cause });
    hub.publish("games", {
      running: registry.running.map(running),
      saved: saved.filter(({ id }) => !registry.find(id)),
      saveError: failure,
    });
  };
  let next: Promise<void> | null = null;
  const relist = () =>
    (next ??= files.inTurn("listing", async () => {
      await settled;
      next = null;
      saved = await listSaved();
      publish();
    }));
  registry.on("change", soon(registry.clock, LISTING_MS, publish));
  registry.on("outcome", publish);
  files.on("saving", publish);
  // Nothing that was erased may be sent again while the new list is being read.
  registry.on("rewritten", () => (saved = []));
  registry.on("games", () => {
    publish();
    void relist();
  });
  return relist;
}

/** The commands that every game takes, the laptop's keys, and the list of games. */
export async function serveGames(
  hub: ClientHub,
  registry: GameRegistry,
  controls: Controls,
  files: Files,
  background: Background,
): Promise<void> {
  let featured: Game | null = null;
  let hasSlept = false;
  registry.on("games", () => {
    if (featured !== registry.featured) {
      featured = registry.featured;
      if (!featured) controls.show(DARK);
      hub.publish("notice", null);
    }
    hub.publish("featured", featured && { id: featured.id, kind: featured.kind });
  });
  registry.on("slept", () => {
    hasSlept = true;
    hub.publish("notice", phrase("games.slept"));
  });
  registry.on("change", (game) => {
    if (!hasSlept || game.state.paused) return;
    hasSlept = false;
    hub.publish("notice", null);
  });
  hub.publish("notice", null);
  const relist = keepList(hub, registry, files, background);

  async function close(id: string): Promise<void> {
    await files.catchUp();
    if (registry.store.isFailing(id)) refuse("not-saved.game");
    registry.close(registry.get(id));
  }

  for (const type of ["pause", "resume", "undo", "end"] as const) {
    hub.answer(`game.${type}`, ({ game }) => void registry.get(game).act({ type }));
  }
  hub.answer("game.open", ({ game }) => registry.open(game, true).then(relist), "holding");
  hub.answer("game.close", ({ game }) => close(game).then(relist), "holding");
  hub.answer("game.delete", ({ game }) => registry.delete(game).then(relist), "holding");
  hub.answer("game.feature", ({ game }) =>
    registry.feature(game === null ? null : registry.get(game)),
  );
  hub.answer(
    "input.press",
    ({ seat, at }, client) => void controls.emit("press", { seat, ...client.stamp(at) }),
    "at-once",
  );
  hub.answer("input.reveal", (button) => void controls.emit("reveal", button));

  await registry.reopenRecent();
  await atLeisure(background, relist);
}
