// Where a device sits and what it is offered. Both follow from what each seat is.
import { MAX_TEAMS } from "../protocol/index.ts";
import type { Offers, Place, PlayerView, SeatChoice } from "../protocol/index.ts";
import { likeness } from "./names.ts";
import type { Player } from "./roster.ts";
import type { RoomGame } from "./room-games.ts";

export type HoldersAt = (place: Place) => Player[];
/** A null seat has yet to be added to the game. */
type Call = { game: string; seat: number | null };

const isShow = ({ featured, kind, devices }: RoomGame) =>
  featured && (kind === "tribulation" || kind === "questions") && devices !== "none";

export const seatListing = ({ seats }: RoomGame, pupil: string | null): number =>
  seats.findIndex(({ pupils }) => pupils.some((one) => one.pupil === pupil));

/** Whoever has a seat that would keep another device out of this one. */
export function rivalsFor(game: RoomGame, seat: number, holdersAt: HoldersAt): Player[] {
  const holders = (each: number) => holdersAt({ game: game.id, seat: each });
  if (game.devices === "one") return game.seats.flatMap((_, each) => holders(each));
  return game.seats[seat]?.own ? holders(seat) : [];
}

/** Whether a device can play in that seat at all. Two who share one sit in the first. */
export function takesDevice({ devices, seats }: RoomGame, seat: number): boolean {
  if (devices === "one") return seat === seats.findIndex(({ computer }) => !computer);
  return devices === "any" && seats[seat]?.computer === false;
}

/** Whether anyone at all may take it. */
function isOpen(game: RoomGame, seat: number, holdersAt: HoldersAt): boolean {
  const { own, listed } = game.seats[seat] ?? {};
  if (!takesDevice(game, seat) || game.personal) return false;
  if (listed && (own || !isShow(game))) return false;
  return rivalsFor(game, seat, holdersAt).length === 0;
}

const heldIn = ({ id }: RoomGame, { seats }: Player) => seats.find(({ game }) => game === id);

/** The seat that is theirs by right. */
function seatOf(game: RoomGame, player: Player, holdersAt: HoldersAt): number | undefined {
  const isLeft = (seat: number) => rivalsFor(game, seat, holdersAt).every((one) => one === player);
  const listed = seatListing(game, player.pupil);
  if (listed >= 0) return isLeft(listed) ? listed : undefined;
  const held = heldIn(game, player);
  if (held || !game.personal) return held?.seat;
  // In a game from another day, the name that a child types is all that is known of them.
  const name = likeness(player.name);
  const seat = game.seats.findIndex(
    (one, at) => !one.listed && takesDevice(game, at) && isLeft(at) && likeness(one.name) === name,
  );
  return seat < 0 ? undefined : seat;
}

function freeSeat(game: RoomGame, holdersAt: HoldersAt): number | null {
  const seat = game.seats.findIndex(
    ({ free }, at) => free && rivalsFor(game, at, holdersAt).length === 0,
  );
  return seat < 0 ? null : seat;
}

function callFrom(game: RoomGame, player: Player, holdersAt: HoldersAt): Call | null {
  const at = (seat: number | null) => ({ game: game.id, seat });
  const seat = seatOf(game, player, holdersAt);
  if (seat !== undefined) return at(seat);
  if (!isShow(game) || seatListing(game, player.pupil) >= 0) return null;
  if (game.everyone) return at(freeSeat(game, holdersAt));
  // A pupil who is not in a class's game is in another, or has a bye.
  if (player.pupil !== null && game.seats.some(({ listed }) => listed)) return null;
  const teams = game.seats.findIndex(({ team }) => team === player.team);
  return teams >= 0 && isOpen(game, teams, holdersAt) ? at(teams) : null;
}

