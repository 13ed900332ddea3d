// Apart from the schemas, so that a page can use these without zod.
import { conflictIn, editionOf } from "../rules/tribulation/edition.ts";
import { NO_HANDICAP, type Handicap } from "../rules/tribulation/grid.ts";
import type { Settings } from "../rules/tribulation/settings.ts";
import type { Activity, LessonPlan } from "./lessons.ts";
import type { PlannedSeat } from "./tribulation.ts";

export const PLAIN_SEAT: PlannedSeat = {
  name: "",
  handicap: NO_HANDICAP,
  claimSeconds: null,
  rival: null,
};

export function modeOf(activity: Activity): Settings["mode"] {
  const isMode = activity === "whiteboards" || activity === "chart" || activity === "everyone";
  return isMode ? activity : "buzzer";
}

/** The seats that a lesson has before any class's names are put on them. */
export function seatsIn(lesson: LessonPlan): PlannedSeat[] {
  const { activity, player, computer, teams, teamCount } = lesson;
  if (activity === "solo") return [player];
  if (activity === "computer") return [player, computer];
  const seats = Array.from({ length: teamCount }, (_, team) => teams[team] ?? PLAIN_SEAT);
  if (activity === "buzzer") return seats;
  const scored = activity === "whiteboards" && lesson.inTeams;
  return scored ? seats.map(({ name }) => ({ ...PLAIN_SEAT, name })) : [];
}

/** A league match's length: its disks in Tribulation, and each side's dice in Battle Dice. */
export const MATCH_LENGTHS: Record<
  LessonPlan["matchLength"],
  { disks: number; dice: LessonPlan["dice"]["dice"] }
> = {
  short: { disks: 7, dice: [4, 4] },
  standard: { disks: 15, dice: [6, 6, 6] },
  long: { disks: 25, dice: [10, 10, 10] },
};

/** An earlier or a saved lesson's plan, as a class's next. What belongs to the class stays. */
export function withPlan(next: LessonPlan, earlier: LessonPlan, isClass: boolean): LessonPlan {
  const { plan, competitionId, pupilId } = next;
  const teams = isClass ? withSettings(next, earlier.settings).teams : earlier.teams;
  return { ...earlier, plan, competitionId, pupilId, teams };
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
