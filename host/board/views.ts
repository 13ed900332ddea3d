import type { BoardsView, FlashView, BuzzersView } from "../protocol/buzzers.ts";
import { itemAt } from "../rules/lists.ts";
import type { BoardSet } from "./board-set.ts";
import type { ButtonMap } from "./button-map.ts";
import type { BoardConnection } from "./connection.ts";
import { wiredName, type WiredBuzzers } from "./wired-buzzers.ts";

export interface Kit {
  boards: BoardSet;
  map: ButtonMap;
  buzzers: WiredBuzzers;
  /** The last board to be flashed, and how that went. */
  flashed: { board: BoardConnection; view: FlashView } | null;
}

export function buzzersView({ boards, map, buzzers }: Kit): BuzzersView {
  const { inputs, rearranged, trouble } = map;
  const { check, keyless } = buzzers;
  return {
    chosen: boards.choice,
    inputs,
    rearranged,
    trouble,
    keyless,
    check: check && {
      offeredTo: check.offeredTo,
      guide: check.guideView,
    },
  };
}

export function boardsView({ boards, map, buzzers, flashed }: Kit): BoardsView {
  // A connection that is only looking for one more board has nothing to tell.
  const telling = boards.all.filter(
    (board) => board.wantedPath || board.view.state === "lost" || board === flashed?.board,
  );
  const connected = (telling.length > 0 ? telling : boards.all.slice(0, 1)).map((board) => ({
    ...board.view,
    number: boards.numberOf(board),
    isUnknown: boards.isUnknown(board),
    wired: buzzers.wiringOf(board),
    presses: board.view.buttons.map((_, n) => buzzers.check?.pressesOf(wiredName(board, n)) ?? 0),
    pressedLast: boards.isUnknown(board) && board === buzzers.pressedLast,
    flash: board === flashed?.board ? flashed.view : null,
  }));
  const unused = itemAt(boards.all, 0).view.candidates.filter(({ path }) =>
    boards.all.every((board) => board.wantedPath !== path),
  );
  return { connected, remembered: map.boards.map(({ wired }) => wired), unused };
}
