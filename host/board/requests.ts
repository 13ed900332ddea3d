import type { Background } from "../ports/background.ts";
import type { Serial } from "../ports/serial.ts";
import type { Clock } from "../ports/clock.ts";
import { refuse } from "../rules/refusal.ts";
import type { Files } from "../store/files.ts";
import type { Controls } from "../show/controls.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { ClientHub } from "../clients/client-hub.ts";
import type { Client } from "../clients/client.ts";
import { BoardConnection } from "./connection.ts";
import { WiredBuzzers } from "./wired-buzzers.ts";
import { ButtonMap } from "./button-map.ts";

interface Needs {
  choice: string;
  hub: ClientHub;
  registry: GameRegistry;
  controls: Controls;
  files: Files;
  clock: Clock;
  serial: Serial;
  background: Background;
}

/** Buzzers are silent in a check, so a check and a game are never both going on. */
function answerChecks({ hub, registry }: Needs, kit: WiredBuzzers): void {
  let checker: Client | null = null;
  const inPlay = () => {
    const game = registry.featured;
    return game?.kind === "tribulation" && !game.state.paused && !game.isOver ? game : null;
  };
  const start = (client: Client) => {
    inPlay()?.act({ type: "pause" });
    checker = client;
    kit.startCheck();
  };
  const yieldToGame = () => inPlay() && kit.endCheck();
  registry.on("change", yieldToGame);
  registry.on("games", yieldToGame);
  hub.on("close", (client) => client === checker && kit.endCheck());

  hub.answer("kit.check", ({ on }, client) => (on ? start(client) : kit.endCheck()));
  hub.answer("kit.offer", ({ owner }, client) => {
    if (owner !== null) start(client);
    kit.offer(owner);
  });
  hub.answer("kit.testLights", async (_, client) => {
    if (!kit.hasBoard) refuse("no-board.to-light");
    start(client);
    return { digits: await kit.testLights() };
  });
}

/** A console that closes with a virtual button down must not leave it stuck. */
function answerVirtualButtons({ hub }: Needs, board: BoardConnection): void {
  const holders = new Map<number, Client>();
  hub.answer("kit.button", ({ button, down }, client) => {
    holders.set(button, client);
    board.pressVirtual(button, down);
  });
  hub.on("close", (client) => {
    for (const [button, holder] of holders)
      if (holder === client) board.pressVirtual(button, false);
  });
}

export async function startBuzzers(needs: Needs): Promise<{ stop(): Promise<void> }> {
  const { choice, clock, hub, controls, files, serial, background } = needs;
  const map = new ButtonMap(files);
  await map.load();
  const board = new BoardConnection({ choice, clock, serial, background });
  const kit = new WiredBuzzers(board, map, clock);
  controls.attach(kit);

  const publish = () => {
    hub.publish("board", board.view);
    hub.publish("kit", kit.view);
  };
  kit.on("change", publish);
  files.on("saving", publish);
  files.onRewrite(() => map.load().then(publish));
  publish();

  hub.answer("kit.choose", (body) => kit.choose(body.board));
  hub.answer("kit.flash", () => kit.flash());
  hub.answer("kit.give", ({ input, owner }) => kit.give(input, owner));
  hub.answer("kit.forget", () => kit.forget());
  answerChecks(needs, kit);
  answerVirtualButtons(needs, board);
  return { stop: () => board.close() };
}
