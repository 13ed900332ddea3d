import { digest } from "../ports/crypto.ts";
import { z } from "zod";
import { MAX_SEATS, type Place } from "../protocol/index.ts";
import { refuse } from "../rules/refusal.ts";
import { distinctName, likeness } from "./names.ts";

export const playerSchema = z.object({
  player: z.int(),
  /** The SHA-256 of the device's token, so that the stored room lets nobody in. */
  pass: z.string(),
  name: z.string(),
  team: z.int().nullable(),
  pupil: z.string().nullable(),
  place: z.object({ game: z.string(), seat: z.int() }).nullable(),
  ownSeat: z.boolean(),
  placedAfter: z.string(),
});
export type Player = z.infer<typeof playerSchema>;

export const passOf = (token: string): string => digest(token);

const keyOf = ({ game, seat }: Place) => `${game} ${seat}`;

/** Who has joined and where they sit. No look-up here grows with the size of the room. */
export class Roster {
  readonly #byPass = new Map<string, Player>();
  readonly #byName = new Map<string, Player>();
  readonly #byPlace = new Map<string, Player[]>();
  readonly #byNumber = new Map<number, Player>();
  readonly #pupils = new Set<string | null>();
  #lastNumber = 0;

  restore(players: Player[]): void {
    players.forEach((player) => this.#enrol(player));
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

  hasPupil(pupil: string): boolean {
    return this.#pupils.has(pupil);
  }

  readonly sittersAt = (place: Place): Player[] => this.#byPlace.get(keyOf(place)) ?? [];

  add(pass: string, name: string): Player {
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
      ownSeat: false,
      placedAfter: "",
    });
  }

  rename(player: Player, name: string): void {
    this.#byName.delete(likeness(player.name));
    player.name = this.#distinct(name);
    this.#byName.set(likeness(player.name), player);
  }

  /** The player is this pupil of a class. */
  recognise(player: Player, pupil: string, name: string): void {
    player.pupil = pupil;
    this.#pupils.add(pupil);
    this.rename(player, name);
  }

  move(player: Player, place: Place | null): void {
    if (player.place) {
      const staying = this.sittersAt(player.place).filter((other) => other !== player);
      if (staying.length > 0) this.#byPlace.set(keyOf(player.place), staying);
      else this.#byPlace.delete(keyOf(player.place));
    }
    player.place = place;
    if (place) this.#byPlace.set(keyOf(place), [...this.sittersAt(place), player]);
  }

  remove(player: Player): void {
    this.move(player, null);
    this.#byPass.delete(player.pass);
    this.#byNumber.delete(player.player);
    this.#pupils.delete(player.pupil);
    this.#byName.delete(likeness(player.name));
  }

  #distinct(name: string): string {
    return distinctName(name, (like) => this.#byName.has(like));
  }

  #enrol(player: Player): Player {
    this.#lastNumber = Math.max(this.#lastNumber, player.player);
    this.#byPass.set(player.pass, player);
    this.#byNumber.set(player.player, player);
    this.#pupils.add(player.pupil);
    this.#byName.set(likeness(player.name), player);
    this.move(player, player.place);
    return player;
  }
}
