import { EventEmitter } from "node:events";
import { refuse } from "../rules/refusal.ts";
import type { Page } from "../web/page.ts";

export interface Place {
  game: string;
  seat: number;
}

/** Which players' pages sit in which seats. Several may share a seat. */
export class Seating extends EventEmitter<{ moved: [Page] }> {
  readonly #places = new Map<Page, Place>();
  readonly #byGame = new Map<string, Map<Page, number>>();

  seat(page: Page, place: Place | null): void {
    const old = this.#places.get(page);
    if (old?.game === place?.game && old?.seat === place?.seat) return;
    if (old) {
      const table = this.#byGame.get(old.game);
      table?.delete(page);
      if (table?.size === 0) this.#byGame.delete(old.game);
    }
    if (place) {
      const table = this.#byGame.get(place.game) ?? new Map<Page, number>();
      this.#byGame.set(place.game, table.set(page, place.seat));
      this.#places.set(page, place);
    } else this.#places.delete(page);
    this.emit("moved", page);
  }

  placeOf(page: Page): Place | null {
    return this.#places.get(page) ?? null;
  }

  /** The only seat that a page may act for. */
  seatIn(page: Page, game: string): number {
    const place = this.placeOf(page);
    return place?.game === game ? place.seat : refuse("no-seat", "You have no seat in that game.");
  }

  /** Each page in a game, with its seat. */
  pagesAt(game: string): ReadonlyMap<Page, number> {
    return this.#byGame.get(game) ?? new Map();
  }
}
