import type { ClientHub } from "../clients/client-hub.ts";
import { EventEmitter } from "eventemitter3";
import { refuse } from "../rules/refusal.ts";
import type { Client } from "../clients/client.ts";

export interface Place {
  game: string;
  seat: number;
}

/** Which players' pages sit in which seats. Several may share a seat. */
export class Seating extends EventEmitter<{ moved: [Client] }> {
  readonly #places = new Map<Client, Place>();
  readonly #byGame = new Map<string, Map<Client, number>>();

  constructor(hub: ClientHub) {
    super();
    hub.on("close", (client) => this.seat(client, null));
  }

  seat(client: Client, place: Place | null): void {
    const old = this.#places.get(client);
    if (old?.game === place?.game && old?.seat === place?.seat) return;
    if (old) {
      const table = this.#byGame.get(old.game);
      table?.delete(client);
      if (table?.size === 0) this.#byGame.delete(old.game);
    }
    if (place) {
      const table = this.#byGame.get(place.game) ?? new Map<Client, number>();
      this.#byGame.set(place.game, table.set(client, place.seat));
      this.#places.set(client, place);
    } else this.#places.delete(client);
    this.emit("moved", client);
  }

  placeOf(client: Client): Place | null {
    return this.#places.get(client) ?? null;
  }

  /** The only seat that a page may act for. */
  seatIn(client: Client, game: string): number {
    const place = this.placeOf(client);
    return place?.game === game ? place.seat : refuse("no-seat.game");
  }

  /** Each page in a game, with its seat. */
  clientsAt(game: string): ReadonlyMap<Client, number> {
    return this.#byGame.get(game) ?? new Map();
  }
}
