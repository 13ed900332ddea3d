import type { Eraser } from "./eraser.ts";
import { checkedName, presentOn, withAbsence, withPupil } from "../rules/classes/school-class.ts";
import type { SchoolClass } from "../rules/classes/school-class.ts";
import { classTeamName, movedTo, teamAt } from "../rules/classes/teams.ts";
import { refuse } from "../rules/refusal.ts";
import { suggestHandicaps, teamStrength } from "../rules/reports/form.ts";
import { followCorrectedDates } from "./corrected-date.ts";
import { emptyClass, enrol, freeName } from "./enrol.ts";

import { alsoKnownAs, beside } from "./lists/newcomers.ts";
import { answerNewYear } from "./new-year.ts";
import type { School } from "./school.ts";
import { itemAt } from "../rules/lists.ts";

export function answerClasses(school: School, eraser: Eraser): void {
  const { classes, hub } = school;
  followCorrectedDates(school);
  answerNewYear(school, eraser);

  function classWith({ classId, pupilId }: { classId: string; pupilId: string }): SchoolClass {
    const group = classes.get(classId);
    if (group.pupils.some(({ id }) => id === pupilId)) return group;
    return refuse("not-found.pupil");
  }

  hub.route("/api/class-preview", async (bytes, { classId, ...choices }) => {
    const preview = await school.progress.during("file", () =>
      school.run("previewClassList", [bytes, choices]),
    );
    return classId ? beside(classes.get(classId), preview) : preview;
  });

  school.onChange("class.add", ({ classId, name, names, listedAs, others }) => {
    const group = classId ? classes.get(classId) : emptyClass(freeName(classes, name));
    return enrol(classes, group, names, listedAs, others);
  });
  school.onChange("class.rename", ({ classId, name }) =>
    classes.change(classId, (group) => ({ ...group, name: freeName(classes, name, classId) })),
  );

  school.onChange("class.makeTeams", async ({ classId, count }) => {
    await classes.put(await school.withNewTeams(classes.get(classId), count));
  });
  school.onChange("class.renameTeam", ({ classId, team, name }) =>
    classes.change(classId, (group) => {
      const renamed = { ...teamAt(group, team), name: checkedName(name) };
      return { ...group, teams: group.teams.with(team, renamed) };
    }),
  );
  school.onQuestion("class.handicaps", async ({ classId }) => {
    const form = await school.form(classId);
    const group = classes.get(classId);
    const here = presentOn(group, school.today);
    const teams = group.teams.flatMap(({ name, pupils: all }, team) => {
      const pupils = all.filter((pupil) => here.includes(pupil));
      return pupils.length > 0 ? { team, name: classTeamName(team, name), pupils } : [];
    });
    const suggested = suggestHandicaps(teams.map(({ pupils }) => teamStrength(pupils, form)));
    return teams.map(({ team, name }, at) => ({ team, name, ...itemAt(suggested, at) }));
  });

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
  school.onChange("pupil.longer", (body) =>
    classes.put(
      withPupil(classWith(body), body.pupilId, { hasLonger: body.hasLonger || undefined }),
    ),
  );
  school.onChange("pupil.level", (body) =>
    classes.put(withPupil(classWith(body), body.pupilId, { level: body.level ?? undefined })),
  );
  school.onChange("pupil.move", (body) =>
    classes.put(movedTo(classWith(body), body.pupilId, body.team)),
  );
  school.onChange("pupil.delete", (body) =>
    eraser.erase({ classId: classWith(body).id, pupils: [body.pupilId], wholeClass: false }),
  );
}
