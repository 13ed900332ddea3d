// Reaching a stored game through its lesson, on an engine in memory.

export const lessonIdOf = async ({ registry, clock }, game) =>
  (await clock.run(registry.describe(game))).lesson.id;

export const reopen = async (engine, game) =>
  engine.teacher.ask("lesson.open", { lesson: await lessonIdOf(engine, game) });

export const namesOf = async ({ registry, clock }, game) =>
  (await clock.run(registry.describe(game))).names;
