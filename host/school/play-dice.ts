import { dicePlanSchema, type DiceSettings } from "../protocol/index.ts";
import { presentOn, shownNames } from "../rules/classes/school-class.ts";
import { teamsHere, withTeams } from "../rules/classes/teams.ts";
import { seededRandom } from "../rules/random.ts";
import { refuse } from "../rules/refusal.ts";
import { drawPairs, startTables } from "../show/battle-dice/pairs.ts";
import { startBattleDice } from "../show/battle-dice/start.ts";
import { lineUp } from "./line-up.ts";
import { classTeamName } from "./enrol.ts";
import type { School } from "./school.ts";

/** A class's friendly Battle Dice: one show, or a match for everyone who is not already in one. */
export async function playDice(school: School, classId: string, settings: DiceSettings) {
  const { registry } = school;
  const form = await school.form(classId);
  const [group, day] = [school.classes.get(classId), school.today];

  if (settings.mode === "show") {
    // Any other number of teams stays as it is, and the class is halved for this match alone.
    const kept = teamsHere(group, day);
    const { teams } =
      kept.length === 2
        ? { teams: kept }
        : withTeams(
            group,
            2,
            day,
            form.strengthOf,
            seededRandom(registry.nextSeed()),
            classTeamName,
          );
    const plan = dicePlanSchema.parse({ ...lineUp(group, teams, day, form), settings });
    return [startBattleDice(registry, plan)];
  }

  const busy = registry.running
    .filter((game) => !game.isOver && !game.state.paused && game.onTablets)
    .flatMap(({ billing }) => billing.pupils.flat());
  const names = shownNames(group);
  const children = presentOn(group, day)
    .filter((pupil) => !busy.includes(pupil))
    .map((pupil) => ({ pupil, name: names.get(pupil) ?? "" }));
  if (children.length === 0) refuse("nobody.in-class");
  return startTables(registry, drawPairs(registry, children, settings), settings);
}
