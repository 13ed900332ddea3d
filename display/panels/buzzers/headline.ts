import {
  buttonFault,
  type BoardState,
  type BoardView,
  type FlashView,
  type Parts,
} from "../../../host/protocol/index.ts";
import { ownerName } from "./names.ts";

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

/** Each wired button that has something wrong with it. */
export function faultsOf(parts: Partial<Parts>) {
  return (parts.kit?.wired ?? []).flatMap((owner, button) => {
    const view = parts.board?.buttons[button];
    const fault = view && buttonFault(view);
    const whose = owner === "reveal" ? "The reveal button" : `${ownerName(parts, owner)}'s button`;
    return fault ? [{ ...fault, button, whose }] : [];
  });
}

/** The board's state in a few words. */
export function headline(board: BoardView, parts: Partial<Parts>): Headline {
  if (parts.kit?.flash?.step === "failed" && board.port !== null && board.state !== "live") {
    return { text: "The board was not flashed", tone: "bad" };
  }
  const [first, second] = faultsOf(parts);
  if (first) {
    const text = second ? "Some buttons need a look" : `${first.whose} is ${first.name}`;
    return { text, tone: "bad" };
  }
  if (board.state === "live" && board.firmware?.kind === "stock") {
    return { text: "Buzzers connected, coarser timing", tone: "soft" };
  }
  return HEADLINES[board.state];
}
