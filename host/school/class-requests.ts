import { MAX_LIST_BYTES, MAX_TEAMS, nameOrder } from "../protocol/index.ts";
import { checkedName, withAbsence, withoutPupil } from "../rules/classes/school-class.ts";
import {
  presentOn,
  shownNames,
  type SchoolClass,
  type Team,
} from "../rules/classes/school-class.ts";
import { movedTo, teamAt, teamsHere, withTeams } from "../rules/classes/teams.ts";
import { forgetting } from "../rules/league/season.ts";
import { seededRandom } from "../rules/random.ts";
import { refuse } from "../rules/refusal.ts";
import { parseOrRefuse } from "../clients/parsing.ts";
import { classNamed, emptyClass, enrol } from "./enrol.ts";
import { lineUp } from "./line-up.ts";
import { playDice } from "./play-dice.ts";
import { today, type School } from "./school.ts";

export function openClassDesk(school: School): void {
  const { classes, competitions, venue } = school;
  const competitionsOf = (classId: string) =>
    competitions.list().items.filter((competition) => competition.classId === classId);

  function freeName(name: string, classId?: string): string {
    const other = classNamed(classes, name);
    if (other && other.id !== classId)
      refuse(
        "name-taken",
        `There is a class called ${other.name} already. Choose another name, or add pupils to it.`,
      );
    return checkedName(name);
  }

  function classWith({ classId, pupilId }: { classId: string; pupilId: string }): SchoolClass {
    const group = classes.get(classId);
    if (group.pupils.some(({ id }) => id === pupilId)) return group;
    return refuse("not-found", "That pupil has been deleted.");
  }

  function sidesOf(group: SchoolClass, pupilId?: string): Team[] {
    const name = shownNames(group).get(pupilId ?? "");
    if (pupilId !== undefined) {
      if (!name || !presentOn(group, today()).includes(pupilId))
        refuse("absent", `${name ?? "That pupil"} is not here today.`);
      return [{ name, pupils: [pupilId] }];
    }
    const teams = teamsHere(group, today());
    if (teams.length === 0) refuse("teams", "This class has no teams. Make them under Classes.");
    if (teams.length > MAX_TEAMS)
      refuse("teams", `A game takes up to ${MAX_TEAMS} teams. Make fewer under Classes.`);
    return teams;
  }

  // The reader itself refuses the byte past the limit, with advice that suits a class list.
  venue.site.route("/api/class-list", MAX_LIST_BYTES + 1, async (bytes, query) => {
    const { readClassList } = await import("./class-list.ts");
    const order = parseOrRefuse(nameOrder, query.get("order") ?? undefined);
    return { json: await readClassList(bytes, order) };
  });

  school.onChange("class.add", ({ classId, name, names }) =>
    enrol(classes, classId ? classes.get(classId) : emptyClass(freeName(name)), names),
  );
  school.onChange("class.rename", ({ classId, name }) =>
    classes.change(classId, (group) => ({ ...group, name: freeName(name, classId) })),
  );
  school.onChange("class.delete", async ({ classId }) => {
    await school.forget(classes.get(classId).pupils.map(({ id }) => id));
    for (const { id } of competitionsOf(classId)) competitions.remove(id);
    classes.remove(classId);
  });

  school.onChange("class.makeTeams", async ({ classId, count }) => {
    const { strengthOf } = await school.form(classId);
    const random = seededRandom(venue.nextSeed());
    classes.change(classId, (group) => withTeams(group, count, today(), strengthOf, random));
  });
  school.onChange("class.renameTeam", ({ classId, team, name }) =>
    classes.change(classId, (group) => {
      const renamed = { ...teamAt(group, team), name: checkedName(name) };
      return { ...group, teams: group.teams.with(team, renamed) };
    }),
  );
  venue.hub.answer("class.lineUp", ["teacher"], async ({ classId, pupilId }) => {
    const form = await school.form(classId);
    const group = classes.get(classId);
    return lineUp(group, sidesOf(group, pupilId), today(), form);
  });
  school.onChange("class.playDice", async ({ classId, settings }) => ({
    games: (await playDice(school, classId, settings)).map(({ id }) => id),
  }));

  school.onChange("pupil.rename", (body) => {
    const group = classWith(body);
    const renamed = { id: body.pupilId, name: checkedName(body.name) };
    const pupils = group.pupils.map((pupil) => (pupil.id === renamed.id ? renamed : pupil));
    classes.put({ ...group, pupils });
  });
  school.onChange("pupil.absent", (body) =>
    classes.put(withAbsence(classWith(body), body.pupilId, body.absent, today())),
  );
  school.onChange("pupil.move", (body) =>
    classes.put(movedTo(classWith(body), body.pupilId, body.team)),
  );
  school.onChange("pupil.delete", async (body) => {
    classWith(body);
    await school.forget([body.pupilId]);
    const group = classes.get(body.classId);
    for (const competition of competitionsOf(group.id))
      competitions.put(forgetting(competition, body.pupilId));
    classes.put(withoutPupil(group, body.pupilId));
  });
}
