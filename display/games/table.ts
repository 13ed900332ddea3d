import type { StaticValue } from "lit/static-html.js";
import type { GameKind, LessonPlan, Owner, Parts, PlayerView } from "../../host/protocol/index.ts";
import type { LinkEvent } from "../client/connection.ts";
import type { Tune } from "../ui/sounds.ts";

/** What a game's `teacher.ts` exports. */
export interface TeacherScreens {
  /** Absent for a game that only follows a lesson. */
  lesson?: {
    /** The tag of its part of Change. Its slot is for setting up buzzers or tablets. */
    setup: StaticValue;
    /** The few things that Today shows large, and the small print. */
    describe(lesson: LessonPlan): { main: string[]; small: string[] };
  };
  /** Whether a clock is running that is unfair to the class while the console shows something else. */
  isLive?(parts: Partial<Parts>): boolean;
  /** Whether it is played on the console itself, which then shows nothing else. */
  fillsScreen?(parts: Partial<Parts>): boolean;
  /** The tag of its `NowPlaying` element. */
  playing: StaticValue;
  /** Whether a key or gamepad button that belongs to `owner` is a press in it. */
  takesInput(parts: Partial<Parts>, owner: Owner): boolean;
}

/** What a game's `projector.ts` exports. */
export interface ProjectorScreens {
  /** Null until the game's view has arrived. */
  screen(parts: Partial<Parts>): unknown;
  /** Makes a listener that picks the sound for each event, whatever is on the screen. */
  cues?(): (event: LinkEvent) => Tune | null;
}

/** What a game's `player.ts` exports. */
export interface PlayerScreens {
  screen(player: PlayerView): unknown;
  /** The screen says who is playing, so the page gives up its header to make space. */
  namesPlayer?: boolean;
}

interface ByRole {
  teacher: TeacherScreens;
  projector: ProjectorScreens;
  player: PlayerScreens;
}
type Loaders = { [Role in keyof ByRole]: () => Promise<ByRole[Role]> };

/** Every game. Each role's screens are a file of their own. */
const GAMES: Record<GameKind, Loaders> = {
  tribulation: {
    teacher: () => import("./tribulation/teacher.ts"),
    projector: () => import("./tribulation/projector.ts"),
    player: () => import("./tribulation/player.ts"),
  },
  "battle-dice": {
    teacher: () => import("./battle-dice/teacher.ts"),
    projector: () => import("./battle-dice/projector.ts"),
    player: () => import("./battle-dice/player.ts"),
  },
  questions: {
    teacher: () => import("./questions/teacher.ts"),
    projector: () => import("./questions/projector.ts"),
    player: () => import("./questions/player.ts"),
  },
  "quick-facts": {
    teacher: () => import("./quick-facts/teacher.ts"),
    projector: () => import("./quick-facts/projector.ts"),
    player: () => import("./quick-facts/player.ts"),
  },
};

/** A show is between its games, and its own screen stands in for the featured one's. */
export const isStaging = ({ gameShow }: Partial<Parts>): boolean =>
  Boolean(gameShow && gameShow.step !== "play");

export const GAME_KINDS = Object.keys(GAMES) as GameKind[];

/** Each role's screens of every game, once the page has loaded them. */
export const screens = { teacher: {}, projector: {}, player: {} } as {
  [Role in keyof ByRole]: Record<GameKind, ByRole[Role]>;
};

/** A page loads its role's screens of every game as it opens, so that no game waits for a file. */
export function loadScreens<Role extends keyof ByRole>(role: Role): Promise<unknown> {
  const own: Record<GameKind, ByRole[Role]> = screens[role];
  return Promise.all(GAME_KINDS.map(async (kind) => (own[kind] = await GAMES[kind][role]())));
}
