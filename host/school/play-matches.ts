import type { Seating } from "../show/seating.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import { dicePlanSchema, planSchema, type RequestBody } from "../protocol/index.ts";
import { teamsOf } from "../rules/classes/teams.ts";
import { itemAt } from "../rules/lists.ts";
import { refuse, unlessRefused } from "../rules/refusal.ts";
import { clearTables } from "../show/battle-dice/pairs.ts";
import { startBattleDice } from "../show/battle-dice/start.ts";
import { type Game } from "../show/games.ts";
import { seatName } from "../show/register.ts";
import { soon } from "../ports/clock.ts";
import { startTribulation } from "../show/tribulation/start.ts";
import { lineUp } from "./line-up.ts";
import type { School } from "./school.ts";

const SETTLE_MS = 1000;

/** Starts a game for each match or, where one is half played, carries it on. */
export async function playMatches(school: School, wish: RequestBody<"league.play">) {
  const { registry } = school;

  const { classId } = school.competitions.get(wish.competitionId);
  const form = await school.form(classId);
  const view = await school.view(wish.competitionId);
  const { lessons } = await school.results.read();
  const group = school.classes.get(classId);
  const feature = wish.on === "projector";
  if (feature && wish.fixtureIds.length > 1) refuse("one-match.projector");

  const matches = [...new Set(wish.fixtureIds)].map((fixtureId) => {
    const match = view.rounds
      .flatMap((round) => round.matches)
      .find((one) => one.fixtureId === fixtureId);
    if (!match || match.state === "done") refuse("no-match.waiting");
    const sides = match.sides
      .toSorted((a, b) => Number(a.entrant) - Number(b.entrant))
      .map(({ entrant }) => itemAt(view.entrants, Number(entrant)));
    const away = sides.find(({ absent }) => absent);
    if (away) refuse("absent.entrant", { name: away.name });
    return { fixtureId, sides, halfPlayed: match.state === "playing" ? match.gameId : null };
  });

  async function start({ fixtureId, sides, halfPlayed }: (typeof matches)[number]): Promise<Game> {
    if (halfPlayed) {
      const game = await registry.open(halfPlayed, feature);
      if (feature) return game;
      // The tablets cannot take over a match whose hands are open, or whose disks the teacher turns.
      if (game.onTablets) game.act({ type: "resume" });
      else if (matches.length === 1) refuse("on-projector.begun");
      return game;
    }
    const teams = sides.map(({ name, pupils, follows }) => {
      const team = teamsOf(group)[follows ?? -1];
      return { name, pupils, id: team?.pupils.length === pupils.length ? team.id : undefined };
    });
    const { names, billing, pupilNames } = lineUp(group, teams, school.today, form);
    const earlier = lessons.filter((lesson) => lesson.billing.fixtureId === fixtureId);
    const attempt = 1 + Math.max(0, ...earlier.map((lesson) => lesson.billing.attempt ?? 0));
    const plan = {
      title: seatName(view.name),
      billing: { ...billing, fixtureId, attempt },
      pupilNames,
      feature,
    };
    if (view.game === "battle-dice") {
      const settings = { mode: feature ? "show" : "tablets", dice: wish.dice, sameRoll: true };
      return startBattleDice(registry, dicePlanSchema.parse({ ...plan, names, settings }));
    }
    const settings = { diskCount: wish.disks, turning: feature ? "teacher" : "automatic" };
    const seats = names.map((name) => ({ name }));
    return startTribulation(registry, planSchema.parse({ ...plan, seats, settings }), !feature);
  }

  const fresh = matches.filter(({ halfPlayed }) => !halfPlayed).length;
  if (fresh > 1) clearTables(registry, fresh);
  const games: string[] = [];
  for (const match of matches) games.push((await start(match)).id);
  if (feature) school.projected = null;
  return { games };
}

/** The teacher cannot be at fifteen tables, so a match turns its first disk once both sides sit. */
export function turnWhenSeated(registry: GameRegistry, seating: Seating): void {
  const look = soon(registry.clock, SETTLE_MS, () => {
    for (const game of registry.running) {
      if (game.kind !== "tribulation" || game.billing.fixtureId === null) continue;
      const { setup, startedAt, paused } = game.state;
      const waiting = setup.settings.turning === "automatic" && startedAt === null && !paused;
      if (waiting && new Set(seating.clientsAt(game.id).values()).size === 2)
        unlessRefused(() => game.act({ type: "turn" }));
    }
  });
  seating.on("moved", look);
  registry.on("games", look);
}
