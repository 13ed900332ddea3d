import { html } from "lit";
import type { Activity, LessonPlan } from "../../host/protocol/index.ts";
import { say } from "../../host/words/page.ts";
import type { Screens } from "../games/table.ts";

/** Each way of playing, as a line drawing on a square of 24. */
const PICTURES: Record<Activity, string> = {
  whiteboards: "M3 4h18v12H3zM7 8l4 4M11 8l-4 4M14 9h4M14 12h4M8 16l-1 5M16 16l1 5",
  chart: "M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18M10.5 12l1.2 1.2 2-2.4",
  buzzer: "M3 16h18v5H3zM6 16a6 6 0 0 1 12 0M12 3v3M4 6l2 2M20 6l-2 2",
  everyone: "M5 2h14v20H5zM11 19h2M9 10l2 2 4-4",
  tables: "M2 3h8v7H2zM14 3h8v7h-8zM2 14h8v7H2zM14 14h8v7h-8z",
  solo: "M8 7a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21a8 7 0 0 1 16 0",
  computer: "M4 8h16v12H4zM12 8V3M9 12v2M15 12v2M9 17h6M1 12v4M23 12v4",
  "battle-dice": "M3 3h18v18H3zM8 8h.1M16 8h.1M12 12h.1M8 16h.1M16 16h.1",
  match: "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3a4 5 0 0 0 4 5M17 5h4a4 5 0 0 1-4 5M12 14v6M8 21h8",
};

export const ACTIVITIES = Object.keys(PICTURES) as Activity[];

export const picture = (activity: Activity) =>
  html`<svg
    class="picture"
    viewBox="0 0 24 24"
    width="1.5em"
    height="1.5em"
    aria-hidden="true"
    fill="none"
    stroke="currentColor"
    stroke-width="1.7"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    <path d=${PICTURES[activity]} />
  </svg>`;

/** Null for a league's match, which takes its game and its rules from the league. */
export function gameOf(games: Screens<"teacher">, { activity }: LessonPlan) {
  if (activity === "match") return null;
  return games[activity === "battle-dice" ? activity : "tribulation"].lesson ?? null;
}

export function needsTablets({ activity, dice }: LessonPlan): boolean {
  if (activity === "battle-dice") return dice.mode === "tablets" || dice.mode === "shared-tablet";
  return activity === "everyone" || activity === "tables";
}

/** The lesson in a line, and its small print. */
export function describe(games: Screens<"teacher">, lesson: LessonPlan) {
  const { main = [], small = [] } = gameOf(games, lesson)?.describe(lesson) ?? {};
  return { main: [...main, say(`activity.${lesson.activity}`)], small: small.join(" · ") };
}
