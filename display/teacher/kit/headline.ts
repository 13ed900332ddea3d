import type { BoardState, BoardView, FlashView } from "../../../host/protocol.ts";

interface Headline {
  text: string;
  tone: "good" | "soft" | "bad";
}

const HEADLINES: Record<BoardState, Headline> = {
  off: { text: "No board: keys only", tone: "soft" },
  virtual: { text: "Virtual board", tone: "soft" },
  choose: { text: "Several boards: choose one", tone: "bad" },
  connecting: { text: "Connecting to the board…", tone: "soft" },
  live: { text: "Buzzers connected", tone: "good" },
  "no-firmware": { text: "The board needs its firmware", tone: "bad" },
  unavailable: { text: "The board cannot be opened", tone: "bad" },
  lost: { text: "Board lost: the keys still work", tone: "bad" },
  released: { text: "Flashing the board…", tone: "soft" },
};

export function isFlashing(flash: FlashView | null | undefined) {
  return !!flash && "percent" in flash;
}

/** The board's state in a few words. */
export function headline(board: BoardView): Headline {
  if (board.buttons.some((button) => button.stuck || button.chattering || button.normallyClosed)) {
    return { text: "A button needs a look", tone: "bad" };
  }
  if (board.state === "live" && board.firmware?.kind === "stock") {
    return { text: "Buzzers connected, coarser timing", tone: "soft" };
  }
  return HEADLINES[board.state];
}
