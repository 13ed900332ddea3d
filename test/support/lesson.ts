import { solve } from "../../host/rules/tribulation/sums.ts";
import { startLesson } from "./start.ts";

// Steps of a lesson, on an engine in memory.

export const PUPILS = ["Ada Byron", "Pierre Fermat", "Emmy Noether", "刘徽"];

export async function addClass({ teacher }, name = "5b", names = PUPILS) {
  const { classId } = await teacher.ask("class.add", { name, names });
  await teacher.ask("class.makeTeams", { classId, count: 2 });
  const { pupils } = teacher.parts.school.classes.find(({ id }) => id === classId);
  return { classId, pupils };
}

/** A buzzer game between a class's teams or, with no class, between two seats. */
export async function startGame({ teacher }, classId?, plan = {}) {
  const teams = classId ? {} : { teams: [{ name: "Owls" }, { name: "Foxes" }], teamCount: 2 };
  const wish = { classId, ...teams, settings: { countdownSeconds: 0 }, ...plan };
  return (await startLesson(teacher, "buzzer", wish)).game;
}

export async function takeFloor({ teacher, clock }, seat) {
  const { id: game, paused } = teacher.parts.tribulation;
  if (paused) await teacher.ask("game.resume", { game });
  await teacher.ask("tribulation.turn", { game });
  await clock.pass(1000);
  await teacher.ask("input.press", { team: seat, at: clock.now() });
  await clock.pass(300);
}

export async function winDisks(engine, ...seats) {
  for (const seat of seats) {
    await takeFloor(engine, seat);
    const { id: game, grid, settings, disk } = engine.teacher.parts.tribulation;
    await engine.teacher.ask("tribulation.claim", {
      game,
      cells: solve(grid, settings, disk)[0].line,
    });
  }
}

export const scoresOn = ({ teacher }) => teacher.parts.tribulation.seats.map(({ score }) => score);
