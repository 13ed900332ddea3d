// What every game does alike to answer its requests and keep its screens.
import type { ClientHub } from "../clients/client-hub.ts";
import type { Client } from "../clients/client.ts";
import { soon } from "../ports/clock.ts";
import type { PartName, Parts, RequestType } from "../protocol/index.ts";
import type { MoveOf, Moves } from "../rules/game.ts";
import type { QuestionSet } from "../rules/question-set.ts";
import type { GameKind } from "../rules/record.ts";
import type { Files } from "../store/files.ts";
import type { JsonCollection } from "../store/json-collection.ts";
import type { Controls, Lights } from "./controls.ts";
import type { GameRegistry } from "./game-registry.ts";
import type { Game, GameOf, RacingGame } from "./games.ts";
import type { Quizmaster } from "./quizmaster.ts";
import type { Seating } from "./seating.ts";

export interface Show {
  hub: ClientHub;
  registry: GameRegistry;
  seating: Seating;
  controls: Controls;
  quizmaster: Quizmaster;
  files: Files;
  sets: JsonCollection<QuestionSet>;
}

const ofKind = <Kind extends GameKind>(kind: Kind, game?: Game | null) =>
  game?.kind === kind ? (game as Game & GameOf<Kind>) : null;

export const featuredOf = <Kind extends GameKind>({ registry }: Show, kind: Kind) =>
  ofKind(kind, registry.featured) as GameOf<Kind> | null;

/** The actions whose conditions are met. */
export const allowed = <Action extends string>(conditions: Partial<Record<Action, boolean>>) =>
  (Object.keys(conditions) as Action[]).filter((action) => conditions[action]);

/** On a slow laptop the console's drawing delays the projector's, so a verdict reaches it this much later. */
const CLASS_FIRST_MS = 25;

type Raced = RacingGame["kind"];

interface Front<Kind extends Raced> {
  view: (game: GameOf<Kind>) => Parts[Kind];
  notes: (game: GameOf<Kind>) => Parts[`${Kind}Notes`];
  lights: (game: GameOf<Kind>) => Lights;
}

/** Gives the two ways to draw a race on the projector, the console and the LEDs. */
export function frontOf<Kind extends Raced>(show: Show, kind: Kind, front: Front<Kind>) {
  const { hub, registry, controls } = show;
  function drawFor(roles: ("projector" | "teacher")[]): void {
    const game = featuredOf(show, kind);
    hub.publish<Raced>(kind, game && front.view(game), roles);
    if (game) controls.showGame(front.lights(game), game);
    if (roles.includes("teacher"))
      hub.publish<`${Raced}Notes`>(`${kind}Notes`, game && front.notes(game));
  }
  const drawFront = () => drawFor(["projector", "teacher"]);
  const drawNext = soon(registry.clock, CLASS_FIRST_MS, drawFront);
  function drawVerdict(): void {
    if (hub.clients.projector.size === 0) return drawFront();
    drawFor(["projector"]);
    drawNext();
  }
  return { drawFront, drawVerdict };
}

interface Screens<Kind extends GameKind, View> {
  drawFront: () => void;
  viewAt: (game: GameOf<Kind>, seat: number) => View | null;
  /** In place of drawing every screen of a game at each of its steps. */
  onStep?: (game: GameOf<Kind>, drawDevice: (client: Client) => void) => void;
}

/** Keeps the front of the room, and `part` on the players' devices, in step with a kind of game. */
export function keepScreens<Kind extends GameKind, Name extends PartName>(
  { hub, registry, seating }: Show,
  kind: Kind,
  part: Name,
  { drawFront, viewAt, onStep }: Screens<Kind, Parts[Name]>,
): void {
  const gameAt = (client: Client) => registry.find(seating.placeOf(client)?.game ?? "");
  function drawDevice(client: Client): void {
    const [game, place] = [ofKind(kind, gameAt(client)), seating.placeOf(client)];
    client.show(part, (game && place && viewAt(game, place.seat)) as Parts[Name]);
  }

  registry.on("change", (changed) => {
    const game = ofKind(kind, changed);
    if (!game) return;
    if (onStep) return onStep(game, drawDevice);
    if (changed === registry.featured) drawFront();
    for (const client of seating.clientsAt(changed.id).keys()) drawDevice(client);
  });
  registry.on("games", () => {
    drawFront();
    for (const client of hub.clients.player) if (!gameAt(client)) drawDevice(client);
  });
  seating.on("moved", drawDevice);
}

/** Hands each of these moves to `take` as it was sent. What that returns is the reply. */
export function answerMoves<Table extends Moves>(
  hub: ClientHub,
  prefix: string,
  moves: Table,
  take: (game: string, move: MoveOf<Table>, client: Client) => unknown,
): void {
  for (const type of Object.keys(moves)) {
    hub.answer(`${prefix}.${type}` as RequestType, (body, client) => {
      const { game, ...fields } = body as { game: string };
      return take(game, { type, ...fields } as MoveOf<Table>, client) as never;
    });
  }
}
