// Classes and competitions of format 1: a register of one day, and default names in English.
import { z } from "zod";
import { classTeamName } from "../../rules/classes/teams.ts";
import { sayName } from "../../words/english.ts";
import { codedName } from "./names.ts";

const first = z.looseObject({ format: z.literal(1) });

const firstClass = first.extend({
  absent: z.object({ day: z.string(), pupils: z.array(z.string()) }),
  teams: z.array(z.looseObject({ id: z.string().optional(), name: z.string() })),
});

export function upgradedClass(stored: unknown): unknown {
  const { data } = firstClass.safeParse(stored);
  if (!data) return stored;
  const { day, pupils } = data.absent;
  // The first release's teams had no ids, and games and leagues follow them by number.
  const teams = data.teams.map((team, number) => ({
    ...team,
    id: team.id ?? String(number),
    name: team.name === sayName(classTeamName(number)) ? "" : team.name,
  }));
  return { ...data, format: 2, absent: day ? { [day]: pupils } : {}, teams, formerTeams: {} };
}

const firstCompetition = first.extend({
  entrants: z.array(z.looseObject({ team: z.string().nullable() })),
});

export function upgradedCompetition(stored: unknown): unknown {
  const { data } = firstCompetition.safeParse(stored);
  if (!data) return stored;
  const entrants = data.entrants.map((one) => ({ ...one, team: one.team && codedName(one.team) }));
  return { ...data, format: 2, entrants };
}
