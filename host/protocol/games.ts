import { z } from "zod";
import type { Name, Phrase } from "../rules/phrase.ts";
import type { GameKind } from "../rules/record.ts";
import type { Owner } from "./buzzers.ts";
import { gameId, inGame, seatNumber } from "./fields.ts";
import { FRONT, shape, TEACHER, type PartList, type Requests } from "./declare.ts";

const quizmasterMove = z.enum(["forward", "back", "blank"]);
export type QuizmasterMove = z.output<typeof quizmasterMove>;

export const gameRequests = {
  /** Stops a game of either kind, and its clock. */
  "game.pause": { roles: TEACHER, body: inGame },
  /** Carries a game on. A race that was interrupted starts again from a countdown. */
  "game.resume": { roles: TEACHER, body: inGame },
  /** Takes back the last step. */
  "game.undo": { roles: TEACHER, body: inGame },
  /** Ends a game early. */
  "game.end": { roles: TEACHER, body: inGame },

  /** Puts a game away, and its lesson with the round's last. It stays saved. */
  "game.close": { roles: TEACHER, body: inGame },

  /** Calls on another of a team's pupils to speak next or, with no `pupil`, skips the speaker. */
  "game.speaker": {
    roles: TEACHER,
    body: inGame.extend({ seat: seatNumber, pupil: z.string().max(64).optional() }),
  },
  /** Chooses the game that the projector, the buzzers and the keys belong to. */
  "game.feature": { roles: TEACHER, body: z.object({ game: gameId.nullable() }) },
  /**
   * A team's key, by the team's number, for the featured game. `at` is the key event's time on the sender's own clock.
   */
  "input.press": {
    roles: FRONT,
    body: z.object({ team: seatNumber, at: z.number().optional() }),
  },
  /** A window says whether keys, and gamepads, reach it at the moment. */
  "input.hears": { roles: FRONT, body: z.object({ keys: z.boolean(), pads: z.boolean() }) },
  /** The reveal button goes down or up. */
  "input.reveal": { roles: FRONT, body: z.object({ down: z.boolean() }) },
  /** A clicker's button. It does nothing if it has no step, or names an `occasion` that is past. */
  "quizmaster.move": {
    roles: FRONT,
    body: z.object({ move: quizmasterMove, occasion: z.string().max(200).optional() }),
  },
} satisfies Requests;

export interface RunningGame {
  id: string;
  lesson: string;
  kind: GameKind;
  title: Name;
  finished: boolean;
  paused: boolean;
  /** What the teacher may do with it from the list. */
  actions: ("game.pause" | "game.resume" | "game.end" | "game.close" | "tribulation.pass")[];
  /** The leading seats, best first. */
  leaders: { team: number; name: Name; score: number }[];
}

export interface GamesView {
  running: RunningGame[];

  /** Why saving is failing and what to do, or null while every step is on disk. */
  saveError: Phrase | null;
}

export interface SpeakersView {
  game: string;
  seats: {
    seat: number;
    name: Name;
    actions: "game.speaker"[];
    /** Those who are here, in the order in which they will speak. */
    pupils: { pupil: string; name: string }[];
  }[];
}

/** What each move would do. One that is not `ready` will count in a moment. */
export type QuizmasterView = Record<QuizmasterMove, { label: Phrase; ready: boolean } | null> & {
  occasion: string;
};

export const gameParts = {
  /** Whose each key is, for a projector's window that has the focus. None is in play in a check. */
  keys: { roles: ["projector"], value: shape<Record<string, Owner>>() },
  quizmaster: { roles: FRONT, value: shape<QuizmasterView>() },
  /** Who speaks for each team of the featured game. Null if it has no teams of pupils. */
  speakers: { roles: TEACHER, value: shape<SpeakersView | null>() },
  /** The game that has the projector, the buzzers and the keys. */
  featured: { roles: FRONT, value: shape<{ id: string; kind: GameKind } | null>() },
  /** Whether any game is being played, so that screens must stay on. */
  inPlay: { roles: FRONT, value: shape<boolean>() },
  /** The games of the rounds that are being played. */
  games: { roles: TEACHER, value: shape<GamesView>() },
  /** Something for the teacher to read, such as why the game has paused itself. */
  notice: { roles: TEACHER, value: shape<Phrase | null>() },
} satisfies PartList;
