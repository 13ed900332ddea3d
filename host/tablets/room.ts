import type { Seating } from "../show/seating.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { ClientHub } from "../clients/client-hub.ts";
import { EventEmitter } from "eventemitter3";
import {
  TEAM_COLOURS,
  teamName,
  type Offers,
  type Place,
  type PlayerView,
} from "../protocol/index.ts";
import { refuse, unlessRefused } from "../rules/refusal.ts";
import { soon } from "../ports/clock.ts";
import { addSeat } from "../show/tribulation/start.ts";
import type { Client } from "../clients/client.ts";
import { say } from "../words/english.ts";
import { likeness } from "./names.ts";
import type { Player } from "./roster.ts";
import { Roster } from "./roster.ts";
import { nextSeat, offersOf, type Table } from "./seat-plan.ts";
import { watchTables } from "./tables.ts";

const isColour = (name: string) => TEAM_COLOURS.some((_, team) => say(teamName(team)) === name);

const OFFERS_MS = 100;

/** The players, their devices and their seats. `change` means that there is something to save. */
export class Room extends EventEmitter<{ change: []; presence: [] }> {
  readonly roster = new Roster();
  readonly tables: () => Table[];

  readonly #registry: GameRegistry;
  readonly #seating: Seating;
  /** The pages that have been let in, joined or not. */
  readonly #clients = new Map<string, Client>();
  readonly #passes = new Map<Client, string>();
  readonly #redrawSoon: () => void;

  constructor(hub: ClientHub, registry: GameRegistry, seating: Seating) {
    super();
    this.#registry = registry;
    this.#seating = seating;
    // Not at once: whoever starts a game may be about to seat its players.
    const reseatSoon = soon(registry.clock, 0, () => this.#reseat());
    this.tables = watchTables(registry, reseatSoon);
    this.#redrawSoon = soon(registry.clock, OFFERS_MS, () => {
      for (const pass of this.#clients.keys()) this.#draw(pass);
    });
    hub.on("close", (client) => this.#part(client));
  }

  /** The players whose devices are connected. */
  get present(): Player[] {
    return this.roster.players.filter(({ pass }) => this.#clients.has(pass));
  }

  /** Those of them who are in no game that is still going. */
  idle(): Player[] {
    return this.present.filter((player) => !this.isPlaying(player));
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

  /** Seats a player wherever a running game calls for them, or else where they were. */
  settle(player: Player): void {
    const call = nextSeat(player, this.tables(), this.roster.sittersAt);
    if (!call) return this.#draw(player.pass);
    const registry = this.#registry;
    const { game } = call;
    const seat =
      call.seat ??
      unlessRefused(() => addSeat(registry, registry.get(game, "tribulation"), player.name));
    if (seat === undefined) this.#draw(player.pass);
    else this.seat(player.player, { game, seat });
  }

  seat(number: number, place: Place | null): void {
    const player = this.roster.numbered(number);
    const table = this.#tableAt(place);
    const seat = place && table?.seats[place.seat];
    if (place && (!seat || seat.computer)) refuse("no-seat.gone");
    const bearsName = seat && likeness(seat.name) === likeness(player.name);
    player.ownSeat = Boolean(table?.everyone || (bearsName && !isColour(seat.name)));
    if (!place) player.team = null;
    else if (table?.kind === "tribulation" && !table.everyone) {
      player.team = player.ownSeat ? null : place.seat;
    }
    player.placedAfter = this.tables()[0]?.startedAt ?? "";
    this.roster.move(player, place);
    this.changed(player);
  }

  rename(player: Player, name: string): void {
    this.roster.rename(player, name);
    this.nameSeat(player, player.name);
    this.changed(player);
  }

  /** Changes the name on a seat that is the player's own, wherever it is shown. */
  nameSeat({ place, ownSeat }: Player, name: string): void {
    const registry = this.#registry;
    const game = place && ownSeat && registry.find(place.game);
    if (!game) return;
    const seats = game.names.seats.map((old, seat) => (seat === place.seat ? name : old));
    registry.rename(game, { ...game.names, seats });
  }

  /** The player's page, if any, stays let in. */
  remove(player: Player): void {
    this.roster.remove(player);
    this.changed(player);
  }

  changed({ pass }: Player): void {
    this.#draw(pass);
    this.#redrawSoon();
    this.emit("change");
  }

  offersTo(player: Player | undefined): Offers | null {
    if (player && this.isPlaying(player)) return null;
    // A table that finishes first keeps its result on show while the others play on.
    const after = player && this.#tableAt(player.place) ? player.placedAfter : "";
    const tables = this.tables().filter(({ startedAt }) => startedAt > after);
    const isTaken = (pupil: string) => Boolean(player?.pupil) || this.roster.hasPupil(pupil);
    return offersOf(tables, this.roster.sittersAt, isTaken);
  }

  #tableAt(place: Place | null): Table | undefined {
    return place ? this.tables().find(({ id }) => id === place.game) : undefined;
  }

  #part(client: Client): void {
    const pass = this.#passes.get(client);
    if (pass === undefined) return;
    this.#passes.delete(client);
    this.#clients.delete(pass);
    this.emit("presence");
  }

  #reseat(): void {
    for (const player of this.present) this.settle(player);
    this.#redrawSoon();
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
    };
    client.show("player", view);
  }
}
