import type { Seating } from "../show/seating.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { ClientHub } from "../clients/client-hub.ts";
import { EventEmitter } from "eventemitter3";
import type { Offers, Parts, Place, PlayerView, TeamView } from "../protocol/index.ts";
import { refuse, unlessRefused } from "../rules/refusal.ts";
import { soon } from "../ports/clock.ts";
import type { Client } from "../clients/client.ts";
import { addSeat, hasRun, labelSeat, type Child } from "./personal-seats.ts";
import { Roster, type Player } from "./roster.ts";
import { nextSeat, offersOf, watchFor } from "./seat-plan.ts";
import { RoomGames, type RoomGame } from "./room-games.ts";

const OFFERS_MS = 100;

/** The players, their devices and their seats. `change` means that there is something to save. */
export class Room extends EventEmitter<{ change: []; presence: [] }> {
  readonly roster = new Roster();
  readonly games: RoomGames;
  readonly redrawSoon: () => void;

  readonly #registry: GameRegistry;
  readonly #seating: Seating;
  /** The pages that have been let in, joined or not. */
  readonly #clients = new Map<string, Client>();
  readonly #passes = new Map<Client, string>();
  #today: string | null = null;
  /** Each class's teams, as they were when it was last on Today. */
  readonly #teams = new Map<string | null, TeamView[]>();
  /** The latest call when the room was last emptied. */
  #emptiedAt = 0;

