import {
  buttonFault,
  faultPhrases,
  type BoardState,
  type BoardView,
  type FlashView,
  type Parts,
} from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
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
    if (!view || !fault) return [];
    const team = owner === "reveal" ? undefined : ownerName(parts, owner);
    return [{ ...faultPhrases(fault, view, team), button, stopsPlay: fault !== "noisy" }];
  });
}

export type Fault = ReturnType<typeof faultsOf>[number];

/** The board's state in a few words. */
export function headline(board: BoardView, parts: Partial<Parts>): Headline {
  if (parts.kit?.flash?.step === "failed" && board.port !== null && board.state !== "live") {
    return { text: "The board was not flashed", tone: "bad" };
  }
  const faults = faultsOf(parts);
  const [first, second] = faults.filter(({ stopsPlay }) => stopsPlay);
  if (second) return { text: "Some buttons need a look", tone: "bad" };
  if (first)
    return { text: say("button.is", { part: first.part, fault: first.name }), tone: "bad" };
  // The buzzers play on through noise, so it raises no alarm in front of the class.
  if (faults[0]) {
    const text = say("button.connected-but-noisy", { count: faults.length, part: faults[0].part });
    return { text, tone: "soft" };
  }
  if (board.state === "live" && board.firmware?.outdated) {
    return { text: say("button.connected-but-outdated"), tone: "soft" };
  }
  if (board.state === "live" && board.firmware?.kind === "stock") {
    return { text: "Buzzers connected, coarser timing", tone: "soft" };
  }
  return HEADLINES[board.state];
}
