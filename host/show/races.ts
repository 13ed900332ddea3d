// Gathers the presses of every race, for a disk or a question, and closes it.
import type { Client } from "../clients/client.ts";
import { reach } from "../ports/clock.ts";
import type { Press } from "../rules/arbiter.ts";
import { listOf, phrase, type Phrase } from "../rules/phrase.ts";
import { closesAt } from "../rules/race.ts";
import { refuse } from "../rules/refusal.ts";
import { TIMES } from "../rules/tribulation/settings.ts";
import type { Loss } from "./controls.ts";
import { isRacing, type RacingGame } from "./games.ts";
import { keyWindows, serveKeyboards } from "./keyboards.ts";
import type { Show } from "./serving.ts";
import { callOnPressers } from "./speakers.ts";

/** The number of the latest race whose close has begun. */
const closing = new WeakMap<RacingGame, number>();

/** Null if none of the game's teams was on the boards that are lost. */
function noticeOf(game: RacingGame, losses: Loss[]): Phrase | null {
  const causes = new Map(losses.map((loss) => [JSON.stringify(loss.phrase), loss.phrase]));
  const why = listOf("space", [...causes.values()]);
  if (losses.some(({ some }) => !some)) return phrase("games.buzzers-lost", { why });
  const teams = [...game.sides.keys()]
    .filter((seat) => losses.some(({ some }) => some?.seats.includes(game.teamAt(seat))))
    .map((seat) => game.seatName(seat));
  if (teams.length === 0) return null;
  return phrase("games.some-buzzers-lost", { teams, count: teams.length, why });
}

/**
 * A race cannot be fair while one team's buzzer may be dead. The only board is soon missed if it
 * goes between races, but one of several is not, so then the next race is paused.
 */
function pauseOnLoss({ registry, controls, hub }: Show): void {
  let stopped: string | null = null;
  let losses: Loss[] = [];

  function pause(): void {
    const game = registry.featured;
    losses = losses.filter(({ some }) => !some?.isBack());
    if (!isRacing(game) || !game.race) return;
    const { paused } = game.state;
    if (paused ? game.id !== stopped : !game.race.isOn) return;
    const notice = noticeOf(game, losses);
    if (notice === null) return;
    if (!paused) game.act({ type: "pause" });
    stopped = game.id;
    hub.publish("notice", notice);
  }

  controls.on("lost", (loss) => {
    // The latest news of a team replaces what was said before.
    const isOutdated = ({ some }: Loss) =>
      some?.seats.every((seat) => loss.some?.seats.includes(seat));
    losses = [...losses.filter((each) => !isOutdated(each)), loss];
    pause();
    losses = losses.filter((each) => each.some);
  });
  registry.on("change", (game) => {
    if (game.id === stopped && !game.state.paused) {
      [stopped, losses] = [null, []];
      hub.publish("notice", null);
    } else if (losses.length > 0 && stopped === null) registry.clock.after(0, pause);
  });
}

/** Takes a press that is stamped on the host's clock. */
function takePress(show: Show, game: RacingGame, press: Press, window?: number): void {
  const { registry, seating, hub } = show;
  const { race } = game;
  if (!race) return;
  const isFirst = race.presses.length === 0;
  const at = game.gameTime(press.at);
  game.act({ type: "press", window, press: { ...press, at } }, ([fact]) => {
    if (fact?.type !== "pressed") return;
    // A sound is held back wherever a rival could still tie by pressing on hearing it.
    const loud =
      race.tieWindowMs <= TIMES.longestLoudWindow && seating.clientsAt(game.id).size === 0;
    const buzzes = isFirst && loud && game === registry.featured;
    const buzz = (client: Client) => buzzes && client.sendNow({ type: "buzz", game: game.id });
    hub.clients.projector.forEach(buzz);
    // The question about keys must not queue behind a sound that the console seldom plays.
    closeOnce(show, game);
    hub.clients.teacher.forEach(buzz);
  });
}

/** Gives a verdict once the tie window has passed and every source in play has been heard. */
async function close(show: Show, game: RacingGame, until: number, window: number): Promise<void> {
  const { registry, seating, hub, controls } = show;
  const { clock } = registry;
  async function askBoard(): Promise<void> {
    // The millisecond allows for the error in its stamps.
    await reach(clock, until + 1);
    await controls.heard();
  }

  const front = game === registry.featured;
  const clients = [...seating.clientsAt(game.id).keys(), ...(front ? keyWindows(hub, game) : [])];
  const isProved = !front || controls.hasHeard(until);
  await Promise.all([
    ...clients.map((client) => client.pressesUpTo(until)),
    isProved || askBoard(),
  ]);
  // A key that turns out to have been first is timed less finely, so later buttons may tie with it.
  const isMixed = game.race?.presses.some(({ source }) => source !== "board");
  if (front && isProved && isMixed) await askBoard();
  // After a stall, timers run before sockets are read; presses that are waiting go first.
  await clock.rest();
  if (game.state.window === window) callOnPressers(game);
  game.act({ type: "close-race", window });
}

function closeOnce(show: Show, game: RacingGame): void {
  const at = closesAt(game.race);
  const { window } = game.state;
  if (at === null || closing.get(game) === window) return;
  closing.set(game, window);
  void close(show, game, game.hostTime(at), window);
}

/** Wired buzzers, micro:bits, keys and tablets all meet here. */
export function listenForPresses(show: Show): void {
  const { registry, controls, hub, seating } = show;
  controls.on("press", (team, press) => {
    const game = registry.featured;
    const seat = game?.seatOf(team);
    if (!isRacing(game) || seat === undefined || game.layout.computers[seat]) return;
    takePress(show, game, { seat, ...press });
  });
  hub.answer(
    "play.press",
    ({ game, window, at }, client) => {
      const press = { seat: seating.seatIn(client, game), ...client.stamp(at) };
      const played = registry.get(game);
      takePress(show, isRacing(played) ? played : refuse("no-such-game.running"), press, window);
      if (played === registry.featured) controls.emit("tablet", played.teamAt(press.seat));
    },
    "at-once",
  );
  serveKeyboards(show);
  // Presses that were waiting when a game was paused.
  registry.on("change", (game) => isRacing(game) && closeOnce(show, game));
  pauseOnLoss(show);
}
