// A round of matches from a league or a knock-out.
import { soon } from "../ports/clock.ts";
import { MATCH_LENGTHS, PLAIN_SEAT, type CompetitionView } from "../protocol/index.ts";
import { itemAt } from "../rules/lists.ts";
import { refuse, unlessRefused } from "../rules/refusal.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { Game } from "../show/games.ts";
import type { Seating } from "../show/seating.ts";
import { diceDeal } from "./battle-dice.ts";
import { withSpeakersHere, type Contestant } from "./line-up.ts";
import type { Deal, RoundStart, Way } from "./round.ts";
import { gridDealer } from "./tribulation.ts";

const SETTLE_MS = 1000;

function competitionIn({ school, classId, plan, round }: RoundStart): string {
  const all = school.competitions.list().filter((one) => one.classId === classId);
  const [fixtureId] = round.fixtureIds ?? [];
  const found = fixtureId
    ? all.find(({ id }) => fixtureId.startsWith(id))
    : (all.find(({ id }) => id === plan.competitionId) ?? all[0]);
  return found?.id ?? refuse(fixtureId ? "no-match.waiting" : "no-match.no-league");
}

/** Those that were asked for, or else the first that can be played today. */
function matchesIn({ rounds, entrants }: CompetitionView, fixtureIds?: string[]) {
  const all = rounds.flatMap(({ matches }) => matches);
  const next = () =>
    all.find(({ actions }) => actions.includes("play-projector"))?.fixtureId ??
    refuse("no-match.none-left");
  return [...new Set(fixtureIds ?? [next()])].map((id) => {
    const match = all.find(({ fixtureId }) => fixtureId === id);
    if (!match || match.state === "done") refuse("no-match.waiting");
    const pair = match.sides.map(({ entrant }) => Number(entrant)).sort((a, b) => a - b);
    const away = pair.map((entrant) => itemAt(entrants, entrant)).find(({ absent }) => absent);
    if (away) refuse("absent.entrant", { name: away.name });
    return { id, pair, halfPlayed: match.state === "playing" ? match.gameId : null };
  });
}

/** A team plays as the class's team that it follows, if there still is one. */
async function contestantsIn({ school }: RoundStart, view: CompetitionView, pair: number[]) {
  const group = school.classes.get(school.competitions.get(view.id).classId);
  const entrants = pair.map((entrant) => ({ ...itemAt(view.entrants, entrant), entrant }));
  if (!entrants.some(({ team }) => team)) {
    return entrants.map(({ pupils }): Contestant => ({ pupil: itemAt(pupils, 0) }));
  }
  const teams = entrants.map(({ name, pupils, follows, entrant }, seat) => {
    const own = group.teams[follows ?? -1];
    if (!own) return { team: { id: `entrant-${entrant}`, number: seat, name, pupils }, pupils };
    const isWhole = own.pupils.length === pupils.length;
    return {
      team: { id: own.id, number: follows ?? seat, pupils: isWhole ? undefined : pupils },
      pupils,
    };
  });
  return withSpeakersHere(school, group.id, teams);
}

/** The class's maths and her settings, on equal terms: no handicap, and a length that all matches share. */
async function matchDeal(start: RoundStart, view: CompetitionView, pair: number[]): Promise<Deal> {
  const contestants = await contestantsIn(start, view, pair);
  const { disks, dice } = MATCH_LENGTHS[start.plan.matchLength];
  const onTablets = start.round.on === "tablets";
  if (view.game === "battle-dice") {
    const mode = onTablets ? "tablets" : "show";
    return diceDeal(
      start,
      { ...start.plan.dice, mode, dice, sameRoll: true, computers: [null, null] },
      contestants,
    );
  }
  const settings = {
    ...start.settings,
    mode: "buzzer",
    diskCount: disks,
    timeLimitMinutes: null,
    practice: false,
    turning: onTablets ? "automatic" : "teacher",
    startingSeat: null,
  } as const;
  return (await gridDealer(start, settings, [PLAIN_SEAT, PLAIN_SEAT], null))(contestants);
}

/** Starts a game for each match or, where one is half played, carries it on. */
export const matches: Way = async (start) => {
  const { school, round } = start;
  const { registry } = school;
  const onTablets = round.on === "tablets";
  const view = await school.view(competitionIn(start));
  const wanted = matchesIn(view, round.fixtureIds);
  if (!onTablets && wanted.length > 1) refuse("one-match.projector");
  const results = await school.matchesIn(view.id);

  const [carriedOn, deals]: [Game[], Deal[]] = [[], []];
  for (const { id, pair, halfPlayed } of wanted) {
    if (halfPlayed) carriedOn.push(await registry.open(halfPlayed));
    else {
      const earlier = results.map(({ fixture }) => (fixture?.id === id ? fixture.attempt : 0));
      const fixture = { id, attempt: 1 + earlier.reduce((most, one) => Math.max(most, one), 0) };
      deals.push({ ...(await matchDeal(start, view, pair)), fixture, onTablets });
    }
  }
  const games = [...carriedOn, ...start.begin(deals)];
  if (!onTablets) {
    registry.bringForward(games[0] ?? null);
    school.projected = null;
    return games;
  }
  // The tablets cannot take over a match whose hands are open, or whose disks the teacher turns.
  if (games.length === 1 && !games[0]?.onTablets) refuse("on-projector.begun");
  for (const game of carriedOn) if (game.onTablets) game.act({ type: "resume" });
  return games;
};

/** The teacher cannot be at fifteen tables, so a match turns its first disk once both sides sit. */
export function turnWhenSeated(registry: GameRegistry, seating: Seating): void {
  const look = soon(registry.clock, SETTLE_MS, () => {
    for (const game of registry.running) {
      if (game.kind !== "tribulation" || !game.fixture) continue;
      const { setup, startedAt, paused } = game.state;
      const waiting = setup.settings.turning === "automatic" && startedAt === null && !paused;
      if (waiting && new Set(seating.clientsAt(game.id).values()).size === 2)
        unlessRefused(() => game.act({ type: "turn" }));
    }
  });
  seating.on("moved", look);
  registry.on("games", look);
}
