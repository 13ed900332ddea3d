// A game holds ids. Here they are given their names and numbers, and today's pupils.
import { MAX_NAME_LENGTH, MAX_TEAMS } from "../protocol/index.ts";
import { shortened } from "../rules/classes/school-class.ts";
import { classTeamName } from "../rules/classes/teams.ts";
import { distinctNumbers } from "../rules/line-up.ts";
import { isSame } from "../rules/lists.ts";
import { phrase, type Name } from "../rules/phrase.ts";
import { FORGOTTEN, pupilsIn, speakersOf, withSpeakers } from "../rules/record.ts";
import type { GameRecord, Side } from "../rules/record.ts";
import type { Lesson } from "../store/lesson-store.ts";
import type { Game } from "./games.ts";
import type { Register } from "./register.ts";

/** A game's ids as they are shown. It is worked out afresh, and never stored. */
export interface Names {
  /** Empty unless it has one of its own. */
  title: Name;
  /** Empty for an empty seat. */
  seats: Name[];
  /** By seat, the number of its team. A seat with no team takes a number that is spare. */
  teams: number[];
  /** Those of its pupils who are here today. */
  pupils: Record<string, string>;
}

const fitted = (name: Name) => (typeof name === "string" ? shortened(name, MAX_NAME_LENGTH) : name);

/** One of a lesson's teams as it is today. `pupils` is unknown once the class has new teams. */
export function teamIn(register: Register, { classId, lineUp }: Lesson, id: string | undefined) {
  const entered = lineUp.teams.find((team) => team.id === id);
  const group = register.classWith(classId);
  const number = group?.teams.findIndex((team) => team.id === id) ?? -1;
  const own = group?.teams[number];
  if (own) {
    const name = fitted(classTeamName(number, own.name));
    return { number, name, pupils: entered?.pupils ?? own.pupils, isClasses: true };
  }
  if (!entered) return undefined;
  const name = entered.name ?? classTeamName(entered.number, group?.formerTeams[entered.id]);
  return { number: entered.number, name: fitted(name), pupils: entered.pupils, isClasses: false };
}

type Seated = Pick<GameRecord, "id" | "round" | "fixture" | "sides">;

function titleOf(register: Register, lesson: Lesson, { id, round, fixture }: Seated): Name {
  const { activity, games = [] } = lesson.rounds[round] ?? {};
  const competition = fixture && register.competitionOf(fixture.id);
  if (competition || lesson.title) return fitted(competition?.name ?? lesson.title);
  if (activity === "tables") return phrase("tablets.table", { number: games.indexOf(id) + 1 });
  return activity === "everyone" ? phrase("tablets.everyone") : "";
}

export function namesIn(register: Register, lesson: Lesson, game: Seated): Names {
  const pupilName = (id: string) => register.find(id, lesson.classId)?.name;
  const playerName = ({ player }: Side): Name => {
    if (player === undefined) return "";
    if (player === FORGOTTEN) return phrase("name.deleted");
    return fitted(lesson.lineUp.guests[player] ?? pupilName(player) ?? "");
  };
  const teams = game.sides.map(({ team }) => teamIn(register, lesson, team));
  const wanted = teams.map((team, seat) => ({
    number: team?.number ?? seat,
    firm: team?.isClasses ?? false,
  }));
  const listed = pupilsIn(game).flatMap((id) => {
    const person = register.find(id, lesson.classId);
    return person?.isHere ? [[id, person.name] as const] : [];
  });
  return {
    title: titleOf(register, lesson, game),
    seats: game.sides.map((side, seat) => teams[seat]?.name ?? playerName(side)),
    teams: teams.some(Boolean) ? distinctNumbers(wanted, MAX_TEAMS) : [...teams.keys()],
    pupils: Object.fromEntries(listed),
  };
}

/**
 * Who should be in each seat today. Those in `now` keep their order, and whoever is back, or is new
 * to a team, comes after them. Nobody has two seats.
 */
function seatedToday(register: Register, lesson: Lesson, sides: Side[], now: string[][]) {
  const isHere = (pupil: string) => register.find(pupil, lesson.classId)?.isHere === true;
  const due = sides.map(({ team, pupils }) =>
    (teamIn(register, lesson, team)?.pupils ?? pupils).filter(isHere),
  );
  const staying = now.map((pupils, seat) => pupils.filter((one) => due[seat]?.includes(one)));
  const placed = new Set(staying.flat());
  return staying.map((pupils, seat) => {
    const coming = (due[seat] ?? []).filter((pupil) => !placed.has(pupil));
    for (const pupil of coming) placed.add(pupil);
    return [...pupils, ...coming];
  });
}

/** A running game's sides, with the speakers that the register gives them. The same if none differ. */
export function sidesToday(register: Register, lesson: Lesson, game: Game): Side[] {
  const { sides, classId } = game;
  // While a class's file cannot be read, its pupils must not be taken for absent.
  const isUnknown = classId !== null && !register.classWith(classId);
  if (game.isOver || !game.hasSpeakers || isUnknown) return sides;
  const { answers } = game.outcome;
  const seats = sides.map((side, seat) => {
    const [pupils, spoken] = [game.pupilsAt(seat), speakersOf(side, seat, answers)];
    // After an undo, whoever gave the answer that was taken back speaks again.
    const again = side.rota?.spoken[spoken.length];
    const order = again === undefined ? pupils : [...new Set([again, ...pupils])];
    return { side, pupils, spoken, order, isUndone: again !== undefined };
  });
  const today = seatedToday(
    register,
    lesson,
    sides,
    seats.map(({ order }) => order),
  );
  const changed = seats.map(({ side, pupils, spoken, isUndone }, seat) => {
    const next = today[seat] ?? [];
    if (!isUndone && isSame(next, pupils)) return side;
    return withSpeakers(side, { spoken, turn: game.turnOf(seat), next });
  });
  return changed.every((side, seat) => side === sides[seat]) ? sides : changed;
}
