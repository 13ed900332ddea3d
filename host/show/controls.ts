import { EventEmitter } from "eventemitter3";
import { MAX_TEAMS } from "../protocol/index.ts";
import { boardSource, ROUNDING_MS, type Press } from "../rules/arbiter.ts";
import { isSame, range } from "../rules/lists.ts";
import type { Phrase } from "../rules/phrase.ts";
import type { Files } from "../store/files.ts";
import type { Game } from "./games.ts";

/** A buzzer going down, stamped on the host's clock. */
export interface ButtonPress extends Omit<Press, "seat" | "source"> {
  /** On an Uno, from 0 (pin D2) to 5 (pin D7). */
  button: number;
  /** Which of several boards it is on. Each has a clock of its own. */
  board?: number;
  /** From a board that sends stamps in order: no press up to this time is still to come. */
  heardUpTo?: number;
  /** Whose own micro:bit it was. */
  pupil?: string;
}

/** "locked" is for a team that may not buzz. A lamp is then off, and a micro:bit shows a bar. */
export type Lamp = "off" | "on" | "blink" | "locked";

export type Digits =
  | { show: "nothing" }
  | { show: "number"; value: number; blink: boolean }
  /** The seconds left, then a roll, until `endsAt` on the host's clock. */
  | { show: "countdown"; endsAt: number; amongNegatives?: boolean };

/** What the LEDs should show. The board works out the frames, and restores them after a replug. */
export interface Lights {
  digits: Digits;
  /** By team or, for one board, by button. */
  lamps: Lamp[];
  /** The display has a third digit. It cannot be asked, so the teacher says. */
  isWide?: boolean;
}

export interface Loss {
  phrase: Phrase;
  /** Of several boards, one is lost. */
  some?: { seats: number[]; isBack: () => boolean };
}

export interface BuzzerEvents {
  press: [ButtonPress];
  /** The teacher's button, debounced. Going down, it has a stamp like any buzzer's. */
  reveal: [{ down: boolean; at: number; press?: ButtonPress }];
  /** A board that was in play can no longer be trusted: unplugged, reset, silent or noisy. */
  lost: [Loss];
}

/** The wired kit as a show sees it, whichever board is behind it at the moment, or none. */
export interface Buzzers {
  on(name: "press", listener: (...event: BuzzerEvents["press"]) => void): unknown;
  on(name: "reveal", listener: (...event: BuzzerEvents["reveal"]) => void): unknown;
  on(name: "lost", listener: (...event: BuzzerEvents["lost"]) => void): unknown;
  show(lights: Lights): void;
  /**
   * Resolves when every press made before the call has been emitted. A board that does not answer
   * holds it up for a bounded time only.
   */
  heard(): Promise<void>;
}

export const DARK: Lights = { digits: { show: "nothing" }, lamps: [] };

interface ControlEvents {
  /** On the host's clock. */
  press: [team: number, Omit<Press, "seat">];
  /** A tablet of the featured game has pressed. The game has been told already. */
  tablet: [team: number];
  reveal: [{ down: boolean }];
  lost: [Loss];
}

/** The buzzers, keys and LEDs at the front of the room. They belong to the featured game. */
export class Controls extends EventEmitter<ControlEvents> {
  #buzzers: Buzzers | null = null;
  #lights = DARK;
  #wanted = DARK;
  #cover: Lights | null = null;
  #heardUpTo = -Infinity;
  readonly #whenSaved: Files["whenSaved"];

  constructor(whenSaved: Files["whenSaved"]) {
    super();
    this.#whenSaved = whenSaved;
  }

  /** A button's number is taken as its team's. */
  attach(buzzers: Buzzers): void {
    this.#buzzers = buzzers;
    buzzers.on("press", ({ button, board, at, resolutionMs, accuracyMs, heardUpTo, pupil }) => {
      this.#heardUpTo = heardUpTo ?? -Infinity;
      const press = { at, source: boardSource(board), resolutionMs, accuracyMs, pupil };
      this.emit("press", button, press);
    });
    buzzers.on("reveal", ({ down }) => this.emit("reveal", { down }));
    buzzers.on("lost", (loss) => this.emit("lost", loss));
    buzzers.show(this.#lights);
  }

  /** Takes a game's lamps by seat, and lights each seat's team. */
  showGame({ digits, lamps }: Lights, game: Pick<Game, "seatOf">): void {
    const byTeam = range(0, MAX_TEAMS - 1).map((team) => lamps[game.seatOf(team) ?? -1] ?? "off");
    this.show({ digits, lamps: byTeam });
  }

  /** Lights that stand in for any game's, until they are given as null. */
  cover(lights: Lights | null): void {
    this.#cover = lights;
    this.show(this.#wanted);
  }

  show(wanted: Lights): void {
    this.#wanted = wanted;
    const lights = this.#cover ?? wanted;
    if (isSame(lights, this.#lights)) return;
    this.#lights = lights;
    this.#whenSaved(() => this.#buzzers?.show(lights));
  }

  /** Whether the latest wired press itself shows that none up to this time is still to come. */
  hasHeard(hostTime: number): boolean {
    return hostTime <= this.#heardUpTo + ROUNDING_MS;
  }

  /** Resolves when every press made so far on a wire or a micro:bit has arrived. */
  async heard(): Promise<void> {
    await this.#buzzers?.heard();
  }
}
