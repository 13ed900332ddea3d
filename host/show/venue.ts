import type { Clock } from "../clock.ts";
import type { Site } from "../web/site.ts";
import type { Switchboard } from "../web/switchboard.ts";
import type { Controls } from "./controls.ts";
import type { Hall } from "./hall.ts";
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
  hall: Hall;
  seating: Seating;
  controls: Controls;
  switchboard: Switchboard;
  site: Site;
  /** The seed for the next game: `--seed`, then one more each time, or else by chance. */
  nextSeed(): number;
  /** Registers work for when the host stops. */
  atClose(work: () => Promise<void> | void): void;
}
