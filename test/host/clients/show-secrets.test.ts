import { expect, test } from "vitest";
import { seededRandom } from "../../../host/rules/random.ts";
import { solve } from "../../../host/rules/tribulation/sums.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { addSet } from "../../support/question-sets.ts";
import { SECRET_SET, undueIn } from "../../support/questions.ts";
import { PACES, playModel, startShow } from "../../support/show-model.ts";

/** What must not be sent at this moment, by the game itself and not by any view of it. */
function secretsOf({ kind, state }) {
  const { phase, play, setup } = state;
  if (kind === "questions") {
    const reopening = state.revealed;
    return undueIn({ number: state.asked, phase: { name: phase.name, reopening } });
  }
  const isWanted = ["countdown", "race", "claim"].includes(phase.name);
  return isWanted ? solve(setup.grid, setup.settings, play.disk).map(({ sum }) => sum.text) : [];
}

test("in a whole show, the projector and a tablet are sent no answer before it is due", async () => {
  const engine = await memoryEngine();
  const { teacher, registry } = engine;
  const setId = await addSet(engine, "Riddles", SECRET_SET);
  const plan = { teams: 4, show: { minutes: 10 }, questions: { from: "set", setId } };
  const pages = {
    projector: await engine.connect("projector"),
    tablet: await engine.join({ name: "Kim", team: 1 }),
    teacher,
  };
  await startShow(teacher, plan);
  const [leaks, watched] = [new Set(), new Set()];
  for (const [name, page] of Object.entries(pages)) {
    page.listen((event) => {
      const secrets = secretsOf(registry.featured);
      const sent = JSON.stringify(event);
      if (secrets.some((secret) => sent.includes(secret))) leaks.add(`${name}: ${event.name}`);
      if (secrets.length > 0) watched.add(`${name} in round ${registry.featured.round}`);
    });
  }
  await playModel(engine, { teams: 4, pace: PACES.usual, random: seededRandom(1) });

  expect([...leaks]).toEqual(["teacher: questionsNotes"]);
  expect([...watched]).toEqual(
    expect.arrayContaining([
      ...[0, 1, 2, 3].map((round) => `projector in round ${round}`),
      ...[0, 1, 3].map((round) => `tablet in round ${round}`),
    ]),
  );
});
