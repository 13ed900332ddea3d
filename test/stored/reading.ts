// What the engine says about stored data, in words that outlast any one protocol.
import { resultOf, speakerOf } from "../../host/rules/reports/attempts.ts";

const partOf = (teacher, name) => teacher.until((parts) => parts[name]);
const schoolOf = (teacher) => partOf(teacher, "school");

async function inTurn(items, read) {
  const results = [];
  for (const item of items) results.push(await read(item));
  return results;
}

const totals = ({ players }) =>
  players.map(({ name, right, slow, wrong }) => ({ name, right, slow, wrong }));

export async function readClasses(teacher) {
  return (await schoolOf(teacher)).classes.map(({ id, name, pupils, teams }) => ({
    id,
    name,
    pupils: pupils.map((pupil) => ({ id: pupil.id, name: pupil.name })),
    teams: teams.map((team) => ({
      name: team.name,
      pupils: team.pupils.map((member) => pupils.find((pupil) => pupil.id === member).name),
    })),
  }));
}

/** Every game that is running or stored, oldest first. */
async function listGames(teacher) {
  const classIds = [null, ...(await schoolOf(teacher)).classes.map(({ id }) => id)];
  const { running } = await partOf(teacher, "games");
  const earlier = await inTurn(classIds, (classId) =>
    teacher.request("lesson.earlier", { classId, count: 50 }),
  );
  // A game of an earlier format is a lesson of one round, under the game's own id.
  const past = earlier.flatMap(({ lessons }) => lessons);
  const all = [...running, ...past];
  return all.toSorted((a, b) => a.id.localeCompare(b.id));
}

/** Each seat's name, and its score, hit points or marks. */
async function readSeats(teacher, game, kind) {
  if (kind === "quick-facts") {
    const { pupils } = await teacher.request("facts.sheet", { game });
    return pupils.map(({ name, marks, replies }) => ({
      name,
      missed: marks,
      typed: replies.map(({ typed }) => typed),
    }));
  }
  const { dice, tribulationNotes } = await teacher.until(
    (parts) => [parts.tribulation?.id, parts.dice?.gameId].includes(game) && parts,
  );
  if (kind === "tribulation")
    return tribulationNotes.seats.map(({ name, score }) => ({ name, score }));
  return dice.sides.map(({ name, fighters }) => ({
    name,
    hitPoints: fighters.map(({ hitPoints }) => hitPoints),
  }));
}

export async function readGames(teacher) {
  return inTurn(await listGames(teacher), async (listed) => {
    const { id, title, finished } = listed;
    await teacher.request("lesson.open", { lesson: id });
    const { kind } = await teacher.until(({ featured }) => featured?.id === id && featured);
    const report = await teacher.request("report.get", { classId: null, game: id });
    const seats = await readSeats(teacher, id, kind);
    return { id, kind, title, classId: report.classId, finished, seats, credited: totals(report) };
  });
}

export async function readCompetitions(teacher) {
  return inTurn((await schoolOf(teacher)).competitions, async ({ id: competitionId }) => {
    const view = await teacher.request("league.get", { competitionId });
    return {
      name: view.name,
      format: view.format,
      game: view.game,
      entrants: view.entrants.map(({ name, members }) => ({ name, members })),
      table: view.table?.map(({ name, points }) => ({ name, points })) ?? null,
      matches: view.rounds
        .flatMap(({ matches }) => matches)
        .map(({ state, sides }) => ({
          state,
          sides: sides.map(({ name, score, won }) => ({ name, score, won })),
        })),
    };
  });
}

export async function readReports(teacher) {
  return inTurn((await schoolOf(teacher)).classes, async ({ id: classId, name }) => {
    const report = await teacher.request("report.get", { classId });
    const { games, right, slow, wrong, unreadable, evidence } = report;
    const rounds = report.rounds.map(({ id }) => id);
    return {
      name,
      games,
      right,
      slow,
      wrong,
      unreadable,
      pupils: totals(report),
      rounds,
      evidence,
    };
  });
}

export async function readLessons(teacher) {
  const { classes, noClass } = await partOf(teacher, "plans");
  // As the releases gave it, when a week had one table.
  const week = ({ tables: [table], ...rest }) => ({ ...rest, table });
  const given = ({ plan, ...lesson }) => ({
    ...lesson,
    plan: plan && { ...plan, set: plan.set && week(plan.set), ahead: plan.ahead.map(week) },
  });
  const each = Object.entries(classes).map(([id, lesson]) => [id, given(lesson)]);
  return { classes: Object.fromEntries(each), noClass };
}

export const readPresets = (teacher) => partOf(teacher, "savedLessons");

export const readPreferences = (teacher) => partOf(teacher, "preferences");

export async function readButtons(teacher) {
  const { inputs } = await partOf(teacher, "buzzers");
  return { inputs, boards: (await partOf(teacher, "boards")).remembered };
}

export async function readRoom(teacher) {
  const { players } = await partOf(teacher, "room");
  return players.map(({ name, pupil, place }) => ({ name, pupil, place }));
}

export const readTroubles = async (teacher) => (await schoolOf(teacher)).troubles;

/** No request lists single answers, so this looks into an engine in memory. */
export async function readAnswers({ registry, clock, teacher }, game) {
  const pupils = (await readClasses(teacher)).flatMap((group) => group.pupils);
  const nameOf = (pupil) => pupils.find(({ id }) => id === pupil)?.name ?? null;
  const played = resultOf(await clock.run(registry.record(game)));
  return {
    answers: played.attempts.map((attempt) => {
      const [seat, , mark] = attempt;
      return { seat, pupil: nameOf(speakerOf(played, attempt)), mark };
    }),
    explainers: (played.together?.explainers ?? []).map(nameOf),
  };
}
