import { gameName, type GameKind, type Name, type Offers } from "../protocol/index.ts";
import type { SeatLayout } from "../rules/game.ts";
import { isRacing, type Game } from "../show/games.ts";
import type { GameRegistry } from "../show/game-registry.ts";

interface GameSeat {
  name: Name;
  team: number;
  computer: boolean;
  /** One child's, and so for one device. Any other seat is a team's. */
  own: boolean;
  /** It belongs to pupils of a class, whether or not they are here. */
  listed: boolean;
  /** Those of them who are. */
  pupils: Offers["pupils"];
  /** A personal seat that was given back before anything was done in it. */
  free: boolean;
}

/** A running game, as far as seating goes. */
export interface RoomGame extends Pick<SeatLayout, "devices" | "begun" | "selfRunning"> {
  id: string;
  kind: GameKind;
  title: Name;
  classId: string | null;
  /** The games that were dealt with it, and itself. */
  round: string[];
  /** Rises each time that a game starts or is carried on, which calls its players to it. */
  calledAt: number;
  finished: boolean;
  paused: boolean;
  featured: boolean;
  onTablets: boolean;
  /** "Everyone plays", which makes a seat for whoever comes. */
  everyone: boolean;
  /** Its seats were made for the children at the devices, and bear their names. */
  personal: boolean;
  seats: GameSeat[];
}

const isEveryone = (game: Game) => game.kind === "tribulation" && game.layout.seatEach;
const isPersonal = (game: Game) => isEveryone(game) || game.dealt;

function seatsOf(game: Game): GameSeat[] {
  const { names, sides, layout } = game;
  const personal = isPersonal(game);
  const isUnused = (seat: number) => {
    const { seats, answers } = game.outcome;
    const hasPlayed = seats[seat]?.score !== 0 || answers.some((one) => one.seat === seat);
    return !layout.begun || (game.kind === "tribulation" && !hasPlayed);
  };
  return layout.computers.map((computer, seat) => {
    const count = sides[seat]?.pupils.length ?? 0;
    const isTeam = count > 1 || (game.classId !== null && sides[seat]?.team !== undefined);
    return {
      name: game.seatName(seat),
      team: game.teamAt(seat),
      computer,
      // A hand of cards is secret, so only a class's team shares one.
      own: personal || (!isTeam && (count === 1 || !isRacing(game))),
      listed: isTeam || count > 0 || game.kind === "quick-facts",
      pupils: game
        .pupilsAt(seat)
        .flatMap((pupil) =>
          Object.hasOwn(names.pupils, pupil) ? [{ pupil, name: names.pupils[pupil] ?? "" }] : [],
        ),
      free: personal && count === 0 && names.seats[seat] === "" && isUnused(seat),
    };
  });
}

/** The running games, in the order of their calls: a date can be changed, and is no use. */
export class RoomGames {
  /** The number of the latest call. */
  calls = 0;

  readonly #registry: GameRegistry;
  readonly #known = new WeakMap<Game, { marks: unknown[]; paused: boolean; calledAt: number }>();
  #list: RoomGame[] | null = null;

  /** `changed` is not called for mere steps of play. */
  constructor(registry: GameRegistry, changed: () => void) {
    this.#registry = registry;
    const forget = () => {
      this.#list = null;
      changed();
    };
    for (const game of registry.running) this.#look(game);
    registry.on("games", forget);
    registry.on("change", (game) => this.#look(game) && forget());
  }

  /** The latest call first. */
  get list(): RoomGame[] {
    return (this.#list ??= this.#registry.running
      .map((game) => this.#describe(game))
      .sort((a, b) => b.calledAt - a.calledAt));
  }

  find(id: string | undefined): RoomGame | undefined {
    return this.list.find((one) => one.id === id);
  }

  /** Games whose children have left the room give out no seat until they are carried on. */
  silencePersonal(): void {
    for (const game of this.#registry.running.filter(isPersonal)) {
      const known = this.#known.get(game);
      if (known) known.calledAt = 0;
    }
    this.#list = null;
  }

  /** Whether anything that seating depends on has changed. */
  #look(game: Game): boolean {
    const { layout, state } = game;
    const { paused } = state;
    const marks = [game.names, game.sides, game.isOver, paused];
    const all = [...marks, layout.begun, layout.computers.length];
    const known = this.#known.get(game);
    const calledAt = !known || (known.paused && !paused) ? ++this.calls : known.calledAt;
    this.#known.set(game, { marks: all, paused, calledAt });
    return all.some((mark, at) => mark !== known?.marks[at]);
  }

  #describe(game: Game): RoomGame {
    const { id, kind, names, classId, onTablets } = game;
    const { devices, begun, selfRunning } = game.layout;
    return {
      id,
      kind,
      title: names.title || gameName(kind),
      classId,
      round: this.#registry.lesson(game.lessonId).rounds[game.round]?.games ?? [],
      calledAt: this.#known.get(game)?.calledAt ?? 0,
      finished: game.isOver,
      paused: game.state.paused,
      featured: game === this.#registry.featured,
      onTablets,
      everyone: isEveryone(game),
      personal: isPersonal(game),
      devices,
      begun,
      selfRunning,
      seats: seatsOf(game),
    };
  }
}