/** Whoever missed the dealing takes a seat that was given back, or joins the smallest table. */
function spareSeat(games: RoomGame[], holdersAt: HoldersAt): Call | null {
  const dealt = games.filter(({ personal, everyone }) => personal && !everyone);
  for (const game of dealt) {
    const seat = freeSeat(game, holdersAt);
    if (seat !== null) return { game: game.id, seat };
  }
  const [smallest] = dealt
    .filter(({ selfRunning, paused, seats }) => selfRunning && !paused && seats.length < MAX_TEAMS)
    .filter(({ id: game, seats }) => seats.some((_, seat) => holdersAt({ game, seat })[0]))
    .sort((a, b) => a.seats.length - b.seats.length);
  return smallest ? { game: smallest.id, seat: null } : null;
}

/** The seat that a player should move to now, if any. `games` have the latest call first. */
export function nextSeat(player: Player, games: RoomGame[], holdersAt: HoldersAt): Call | null {
  const current = games.find(({ id }) => id === player.place?.game);
  const isFree = player.place !== null && (!current || current.finished);
  const isNew = ({ calledAt }: RoomGame) => calledAt > player.placedAfter;
  const going = games.filter(({ finished, devices }) => !finished && devices !== "none");
  for (const game of going) {
    const isByHand = player.byHand.includes(game.id);
    if (game === current) {
      // Their team has changed in the register.
      const seat = isByHand ? -1 : seatListing(game, player.pupil);
      return seat >= 0 && seat !== player.place?.seat ? callFrom(game, player, holdersAt) : null;
    }
    // A result stays on show until there is something to play.
    if (!isNew(game) && !(isFree && game.calledAt > 0 && !(current && game.paused))) continue;
    const call = isByHand ? heldIn(game, player) : callFrom(game, player, holdersAt);
    if (call) return call;
  }
  // Whoever has played at one table of a round keeps that result, and is not dealt into another.
  const wasDealt = ({ round }: RoomGame) => player.seats.some(({ game }) => round.includes(game));
  const open = going.filter(
    (game) => isNew(game) && !player.byHand.includes(game.id) && !wasDealt(game),
  );
  return spareSeat(open, holdersAt);
}

/** The seats that devices can play in, of the games that are still going. */
export function seatChoices(
  games: RoomGame[],
  isOffered: (game: RoomGame, seat: number) => boolean = takesDevice,
): SeatChoice[] {
  return games
    .filter(({ finished }) => !finished)
    .map((game) => ({
      game: game.id,
      title: game.title,
      seats: game.seats.flatMap(({ name, team }, seat) =>
        isOffered(game, seat) ? { seat, team, name } : [],
      ),
    }))
    .filter(({ seats }) => seats.length > 0)
    .reverse();
}

/** `names` are pupils who may be offered whether or not a seat lists them. */
export function offersOf(
  games: RoomGame[],
  holdersAt: HoldersAt,
  teams: Offers["teams"],
  names: Offers["pupils"],
  isPupilTaken: (pupil: string) => boolean,
): Offers {
  const going = games.filter(({ finished }) => !finished);
  const listed = going.flatMap(({ seats }) => seats.flatMap((seat) => seat.pupils));
  const pupils = new Map([...listed, ...names].map(({ pupil, name }) => [pupil, { pupil, name }]));
  return {
    teams: going.length === 0 ? teams : [],
    games: seatChoices(going, (game, seat) => isOpen(game, seat, holdersAt)),
    pupils: [...pupils.values()]
      .filter(({ pupil }) => !isPupilTaken(pupil))
      .sort((a, b) => a.name.localeCompare(b.name)),
  };
}

/** Where a child with nothing to play on their own device should look instead. */
export function watchFor({ pupil, place }: Player, games: RoomGame[]): PlayerView["watch"] {
  const going = games.filter(({ finished }) => !finished);
  const current = going.find(({ id }) => id === place?.game);
  if (current && !current.paused) return null;
  const elsewhere = going.find(
    (game) =>
      game === current ||
      (game.devices === "none" && game.featured) ||
      (game.devices === "one" && seatListing(game, pupil) >= 0),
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
