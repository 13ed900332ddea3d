// Her phone, once it is paired: what it is told of the answers, and when its taps count.
import { soon } from "../ports/clock.ts";
import { REMOTE_REQUESTS, type Parts } from "../protocol/index.ts";
import { refuse } from "../rules/refusal.ts";
import type { Game } from "../show/games.ts";
import type { Show } from "../show/serving.ts";
import { linesMaking } from "../show/tribulation/views.ts";

/** Solving a disk must delay no verdict. */
const ANSWERS_MS = 50;

function answersIn(game: Game | null): Parts["answers"] {
  if (game?.kind !== "tribulation") return null;
  const { play, result, paused, seats } = game.state;
  const disk = play ? play.revealed && play.disk : result?.disk;
  // One who plays alone could set a personal best with them.
  if (typeof disk !== "number" || paused || seats.length === 1) return null;
  return { disk, lines: linesMaking(game.state, disk) };
}

export function serveRemote({ hub, registry, quizmaster }: Show): void {
  hub.checkRemote = (type, fields) => {
    const dated = {
      game: true,
      // The rules refuse a race that is past.
      window: fields["window"] !== undefined,
      occasion: fields["occasion"] === quizmaster.occasion,
    };
    const isFeatured = !("game" in fields) || fields["game"] === registry.featured?.id;
    if (!isFeatured || !dated[REMOTE_REQUESTS[type]]) refuse("too-late.remote");
  };

  const draw = () => {
    for (const phone of hub.clients.remote) phone.show("answers", answersIn(registry.featured));
  };
  const drawSoon = soon(registry.clock, ANSWERS_MS, draw);
  const follow = () => hub.clients.remote.size > 0 && drawSoon();
  registry.on("change", follow).on("games", follow);
  hub.on("open", ({ role }) => role === "remote" && draw());
}
