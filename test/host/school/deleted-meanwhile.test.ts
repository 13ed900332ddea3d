import { expect, test } from "vitest";
import { classroom } from "../../support/classroom.ts";
import { startLesson } from "../../support/start.ts";

/** A league whose one match was begun and put away, and a second console that can delete it. */
async function halfPlayed() {
  const room = await classroom();
  const { teacher, classId } = room;
  const wish = { classId, name: "Cup", format: "league", game: "tribulation", entrants: "teams" };
  const league = await teacher.ask("league.create", wish);
  const [{ fixtureId }] = (await teacher.ask("league.get", league)).rounds[0].matches;
  const { lesson, game } = await startLesson(teacher, "match", {
    classId,
    fixtureIds: [fixtureId],
  });
  await teacher.ask("game.close", { game });
  await room.clock.pass(1000);
  return { ...room, league, lesson, game, other: await room.connect("teacher") };
}

test.each([
  ["league.get", ({ league }) => league],
  ["report.get", ({ classId }) => ({ classId })],
  ["lesson.earlier", ({ classId }) => ({ classId, skip: 0, count: 10 })],
])("%s is answered with or without a game that is deleted meanwhile", async (type, bodyIn) => {
  let step = 0;
  for (; ; step++) {
    const room = await halfPlayed();
    const { storage, teacher, other, lesson, game } = room;
    const ask = () => teacher.ask(type, bodyIn(room));
    const before = await ask();
    // A journal that has been touched is replayed, so the deletion also falls within that.
    const journal = `games/${game}.journal`;
    storage.write(journal, storage.text(journal));
    await teacher.ask("school.refresh");
    let [calls, deleted] = [0, null];
    storage.fault = async (_, path) => {
      if (!path.startsWith("games") || calls++ !== step) return;
      deleted = other.request("lesson.delete", { lesson });
      // The deletion may itself be waiting for the replay that is held up here.
      await Promise.race([
        Promise.resolve(deleted),
        new Promise((resolve) => room.clock.after(100, resolve)),
      ]);
    };
    const during = await ask();
    if (calls <= step) break;
    await room.clock.run(deleted);
    const after = await ask();
    expect(after).not.toEqual(before);
    expect([before, after], `at storage call ${step}`).toContainEqual(during);
  }
  expect(step).toBeGreaterThan(2);
});
