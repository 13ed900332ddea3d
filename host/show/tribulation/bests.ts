import { digest } from "../../ports/crypto.ts";
import type { SoloScore, SoloView } from "../../protocol/index.ts";
import { itemAt } from "../../rules/lists.ts";
import { CLASSIC, editionOf } from "../../rules/tribulation/grid.ts";
import { isWholeClass } from "../../rules/tribulation/state.ts";
import type { Files } from "../../store/files.ts";
import { JsonFile } from "../../store/json-file.ts";
import { BESTS } from "../../store/plan-formats.ts";
import { sayName } from "../../words/english.ts";
import type { GameRegistry } from "../game-registry.ts";
import type { TribulationGame } from "../games.ts";

const byMerit = (a: SoloScore, b: SoloScore) => b.disks - a.disks || a.ms - b.ms;

/** Scores are comparable when the same player had the same task. */
function contest({ state, sides, names }: TribulationGame): string {
  const { settings, disks } = state.setup;
  const { brackets, four, lowestDisk, highestDisk, timeLimitMinutes, mode, tables = [] } = settings;
  const { wrongSide, lines, corner, bannedDigit } = itemAt(state.seats, 0).handicap;
  const player = sides[0]?.pupils.join() || sayName(names.seats[0] ?? "").toLowerCase();
  const task = [disks.length, brackets, four, lowestDisk, highestDisk, tables, timeLimitMinutes];
  const all = [player, mode, task, wrongSide, lines, corner, bannedDigit];
  // Added only where there is something to add, so that the boxed game keeps its old bests.
  const maths = `${editionOf(settings).name}${settings.inOrder ? " in order" : ""}`;
  if (maths !== CLASSIC.name) all.push(maths);
  return digest(JSON.stringify(all)).slice(0, 16);
}

function isSolo({ state }: TribulationGame): boolean {
  return state.seats.length === 1 && !state.seats[0]?.rival && !isWholeClass(state);
}

function soloScore(game: TribulationGame): SoloScore | null {
  if (!isSolo(game) || !game.isOver) return null;
  return { disks: itemAt(game.state.seats, 0).score, ms: Math.round(game.state.spentMs) };
}

/** The score to beat and, once the game is over, how it compares. */
export interface Solo {
  best: SoloScore | null;
  result: SoloView | null;
}

/** Keeps the solo scores, and returns a way to set a game against those before it. */
export async function personalBests(
  registry: GameRegistry,
  files: Files,
): Promise<(game: TribulationGame) => Solo | null> {
  const file = new JsonFile(files, "bests.json", BESTS);
  await file.load();
  files.onRewrite(() => file.load());

  registry.on("outcome", (id) => {
    const game = registry.find(id);
    if (game && game.kind !== "tribulation") return;
    if (game && (game.state.seats.length > 1 || isWholeClass(game.state))) return;
    const made = game && !game.state.helped && soloScore(game);
    const entry = made && { made, contest: contest(game) };
    void file.keep((old) => {
      const scores = structuredClone(old?.scores ?? {});
      for (const games of Object.values(scores)) delete games[id];
      if (entry) (scores[entry.contest] ??= {})[id] = entry.made;
      return { format: 1, scores };
    });
  });

  return (game) => {
    if (!isSolo(game)) return null;
    const games = file.value?.scores[contest(game)] ?? {};
    const others = Object.entries(games).flatMap(([id, other]) => (id === game.id ? [] : other));
    const best = others.toSorted(byMerit)[0] ?? null;
    const made = soloScore(game);
    if (!made) return { best, result: null };
    const { helped } = game.state;
    const isBest = !helped && (best ? byMerit(made, best) < 0 : made.disks > 0);
    return { best, result: { ...made, best, isBest, helped } };
  };
}
