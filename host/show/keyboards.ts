// The windows at the front of the room. Only the one that has the focus hears the teams' keys.
import type { ClientHub } from "../clients/client-hub.ts";
import type { Client } from "../clients/client.ts";
import { soon } from "../ports/clock.ts";
import { readInput, type Owner } from "../protocol/index.ts";
import { phrase } from "../rules/phrase.ts";
import type { Game } from "./games.ts";
import type { Show } from "./serving.ts";

/** Long enough for the focus to pass from one of our windows to the other. */
const SETTLE_MS = 300;

const inputsOf = (inputs: Record<string, Owner>, team: number) =>
  Object.keys(inputs).filter((input) => inputs[input] === team);
const reaches = (input: string, { keys, pads }: NonNullable<Client["hears"]>) =>
  "key" in readInput(input) ? keys : pads;

/** Those at which one of a game's teams could have pressed, and so that its verdict must wait for. */
export function keyWindows(hub: ClientHub, game: Game): Client[] {
  const inputs = hub.latest("buzzers")?.inputs ?? {};
  const theirs = game.layout.computers.flatMap((isComputer, seat) =>
    isComputer ? [] : inputsOf(inputs, game.teamAt(seat)),
  );
  const hearsOne = ({ hears }: Client) => hears && theirs.some((input) => reaches(input, hears));
  // A program may press for any team.
  const mayPress = (client: Client) => !client.hears || game.race?.isOnScreen || hearsOne(client);
  return [
    ...[...hub.clients.teacher].filter(mayPress),
    ...[...hub.clients.projector].filter(hearsOne),
  ];
}

/** The featured game's teams that have keys or gamepads which nobody hears, and no other buzzer. */
function unheardTeams({ hub, registry, seating }: Show): number[] {
  const game = registry.featured;
  const windows = [...hub.clients.teacher, ...hub.clients.projector].flatMap(
    ({ hears }) => hears ?? [],
  );
  // With no window open at all, whatever runs the game is a program.
  if (!game?.isPlaying || game.onTablets || windows.length === 0) return [];
  if (windows.some(({ keys }) => keys) && windows.some(({ pads }) => pads)) return [];

  const isHeard = (input: string) => windows.some((hears) => reaches(input, hears));
  const { inputs = {}, radios = [] } = hub.latest("buzzers") ?? {};
  const boards = hub.latest("boards")?.connected ?? [];
  const withButtons = [
    ...boards.flatMap(({ state, wired }) => (state === "live" ? wired : [])),
    ...radios.flatMap(({ team, signal }) => (signal === "silent" ? [] : team)),
  ];
  const onDevices = [...seating.clientsAt(game.id).values()];
  return game.layout.computers.flatMap((isComputer, seat) => {
    const team = game.teamAt(seat);
    const own = inputsOf(inputs, team);
    const hasOther = isComputer || withButtons.includes(team) || onDevices.includes(seat);
    return hasOther || own.length === 0 || own.some(isHeard) ? [] : team;
  });
}

/** Takes the windows' presses. Teams that no window hears are treated as on a board that is lost. */
export function serveKeyboards(show: Show): void {
  const { hub, registry, controls } = show;
  const isBack = () => unheardTeams(show).length === 0;
  let told = "";
  const lookSoon = soon(registry.clock, SETTLE_MS, () => {
    const seats = unheardTeams(show);
    if (seats.join() === told) return;
    told = seats.join();
    if (told) controls.emit("lost", { phrase: phrase("games.no-window"), some: { seats, isBack } });
  });
  hub.on("close", lookSoon);
  registry.on("games", lookSoon).on("change", (game) => {
    if (game !== registry.featured) return;
    // Whatever is played after this has forgotten the loss.
    if (!game.isPlaying) told = "";
    lookSoon();
  });

  hub.answer("input.hears", (hears, client) => {
    client.hears = hears;
    lookSoon();
  });
  hub.answer(
    "input.press",
    ({ team, at }, client) => {
      // Six teams hammer faster than a projector may otherwise send.
      client.connection.refund();
      controls.emit("press", team, client.stamp(at));
    },
    "at-once",
  );
  hub.answer("input.reveal", (button) => void controls.emit("reveal", button));
}
