import { settled } from "./fast-clock.ts";
import { restoreGames } from "./term.ts";

export const PUPILS = ["Mia", "Noor", "Oskar", "Priya", "Quinn", "Rafa"];
const FIVES = Array(49).fill(5);

/** Each place in the console, and something that is there once it is drawn. */
const PLACES = {
  today: "[data-lesson]",
  "today/new": "class-import textarea",
  class: "class-register li",
  "class/add": "class-import textarea",
  "class/teams": "class-teams li",
  "class/league": "competition-entrants h2",
  "class/reports": "reports-panel button",
  print: "print-panel button",
  settings: "settings-screen section",
  "settings/buzzers": "buzzers-panel button",
  "settings/tablets": "tablets-panel section",
  "settings/files": "backup-panel button",
  projected: "show-screen h1",
};

/** Change looks different for each of these. The first has a grid on which most disks have no line. */
const LESSONS = [
  { activity: "buzzer", gridFrom: "own", grid: FIVES, gridText: { code: "", own: FIVES.join("") } },
  { activity: "whiteboards", inTeams: true },
  { activity: "questions", questions: { from: "set" } },
  { activity: "computer" },
  { activity: "tables" },
  { activity: "battle-dice" },
  { activity: "match" },
];

/**
 * Gives the host a class with teams, a term's games, a league result and a saved lesson, and lists
 * the console's screens. `show()` goes to one, whatever the page was showing.
 */
export async function everyScreen(desk, teacher) {
  const { classId } = await teacher.request("class.add", { name: "5B", names: PUPILS });
  await teacher.request("class.makeTeams", { classId, count: 2 });
  const { pupils } = teacher.parts.school.classes[0];
  await restoreGames(teacher, { classId, pupils, count: 2, days: 7 });
  await teacher.request("lesson.save", {
    name: "Friday",
    plan: { activity: "buzzer", teamCount: 2 },
  });
  const cup = { classId, name: "Cup", format: "league", game: "tribulation", entrants: "pupils" };
  const { competitionId } = await teacher.request("league.create", cup);
  const [{ fixtureId, sides }] = (await teacher.request("league.get", { competitionId })).rounds[0]
    .matches;
  await teacher.request("league.result", {
    competitionId,
    fixtureId,
    result: { winner: sides[0].entrant },
  });

  const screen = (name, place, mark, lesson = {}) => ({
    name,
    place,
    async show() {
      for (const { id: pupilId, absent } of teacher.parts.school.classes[0].pupils)
        if (absent) await teacher.request("pupil.absent", { classId, pupilId, absent: false });
      await teacher.request("lesson.set", { classId, lesson });
      await teacher.request("lesson.choose", { classId });
      await settled(desk);
      await desk.evaluate((to) => {
        sessionStorage.clear();
        dispatchEvent(new Event("choice-changed"));
        location.hash = to;
      }, place);
      await desk.locator(mark).first().waitFor();
    },
  });
  return [
    ...Object.entries(PLACES).map(([place, mark]) => screen(place, place, mark)),
    ...LESSONS.map((lesson) =>
      screen(`change to ${lesson.activity}`, "today/change", "change-screen footer", lesson),
    ),
  ];
}

/** Runs in the page: gives it `everything()`, each element that is drawn, through the shadow roots. */
export function seeThroughShadows() {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((element) =>
      element.shadowRoot ? [element, ...within(element.shadowRoot)] : [element],
    );
  window.everything = (selector = "*") =>
    within(document).filter((element) => element.matches(selector) && element.checkVisibility());
}
