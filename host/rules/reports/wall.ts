// The class's wall of facts. The class sees it, so no child's answers can be worked out from it.
import { factKey, factorsOf } from "../facts.ts";
import { isRight, speakerOf, type GameResult } from "./attempts.ts";
import { WEAK_SHARE } from "./evidence.ts";

/** What fewer children know is as good as each one's result. */
const CROWD = 5;
const ROUNDS_TO_PRACTISE = 2;

/** Facts are as `factKey` gives them. */
export interface Wall {
  /** In a class too small to hide in, gold is for having been asked, whatever the answers. */
  isForPractice: boolean;
  gold: number[];
  /** Those that the latest lesson with answers turned gold. */
  added: number[];
  /** Those of the latest round, while its slips wait for their marking. */
  waiting: number[];
}

/**
 * A fact turns gold once half the class has been asked it, and three quarters of those last had it
 * right. It stays gold, so that the wall never points at a miss. `games` come oldest first.
 */
export function wallOf(games: readonly GameResult[], pupils: readonly string[]): Wall {
  const isForPractice = pupils.length < CROWD;
  const rounds = games.filter(({ kind }) => kind === "quick-facts");
  const latest = new Map<number, Map<string, boolean>>();
  const timesAsked = new Map<number, number>();
  const goldSince = new Map<number, string>();
  const isKnown = (key: number) => {
    const marks = [...(latest.get(key)?.values() ?? [])];
    const missed = marks.filter((right) => !right).length;
    return (
      marks.length >= Math.max(CROWD, pupils.length / 2) && missed <= marks.length * WEAK_SHARE
    );
  };
  let lastLesson: string | undefined;

  for (const round of rounds) {
    const [asked, heard] = [new Set<number>(), new Set<string>()];
    for (const attempt of round.attempts) {
      const [pupil = "", [, , mark, , question = 0]] = [speakerOf(round, attempt), attempt];
      if (!pupils.includes(pupil)) continue;
      const key = factKey(...factorsOf(question));
      latest.set(key, (latest.get(key) ?? new Map<string, boolean>()).set(pupil, isRight(mark)));
      asked.add(key);
      heard.add(pupil);
    }
    // What a round for one or two children turned gold would be their own answers.
    if (heard.size < (isForPractice ? 1 : CROWD)) continue;
    lastLesson = round.lessonId;
    for (const key of asked) {
      const times = (timesAsked.get(key) ?? 0) + 1;
      timesAsked.set(key, times);
      const isEarned = isForPractice ? times >= ROUNDS_TO_PRACTISE : isKnown(key);
      if (isEarned && !goldSince.has(key)) goldSince.set(key, round.lessonId);
    }
  }

  const gold = [...goldSince.keys()].sort((a, b) => a - b);
  const last = rounds.at(-1);
  return {
    isForPractice,
    gold,
    added: gold.filter((key) => goldSince.get(key) === lastLesson),
    waiting: last?.unmarked ? (last.asked ?? []).filter((key) => !goldSince.has(key)) : [],
  };
}
