import { say } from "../words/english.ts";
import type { Eraser } from "./eraser.ts";
import { MAX_TEAMS } from "../protocol/index.ts";
import { checkedName, withAbsence } from "../rules/classes/school-class.ts";
import {
  presentOn,
  shownNames,
  type SchoolClass,
  type Team,
} from "../rules/classes/school-class.ts";
import { movedTo, teamAt, teamsHere, withTeams } from "../rules/classes/teams.ts";
import { seededRandom } from "../rules/random.ts";
import { refuse } from "../rules/refusal.ts";
import { classNamed, classTeamName, emptyClass, enrol } from "./enrol.ts";
import { lineUp } from "./line-up.ts";
import { alsoKnownAs, beside } from "./lists/newcomers.ts";
import { playDice } from "./play-dice.ts";
import type { School } from "./school.ts";

const wordsOf = (name: string) =>
  name.toLowerCase().match(/[\p{L}\p{M}]{2,}/gu) ?? ([] as string[]);

export function answerClasses(school: School, eraser: Eraser): void {
  const { classes, hub, registry } = school;

  function freeName(name: string, classId?: string): string {
    const other = classNamed(classes, name);
    if (other && other.id !== classId) refuse("name-taken.class", { name: other.name });
    return checkedName(name);
  }

  function classWith({ classId, pupilId }: { classId: string; pupilId: string }): SchoolClass {
    const group = classes.get(classId);
    if (group.pupils.some(({ id }) => id === pupilId)) return group;
    return refuse("not-found.pupil");
  }

  function sidesOf(group: SchoolClass, pupilId?: string): Team[] {
    const name = shownNames(group).get(pupilId ?? "");
    if (pupilId !== undefined) {
      if (!name || !presentOn(group, school.today).includes(pupilId))
        refuse("absent.pupil", { name: name ?? say("school.that-pupil") });
      return [{ name, pupils: [pupilId] }];
    }
    const teams = teamsHere(group, school.today);
    if (teams.length === 0) refuse("teams.none");
    if (teams.length > MAX_TEAMS) refuse("teams.too-many", { most: MAX_TEAMS });
    return teams;
  }

  // Most lessons read no list, so the readers and their libraries are loaded when one is.
  const readers = () => import("./lists/read.ts");
  hub.route("/api/class-list", async (bytes, choices) =>
    (await readers()).readClassList(bytes, choices, registry.clock),
  );
  hub.route("/api/class-preview", async (bytes, { classId, ...choices }) => {
    const preview = await (await readers()).previewClassList(bytes, choices, registry.clock);
    return classId ? beside(classes.get(classId), preview) : preview;
  });

  school.onChange("class.add", ({ classId, name, names, listedAs }) =>
    enrol(classes, classId ? classes.get(classId) : emptyClass(freeName(name)), names, listedAs),
  );
  school.onChange("class.rename", ({ classId, name }) =>
    classes.change(classId, (group) => ({ ...group, name: freeName(name, classId) })),
  );
  school.onChange("class.delete", ({ classId }) => {
    const pupils = classes.get(classId).pupils.map(({ id }) => id);
    return eraser.erase({ classId, pupils, wholeClass: true });
  });

  school.onChange("class.makeTeams", async ({ classId, count }) => {
    const { strengthOf } = await school.form(classId);
    const random = seededRandom(registry.nextSeed());
    await classes.change(classId, (group) =>
      withTeams(group, count, school.today, strengthOf, random, classTeamName),
    );
  });
  school.onChange("class.renameTeam", ({ classId, team, name }) =>
    classes.change(classId, (group) => {
      const renamed = { ...teamAt(group, team), name: checkedName(name) };
      return { ...group, teams: group.teams.with(team, renamed) };
    }),
  );
  school.onQuestion("class.lineUp", async ({ classId, pupilId }) => {
    const form = await school.form(classId);
    const group = classes.get(classId);
    return lineUp(group, sidesOf(group, pupilId), school.today, form);
  });
  school.onChange("class.playDice", async ({ classId, settings }) => ({
    games: (await playDice(school, classId, settings)).map(({ id }) => id),
  }));

  school.onChange("pupil.rename", (body) => {
    const group = classWith(body);
    const name = checkedName(body.name);
    const pupils = group.pupils.map((pupil) =>
      pupil.id === body.pupilId ? alsoKnownAs(group.id, { ...pupil, name }, pupil.name) : pupil,
    );
    return classes.put({ ...group, pupils });
  });
  school.onChange("pupil.absent", (body) =>
    classes.put(withAbsence(classWith(body), body.pupilId, body.absent, school.today)),
  );
  school.onChange("pupil.move", (body) =>
    classes.put(movedTo(classWith(body), body.pupilId, body.team)),
  );
  school.onChange("pupil.delete", async (body) => {
    const { classId, pupilId } = body;
    const { pupils, teams } = classWith(body);
    const words = wordsOf(pupils.find(({ id }) => id === pupilId)?.name ?? "");
    await eraser.erase({ classId, pupils: [pupilId], wholeClass: false });
    const isNamesake = ({ name }: Team) => wordsOf(name).some((word) => words.includes(word));
    return { teamsToRename: teams.flatMap((team, number) => (isNamesake(team) ? number : [])) };
  });
}
