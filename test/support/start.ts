// Starting lessons, through a page on an engine in memory or on a socket.

const ask = (page, type, body) => (page.ask ? page.ask(type, body) : page.request(type, body));
const withGame = (started) => ({ ...started, game: started.games[0] });

/**
 * A lesson of one round. `classId`, `title` and the round's `seed`, `on`, `fixtureIds` and `worth`
 * are picked out, and the rest is its plan, with no time limit unless `settings` has one.
 */
export async function startLesson(teacher, activity, wish = {}) {
  const { classId = null, title, seed, on, fixtureIds, worth, grid, settings = {}, ...rest } = wish;
  const plan = { ...rest, settings, ...(grid && { grid, gridFrom: "own" }) };
  if (activity !== "quick-facts") plan.activity = activity;
  const rounds = [{ activity, seed, on, fixtureIds, worth }];
  return withGame(await ask(teacher, "lesson.start", { classId, title, plan, rounds }));
}

/** Tribulation for these seats, with no class. Gives the game's id. */
export async function startSeats(teacher, { seats = [], ...wish }) {
  const mode = wish.settings?.mode ?? "buzzer";
  if (mode === "buzzer" && seats.length === 1) {
    return (await startLesson(teacher, "solo", { ...wish, player: seats[0] })).game;
  }
  const teams = seats.length > 0 && { inTeams: true, teams: seats, teamCount: seats.length };
  return (await startLesson(teacher, mode, { ...wish, ...teams })).game;
}

export const lessonOn = ({ parts }, game = parts.featured.id) =>
  parts.lessons.find(({ games }) => games.includes(game));

/** The round that is planned to follow the featured game's or, given one, that round. */
export async function nextRound(teacher, round?) {
  const { id: lesson, round: played } = lessonOn(teacher);
  return withGame(await ask(teacher, "lesson.next", { lesson, after: played + 1, round }));
}
