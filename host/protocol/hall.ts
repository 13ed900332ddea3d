import { z } from "zod";
import type { GameKind } from "../rules/record.ts";
import { gameId, inGame, seatNumber } from "./fields.ts";

export const hallRequests = {
  "game.pause": inGame,
  "game.resume": inGame,
  "game.undo": inGame,
  "game.end": inGame,
  /** Brings a saved game back, paused, and puts it on the projector. */
  "game.open": inGame,
  /** Puts a game away. It stays saved. */
  "game.close": inGame,
  /** Erases a game and its names for good. */
  "game.delete": inGame,
  /** Chooses the game that the projector, the buzzers and the keys belong to. */
  "game.feature": z.object({ game: gameId.nullable() }),
  /** A seat's key on the laptop. `at` is the key event's time on the page's own clock. */
  "input.press": z.object({ seat: seatNumber, at: z.number().optional() }),
  "input.reveal": z.object({ down: z.boolean() }),
};

export interface GameListing {
  id: string;
  kind: GameKind;
  title: string;
  startedAt: string;
  names: string[];
  finished: boolean;
}

export interface RunningGame extends GameListing {
  paused: boolean;
  /** The leading seats, best first. */
  leaders: { seat: number; name: string; score: number }[];
}

export interface HallView {
  running: RunningGame[];
  /** Games that can be opened again, newest first: the unfinished ones, and the latest others. */
  saved: GameListing[];
  /** Why saving is failing and what to do, or null while every step is on disk. */
  saveError: string | null;
}

export interface HallParts {
  featured: { id: string; kind: GameKind } | null;
  hall: HallView;
  /** Something for the teacher to read, such as why the game has paused itself. */
  notice: string | null;
}
