import { digest } from "../../ports/crypto.ts";
import type { SoloScore, SoloView } from "../../protocol/index.ts";
import { itemAt } from "../../rules/lists.ts";
import { sidesAfter } from "../../rules/record.ts";
import { CLASSIC, editionOf } from "../../rules/tribulation/grid.ts";
import { tribulation } from "../../rules/tribulation/rules.ts";
import { isWholeClass, type State } from "../../rules/tribulation/state.ts";
import { inBatches, type Files } from "../../store/files.ts";
import { JsonFile } from "../../store/json-file.ts";
import { BESTS } from "../../store/plan-formats.ts";
import { sayName } from "../../words/english.ts";
import type { GameRegistry } from "../game-registry.ts";
import type { TribulationGame } from "../games.ts";
import { replay } from "../running-game.ts";

const byMerit = (a: SoloScore, b: SoloScore) => b.disks - a.disks || a.ms - b.ms;

/** Scores are comparable when the same player had the same task. */
function contest(state: State, player: string): string {
  const { settings, disks } = state.setup;
  const { brackets, four, lowestDisk, highestDisk, timeLimitMinutes, mode, tables = [] } = settings;
  const { wrongSide, lines, corner, bannedDigit, waitSeconds } = itemAt(state.seats, 0).handicap;
  const task = [disks.length, brackets, four, lowestDisk, highestDisk, tables, timeLimitMinutes];
  const all = [player, mode, task, wrongSide, lines, corner, bannedDigit];
  // Added only where there is something to add, so that the boxed game keeps its old bests.
  const maths = `${editionOf(settings).name}${settings.inOrder ? " in order" : ""}`;
  if (maths !== CLASSIC.name) all.push(maths);
  if (waitSeconds) all.push(waitSeconds);
  return digest(JSON.stringify(all)).slice(0, 16);
}

const contestOf = ({ state, sides, names }: TribulationGame) =>
  contest(state, sides[0]?.pupils.join() || sayName(names.seats[0] ?? "").toLowerCase());

/** Null for a guest's game, and for one that cannot be read. */
async function storedContest({ store }: GameRegistry, id: string): Promise<string | null> {
  try {
    const lines = await store.read(id);
    const player = sidesAfter(lines)[0]?.pupils.join();
    return player ? contest(replay(tribulation, lines), player) : null;
  } catch {
    return null;
  }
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
  files.onRewrite(async (hasNewIds) => {
    const stored = await file.load();
    if (!stored || !hasNewIds) return;
    // A merge has given pupils other ids, which it cannot do inside a digest.
    const ids = Object.values(stored.scores).flatMap((games) => Object.keys(games));
    const moved = new Map(
      await inBatches(ids, async (id) => [id, await storedContest(registry, id)] as const),
    );
    void file.keep((old) => {
      const scores: typeof stored.scores = {};
      for (const [was, games] of Object.entries(old?.scores ?? {})) {
        for (const [id, score] of Object.entries(games))
          (scores[moved.get(id) ?? was] ??= {})[id] = score;
      }
      return { format: 1, scores };
    });
  });

  registry.on("outcome", (id) => {
    const game = registry.find(id);
    if (game && game.kind !== "tribulation") return;
    if (game && (game.state.seats.length > 1 || isWholeClass(game.state))) return;
    const made = game && !game.state.helped && soloScore(game);
    const entry = made && { made, contest: contestOf(game) };
    void file.keep((old) => {
      const scores = structuredClone(old?.scores ?? {});
      for (const games of Object.values(scores)) delete games[id];
      if (entry) (scores[entry.contest] ??= {})[id] = entry.made;
      return { format: 1, scores };
    });
  });

  return (game) => {
    if (!isSolo(game)) return null;
    const games = file.value?.scores[contestOf(game)] ?? {};
    const others = Object.entries(games).flatMap(([id, other]) => (id === game.id ? [] : other));
    const best = others.toSorted(byMerit)[0] ?? null;
    const made = soloScore(game);
    if (!made) return { best, result: null };
    const { helped } = game.state;
    const isBest = !helped && (best ? byMerit(made, best) < 0 : made.disks > 0);
    return { best, result: { ...made, best, isBest, helped } };
  };
}
