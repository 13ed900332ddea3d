// Where a device sits and what it is offered. Both follow from what each seat is.
import { MAX_TEAMS, type GameKind, type Offers } from "../protocol/index.ts";
import type { Name, Place, PlayerView, SeatChoice } from "../protocol/index.ts";
import type { SeatLayout } from "../rules/game.ts";
import { likeness } from "./names.ts";

export interface TableSeat {
  name: Name;
  team: number;
  computer: boolean;
  /** One child's, and so for one device. Any other seat is a team's. */
  own: boolean;
  /** It belongs to pupils of a class, whether or not they are here. */
  listed: boolean;
  /** Those of them who are. */
  pupils: Offers["pupils"];
  /** A personal seat that was given back before anything was done in it. */
  free: boolean;
}

/** A running game, as far as seating goes. */
export interface Table extends Pick<SeatLayout, "devices" | "begun" | "selfRunning"> {
  id: string;
  kind: GameKind;
  title: Name;
  classId: string | null;
  /** The games that were dealt with it, and itself. */
  round: string[];
  /** Rises each time that a game starts or is carried on, which calls its players to it. */
  calledAt: number;
  finished: boolean;
  paused: boolean;
  featured: boolean;
  onTablets: boolean;
  /** "Everyone plays", which makes a seat for whoever comes. */
  everyone: boolean;
  /** Its seats were made for the children at the devices, and bear their names. */
  personal: boolean;
  seats: TableSeat[];
}

/** What decides where a player sits. */
export interface Sitter {
  name: Name;
  /** The number of the team that the device buzzes for, in any game that has that team. */
  team: number | null;
  pupil: string | null;
  place: Place | null;
  /** Their seat in each game that they have been in, the latest last. */
  seats: Place[];
  /** Games in which the teacher has placed them by hand, or from which she has taken them. */
  byHand: string[];
  /** The latest call when the place was given. Only a later one overrules it. */
  placedAfter: number;
}

export type HoldersAt = (place: Place) => Sitter[];
/** A null seat has yet to be added to the game. */
type Call = { game: string; seat: number | null };

const isShow = ({ featured, kind, devices }: Table) =>
  featured && kind === "tribulation" && devices !== "none";

export const seatListing = ({ seats }: Table, pupil: string | null): number =>
  seats.findIndex(({ pupils }) => pupils.some((one) => one.pupil === pupil));

/** Whoever has a seat that would keep another device out of this one. */
export function rivalsFor(table: Table, seat: number, holdersAt: HoldersAt): Sitter[] {
  const holders = (each: number) => holdersAt({ game: table.id, seat: each });
  if (table.devices === "one") return table.seats.flatMap((_, each) => holders(each));
  return table.seats[seat]?.own ? holders(seat) : [];
}

/** Whether a device can play in that seat at all. Two who share one sit in the first. */
export function takesDevice({ devices, seats }: Table, seat: number): boolean {
  if (devices === "one") return seat === seats.findIndex(({ computer }) => !computer);
  return devices === "any" && seats[seat]?.computer === false;
}

/** Whether anyone at all may take it. */
function isOpen(table: Table, seat: number, holdersAt: HoldersAt): boolean {
  const { own, listed } = table.seats[seat] ?? {};
  if (!takesDevice(table, seat) || table.personal) return false;
  if (listed && (own || !isShow(table))) return false;
  return rivalsFor(table, seat, holdersAt).length === 0;
}

/** The seat that is theirs by right. */
function seatOf(table: Table, sitter: Sitter, holdersAt: HoldersAt): number | undefined {
  const isLeft = (seat: number) => rivalsFor(table, seat, holdersAt).every((one) => one === sitter);
  const listed = seatListing(table, sitter.pupil);
  if (listed >= 0) return isLeft(listed) ? listed : undefined;
  const held = sitter.seats.find(({ game }) => game === table.id);
  if (held || !table.personal) return held?.seat;
  // In a game from another day, the name that a child types is all that is known of them.
  const name = likeness(sitter.name);
  const seat = table.seats.findIndex(
    (one, at) => !one.listed && takesDevice(table, at) && isLeft(at) && likeness(one.name) === name,
  );
  return seat < 0 ? undefined : seat;
}

function freeSeat(table: Table, holdersAt: HoldersAt): number | null {
  const seat = table.seats.findIndex(
    ({ free }, at) => free && rivalsFor(table, at, holdersAt).length === 0,
  );
  return seat < 0 ? null : seat;
}

function callFrom(table: Table, sitter: Sitter, holdersAt: HoldersAt): Call | null {
  const game = table.id;
  const seat = seatOf(table, sitter, holdersAt);
  if (seat !== undefined) return { game, seat };
  if (!isShow(table) || seatListing(table, sitter.pupil) >= 0) return null;
  if (table.everyone) return { game, seat: freeSeat(table, holdersAt) };
  // A pupil who is not in a class's game is in another, or has a bye.
  if (sitter.pupil !== null && table.seats.some(({ listed }) => listed)) return null;
  const teams = table.seats.findIndex(({ team }) => team === sitter.team);
  return teams >= 0 && isOpen(table, teams, holdersAt) ? { game, seat: teams } : null;
}

