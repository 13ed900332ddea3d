import type { Seating } from "../show/seating.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { ClientHub } from "../clients/client-hub.ts";
import { EventEmitter } from "eventemitter3";
import type { Offers, Parts, Place, PlayerView, TeamView } from "../protocol/index.ts";
import { refuse, unlessRefused } from "../rules/refusal.ts";
import { soon } from "../ports/clock.ts";

import type { Client } from "../clients/client.ts";
import { addSeat, labelSeat, type Child } from "./personal-seats.ts";
import { Roster, type Player } from "./roster.ts";
import { nextSeat, offersOf, watchFor, type Table } from "./seat-plan.ts";
import { Tables } from "./tables.ts";

const OFFERS_MS = 100;

/** The players, their devices and their seats. `change` means that there is something to save. */
export class Room extends EventEmitter<{ change: []; presence: [] }> {
  readonly roster = new Roster();
  readonly tables: Tables;
  readonly redrawSoon: () => void;
  /** The class whose names are offered even before it has a game. */
  classId: string | null = null;
  teams: TeamView[] = [];

  readonly #registry: GameRegistry;
  readonly #seating: Seating;
  /** The pages that have been let in, joined or not. */
  readonly #clients = new Map<string, Client>();
  readonly #passes = new Map<Client, string>();

  constructor(hub: ClientHub, registry: GameRegistry, seating: Seating) {
    super();
    this.#registry = registry;
    this.#seating = seating;
    // Not at once: whoever starts a game may be about to seat its players.
    const reseatSoon = soon(registry.clock, 0, () => this.#reseat());
    this.tables = new Tables(registry, reseatSoon);
    this.redrawSoon = soon(registry.clock, OFFERS_MS, () => {
      for (const pass of this.#clients.keys()) this.#draw(pass);
    });
    hub.on("close", (client) => this.#part(client));
  }

  /** The players whose devices are connected. */
  get present(): Player[] {
    return this.roster.players.filter(({ pass }) => this.#clients.has(pass));
  }

  isPlaying(player: Player): boolean {
    return this.#tableAt(player.place)?.finished === false;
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
    const call = nextSeat(player, this.tables.list, this.roster.holdersAt);
    if (!call) return this.#draw(player.pass);
    const registry = this.#registry;
    const [{ game }, child] = [call, this.childAt(player)];
    const seat =
      call.seat ?? unlessRefused(() => addSeat(registry, registry.get(game, "tribulation"), child));
    if (seat === undefined) return this.#draw(player.pass);
    const table = this.tables.find(game);
    const isTheirs = player.seats.some((held) => held.game === game);
    if (call.seat !== null && table?.personal && !isTheirs) {
      const others = player.inherited.filter((id) => id !== game && registry.find(id));
      const isPupils = table.seats[seat]?.listed;
      player.inherited = isPupils ? [...others, game] : others;
      if (!isPupils) labelSeat(registry, registry.get(game), seat, child);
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
    const table = this.#tableAt(place);
    if (!place) player.team = null;
    else if (table?.kind === "tribulation" && !table.everyone) {
      const seat = table.seats[place.seat];
      player.team = seat && !seat.own ? seat.team : null;
    }
    player.placedAfter = this.tables.calls;
    this.roster.move(player, place);
    this.changed(player);
  }

  /** Offers the names and teams of the class on Today. */
  follow({ classId, teams }: Parts["today"]): void {
    this.teams = teams;
    if (classId !== this.classId) this.emit("change");
    this.classId = classId;
    this.redrawSoon();
  }

  /** Offers a class's names. Devices that another class has left behind ask again who is playing. */
  welcome(classId: string | null): void {
    const { register } = this.#registry;

    this.classId = classId;
    for (const player of classId === null ? [] : this.roster.players) {
      if (player.pupil && register.find(player.pupil)?.classId !== classId) this.remove(player);
    }
    this.redrawSoon();
    this.emit("change");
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
    return !this.isPlaying(player) || this.#tableAt(player.place)?.begun === false;
  }

  offersTo(player: Player | undefined): Offers | null {
    const current = this.#tableAt(player?.place ?? null);
    if (current && !current.finished && !current.paused) return null;
    // A table that finishes first keeps its result on show while the others play on.
    const after = player && current ? player.placedAfter : 0;
    const isAside = ({ paused, featured, onTablets, classId }: Table) =>
      paused &&
      !featured &&
      (!onTablets || (classId ?? this.classId) !== (this.classId ?? classId));
    const tables = this.tables.list.filter(
      (table) => table.calledAt > after && table !== current && !isAside(table),
    );
    const classes = tables.flatMap((table) => (table.everyone && !table.finished ? table : []));
    const names = [current ? null : this.classId, ...classes.map(({ classId }) => classId)].flatMap(
      (classId) => this.#registry.register.here(classId),
    );
    const isTaken = (pupil: string) => Boolean(player?.pupil ?? this.roster.withPupil(pupil));
    const offers = offersOf(tables, this.roster.holdersAt, this.teams, names, isTaken);
    // While their own game is paused, only another game's seats are of any use.
    const isWaiting = current?.finished === false;
    return isWaiting && offers.games.length + offers.pupils.length === 0 ? null : offers;
  }

  #tableAt(place: Place | null): Table | undefined {
    return this.tables.find(place?.game);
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
    for (const { id, onTablets, everyone } of this.tables.list) {
      const isDeserted = (onTablets || everyone) && before.has(id) && !after.has(id);
      if (isDeserted) this.#registry.find(id)?.act({ type: "pause" });
    }
    this.redrawSoon();
    this.emit("presence");
  }

  #draw(pass: string): void {
    const client = this.#clients.get(pass);
    if (!client) return;
    const player = this.roster.withPass(pass);
    const table = this.#tableAt(player?.place ?? null);
    const place = table && player?.place ? { ...player.place, kind: table.kind } : null;
    this.#seating.seat(client, place && { game: place.game, seat: place.seat });
    const view: PlayerView = {
      name: player?.name ?? null,
      team: player?.team ?? null,
      place,
      offers: this.offersTo(player),
      isPupil: Boolean(player?.pupil),
      watch: player ? watchFor(player, this.tables.list) : null,
      actions: player && this.mayLeave(player) ? ["player.leave"] : [],
    };
    client.show("player", view);
  }
}