  constructor(hub: ClientHub, registry: GameRegistry, seating: Seating) {
    super();
    this.#registry = registry;
    this.#seating = seating;
    // Not at once: whoever starts a game may be about to seat its players.
    const reseatSoon = soon(registry.clock, 0, () => this.#reseat());
    this.games = new RoomGames(registry, reseatSoon);
    this.redrawSoon = soon(registry.clock, OFFERS_MS, () => {
      for (const pass of this.#clients.keys()) this.#draw(pass);
    });
    hub.on("close", (client) => this.#part(client));
  }

  /** The players whose devices are connected. */
  get present(): Player[] {
    return this.roster.players.filter(({ pass }) => this.#clients.has(pass));
  }

  /** The class whose names are offered: that of the lesson in progress, or else the one on Today. */
  get classId(): string | null {
    const latest =
      this.games.list.find((one) => !one.finished && !one.paused) ?? this.games.list[0];
    return latest && this.#isInProgress(latest) ? latest.classId : this.#today;
  }

  /**
   * The child at a device. Another class's child has left it behind, and it asks who is playing.
   * They are forgotten only once somebody answers, as the teacher may be just looking at a report.
   */
  playerAt(pass: string): Player | undefined {
    const player = this.roster.withPass(pass);
    const game = this.games.find(player?.place?.game);
    if (!player || this.#today === null || (game && !game.finished && !game.paused)) {
      return player;
    }
    return this.#isFromOtherThan(player, this.classId) ? undefined : player;
  }

  /** By the name that it has in their game, or else on Today. Null if there is no such team. */
  teamOf({ team, place }: Player): TeamView | null {
    const game = this.games.find(place?.game);
    const seats = game?.finished === false ? game.seats.filter(({ own }) => !own) : [];
    const teams = [...seats, ...(this.#teams.get(this.classId) ?? [])];
    const found = teams.find((one) => one.team === team);
    return found ? { team: found.team, name: found.name } : null;
  }

  clientOf({ pass }: Player): Client | undefined {
    return this.#clients.get(pass);
  }

  passOf(client: Client): string {
    return this.#passes.get(client) ?? refuse("need-code.first");
  }

  /** A device has one page at a time: the newest, as an older one may be a dead socket. */
  admit(client: Client, pass: string): void {
    const older = this.#clients.get(pass);
    if (older && older !== client) this.turnAway(older, "replaced");
    this.#part(client);
    this.#clients.set(pass, client);
    this.#passes.set(client, pass);
    const player = this.roster.withPass(pass);
    if (player) this.settle(player);
    else this.#draw(pass);
    this.emit("presence");
  }

  turnAway(client: Client, why: "code" | "closed" | "replaced"): void {
    this.#part(client);
    this.#seating.seat(client, null);
    client.show("player", why);
  }

  /** Who a seat that is made for this player belongs to. */
  readonly childAt = ({ name, pupil }: Player): Child =>
    pupil === null ? { guest: name } : { pupil };

  /** Seats a player wherever a running game calls for them, or else where they were. */
  settle(player: Player): void {
    const isHere = this.playerAt(player.pass) === player;
    const call = isHere && nextSeat(player, this.games.list, this.roster.holdersAt);
    if (!call) return this.#draw(player.pass);
    const registry = this.#registry;
    const [{ game }, child] = [call, this.childAt(player)];
    const seat =
      call.seat ?? unlessRefused(() => addSeat(registry, registry.get(game, "tribulation"), child));
    if (seat === undefined) return this.#draw(player.pass);
    const target = this.games.find(game);
    const isTheirs = player.seats.some((held) => held.game === game);
    if (call.seat !== null && !isTheirs) {
      const others = player.inherited.filter((id) => id !== game && registry.find(id));
      const isPupils = target?.seats[seat]?.listed;
      const isUsed = target?.personal ? isPupils : hasRun(registry.get(game), seat);
      player.inherited = isUsed ? [...others, game] : others;
      if (target?.personal && !isPupils) labelSeat(registry, registry.get(game), seat, child);
    }
    this.seat(player, { game, seat });
  }

  /** Has a player hear every game's call again, now that they are somebody else. */
  recall(player: Player): void {
    Object.assign(player, { placedAfter: 0, byHand: [] });
    this.settle(player);
    this.changed(player);
  }

  seat(player: Player, place: Place | null): void {
    const game = this.games.find(place?.game);
    const seat = place && game?.seats[place.seat];
    if (!seat) player.team = null;
    else if (!seat.own) player.team = seat.team;
    player.placedAfter = this.games.calls;
    this.roster.move(player, place);
    this.changed(player);
  }

  /** Is told the class on Today, and its teams. */
  follow({ classId, teams }: Parts["today"]): void {
    this.#today = classId;
    this.#teams.set(classId, teams);
    this.redrawSoon();
    this.emit("presence");
  }

  /** A class is about to be dealt its seats, and no other's child is to have one. */
  welcome(classId: string | null): void {
    for (const player of this.roster.players) {
      if (this.#isFromOtherThan(player, classId)) this.remove(player);
    }
  }

  /** Forgets every player, and puts away, still saved, whatever the next class should not find. */
  empty(): void {
    const registry = this.#registry;
    const sat = new Set(this.roster.players.flatMap(({ seats }) => seats.map(({ game }) => game)));
    for (const { id, round, classId, finished, personal, begun, onTablets } of this.games.list) {
      const game = registry.find(id);
      if (!game || !registry.roundOf(game.lessonId).includes(game)) continue;
      const wasSat = round.some((one) => sat.has(one));
      const isTheirs = personal || (begun ? onTablets || wasSat : onTablets && wasSat);
      if (isTheirs || (finished && classId !== this.#today)) registry.close(game);
    }
    this.#emptiedAt = this.games.calls;
    for (const player of this.roster.players) this.remove(player);
  }

  /** Sends a player back to the code. */
  expel(player: Player): void {
    const client = this.clientOf(player);
    if (client) this.turnAway(client, "code");
    this.remove(player);
  }

  /** The player's page, if any, stays let in. */
  remove(player: Player): void {
    this.roster.remove(player);
    this.changed(player);
  }

  changed({ pass }: Player): void {
    this.#draw(pass);
    this.redrawSoon();
    this.emit("change");
  }

  /** A name can be given back until play begins. Later it would be a way out of a lock-out. */
  mayLeave(player: Player): boolean {
    const game = this.games.find(player.place?.game);
    return !game || game.finished || !game.begun;
  }

  offersTo(player: Player | undefined): Offers | null {
    const current = this.games.find(player?.place?.game);
    if (current && !current.finished && !current.paused) return null;
    // A table that finishes first keeps its result on show while the others play on.
    const after = player && current ? player.placedAfter : 0;
    const ours = this.classId;
    const isAside = ({ paused, featured, onTablets, classId }: RoomGame) =>
      paused && ((classId ?? ours) !== (ours ?? classId) || (!featured && !onTablets));
    const games = this.games.list.filter(
      (one) => one.calledAt > after && one !== current && !isAside(one),
    );
    const names = this.#registry.register.here(current ? null : ours);
    const isTaken = (pupil: string) => Boolean(player?.pupil ?? this.roster.withPupil(pupil));
    const teams = this.#teams.get(ours) ?? [];
    const offers = offersOf(games, this.roster.holdersAt, teams, names, isTaken);
    // While their own game is paused, only another game's seats are of any use.
    const isWaiting = current?.finished === false;
    return isWaiting && offers.games.length + offers.pupils.length === 0 ? null : offers;
  }

  /** A guest counts as one of the class in whose game they last sat. */
  #isFromOtherThan({ pupil, place }: Player, classId: string | null): boolean {
    const theirs = pupil ? this.#registry.register.find(pupil) : this.games.find(place?.game);
    return classId !== null && (theirs?.classId ?? classId) !== classId;
  }

  /** In a pause, or between two rounds, a lesson goes on for as long as its children are here. */
  #isInProgress({ id, classId, calledAt, finished, paused }: RoomGame): boolean {
    if (calledAt <= this.#emptiedAt) return false;
    if (classId !== null && !finished && !paused) return true;
    const { rounds } = this.#registry.lesson(this.#registry.get(id).lessonId);
    const isIts = ({ pupil, place }: Player) =>
      place?.game === id || this.#registry.register.find(pupil ?? "")?.classId === classId;
    const hasMore = !finished || rounds.some(({ games }) => games.length === 0);
    return hasMore && this.roster.players.some(isIts);
  }

  #part(client: Client): void {
    const pass = this.#passes.get(client);
    if (pass === undefined) return;
    this.#passes.delete(client);
    this.#clients.delete(pass);
    this.emit("presence");
  }

  #reseat(): void {
    const attended = () => new Set(this.present.map(({ place }) => place?.game));
    const before = attended();
    for (const player of this.present) this.settle(player);
    const after = attended();
    for (const { id, onTablets, everyone } of this.games.list) {
      const isDeserted = (onTablets || everyone) && before.has(id) && !after.has(id);
      if (isDeserted) this.#registry.find(id)?.act({ type: "pause" });
    }
    this.redrawSoon();
    this.emit("presence");
  }

  #draw(pass: string): void {
    const client = this.#clients.get(pass);
    if (!client) return;
    const player = this.playerAt(pass);
    const game = this.games.find(player?.place?.game);
    const place = game && player?.place ? { ...player.place, kind: game.kind } : null;
    this.#seating.seat(client, place && { game: place.game, seat: place.seat });
    const view: PlayerView = {
      name: player?.name ?? null,
      team: player ? this.teamOf(player) : null,
      place,
      offers: this.offersTo(player),
      isPupil: Boolean(player?.pupil),
      watch: player ? watchFor(player, this.games.list) : null,
      actions: player && this.mayLeave(player) ? ["player.leave"] : [],
    };
    client.show("player", view);
  }
}
