import { digest } from "../ports/crypto.ts";
import { z } from "zod";
import { MAX_SEATS, type Place } from "../protocol/index.ts";
import { storedName } from "../protocol/fields.ts";
import type { Name } from "../rules/phrase.ts";
import { refuse } from "../rules/refusal.ts";
import { distinctName, likeness } from "./names.ts";

/** A player is remembered in this many games, which is more than a lesson has. */
const MOST_SEATS = 20;

const place = z.object({ game: z.string(), seat: z.int() });
export const playerSchema = z.object({
  player: z.int(),
  /** The SHA-256 of the device's token, so that the stored room lets nobody in. */
  pass: z.string(),
  name: storedName,
  /** The number of the team that the device buzzes for, in any game that has that team. */
  team: z.int().nullable(),
  pupil: z.string().nullable(),
  place: place.nullable(),
  /** Their seat in each game that they have been in, the latest last. */
  seats: z.array(place),
  /** Games in which the teacher has placed them by hand, or from which she has taken them. */
  byHand: z.array(z.string()),
  /** Games in which they came to a pupil's seat by its name, which may have been a wrong tap. */
  inherited: z.array(z.string()),
});
/** `placedAfter` is the latest call when the place was given. Only a later one overrules it. */
export type Player = z.infer<typeof playerSchema> & { placedAfter: number };

export const passOf = (token: string): string => digest(token);

const keyOf = ({ game, seat }: Place) => `${game} ${seat}`;

/** Who has joined and where they sit. No look-up here grows with the size of the room. */
export class Roster {
  readonly #byPass = new Map<string, Player>();
  readonly #byName = new Map<string, Player>();
  readonly #byPlace = new Map<string, Player[]>();
  readonly #byNumber = new Map<number, Player>();
  readonly #byPupil = new Map<string | null, Player>();
  /** The numbers of players whose child has moved to another device. */
  readonly replaced = new Set<number>();
  #lastNumber = 0;

  /** `calls` is the latest call of any game, which those who have a place have heard already. */
  restore(players: z.infer<typeof playerSchema>[], calls: number): void {
    for (const { seats, place: current, ...rest } of players) {
      const player = this.#enrol({
        ...rest,
        place: null,
        seats: [],
        placedAfter: current ? calls : 0,
      });
      for (const held of [...seats, current]) this.move(player, held);
    }
  }

  /** In the order in which they joined. */
  get players(): Player[] {
    return [...this.#byPass.values()];
  }

  withPass(pass: string): Player | undefined {
    return this.#byPass.get(pass);
  }

  numbered(number: number): Player {
    return this.#byNumber.get(number) ?? refuse("no-player.left");
  }

  withPupil(pupil: string): Player | undefined {
    return this.#byPupil.get(pupil);
  }

  named(name: Name): Player | undefined {
    return this.#byName.get(likeness(name));
  }

  /** Those whose seat it is, whether they are in it now or in another game. */
  readonly holdersAt = (at: Place): Player[] => this.#byPlace.get(keyOf(at)) ?? [];

  add(pass: string, name: Name): Player {
    if (this.#byPass.size >= MAX_SEATS) {
      refuse("room-full.players", { most: MAX_SEATS });
    }
    return this.#enrol({
      player: this.#lastNumber + 1,
      pass,
      name: this.#distinct(name),
      team: null,
      pupil: null,
      place: null,
      seats: [],
      byHand: [],
      inherited: [],
      placedAfter: 0,
    });
  }

  rename(player: Player, name: Name): void {
    this.#byName.delete(likeness(player.name));
    player.name = this.#distinct(name);
    this.#byName.set(likeness(player.name), player);
  }

  /** The player is this pupil of a class, or none. */
  recognise(player: Player, pupil: string | null, name: Name): void {
    this.#byPupil.delete(player.pupil);
    player.pupil = pupil;
    this.#byPupil.set(pupil, player);
    this.rename(player, name);
  }

  /** Their seats in other games are kept for them. */
  move(player: Player, to: Place | null): void {
    if (to) {
      this.release(player, to.game);
      const oldest = player.seats.at(-MOST_SEATS);
      if (oldest) this.release(player, oldest.game);
      player.seats = [...player.seats, to];
      this.#byPlace.set(keyOf(to), [...this.holdersAt(to), player]);
    }
    player.place = to;
  }

  /** Gives up their seat in a game. */
  release(player: Player, game: string): void {
    const held = player.seats.find((one) => one.game === game);
    if (!held) return;
    const staying = this.holdersAt(held).filter((other) => other !== player);
    if (staying.length > 0) this.#byPlace.set(keyOf(held), staying);
    else this.#byPlace.delete(keyOf(held));
    player.seats = player.seats.filter((one) => one !== held);
    if (player.place?.game === game) player.place = null;
  }

  remove(player: Player): void {
    for (const { game } of player.seats) this.release(player, game);
    this.#byPass.delete(player.pass);
    this.#byNumber.delete(player.player);
    this.#byPupil.delete(player.pupil);
    this.#byName.delete(likeness(player.name));
  }

  #distinct(name: Name): Name {
    return distinctName(name, (like) => this.#byName.has(like));
  }

  #enrol(player: Player): Player {
    this.#lastNumber = Math.max(this.#lastNumber, player.player);
    this.#byPass.set(player.pass, player);
    this.#byNumber.set(player.player, player);
    this.#byPupil.set(player.pupil, player);
    this.#byName.set(likeness(player.name), player);
    return player;
  }
}
