// Apart from the schemas, so that a page can use these without zod.
import { editionOf } from "../rules/tribulation/edition.ts";
import { NO_HANDICAP, type Handicap } from "../rules/tribulation/handicap.ts";
import { conflictIn } from "../rules/tribulation/maths.ts";
import type { Settings } from "../rules/tribulation/settings.ts";
import type { Activity, LessonPlan } from "./lessons.ts";
import type { Plan } from "./tribulation.ts";

type SetUp = Pick<Plan, "settings" | "seats">;
export type PlannedSeat = Plan["seats"][number];

const PLAIN: PlannedSeat = { name: "", handicap: NO_HANDICAP, claimSeconds: null, rival: null };

export function modeOf(activity: Activity): Plan["settings"]["mode"] {
  const isMode = activity === "whiteboards" || activity === "chart" || activity === "everyone";
  return isMode ? activity : "buzzer";
}

/** The seats that a lesson has before any class's names are put on them. */
export function seatsIn(lesson: LessonPlan): PlannedSeat[] {
  const { activity, player, computer, teams, teamCount } = lesson;
  if (activity === "solo") return [player];
  if (activity === "computer") return [player, computer];
  const seats = Array.from({ length: teamCount }, (_, team) => teams[team] ?? PLAIN);
  if (activity === "buzzer") return seats;
  const scored = activity === "whiteboards" && lesson.inTeams;
  return scored ? seats.map(({ name }) => ({ ...PLAIN, name })) : [];
}

/** The lesson that plays a preset or an earlier game again. */
export function withSetUp(lesson: LessonPlan, { settings, seats }: SetUp): LessonPlan {
  const [player, computer] = seats;
  const activity: Activity = settings.mode;
  const set = { ...withSettings(lesson, settings), activity };
  if (!player || activity === "everyone") return { ...set, inTeams: false };
  if (activity === "buzzer" && !computer) return { ...set, activity: "solo", player };
  if (activity === "buzzer" && seats.length === 2 && computer?.rival && !player.rival)
    return { ...set, activity: "computer", player, computer };
  return { ...set, inTeams: true, teams: seats, teamCount: Math.max(seats.length, 2) };
}

/** The lesson with other settings. A grid or a handicap that cannot go with them is dropped. */
export function withSettings(lesson: LessonPlan, settings: Settings): LessonPlan {
  const fits = (part: Partial<Handicap>) => !conflictIn(settings, [{ ...NO_HANDICAP, ...part }]);
  const fitted = (seat: PlannedSeat): PlannedSeat => {
    const { bannedDigit, corner } = seat.handicap;
    const kept = {
      bannedDigit: fits({ bannedDigit }) ? bannedDigit : null,
      corner: fits({ corner }) ? corner : null,
    };
    return { ...seat, handicap: { ...seat.handicap, ...kept } };
  };
  const { teams, player, computer } = lesson;
  const seats = { teams: teams.map(fitted), player: fitted(player), computer: fitted(computer) };
  const next = { ...lesson, ...seats, settings };
  if (editionOf(settings) === editionOf(lesson.settings)) return next;
  return { ...next, gridFrom: "fresh", grid: null };
}
