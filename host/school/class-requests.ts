import type { Eraser } from "./eraser.ts";
import { checkedName, withAbsence } from "../rules/classes/school-class.ts";
import type { SchoolClass, Team } from "../rules/classes/school-class.ts";
import { movedTo, teamAt } from "../rules/classes/teams.ts";
import { refuse } from "../rules/refusal.ts";
import { FORGOTTEN } from "../store/game-store.ts";
import { classNamed, emptyClass, enrol } from "./enrol.ts";
import { lineUp } from "./line-up.ts";
import { alsoKnownAs, beside } from "./lists/newcomers.ts";
import { playClass, sidesOf, withNewTeams } from "./play-class.ts";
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

  hub.route("/api/class-list", (bytes, choices) => school.run("readClassList", [bytes, choices]));
  hub.route("/api/class-preview", async (bytes, { classId, ...choices }) => {
    const preview = await school.run("previewClassList", [bytes, choices]);
    return classId ? beside(classes.get(classId), preview) : preview;
  });

  school.onChange("class.add", ({ classId, name, names, listedAs }) =>
    enrol(classes, classId ? classes.get(classId) : emptyClass(freeName(name)), names, listedAs),
  );
  school.onChange("class.rename", ({ classId, name }) =>
    classes.change(classId, (group) => ({ ...group, name: freeName(name, classId) })),
  );
  school.onChange("class.delete", async ({ classId }) => {
    const listed = classes.get(classId).pupils.map(({ id }) => id);
    // Restoring an older backup takes a newcomer off the list, but not out of her games.
    const played = await school.progress.during("erase", () => school.lessonsOf(classId));
    const unlisted = played
      .flatMap(({ billing }) => billing.pupils.flat())
      .filter((pupil) => pupil !== FORGOTTEN && !registry.register.find(pupil));
    const pupils = [...new Set([...listed, ...unlisted])];
    return eraser.erase({ classId, pupils, wholeClass: true });
  });

  school.onChange("class.makeTeams", async ({ classId, count }) => {
    const form = await school.form(classId);
    await classes.change(classId, (group) => withNewTeams(school, group, count, form));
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
    return lineUp(group, sidesOf(group, school.today, pupilId), school.today, form);
  });
  school.onChange("class.play", async (wish) => ({ game: (await playClass(school, wish)).id }));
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
