import type { ClientHub } from "../clients/client-hub.ts";
import { soon } from "../ports/clock.ts";
import { MAX_TEAMS, type RunningGame } from "../protocol/index.ts";
import { phrase } from "../rules/phrase.ts";

import type { Files } from "../store/files.ts";

import { DARK, type Controls } from "./controls.ts";
import type { GameRegistry } from "./game-registry.ts";
import type { Game } from "./games.ts";

const LISTING_MS = 100;

function actionsOn(game: Game): RunningGame["actions"] {
  if (game.isOver) return ["game.close"];
  if (game.state.paused) return ["game.resume", "game.end", "game.close"];
  const isRace = game.kind === "tribulation" && ["race", "vote"].includes(game.state.phase.name);
  return ["game.pause", "game.end", ...(isRace ? (["tribulation.pass"] as const) : [])];
}

function running(game: Game): RunningGame {
  const { id, kind, names, shownSeats } = game;
  const leaders = game.outcome.seats
    .map(({ score, place }, seat) => ({ seat, score, place }))
    .filter(({ seat }) => !shownSeats || shownSeats.includes(seat))
    .toSorted((a, b) => a.place - b.place)
    .slice(0, MAX_TEAMS)
    .map(({ seat, score }) => ({ team: game.teamAt(seat), score, name: game.seatName(seat) }));
  return {
    id,
    lesson: game.lessonId,
    kind,
    title: names.title,
    finished: game.isOver,
    paused: game.state.paused,
    leaders,
    actions: actionsOn(game),
  };
}

function keepList(hub: ClientHub, registry: GameRegistry, files: Files): void {
  const inPlay = () => registry.lessons.flatMap(({ id }) => registry.roundOf(id));
  const publish = () => {
    const cause = files.failure();
    const failure = cause && phrase("games.save-error", { cause });
    hub.publish("games", { running: inPlay().map(running), saveError: failure });
    hub.publish(
      "inPlay",
      registry.running.some((game) => game.isPlaying),
    );
  };

  registry.on("change", soon(registry.clock, LISTING_MS, publish));
  registry.on("outcome", publish);
  files.on("saving", publish);
  registry.on("games", publish);
}

/** The commands that every game takes and the list of games. */
export async function serveGames(
  hub: ClientHub,
  registry: GameRegistry,
  controls: Controls,
  files: Files,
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
  keepList(hub, registry, files);

  for (const type of ["pause", "resume", "undo", "end"] as const) {
    hub.answer(`game.${type}`, ({ game }) => void registry.get(game).act({ type }));
  }
  hub.answer("game.close", ({ game }) => registry.putAway([registry.get(game)]), "holding");
  hub.answer("game.feature", ({ game }) =>
    registry.feature(game === null ? null : registry.get(game)),
  );

  await registry.reopenRecent();
}