/** Whoever missed the dealing takes a seat that was given back, or joins the smallest table. */
function spareSeat(tables: Table[], holdersAt: HoldersAt): Call | null {
  const dealt = tables.filter(({ personal, everyone }) => personal && !everyone);
  for (const table of dealt) {
    const seat = freeSeat(table, holdersAt);
    if (seat !== null) return { game: table.id, seat };
  }
  const [smallest] = dealt
    .filter(({ selfRunning, paused, seats }) => selfRunning && !paused && seats.length < MAX_TEAMS)
    .filter(({ id: game, seats }) => seats.some((_, seat) => holdersAt({ game, seat })[0]))
    .sort((a, b) => a.seats.length - b.seats.length);
  return smallest ? { game: smallest.id, seat: null } : null;
}

/** The seat that a player should move to now, if any. `tables` have the latest call first. */
export function nextSeat(sitter: Sitter, tables: Table[], holdersAt: HoldersAt): Call | null {
  const current = tables.find(({ id }) => id === sitter.place?.game);
  const isFree = sitter.place !== null && (!current || current.finished);
  const isNew = ({ calledAt }: Table) => calledAt > sitter.placedAfter;
  const going = tables.filter(({ finished, devices }) => !finished && devices !== "none");
  for (const table of going) {
    const isByHand = sitter.byHand.includes(table.id);
    if (table === current) {
      // Their team has changed in the register.
      const seat = isByHand ? -1 : seatListing(table, sitter.pupil);
      return seat >= 0 && seat !== sitter.place?.seat ? callFrom(table, sitter, holdersAt) : null;
    }
    // A result stays on show until there is something to play.
    if (!isNew(table) && !(isFree && table.calledAt > 0 && !(current && table.paused))) continue;
    if (isByHand && !sitter.seats.some(({ game }) => game === table.id)) continue;
    const held = isByHand ? sitter.seats.find(({ game }) => game === table.id) : undefined;
    const call = held ?? callFrom(table, sitter, holdersAt);
    if (call) return call;
  }
  // Whoever has played at one table of a round keeps that result, and is not dealt into another.
  const wasDealt = ({ round }: Table) => sitter.seats.some(({ game }) => round.includes(game));
  const open = going.filter(
    (table) => isNew(table) && !sitter.byHand.includes(table.id) && !wasDealt(table),
  );
  return spareSeat(open, holdersAt);
}

/** The seats that devices can play in, of the games that are still going. */
export function seatChoices(
  tables: Table[],
  isOffered: (table: Table, seat: number) => boolean = takesDevice,
): SeatChoice[] {
  return tables
    .filter(({ finished }) => !finished)
    .map((table) => ({
      game: table.id,
      title: table.title,
      seats: table.seats.flatMap(({ name, team }, seat) =>
        isOffered(table, seat) ? { seat, team, name } : [],
      ),
    }))
    .filter(({ seats }) => seats.length > 0)
    .reverse();
}

/** `names` are pupils who may be offered whether or not a seat lists them. */
export function offersOf(
  tables: Table[],
  holdersAt: HoldersAt,
  teams: Offers["teams"],
  names: Offers["pupils"],
  isPupilTaken: (pupil: string) => boolean,
): Offers {
  const going = tables.filter(({ finished }) => !finished);
  const listed = going.flatMap(({ seats }) => seats.flatMap((seat) => seat.pupils));
  const pupils = new Map([...listed, ...names].map(({ pupil, name }) => [pupil, { pupil, name }]));
  return {
    teams: going.length === 0 ? teams : [],
    games: seatChoices(going, (table, seat) => isOpen(table, seat, holdersAt)),
    pupils: [...pupils.values()]
      .filter(({ pupil }) => !isPupilTaken(pupil))
      .sort((a, b) => a.name.localeCompare(b.name)),
  };
}

/** Where a child with nothing to play on their own device should look instead. */
export function watchFor({ pupil, place }: Sitter, tables: Table[]): PlayerView["watch"] {
  const going = tables.filter(({ finished }) => !finished);
  const current = going.find(({ id }) => id === place?.game);
  if (current && !current.paused) return null;
  const elsewhere = going.find(
    (table) =>
      table === current ||
      (table.devices === "none" && table.featured) ||
      (table.devices === "one" && seatListing(table, pupil) >= 0),
  );
  if (!elsewhere || elsewhere === current) return null;
  return elsewhere.devices === "one" ? "partner" : "big-screen";
}

/** As few tables as will hold everyone, as level in size as can be. */
export function dealTables<Player>(players: Player[], size: number): Player[][] {
  const count = Math.ceil(players.length / size);
  const edge = (table: number) => Math.ceil((table * players.length) / count);
  return Array.from({ length: count }, (_, table) => players.slice(edge(table), edge(table + 1)));
}
