import { range } from "../../rules/lists.ts";
import { below, seededRandom } from "../../rules/random.ts";
import { refuse, unlessRefused } from "../../rules/refusal.ts";
import { editionOf } from "../../rules/tribulation/edition.ts";
import { PLAYER_MOVES, TEACHER_MOVES } from "../../rules/tribulation/moves.ts";
import type { Entry } from "../../rules/tribulation/state.ts";
import { cellsNamed, readEntry } from "../../rules/tribulation/verify.ts";
import type { GameRegistry } from "../game-registry.ts";
import type { TribulationGame } from "../games.ts";
import { searchGrid } from "../grid-search.ts";
import { answerMoves, type Show } from "../serving.ts";
import { pickExplainer } from "./actions.ts";
import { personalBests } from "./bests.ts";
import { listenForPresses } from "./presses.ts";
import { showGames } from "./screens.ts";
import { linesMaking } from "./views.ts";

const FRESH_GRID_STREAM = 8;

async function callSuddenDeath({ clock }: GameRegistry, game: TribulationGame, window?: number) {
  const { setup, seats, done } = game.state;
  // Drawn from the count of those finished, so that an undo cannot draw again.
  const random = seededRandom(setup.seed, FRESH_GRID_STREAM, done["sudden-death"]);
  const grid = await searchGrid(clock, {
    seed: below(random, 2 ** 32),
    variant: setup.settings,
    handicaps: seats.map(({ handicap }) => handicap),
    disks: range(setup.settings.lowestDisk, setup.settings.highestDisk),
  });
  game.act({ type: "suddenDeath", window, grid });
}

function cellsToLight({ state }: TribulationGame, entry: Entry) {
  const { grid, settings } = state.setup;
  const line = unlessRefused(() => readEntry(grid, settings, entry))?.[0]?.line;
  return { cells: line ?? cellsNamed(editionOf(settings), entry), complete: line !== undefined };
}

export async function serveTribulation(show: Show): Promise<void> {
  const { hub, registry, seating, files } = show;
  const game = (id: string) => registry.get(id, "tribulation");
  showGames(show, await personalBests(registry, files));
  listenForPresses(show);

  answerMoves(hub, "tribulation", TEACHER_MOVES, (id, move) => {
    if (move.type === "pick") return pickExplainer(game(id), move.window);
    if (move.type === "suddenDeath") return callSuddenDeath(registry, game(id), move.window);
    game(id).act(move);
    return move.type === "draft" ? cellsToLight(game(id), move) : undefined;
  });
  hub.answer("tribulation.answers", (body) => {
    const { state } = game(body.game);
    const disk = state.play?.revealed ? state.play.disk : state.result?.disk;
    if (disk === undefined) refuse("no-disk.answers");
    game(body.game).act({ type: "show-answers" });
    return { disk, lines: linesMaking(state, disk) };
  });
  answerMoves(hub, "play", PLAYER_MOVES, (id, move, client) => {
    const seat = seating.seatIn(client, id);
    const stamp = "at" in move && { at: game(id).gameTime(client.stamp(move.at).at) };
    game(id).act({ ...move, ...stamp, seat });
  });
}
