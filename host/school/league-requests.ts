import { digest } from "../ports/crypto.ts";
import { checkedName, presentOn, type SchoolClass } from "../rules/classes/school-class.ts";
import { classTeamName, teamAt } from "../rules/classes/teams.ts";
import type { Entrant } from "../rules/league/competition.ts";
import { following, withFollowing } from "../rules/league/following.ts";
import { drawFor, joinedLate, withResult } from "../rules/league/season.ts";
import { seededRandom, shuffled } from "../rules/random.ts";
import { refuse } from "../rules/refusal.ts";
import { teamStrength } from "../rules/reports/form.ts";

import type { School } from "./school.ts";
import { newId } from "../store/json-collection.ts";

/** A pupil by id, or a team by number, as it is today. */
function entrantFor(group: SchoolClass, who: string | number): Entrant {
  if (typeof who === "number") {
    const { id, name, pupils } = teamAt(group, who);
    return { team: classTeamName(who, name), follows: id, pupils, withdrawn: false };
  }
  if (!group.pupils.some(({ id }) => id === who)) refuse("not-found.pupil");
  return { team: null, pupils: [who], withdrawn: false };
}

export function answerLeagues(school: School): void {
  const { classes, competitions, registry } = school;

  school.onChange("league.create", async (wish) => {
    const { classId, name, format, game, entrants: kind, picked } = wish;
    const form = await school.form(classId);
    const group = classes.get(classId);
    if (kind === "teams" && group.teams.length === 0) refuse("teams.none-yet");
    // A league lasts for weeks, so it takes today's absentees too.
    const eligible =
      format === "league" ? group.pupils.map(({ id }) => id) : presentOn(group, school.today);
    const field = [
      ...new Set<string | number>(picked ?? (kind === "teams" ? group.teams.keys() : eligible)),
    ]
      .map((who) => entrantFor(group, who))
      .filter(({ pupils }) => pupils.some((pupil) => picked ?? eligible.includes(pupil)));
    if (field.some(({ team }) => (team === null) === (kind === "teams")))
      refuse("not-found.entrant");
    const entrants = shuffled(seededRandom(registry.nextSeed()), field);
    if (format === "knock-out")
      entrants.sort((a, b) => teamStrength(b.pupils, form) - teamStrength(a.pupils, form));
    const [id, draw] = [newId(), drawFor(format, entrants.length)];
    await competitions.put({
      id,
      classId,
      name: checkedName(name),
      game,
      entrants,
      draw,
      entered: {},
      struck: [],
    });
    return { competitionId: id };
  });

  school.onQuestion("league.get", ({ competitionId }) => school.view(competitionId));
  school.onChange("league.rename", ({ competitionId, name }) =>
    competitions.change(competitionId, (old) => ({ ...old, name: checkedName(name) })),
  );
  school.onChange("league.delete", async ({ competitionId }) => {
    await competitions.remove(competitionId);
    await school.deleted.add([competitionId]);
  });

  school.onChange("league.join", async ({ competitionId, who }) => {
    const played = await school.matchesIn(competitionId);
    await competitions.change(competitionId, (stored) => {
      const group = classes.get(stored.classId);
      const [competition, joiner] = [following(stored, group), entrantFor(group, who)];
      const entered = competition.entrants.flatMap(({ pupils }) => pupils);
      const pupils = joiner.pupils.filter((pupil) => !entered.includes(pupil));
      if (pupils.length === 0) refuse("entered.already");
      // Her job-share may be giving the same place to somebody else.
      const id = `${competition.entrants.length}_${digest(joiner.follows ?? String(who)).slice(0, 6)}`;
      return joinedLate(competition, played, { ...joiner, id, pupils });
    });
  });

  school.onChange("league.follow", ({ competitionId, entrant, team }) =>
    competitions.change(competitionId, (competition) => {
      const group = classes.get(competition.classId);
      teamAt(group, team);
      if (!competition.entrants[entrant]?.team) refuse("not-found.entrant");
      return withFollowing(competition, group, entrant, team);
    }),
  );

  school.onChange("league.withdraw", ({ competitionId, entrant, withdrawn }) =>
    competitions.change(competitionId, (competition) => {
      const leaver = competition.entrants[entrant] ?? refuse("not-found.entrant");
      return {
        ...competition,
        entrants: competition.entrants.with(entrant, { ...leaver, withdrawn }),
      };
    }),
  );

  school.onChange("league.result", async ({ competitionId, fixtureId, result }) => {
    const played = await school.matchesIn(competitionId);
    if (result?.walkover && result.winner === null) refuse("needs-winner.walkover");
    const entered = result && {
      winner: result.winner,
      scores: result.walkover ? null : result.scores,
      source: result.walkover ? ("walkover" as const) : ("entered" as const),
    };
    await competitions.change(competitionId, (competition) =>
      withResult(competition, played, fixtureId, entered),
    );
    // A game left half played would keep its players' tablets from their next match.
    for (const game of registry.running)
      if (result && game.fixture?.id === fixtureId && !game.isOver) registry.close(game);
  });
}
