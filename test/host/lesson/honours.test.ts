import { expect, test } from "vitest";
import { seededRandom } from "../../../host/rules/random.ts";
import { computer } from "../../support/copies.ts";
import { addClass } from "../../support/lesson.ts";
import { PACES, playModel, startShow } from "../../support/show-model.ts";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ivy"];

async function playShow(engine, classId, name) {
  const { teacher } = engine;
  const lesson = await startShow(teacher, { classId, teams: 4, show: { name, minutes: 3 } });
  await expect(teacher.ask("honours.ofShow", { lesson })).rejects.toMatchObject({
    reason: "no-result",
  });
  await playModel(engine, { teams: 4, pace: PACES.quick, random: seededRandom(name.length) });
  const { teams } = teacher.parts.gameShow.results;
  await teacher.ask("lesson.close", { lesson });
  return { lesson, told: teams.toSorted((a, b) => a.team - b.team) };
}

test("certificates go to those who played, whatever becomes of the class's teams", async () => {
  const first = await computer();
  const { classId, pupils } = await addClass(first, "5B", NAMES);
  const idOf = (name) => pupils.find((pupil) => pupil.name === name).id;
  await first.teacher.ask("class.makeTeams", { classId, count: 4 });
  await first.teacher.ask("pupil.absent", { classId, pupilId: idOf("Ivy"), absent: true });
  const { teams } = first.teacher.parts.school.classes[0];
  const { lesson, told } = await playShow(first, classId, "Summer final");

  await first.teacher.ask("pupil.move", { classId, pupilId: teams[0].pupils[0], team: 1 });
  await first.teacher.ask("class.makeTeams", { classId, count: 2 });
  await first.teacher.ask("pupil.delete", { classId, pupilId: idOf("Bo") });
  const { teacher } = await first.restart({ laterMs: 3 * 86_400_000 });

  const playedFor = (team) =>
    NAMES.filter((name) => teams[team].pupils.includes(idOf(name)) && !/Ivy|Bo/.test(name));
  const show = await teacher.ask("honours.ofShow", { lesson });
  expect(show).toMatchObject({ title: "Summer final", className: "5B" });
  expect(show.teams.toSorted((a, b) => a.team - b.team)).toEqual(
    told.map((team) => ({ ...team, pupils: playedFor(team.team) })),
  );
  expect(told).toHaveLength(4);
  await teacher.ask("lesson.open", { lesson });
  await teacher.ask("lesson.close", { lesson });
  expect(await teacher.ask("honours.ofShow", { lesson })).toEqual(show);
  const { lessons } = await teacher.ask("lesson.earlier", { classId, skip: 0, count: 5 });
  expect(lessons).toMatchObject([{ id: lesson, hasHonours: true }]);
});

test("the roll has each finished show's winners, and follows the shows", async () => {
  const engine = await computer();
  const { classId } = await addClass(engine, "5B", NAMES);
  const roll = async () =>
    (await engine.teacher.ask("honours.champions", { classId })).map(({ title, teams }) => [
      title,
      teams.map(({ team }) => team),
    ]);
  const winners = ({ told }) => told.flatMap(({ team, place }) => (place === 1 ? team : []));
  await engine.teacher.ask("class.makeTeams", { classId, count: 4 });
  const [may, june] = [
    await playShow(engine, classId, "May"),
    await playShow(engine, classId, "June"),
  ];
  await playShow(engine, null, "Staff");
  await startShow(engine.teacher, { classId });
  expect(await roll()).toEqual([
    ["June", winners(june)],
    ["May", winners(may)],
  ]);
  expect(winners(may)).toHaveLength(1);
  await engine.teacher.ask("lesson.delete", { lesson: june.lesson });
  expect(await roll()).toEqual([["May", winners(may)]]);
});
