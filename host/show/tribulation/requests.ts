import { personalBests } from "./bests.ts";
import type { Files } from "../../store/files.ts";
import type { Controls } from "../controls.ts";
import type { Seating } from "../seating.ts";
import type { GameRegistry } from "../game-registry.ts";
import type { ClientHub } from "../../clients/client-hub.ts";
import { range } from "../../rules/lists.ts";
import { below, seededRandom } from "../../rules/random.ts";
import { refuse, unlessRefused } from "../../rules/refusal.ts";
import { editionOf } from "../../rules/tribulation/edition.ts";
import { cellsNamed, readEntry } from "../../rules/tribulation/verify.ts";
import { PLAYER_MOVES, TEACHER_MOVES } from "../../rules/tribulation/moves.ts";
import type { Entry } from "../../rules/tribulation/state.ts";
import type { TribulationGame } from "../games.ts";
import { searchGrid } from "../grid-search.ts";
import { answerMoves } from "../moves.ts";
import { pickExplainer } from "./actions.ts";

import { listenForPresses } from "./presses.ts";
import { keepScreens } from "./screens.ts";

import { linesMaking } from "./views.ts";

interface Needs {
  hub: ClientHub;
  registry: GameRegistry;
  seating: Seating;
  controls: Controls;
  files: Files;
}

const FRESH_GRID_STREAM = 8;

async function callSuddenDeath({ clock }: GameRegistry, game: TribulationGame, window?: number) {
  const { setup, seats, done } = game.state;
  // Drawn from the count of those finished, so that an undo cannot draw again.
  const random = seededRandom(setup.seed, FRESH_GRID_STREAM, done["sudden-death"]);
  const { grid } = await searchGrid(clock, {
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

function answerTeacher({ hub, registry }: Needs): void {
  const game = (id: string) => registry.get(id, "tribulation");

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
}

export async function serveTribulation(needs: Needs): Promise<void> {
  const { hub, registry, seating, controls, files } = needs;
  keepScreens(hub, registry, seating, controls, await personalBests(registry, files));
  listenForPresses({ hub, registry, seating, controls });
  answerTeacher(needs);
  answerMoves(hub, "play", PLAYER_MOVES, (id, move, client) => {
    const seat = seating.seatIn(client, id);
    const game = registry.get(id, "tribulation");
    const stamp = "at" in move && { at: game.gameTime(client.stamp(move.at).at) };
    game.act({ ...move, ...stamp, seat });
  });
}
