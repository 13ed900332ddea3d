// What every way of playing is given to start its round with.
import type { LessonPlan, Round, Settings } from "../protocol/index.ts";
import type { InShow } from "../rules/game-show/pace.ts";
import type { School } from "../school/school.ts";
import type { NewGame } from "../show/game-registry.ts";
import type { Game } from "../show/games.ts";
import type { Room } from "../tablets/room.ts";
import type { Player } from "../tablets/roster.ts";
import type { Contestant } from "./line-up.ts";

/** One game of a round. */
export interface Deal extends Omit<NewGame, "sides" | "dealt"> {
  /** By seat. */
  contestants: Contestant[];
  /** By seat, the devices for whose children the seats were made. */
  devices?: Player[];
}

export interface RoundStart {
  school: School;
  room: Room;
  classId: string | null;
  plan: LessonPlan;
  round: Round;
  /** The round's or the plan's, with the ties that the teacher prefers. */
  settings: Settings;
  /** Set if the round is a show's. */
  show?: InShow;
  /** Each team's points so far, by its id. */
  points: ReadonlyMap<string, number>;
  /** A seed for each thing that is dealt by chance. */
  nextSeed: () => number;
  /** Lets this class's tablets join. */
  openRoom: () => Promise<void>;
  /** Starts the games. It is called last, and nobody can come or go before they are all seated. */
  begin: (deals: Deal[]) => Game[];
}

export type Way = (start: RoundStart) => Promise<Game[]>;
