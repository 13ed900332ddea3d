import {
  MAX_TEAMS,
  type GameKind,
  type Offers,
  type Place,
  type SeatChoice,
} from "../protocol/index.ts";
import { likeness } from "./names.ts";

/** A running game, as far as seating goes. */
export interface Table {
  id: string;
  kind: GameKind;
  title: string;
  /** ISO 8601, so that later games sort later. */
  startedAt: string;
  finished: boolean;
  featured: boolean;
  /** "Everyone plays", where each child has a seat of their own. */
  everyone: boolean;
  /** A buzzer game whose disks turn by themselves. */
  selfRunning: boolean;
  seats: { name: string; computer: boolean; pupils: { pupil: string; name: string }[] }[];
}

/** What decides where a player sits. */
export interface Sitter {
  name: string;
  team: number | null;
  pupil: string | null;
  place: Place | null;
  /** The seat was made for this player and bears their name, unlike a team's. */
  ownSeat: boolean;
  /** When the newest game had started, as the place was given. Only a later game overrules it. */
  placedAfter: string;
}

export type SittersAt = (place: Place) => Sitter[];
/** A null seat has yet to be added to the game. */
type Call = { game: string; seat: number | null };

/** Devices may share a team's seat, but not a child's own, nor a hand of cards. */
function hasRoom(table: Table, seat: number, sittersAt: SittersAt): boolean {
  const sitters = sittersAt({ game: table.id, seat });
  const isShow = table.featured && table.kind === "tribulation";
  if (table.seats[seat]?.pupils.length && !isShow) return false;
  return table.kind === "tribulation" ? !sitters.some((one) => one.ownSeat) : sitters.length === 0;
}

function callFrom(table: Table, sitter: Sitter, sittersAt: SittersAt): Call | null {
  const game = table.id;
  const listed = table.seats.findIndex(({ pupils }) =>
    pupils.some(({ pupil }) => pupil === sitter.pupil),
  );
  if (listed >= 0) return { game, seat: listed };
  if (!table.featured || table.kind !== "tribulation") return null;
  if (table.everyone) {
    // A child on a fresh device gets their score back by giving the same name.
    const own = likeness(sitter.name);
    const seat = table.seats.findIndex(
      ({ name }, index) => sittersAt({ game, seat: index }).length === 0 && likeness(name) === own,
    );
    return { game, seat: seat < 0 ? null : seat };
  }
  // A pupil who is not in a class's game is in another, or has a bye.
  if (sitter.pupil !== null && table.seats.some(({ pupils }) => pupils.length > 0)) return null;
  const team = sitter.team === null ? undefined : table.seats[sitter.team];
  const isOpen = team && !team.computer && hasRoom(table, sitter.team ?? 0, sittersAt);
  return isOpen ? { game, seat: sitter.team } : null;
}

/** Whoever missed the dealing of the tables joins the smallest that has a seat to spare. */
function spareSeat(sitter: Sitter, tables: Table[], sittersAt: SittersAt): Call | null {
  const isDealt = ({ id: game, seats }: Table) =>
    seats.some((_, seat) => sittersAt({ game, seat }).some(({ ownSeat }) => ownSeat));
  const [smallest] = tables
    .filter(({ finished, startedAt }) => !finished && startedAt > sitter.placedAfter)
    .filter((table) => table.selfRunning && table.seats.length < MAX_TEAMS && isDealt(table))
    .filter(({ featured, seats }) => !featured && seats.every(({ pupils }) => pupils.length === 0))
    .sort((a, b) => a.seats.length - b.seats.length);
  return smallest ? { game: smallest.id, seat: null } : null;
}

/** The game that a player should move to now, if any. `tables` are newest first. */
export function nextSeat(sitter: Sitter, tables: Table[], sittersAt: SittersAt): Call | null {
  const current = tables.find(({ id }) => id === sitter.place?.game);
  const isFree = sitter.place !== null && (!current || current.finished);
  for (const table of tables) {
    if (table.finished || table === current) continue;
    if (!isFree && table.startedAt <= sitter.placedAfter) continue;
    const call = callFrom(table, sitter, sittersAt);
    if (call) return call;
  }
  return spareSeat(sitter, tables, sittersAt);
}

/** The seats that people can sit in, of the games that are still going. */
export function seatChoices(
  tables: Table[],
  isOffered: (table: Table, seat: number) => boolean = () => true,
): SeatChoice[] {
  return tables
    .filter(({ finished }) => !finished)
    .map((table) => ({
      game: table.id,
      title: table.title,
      seats: table.seats.flatMap(({ name, computer }, seat) =>
        !computer && isOffered(table, seat) ? [{ seat, name }] : [],
      ),
    }))
    .filter(({ seats }) => seats.length > 0)
    .reverse();
}

export function offersOf(
  tables: Table[],
  sittersAt: SittersAt,
  isPupilTaken: (pupil: string) => boolean,
): Offers {
  const going = tables.filter(({ finished }) => !finished);
  const pupils = new Map(
    going
      .flatMap(({ seats }) => seats.flatMap((seat) => seat.pupils))
      .map((entry) => [entry.pupil, entry]),
  );
  return {
    teams: going.length === 0,
    games: seatChoices(going, (table, seat) => !table.everyone && hasRoom(table, seat, sittersAt)),
    pupils: [...pupils.values()]
      .filter(({ pupil }) => !isPupilTaken(pupil))
      .sort((a, b) => a.name.localeCompare(b.name)),
  };
}

/** As few tables as will hold everyone, as level in size as can be. */
export function dealTables<Player>(players: Player[], size: number): Player[][] {
  const count = Math.ceil(players.length / size);
  const edge = (table: number) => Math.ceil((table * players.length) / count);
  return Array.from({ length: count }, (_, table) => players.slice(edge(table), edge(table + 1)));
}
