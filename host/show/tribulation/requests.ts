// Tribulation's screens and lights, and the requests that it answers.
import type { Client } from "../../clients/client.ts";
import { soon } from "../../ports/clock.ts";
import { MAX_TEAMS } from "../../protocol/index.ts";
import { range } from "../../rules/lists.ts";
import { closesAt } from "../../rules/race.ts";
import { below, seededRandom } from "../../rules/random.ts";
import { refuse, unlessRefused } from "../../rules/refusal.ts";
import { editionOf } from "../../rules/tribulation/grid.ts";
import { PLAYER_MOVES, TEACHER_MOVES } from "../../rules/tribulation/moves.ts";
import { raceOf } from "../../rules/tribulation/race.ts";
import { wayOf } from "../../rules/tribulation/settings.ts";
import {
  contenders,
  isOut,
  isWholeClass,
  type Entry,
  type State,
} from "../../rules/tribulation/state.ts";
import { isLastOfFinal, leadersLevel } from "../../rules/tribulation/turns.ts";
import { cellsNamed, readEntry } from "../../rules/tribulation/verify.ts";
import { linesOnShow, ownLines } from "../../rules/tribulation/whole-class.ts";
import { DARK, type Digits, type Lamp, type Lights } from "../controls.ts";
import type { GameRegistry } from "../game-registry.ts";
import type { TribulationGame } from "../games.ts";
import { searchGrid } from "../grid-search.ts";
import { answerMoves, frontOf, keepScreens, type Show } from "../serving.ts";
import { isUndecided, movesIn, pickExplainer } from "./actions.ts";
import { personalBests, type Solo } from "./bests.ts";
import { linesMaking, notesView, tribulationView } from "./views.ts";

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
  if (phase.name === "countdown" && isLastOfFinal(state)) {
    return { seats: contenders(state), lamp: "blink" };
  }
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
  const now = game.now();
  const lamps = game.state.seats.slice(0, MAX_TEAMS).map(({ lockedUntil }, seat): Lamp => {
    if (isLit(seat)) return lamp;
    return now < lockedUntil || isOut(game.state, seat, now) ? "locked" : "off";
  });
  return { digits: digits(game), lamps };
}

/** How often the projector follows the answers that pour in during "Everyone plays". */
const TALLY_MS = 100;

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
  closesAt(raceOf(drawn.state)) !== null && state.phase.name === "claim";

/** Keeps the projector, the console, the LEDs and the players' devices in step with the games. */
function showGames(show: Show, soloOf: (game: TribulationGame) => Solo | null): void {
  const { registry, seating } = show;
  const drawn = new WeakMap<TribulationGame, Drawn>();

  const { drawFront, drawVerdict } = frontOf(show, "tribulation", {
    view: (game) => tribulationView(game, null, soloOf(game)),
    notes: notesView,
    lights: lightsOf,
  });
  const drawFrontSoon = soon(registry.clock, TALLY_MS, drawFront);
  const viewAt = (game: TribulationGame, seat: number) =>
    seat < game.state.seats.length ? tribulationView(game, seat, soloOf(game)) : null;

  function onStep(game: TribulationGame, drawDevice: (client: Client) => void): void {
    const last = drawn.get(game);
    const now = game.now();
    drawn.set(game, { state: game.state, at: now, names: game.names });
    if (last && onlyPressesSince(game, last)) return;
    const quiet = last && onlyAnswersSince(game, last);
    const isVerdict = last && isVerdictSince(game, last);
    if (game === registry.featured) (isVerdict ? drawVerdict : quiet ? drawFrontSoon : drawFront)();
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

const FRESH_GRID_STREAM = 8;

async function callSuddenDeath({ clock }: GameRegistry, game: TribulationGame, window?: number) {
  const { setup, seats, done } = game.state;
  // Drawn from the count of those finished, so that an undo cannot draw again.
  const random = seededRandom(setup.seed, FRESH_GRID_STREAM, done["sudden-death"]);
  const grid = await searchGrid(clock, {
    seed: below(random, 2 ** 32),
    variant: setup.settings,
    handicaps: seats.map(({ handicap }) => handicap),
    disks: range(setup.settings.lowestDisk, setup.settings.highestDisk),
  });
  game.act({ type: "suddenDeath", window, grid });
}

function cellsToLight({ state }: TribulationGame, entry: Entry) {
  const { grid, settings } = state.setup;
  const line = unlessRefused(() => readEntry(grid, settings, entry))?.[0]?.line;
  return { cells: line ?? cellsNamed(editionOf(settings), entry), complete: line !== undefined };
}

export async function serveTribulation(show: Show): Promise<void> {
  const { hub, registry, seating, files } = show;
  const game = (id: string) => registry.get(id, "tribulation");
  showGames(show, await personalBests(registry, files));
  show.quizmaster.runs("tribulation", movesIn);

  answerMoves(hub, "tribulation", TEACHER_MOVES, (id, move) => {
    if (move.type === "pick") return pickExplainer(game(id), move.window);
    if (move.type === "suddenDeath") return callSuddenDeath(registry, game(id), move.window);
    game(id).act(move);
    return move.type === "draft" ? cellsToLight(game(id), move) : undefined;
  });
  hub.answer("tribulation.answers", (body) => {
    const { state } = game(body.game);
    const disk = state.play?.revealed ? state.play.disk : state.result?.disk;
    if (disk === undefined) refuse("no-disk.answers");
    game(body.game).act({ type: "show-answers" });
    return { disk, lines: linesMaking(state, disk) };
  });
  answerMoves(hub, "play", PLAYER_MOVES, (id, move, client) => {
    const seat = seating.seatIn(client, id);
    const stamp = "at" in move && { at: game(id).gameTime(client.stamp(move.at).at) };
    game(id).act({ ...move, ...stamp, seat });
  });
}
