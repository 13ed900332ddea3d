import type { Venue } from "../../show/venue.ts";
import type { Page } from "../../web/page.ts";
import { WiredKit } from "../wired-kit.ts";
import { Kit } from "./kit.ts";
import { Owners } from "./owners.ts";

const TEACHER = ["teacher"] as const;

/** Buzzers are silent in a check, so a check and a game are never both going on. */
function answerChecks({ switchboard, hall }: Venue, kit: Kit): void {
  let checker: Page | null = null;
  const inPlay = () => {
    const game = hall.featured;
    return game?.kind === "tribulation" && !game.state.paused && !game.isOver ? game : null;
  };
  const start = (page: Page) => {
    inPlay()?.act({ type: "pause" });
    checker = page;
    kit.startCheck();
  };
  const yieldToGame = () => inPlay() && kit.endCheck();
  hall.on("change", yieldToGame);
  hall.on("games", yieldToGame);
  switchboard.on("close", (page) => page === checker && kit.endCheck());

  switchboard.answer("kit.check", TEACHER, ({ on }, page) => (on ? start(page) : kit.endCheck()));
  switchboard.answer("kit.offer", TEACHER, ({ owner }, page) => {
    if (owner !== null) start(page);
    kit.offer(owner);
  });
  switchboard.answer("kit.testLights", TEACHER, async (_, page) => {
    start(page);
    return { digits: await kit.testLights() };
  });
}

/** A console that closes with a virtual button down must not leave it stuck. */
function answerVirtualButtons({ switchboard }: Venue, board: WiredKit): void {
  const holders = new Map<number, Page>();
  switchboard.answer("kit.button", TEACHER, ({ button, down }, page) => {
    holders.set(button, page);
    board.pressVirtual(button, down);
  });
  switchboard.on("close", (page) => {
    for (const [button, holder] of holders) if (holder === page) board.pressVirtual(button, false);
  });
}

export function openKitDesk(venue: Venue): void {
  const { options, clock, switchboard, controls } = venue;
  const board = new WiredKit({ choice: options.board, clock });
  const kit = new Kit(board, options.board, new Owners(options.dataFolder), clock);
  venue.atClose(() => board.close());
  controls.attach(kit);

  const publish = () => {
    switchboard.publish(TEACHER, "board", board.view);
    switchboard.publish(TEACHER, "kit", kit.view);
  };
  kit.on("change", publish);
  publish();

  switchboard.answer("kit.choose", TEACHER, (body) => kit.choose(body.board));
  switchboard.answer("kit.flash", TEACHER, () => kit.flash());
  switchboard.answer("kit.give", TEACHER, ({ input, owner }) => kit.give(input, owner));
  switchboard.answer("kit.forget", TEACHER, () => kit.forget());
  answerChecks(venue, kit);
  answerVirtualButtons(venue, board);
}
