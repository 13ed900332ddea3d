import type { Venue } from "../../show/venue.ts";
import type { Client } from "../../clients/client.ts";
import { nodeSerial } from "../../node/serial.ts";
import { threads } from "../../node/threads.ts";
import { BoardConnection } from "../connection.ts";
import { WiredBuzzers } from "../wired-buzzers.ts";
import { Owners } from "./owners.ts";

const TEACHER = ["teacher"] as const;

/** Buzzers are silent in a check, so a check and a game are never both going on. */
function answerChecks({ hub, registry }: Venue, kit: WiredBuzzers): void {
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

  hub.answer("kit.check", TEACHER, ({ on }, client) => (on ? start(client) : kit.endCheck()));
  hub.answer("kit.offer", TEACHER, ({ owner }, client) => {
    if (owner !== null) start(client);
    kit.offer(owner);
  });
  hub.answer("kit.testLights", TEACHER, async (_, client) => {
    start(client);
    return { digits: await kit.testLights() };
  });
}

/** A console that closes with a virtual button down must not leave it stuck. */
function answerVirtualButtons({ hub }: Venue, board: BoardConnection): void {
  const holders = new Map<number, Client>();
  hub.answer("kit.button", TEACHER, ({ button, down }, client) => {
    holders.set(button, client);
    board.pressVirtual(button, down);
  });
  hub.on("close", (client) => {
    for (const [button, holder] of holders)
      if (holder === client) board.pressVirtual(button, false);
  });
}

export function openKitDesk(venue: Venue): void {
  const { options, clock, hub, controls } = venue;
  const board = new BoardConnection({
    choice: options.board,
    clock,
    serial: nodeSerial(clock),
    background: threads,
  });
  const kit = new WiredBuzzers(board, new Owners(options.dataFolder), clock);
  venue.atClose(() => board.close());
  controls.attach(kit);

  const publish = () => {
    hub.publish(TEACHER, "board", board.view);
    hub.publish(TEACHER, "kit", kit.view);
  };
  kit.on("change", publish);
  publish();

  hub.answer("kit.choose", TEACHER, (body) => kit.choose(body.board));
  hub.answer("kit.flash", TEACHER, () => kit.flash());
  hub.answer("kit.give", TEACHER, ({ input, owner }) => kit.give(input, owner));
  hub.answer("kit.forget", TEACHER, () => kit.forget());
  answerChecks(venue, kit);
  answerVirtualButtons(venue, board);
}
