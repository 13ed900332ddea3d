import type { Clock } from "../ports/clock.ts";
import type { HttpServer } from "../node/http-server.ts";
import type { ClientHub } from "../clients/client-hub.ts";
import type { Controls } from "./controls.ts";
import type { GameRegistry } from "./game-registry.ts";
import type { Seating } from "./seating.ts";

export interface ShowOptions {
  port: number;
  /** `auto`, `virtual`, `none`, or a serial port's path. */
  board: string;
  dataFolder: string;
  seed: number | undefined;
  lan: boolean;
}

/** The parts of a running host that every desk works with. */
export interface Venue {
  options: ShowOptions;
  clock: Clock;
  registry: GameRegistry;
  seating: Seating;
  controls: Controls;
  hub: ClientHub;
  site: HttpServer;
  /** The seed for the next game: `--seed`, then one more each time, or else by chance. */
  nextSeed(): number;
  /** Registers work for when the host stops. */
  atClose(work: () => Promise<void> | void): void;
}
