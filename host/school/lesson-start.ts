// A lesson is started by the requests that a program could send, so it passes the same checks.
import type { Client } from "../clients/client.ts";
import { MAX_TEAMS, modeOf, seatsIn, type LessonPlan } from "../protocol/index.ts";
import type { RequestInput, RequestType } from "../protocol/index.ts";
import { presentOn } from "../rules/classes/school-class.ts";
import { refuse } from "../rules/refusal.ts";
import { say } from "../words/english.ts";
import type { School } from "./school.ts";

/** Gives the games that it started. */
export async function startLesson(
  school: School,
  client: Client,
  classId: string | null,
  lesson: LessonPlan,
): Promise<string[]> {
  const ask = <Type extends RequestType>(type: Type, body: RequestInput<Type>) =>
    school.hub.forward(client, type, body);
  const group = classId === null ? null : school.classes.get(classId);
  const { activity, settings } = lesson;

  async function battleDice(): Promise<string[]> {
    const { dice, sides } = lesson;
    const { mode } = dice;
    if (mode === "tablets" || mode === "shared-tablet") {
      await ask("room.open", { classId });
      const settings = { ...dice, mode };
      return (
        await (classId
          ? ask("class.playDice", { classId, settings })
          : ask("dice.pair", { settings }))
      ).games;
    }
    if (classId && mode === "show")
      return (await ask("class.playDice", { classId, settings: { ...dice, mode } })).games;
    const names: [string, string] = [sides[0].name, dice.computers[1] ? "" : sides[1].name];
    return [(await ask("dice.start", { settings: dice, names })).game];
  }

  async function nextMatch(): Promise<string[]> {
    const all = school.competitions.list().filter((one) => one.classId === classId);
    const { id: competitionId } =
      all.find(({ id }) => id === lesson.competitionId) ?? all[0] ?? refuse("no-match.no-league");
    const { rounds, entrants } = await school.view(competitionId);
    const next = rounds
      .flatMap(({ matches }) => matches)
      .filter(({ state }) => ["ready", "level", "playing"].includes(state))
      .find(({ sides }) => sides.every(({ entrant }) => !entrants[entrant ?? -1]?.absent));
    const fixtureIds = [next?.fixtureId ?? refuse("no-match.none-left")];
    return (await ask("league.play", { competitionId, fixtureIds, on: "projector" })).games;
  }

  /** Through the register if pupils take seats. */
  async function tribulation(grid: number[] | null): Promise<{ game: string }> {
    const isAlone = activity === "solo" || activity === "computer";
    const inTeams = group && !isAlone && seatsIn(lesson).length > 0;
    const teamCount = (inTeams && group.teams.length) || lesson.teamCount;
    const seats = seatsIn({ ...lesson, teamCount: Math.min(teamCount, MAX_TEAMS) }).map((seat) =>
      seat === lesson.computer ? { ...seat, name: seat.name || say("lesson.computer") } : seat,
    );
    // A starting team that has since been taken away becomes a draw.
    const startingSeat = (settings.startingSeat ?? 0) < seats.length ? settings.startingSeat : null;
    const plan = { seats, grid, settings: { ...settings, mode: modeOf(activity), startingSeat } };
    const pupilId = isAlone ? lesson.pupilId : null;
    if (group && pupilId) return ask("class.play", { ...plan, classId: group.id, pupilId });
    if (!inTeams) {
      const billing = group && !isAlone ? { classId, fixtureId: null, pupils: [] } : undefined;
      return ask("tribulation.start", { ...plan, billing });
    }
    const count = Math.min(teamCount, presentOn(group, school.today).length);
    if (group.teams.length === 0 && count > 1)
      await ask("class.makeTeams", { classId: group.id, count });
    return ask("class.play", { ...plan, classId: group.id });
  }

  if (activity === "battle-dice") return battleDice();
  if (activity === "match") return nextMatch();
  const grid = lesson.gridFrom === "fresh" ? null : (lesson.grid ?? refuse("bad-plan.no-grid"));
  if (activity === "everyone" || activity === "tables") {
    await ask("room.open", { classId });
    const plan = { classId, settings, grid };
    if (activity === "everyone") return [(await ask("room.startEveryone", plan)).game];
    return (await ask("room.startTables", { ...plan, size: lesson.tableSize })).games;
  }
  return [(await tribulation(grid)).game];
}
