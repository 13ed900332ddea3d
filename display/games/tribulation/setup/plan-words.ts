import { editionOf, seatsIn, type LessonPlan } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";

export const lengthWords = (minutes: number | null): string =>
  minutes === null ? say("gist.no-limit") : say("gist.minutes", { minutes });

function clockWords({ activity, settings }: LessonPlan) {
  const { claimSeconds, huntSeconds } = settings;
  if (activity === "chart") return false;
  if (activity === "whiteboards" || activity === "everyone")
    return say("gist.think", { seconds: huntSeconds });
  return claimSeconds === null
    ? say("gist.no-clock")
    : say("gist.claim", { seconds: claimSeconds });
}

const isHandicapped = ({ handicap }: LessonPlan["player"]) =>
  handicap.wrongSide || handicap.lines > 1 || handicap.corner || handicap.bannedDigit !== null;

/** The small print of the lesson. It is as it was last time, so nothing must come as a surprise. */
export function planWords(lesson: LessonPlan): string[] {
  const { settings, gridFrom, grid } = lesson;
  const { lowestDisk, highestDisk } = settings;
  const inRange = Math.max(highestDisk - lowestDisk + 1, 0);
  const disks = Math.min(settings.diskCount, inRange);
  const all = editionOf(settings).disks.length;
  return [
    (settings.timeLimitMinutes === null || disks < all) && say("gist.disks", { disks }),
    inRange < all && say("gist.range", { lowestDisk, highestDisk }),
    settings.order === "easy-first" && say("gist.easy-first"),
    settings.brackets && say("gist.brackets"),
    settings.four && say("gist.four"),
    settings.practice && say("gist.practice"),
    gridFrom !== "fresh" && say(grid ? "gist.own-grid" : "gist.grid-missing"),
    seatsIn(lesson).some(isHandicapped) && say("gist.handicaps"),
    clockWords(lesson),
  ].filter((words) => typeof words === "string");
}
