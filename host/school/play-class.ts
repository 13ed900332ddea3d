import { MAX_TEAMS, planSchema, type RequestBody } from "../protocol/index.ts";
import { presentOn, shownNames } from "../rules/classes/school-class.ts";
import type { SchoolClass, Team } from "../rules/classes/school-class.ts";
import { teamsHere, withNewcomersInTeams, withTeams } from "../rules/classes/teams.ts";
import { seededRandom } from "../rules/random.ts";
import { refuse } from "../rules/refusal.ts";
import type { Form } from "../rules/reports/form.ts";
import { startTribulation } from "../show/tribulation/start.ts";
import { newId } from "../store/json-collection.ts";
import { say } from "../words/english.ts";
import { classTeamName } from "./enrol.ts";
import { lineUp } from "./line-up.ts";
import type { School } from "./school.ts";

const USUAL_TEAMS = 4;

/** New teams, which no league or game takes for the old ones. */
export function withNewTeams(school: School, group: SchoolClass, count: number, form: Form) {
  const random = seededRandom(school.registry.nextSeed());
  const { teams } = withTeams(group, count, school.today, form.strengthOf, random, classTeamName);
  return { ...group, teams: teams.map((team) => ({ ...team, id: newId() })) };
}

/** The teams that have somebody here or, with a `pupilId`, that child alone. */
export function sidesOf(group: SchoolClass, day: string, pupilId?: string): Team[] {
  if (pupilId !== undefined) {
    const name = shownNames(group).get(pupilId);
    if (!name || !presentOn(group, day).includes(pupilId))
      refuse("absent.pupil", { name: name ?? say("school.that-pupil") });
    return [{ name, pupils: [pupilId] }];
  }
  const teams = teamsHere(group, day);
  if (teams.length === 0) refuse("teams.none");
  if (teams.length > MAX_TEAMS) refuse("teams.too-many", { most: MAX_TEAMS });
  return teams;
}

/** Starts Tribulation from nothing but a class and its settings. Call it in the school's turn. */
export async function playClass(school: School, wish: RequestBody<"class.play">) {
  const { classes, registry } = school;
  const { classId, pupilId, seats: wished, ...plan } = wish;
  const form = await school.form(classId);
  const { mode } = plan.settings;
  const here = presentOn(classes.get(classId), school.today).length;
  if (here === 0) refuse("nobody.here");

  const isTeams = pupilId === undefined && mode !== "everyone";
  if (isTeams) {
    const old = classes.get(classId);
    const group =
      mode === "buzzer" && old.teams.length === 0
        ? withNewTeams(school, old, Math.min(USUAL_TEAMS, here), form)
        : withNewcomersInTeams(old);
    if (group !== old) await classes.put(group);
  }
  const group = classes.get(classId);
  const hasSides = pupilId !== undefined || (isTeams && group.teams.length > 0);
  const sides = hasSides ? sidesOf(group, school.today, pupilId) : [];
  const { names, billing, pupilNames } = lineUp(group, sides, school.today, form);
  const seats = [
    ...names.map((name, side) => {
      const team = group.teams.findIndex(({ pupils }) => pupils === sides[side]?.pupils);
      return { ...wished.filter(({ rival }) => !rival)[isTeams ? team : 0], name };
    }),
    ...wished.filter(({ rival }) => rival),
  ];
  return startTribulation(registry, planSchema.parse({ ...plan, seats, billing, pupilNames }));
}
