import type { Client } from "../../clients/client.ts";
import { soon } from "../../ports/clock.ts";
import { MAX_TEAMS } from "../../protocol/index.ts";
import { range } from "../../rules/lists.ts";
import { raceClosesAt } from "../../rules/tribulation/race.ts";
import { wayOf } from "../../rules/tribulation/settings.ts";
import { isWholeClass, type State } from "../../rules/tribulation/state.ts";
import { leadersLevel } from "../../rules/tribulation/turns.ts";
import { linesOnShow, ownLines } from "../../rules/tribulation/whole-class.ts";
import { DARK, type Digits, type Lamp, type Lights } from "../controls.ts";
import type { TribulationGame } from "../games.ts";
import { featuredOf, keepScreens, type Show } from "../serving.ts";
import { isUndecided } from "./actions.ts";
import type { Solo } from "./bests.ts";
import { notesView, tribulationView } from "./views.ts";

function digits(game: TribulationGame): Digits {
  const { phase, play, result } = game.state;
  const isCounting = phase.name === "chart" || (phase.name === "over" && isWholeClass(game.state));
  if (isCounting) return { show: "number", value: ownLines(game.state).length, blink: false };
  // It blinks for "Show me!" until there is a line to look at.
  const blink = phase.name === "show" && linesOnShow(game.state).length === 0;
  if (play?.revealed) return { show: "number", value: play.disk, blink };
  if (phase.name === "countdown") {
    const signs = game.state.setup.settings.edition === "negatives" && { amongNegatives: true };
    return { show: "countdown", endsAt: game.hostTime(phase.opensAt), ...signs };
  }
  if (phase.name !== "ready" || !result) return DARK.digits;
  return { show: "number", value: result.disk, blink: result.how === "tied" };
}

function lit(game: TribulationGame): { seats: number[]; lamp: Lamp } {
  const { state } = game;
  const { phase, result } = state;
  if (phase.name === "claim") return { seats: [phase.seat], lamp: "on" };
  if (phase.name === "show") return { seats: phase.credited, lamp: "on" };
  if (phase.name === "over" && !wayOf(state.setup).chart) {
    return { seats: leadersLevel(state), lamp: isUndecided(game) ? "blink" : "on" };
  }
  const seats = phase.name === "ready" && result ? result.seats : [];
  return { seats, lamp: result?.how === "tied" ? "blink" : "on" };
}

/** The LEDs' view of the game. */
function lightsOf(game: TribulationGame): Lights {
  if (game.state.paused) return DARK;
  const { seats, lamp } = lit(game);
  const isLit = (seat: number) => !wayOf(game.state.setup).seatEach && seats.includes(seat);
  const lamps = range(0, MAX_TEAMS - 1).map((seat) => (isLit(seat) ? lamp : "off"));
  return { digits: digits(game), lamps };
}

/** How often the projector follows the answers that pour in during "Everyone plays". */
const TALLY_MS = 100;
/** On a slow laptop the console's drawing delays the projector's, so a verdict reaches it this much later. */
const CLASS_FIRST_MS = 25;

interface Drawn {
  state: State;
  at: number;
  names: TribulationGame["names"];
}

/** In a hunt, one child's answer or arrival changes nothing on anyone else's device. */
function onlyAnswersSince({ state, names }: TribulationGame, drawn: Drawn): boolean {
  const old = drawn.state;
  return (
    wayOf(state.setup).seatEach &&
    state.phase === old.phase &&
    state.paused === old.paused &&
    state.play?.hint === old.play?.hint &&
    names.title === drawn.names.title
  );
}

/** The verdict is about to follow. A view before it would delay it, and give a silent press away. */
function onlyPressesSince({ state, names }: TribulationGame, drawn: Drawn): boolean {
  const { phase, ...rest } = state;
  const old = drawn.state;
  return (
    phase.name === "race" &&
    old.phase.name === "race" &&
    phase.presses.length > old.phase.presses.length &&
    names === drawn.names &&
    Object.entries(rest).every(([field, value]) => value === old[field as keyof State])
  );
}

const isVerdictSince = ({ state }: TribulationGame, drawn: Drawn): boolean =>
  raceClosesAt(drawn.state) !== null && state.phase.name === "claim";

/** Keeps the projector, the console, the LEDs and the players' devices in step with the games. */
export function showGames(show: Show, soloOf: (game: TribulationGame) => Solo | null): void {
  const { hub, registry, seating, controls } = show;
  const drawn = new WeakMap<TribulationGame, Drawn>();

  const showClass = (game: TribulationGame | null, roles: ("projector" | "teacher")[]) => {
    hub.publish("tribulation", game && tribulationView(game, null, soloOf(game)), roles);
    if (game) controls.showGame(lightsOf(game), game);
  };
  const drawFront = () => {
    const game = featuredOf(show, "tribulation");
    showClass(game, ["projector", "teacher"]);
    hub.publish("tribulationNotes", game && notesView(game));
  };
  const drawFrontSoon = soon(registry.clock, TALLY_MS, drawFront);
  const drawFrontNext = soon(registry.clock, CLASS_FIRST_MS, drawFront);
  const viewAt = (game: TribulationGame, seat: number) =>
    seat < game.state.seats.length ? tribulationView(game, seat, soloOf(game)) : null;

  function onStep(game: TribulationGame, drawDevice: (client: Client) => void): void {
    const last = drawn.get(game);
    const now = game.now();
    drawn.set(game, { state: game.state, at: now, names: game.names });
    if (last && onlyPressesSince(game, last)) return;
    const quiet = last && onlyAnswersSince(game, last);
    const classFirst = last && isVerdictSince(game, last) && hub.clients.projector.size > 0;
    if (game === registry.featured) {
      if (classFirst) showClass(game, ["projector"]);
      (classFirst ? drawFrontNext : quiet ? drawFrontSoon : drawFront)();
    }
    for (const [client, seat] of seating.clientsAt(game.id)) {
      const mine = game.state.seats[seat];
      const untouched =
        quiet &&
        mine === last.state.seats[seat] &&
        game.names.seats[seat] === last.names.seats[seat];
      const unlocked = quiet && mine && mine.lockedUntil > last.at && mine.lockedUntil <= now;
      if (!untouched || unlocked) drawDevice(client);
    }
  }
  keepScreens(show, "tribulation", "tribulation", { drawFront, viewAt, onStep });
}
