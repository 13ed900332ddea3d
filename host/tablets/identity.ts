// Which child is at which device, and every way in which that is put right.
import type { Place } from "../protocol/index.ts";
import { phrase, type Name } from "../rules/phrase.ts";
import { refuse } from "../rules/refusal.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { Person } from "../show/register.ts";
import { fittedName } from "./names.ts";
import { hasRun, labelSeat, mergeSeats } from "./personal-seats.ts";
import type { Room } from "./room.ts";
import type { Player } from "./roster.ts";
import { rivalsFor, seatListing } from "./seat-plan.ts";

const numbered = ({ player }: Player) => phrase("tablets.player", { number: player });

export class Identity {
  readonly #room: Room;
  readonly #registry: GameRegistry;
  /** The register's name for each player when it was last looked up. */
  readonly #registered = new WeakMap<Player, string>();

  constructor(room: Room, registry: GameRegistry) {
    this.#room = room;
    this.#registry = registry;
    registry.register.on("change", () => this.#followRegister());
  }

  /** The child has picked their name. Games that they played before stay as they are. */
  recognise(player: Player, { pupil, name }: Pick<Person, "pupil" | "name">): void {
    const { roster } = this.#room;
    const namesake = roster.named(fittedName(name));
    const isInTheWay = namesake && namesake !== player && namesake.pupil === null;
    const typed = namesake?.name ?? "";
    // The register's name is its owner's, so whoever merely typed it gets the number.
    if (isInTheWay) roster.rename(namesake, numbered(namesake));
    roster.recognise(player, pupil, fittedName(name));
    this.#registered.set(player, name);
    if (isInTheWay) this.rename(namesake, typed);
  }

  /** Changes a player's name, and with it the name on each seat that was made for them. */
  rename(player: Player, name: Name): void {
    this.#room.roster.rename(player, name);
    for (const { game, seat } of this.#personalSeats(player)) {
      labelSeat(this.#registry, game, seat, this.#room.childAt(player));
    }
    this.#room.changed(player);
  }

  /** The teacher says who has been at a device all along. A null `pupil` is nobody in the class. */
  identify(player: Player, pupil: string | null): void {
    const room = this.#room;
    if (pupil === player.pupil) return;
    if (pupil === null) return this.#disown(player);
    const person = this.#registry.register.find(pupil) ?? refuse("not-found.pupil");
    if (!person.isHere) refuse("absent.pupil", { name: person.name });
    const holder = room.roster.withPupil(pupil);
    if (holder && !room.clientOf(holder)) return this.replace(player, holder);
    if (holder) this.#disown(holder);

    const earlier = this.#personalSeats(player).map(({ game, seat }) => {
      const seated = room.games.find(game.id);
      return { game, seat, theirs: seated ? seatListing(seated, pupil) : -1 };
    });
    this.#leavePupilsSeats(player);
    this.recognise(player, person);
    for (const { game, seat, theirs } of earlier) {
      if (theirs < 0) labelSeat(this.#registry, game, seat, room.childAt(player));
      else if (mergeSeats(this.#registry, game, seat, theirs) !== seat) {
        room.roster.release(player, game.id);
      }
    }
    room.recall(player);
  }

  /** The child who was `old` is now at `player`'s device, with their name, seats and scores. */
  replace(player: Player, old: Player): void {
    if (player === old) return;
    const room = this.#room;
    const { name, pupil, team, place, seats, byHand, inherited, placedAfter } = old;
    const spares = this.#personalSeats(player);
    room.expel(old);
    room.roster.replaced.add(old.player);
    for (const { game } of player.seats) room.roster.release(player, game);
    room.roster.recognise(player, pupil, name);
    for (const { game, seat } of spares) {
      const theirs = seats.find((one) => one.game === game.id);
      if (theirs) mergeSeats(this.#registry, game, seat, theirs.seat);
      else if (room.games.find(place?.game)?.finished === false && !game.isOver) {
        labelSeat(this.#registry, game, seat, null);
      } else {
        labelSeat(this.#registry, game, seat, room.childAt(player));
        room.roster.move(player, { game: game.id, seat });
      }
    }
    for (const held of seats) room.roster.move(player, held);
    room.roster.move(player, place);
    Object.assign(player, { team, byHand, inherited, placedAfter });
    room.settle(player);
    room.changed(player);
  }

  /** The teacher seats a player. A seat that is one child's makes the device that child's. */
  move(player: Player, place: Place | null): void {
    const room = this.#room;
    const game = room.games.find(place?.game);
    const seat = place && game?.seats[place.seat];
    if (place && (!game || !seat || seat.computer || game.devices === "none")) {
      refuse("no-seat.gone");
    }
    if (place && game && seat) {
      const [rival] = rivalsFor(game, place.seat, room.roster.holdersAt).filter(
        (one) => one !== player,
      );
      const [listed] = seat.pupils;
      if (seat.own && seat.listed && !listed) refuse("no-seat.gone");
      if (rival) this.replace(player, rival);
      else if (seat.own && listed) this.identify(player, listed.pupil);
      else if (game.personal) this.#adopt(player, place);
    }
    const left = room.games.find(player.place?.game);
    if (left && left !== game && !left.finished && !(game && left.paused)) {
      room.roster.release(player, left.id);
      player.byHand = [...player.byHand, left.id];
    }
    if (place) player.byHand = [...player.byHand, place.game];
    room.seat(player, place);
  }

  /** A name is given back, and so is any seat that was made for it and has not been played in. */
  leave(player: Player): void {
    for (const { game, seat } of this.#personalSeats(player)) {
      if (!game.layout.begun) labelSeat(this.#registry, game, seat, null);
    }
    this.#room.remove(player);
  }

  /** A name that was worth removing does not stay on the projector. The seat's score does. */
  remove(player: Player): void {
    for (const { game, seat } of player.pupil === null ? this.#personalSeats(player) : []) {
      const isOnShow = !game.isOver || game.id === player.place?.game;
      if (isOnShow) labelSeat(this.#registry, game, seat, null);
    }
    this.#room.expel(player);
  }

  /** Takes a personal seat that no device holds. A guest goes by the name that is on it. */
  #adopt(player: Player, place: Place): void {
    const game = this.#registry.get(place.game);
    const name = game.names.seats[place.seat];
    const spare = player.seats.find((held) => held.game === place.game);
    if (name && player.pupil === null) this.#room.roster.rename(player, name);
    const isOther = spare && spare.seat !== place.seat;
    if (isOther) mergeSeats(this.#registry, game, spare.seat, place.seat);
    labelSeat(this.#registry, game, place.seat, this.#room.childAt(player));
  }

  /** The device is not that pupil's after all. What was done at it stays with the device. */
  #disown(player: Player): void {
    const room = this.#room;
    this.#leavePupilsSeats(player);
    room.roster.recognise(player, null, numbered(player));
    for (const { game, seat } of this.#personalSeats(player)) {
      labelSeat(this.#registry, game, seat, room.childAt(player));
    }
    room.recall(player);
  }

  #leavePupilsSeats(player: Player): void {
    const own = this.#personalSeats(player).map(({ game }) => game.id);
    for (const { game: id, seat } of player.seats) {
      const game = this.#room.games.find(id);
      if (!game || (!own.includes(id) && game.seats[seat]?.listed)) {
        this.#room.roster.release(player, id);
        player.team = null;
      }
    }
  }

  /** The seats whose scores were made at this device, and so go with it. */
  #personalSeats({ seats, inherited }: Player) {
    return seats.flatMap(({ game: id, seat }) => {
      const game = this.#registry.find(id);
      if (!game || inherited.includes(id)) return [];
      return this.#room.games.find(id)?.personal || hasRun(game, seat) ? { game, seat } : [];
    });
  }

  /** A pupil who is away, or is no longer in the class, is at no device. */
  #followRegister(): void {
    const room = this.#room;
    for (const player of room.roster.players) {
      if (player.pupil === null) continue;
      const person = this.#registry.register.find(player.pupil);
      if (!person) room.expel(player);
      else if (!person.isHere) room.remove(player);
      else if (person.name !== this.#registered.get(player)) {
        this.recognise(player, person);
        room.changed(player);
      }
    }
    room.redrawSoon();
  }
}
