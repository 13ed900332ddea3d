// What more than one of the console's screens draws.
import { html, css, nothing } from "lit";
import type { Activity, LessonPlan, ClassView } from "../../host/protocol/index.ts";
import { say } from "../../host/words/page.ts";
import { showLesson } from "../games/game-show/setup.ts";
import { screens } from "../games/table.ts";
import { go } from "../ui/place.ts";
import { chooseClass } from "../panels/class/panel.ts";
import { button, chips, card, worded } from "../ui/fields.ts";

/** Each way of playing, as a line drawing on a square of 24. */
const PICTURES: Record<Activity, string> = {
  show: "M2 7h20v14H2zM8 2l4 5 4-5M12 10.5l1.1 2.3 2.4.3-1.8 1.7.5 2.4-2.2-1.2-2.2 1.2.5-2.4-1.8-1.7 2.4-.3z",
  whiteboards: "M3 4h18v12H3zM7 8l4 4M11 8l-4 4M14 9h4M14 12h4M8 16l-1 5M16 16l1 5",
  chart: "M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18M10.5 12l1.2 1.2 2-2.4",
  buzzer: "M3 16h18v5H3zM6 16a6 6 0 0 1 12 0M12 3v3M4 6l2 2M20 6l-2 2",
  questions: "M3 3h18v14H11l-5 4v-4H3zM9.5 8a2.5 2 0 1 1 2.5 2v1.5M12 14h.1",
  everyone: "M5 2h14v20H5zM11 19h2M9 10l2 2 4-4",
  tables: "M2 3h8v7H2zM14 3h8v7h-8zM2 14h8v7H2zM14 14h8v7h-8z",
  "round-table": "M7 7h10v10H7zM10 3h4M10 21h4M3 10v4M21 10v4M12 12h.1",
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
export function gameOf({ activity }: LessonPlan) {
  if (activity === "match") return null;
  if (activity === "show") return showLesson;
  return (
    screens.teacher[
      activity === "battle-dice" || activity === "questions" ? activity : "tribulation"
    ].lesson ?? null
  );
}

export const usesBuzzers = ({ activity }: LessonPlan): boolean =>
  ["buzzer", "questions", "show"].includes(activity);

export function needsTablets({ activity, dice }: LessonPlan): boolean {
  if (activity === "battle-dice") return dice.mode === "tablets" || dice.mode === "shared-tablet";
  return activity === "everyone" || activity === "tables";
}

/** The lesson in a line, and its small print. */
export function describe(lesson: LessonPlan) {
  const { main = [], small = [] } = gameOf(lesson)?.describe(lesson) ?? {};
  return { main: [...main, say(`activity.${lesson.activity}`)], small: small.join(" · ") };
}

export const tabStyles = css`
  .tabs {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 2px solid var(--raised);
  }
  .tabs button {
    padding-inline: var(--space-m);
    border: 0;
    border-radius: var(--radius-m) var(--radius-m) 0 0;
    background: none;
    font-size: var(--text-l);
    outline-offset: -3px;
  }
  .tabs button:hover {
    background: var(--raised);
  }
  .tabs [aria-current] {
    box-shadow: inset 0 -4px var(--accent-ink);
    color: var(--accent-ink);
  }
`;

/** A row of `[place, words]`. */
export function tabs(label: string, all: (readonly [string, string])[], current: string) {
  const tab = ([to, words]: readonly [string, string]) =>
    html`<button aria-current=${to === current ? "page" : nothing} @click=${() => go(to)}>
      ${words}
    </button>`;
  return html`<nav class="tabs" aria-label=${label}>${all.map(tab)}</nav>`;
}

/** Every class is one tap away. Today also offers play without one. */
export function classChips(
  classes: ClassView[],
  chosen: ClassView | undefined,
  screen: "today" | "class",
) {
  const chip = (classId: string | null, words: unknown) => {
    const pressed = classId === (chosen?.id ?? null);
    return button(words, () => chooseClass(classId), { look: "chip", pressed, chosen: pressed });
  };
  return html`<div class="row" role="group" aria-label=${say("today.classes")}>
    ${classes.map(({ id, name }) => chip(id, html`<bdi>${name}</bdi>`))}
    ${screen === "today" ? chip(null, say("today.no-class")) : nothing}
    <button class="chip quiet" @click=${() => go(`${screen}/new`)}>
      <span aria-hidden="true">+</span> ${say("today.new-class")}
    </button>
  </div>`;
}

/** Asked on Today until it is answered, and always to be found in Settings. */
export function mirrorQuestion(mirrored: boolean | undefined, answer: (mirrored: boolean) => void) {
  const options = worded([true, false], (yes) => say(yes ? "mirror.yes" : "mirror.no"));
  const question = say("mirror.question");
  const why = html`<p class="note">${say("mirror.why")}</p>`;
  return card(question, why, chips(question, options, mirrored, answer));
}
