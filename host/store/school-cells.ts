// Classes and competitions as cells. In their files a team or an entrant is known by its place in a
// list, which differs between copies, so here each goes by its id.
import type { SchoolClass } from "../rules/classes/school-class.ts";
import { entrantId, type Competition, type Result } from "../rules/league/competition.ts";
import { rescheduled, withLateJoiner } from "../rules/league/draws.ts";
import { cellsOf, cellsUnder, inOrderOf, under } from "./cells.ts";
import type { Cell, Cells, Flattening } from "./cells.ts";

const recordUnder = (cells: Cells, start: string) => Object.fromEntries(under(cells, start));
const unlessEmpty = (record: object) => (Object.keys(record).length > 0 ? record : undefined);
const idsUnder = (cells: Cells, start: string) => under(cells, start).map(([id]) => id);

/**
 * Teams are made as a set, and one set stands. Places in them are kept under the set's first id, so
 * that a move between two old teams cannot take a child out of her new one.
 */
export const classCells: Flattening<SchoolClass> = {
  flatten({ id, name, pupils, absent, redated, teams, formerTeams, radios, putAway }) {
    const set = teams[0]?.id;
    return cellsOf([
      ["id", id],
      ["name", name],
      ["put-away", putAway],
      ["order", pupils.map((pupil) => pupil.id)],
      ...pupils.flatMap((pupil): Cell[] => [
        [`pupil/${pupil.id}`, pupil.name],
        [`aliases/${pupil.id}`, pupil.aliases],
        [`level/${pupil.id}`, pupil.level],
        [`longer/${pupil.id}`, pupil.hasLonger],
        ...cellsUnder(`draft/${pupil.id}`, pupil.drafts),
      ]),
      ...Object.entries(absent).flatMap(([day, away]) =>
        away.map((pupil): Cell => [`absent/${day}/${pupil}`, true]),
      ),
      ...cellsUnder("redated", redated),
      // By micro:bit, so that no merge can give one to two children.
      ...cellsUnder("radio", radios),
      ["teams", set && teams.map((team) => team.id)],
      [`order/${set}`, set && teams.flatMap((team) => team.pupils)],
      ...cellsUnder("team", formerTeams),
      ...teams.flatMap((team): Cell[] => [
        [`team/${team.id}`, team.name],
        ...team.pupils.map((pupil): Cell => [`place/${set}/${pupil}`, team.id]),
      ]),
    ]);
  },

  build(cells) {
    const pupils = inOrderOf(cells.get("order"), idsUnder(cells, "pupil"));
    const teams = (cells.get("teams") ?? []) as string[];
    const inTeamOrder = inOrderOf(cells.get(`order/${teams[0]}`), pupils);
    const days = new Set(idsUnder(cells, "absent").map((key) => key.replace(/\/.*/, "")));
    const awayOn = (day: string) => pupils.filter((id) => cells.has(`absent/${day}/${id}`));
    return {
      format: 2,
      id: cells.get("id"),
      name: cells.get("name"),
      putAway: cells.get("put-away"),
      pupils: pupils.map((id) => ({
        id,
        name: cells.get(`pupil/${id}`),
        aliases: cells.get(`aliases/${id}`),
        level: cells.get(`level/${id}`),
        hasLonger: cells.get(`longer/${id}`),
        drafts: unlessEmpty(recordUnder(cells, `draft/${id}`)),
      })),
      absent: Object.fromEntries([...days].map((day) => [day, awayOn(day)])),
      redated: unlessEmpty(recordUnder(cells, "redated")),
      radios: unlessEmpty(
        Object.fromEntries(under<string>(cells, "radio").filter(([, id]) => pupils.includes(id))),
      ),
      teams: teams.map((id) => ({
        id,
        name: cells.get(`team/${id}`) ?? "",
        pupils: inTeamOrder.filter((pupil) => cells.get(`place/${teams[0]}/${pupil}`) === id),
      })),
      formerTeams: Object.fromEntries(
        under(cells, "team").filter(([id, name]) => name && !teams.includes(id)),
      ),
    };
  },
};

type DrawById =
  | { type: "league"; rounds: [string, string][][] }
  | { type: "knock-out"; slots: (string | null)[] };
type ResultById = Omit<Result, "winner"> & { winner: string | null };

/** The draw that stands may lack someone who joined late in another copy. */
function drawWithAll(draw: DrawById, ids: string[]): Competition["draw"] {
  if (draw.type === "league") {
    const rounds = draw.rounds.map((round) =>
      round.map(([a, b]): [number, number] => [ids.indexOf(a), ids.indexOf(b)]),
    );
    return { ...draw, rounds: rescheduled(rounds, rounds.length, ids.length) };
  }
  const slots = draw.slots.map((id) => (id === null ? null : ids.indexOf(id)));
  const missing = [...ids.keys()].filter((entrant) => !slots.includes(entrant));
  return { ...draw, slots: missing.reduce((all, one) => withLateJoiner(all, [], one), slots) };
}

export const competitionCells: Flattening<Competition> = {
  flatten({ id, classId, name, game, entrants, draw, entered, struck }) {
    const idOf = (entrant: number | null) =>
      entrant === null ? null : entrantId(entrants, entrant);
    return cellsOf([
      ["is", { id, classId, game }],
      ["name", name],
      ...entrants.flatMap(({ team, follows, pupils, withdrawn }, at): Cell[] => [
        [`entrant/${idOf(at)}`, { team, pupils }],
        [`follows/${idOf(at)}`, follows],
        [`withdrawn/${idOf(at)}`, withdrawn],
      ]),
      [
        "draw",
        draw.type === "league"
          ? { ...draw, rounds: draw.rounds.map((round) => round.map((pair) => pair.map(idOf))) }
          : { ...draw, slots: draw.slots.map(idOf) },
      ],
      ...Object.entries(entered).map(([fixture, result]): Cell => [
        `result/${fixture}`,
        { ...result, winner: idOf(result.winner) },
      ]),
      ...struck.map((one): Cell => [`struck/${one}`, true]),
    ]);
  },

  build(cells) {
    // Any two keep their order in every copy, and so their seats and the order of their scores.
    const ids = idsUnder(cells, "entrant").sort((a, b) => parseInt(a) - parseInt(b));
    const entered = under<ResultById>(cells, "result").map(
      ([fixture, { winner, ...result }]) =>
        [fixture, { ...result, winner: winner === null ? null : ids.indexOf(winner) }] as const,
    );
    return {
      format: 2,
      ...(cells.get("is") as object),
      name: cells.get("name"),
      entrants: ids.map((id, at) => ({
        id: id === String(at) ? undefined : id,
        ...(cells.get(`entrant/${id}`) as object),
        follows: cells.get(`follows/${id}`),
        withdrawn: cells.get(`withdrawn/${id}`),
      })),
      draw: drawWithAll(cells.get("draw") as DrawById, ids),
      entered: Object.fromEntries(entered),
      struck: idsUnder(cells, "struck"),
    };
  },
};
