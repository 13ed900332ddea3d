import type { BoardState, FirmwareView } from "../protocol/board.ts";
import { phrase, type Phrase } from "../rules/phrase.ts";
import type { Ending } from "./link/link.ts";
import type { PortStatus } from "./port-watch.ts";

export interface Situation {
  choice: string;
  released: boolean;
  port: PortStatus | undefined;
  /** Of the real board, while it is in play. */
  live: FirmwareView | null;
  /** How the last real board in play was lost. */
  loss: Ending | undefined;
  virtualLive: boolean;
  /** The name of the board on the port, if it is one that cannot be flashed from here. */
  portable: string | undefined;
}

export const lossPhrase = (ending: Ending): Phrase => phrase(`board.lost.${ending}`);

/** What to tell the teacher about the board. */
export function boardStatus(situation: Situation): [BoardState, Phrase] {
  const { choice, released, port, live, loss, virtualLive } = situation;
  if (choice === "none") return ["off", phrase("board.off")];
  if (released) return ["released", phrase("board.released")];
  const upload = situation.portable && phrase("board.needs-portable", { name: situation.portable });
  if (live?.kind === "stock" && upload)
    return ["live", phrase("board.ready-stock-elsewhere", { upload })];
  if (live) return ["live", readiness(live)];
  if (port?.is === "several") return ["choose", phrase("board.several")];
  if (port?.is === "mute") return ["no-firmware", upload || muteness(port.path, port.firmware)];
  if (port?.is === "unavailable" && !(loss && port.trouble.reason === "missing")) {
    return ["unavailable", port.trouble.phrase];
  }
  if (loss) return ["lost", lossPhrase(loss)];
  if (port?.is === "opening")
    return ["connecting", phrase("board.connecting", { path: port.path })];
  if (!virtualLive) return ["connecting", phrase("board.starting-virtual")];
  if (port?.is !== "searching") return ["virtual", phrase("board.virtual")];
  const { problem } = port;
  if (problem) return ["virtual", phrase("board.virtual-and-no-ports", { problem })];
  return ["virtual", phrase("board.virtual-and-searching")];
}

function readiness({ kind, outdated }: FirmwareView): Phrase {
  if (kind === "stock") return phrase("board.ready-stock");
  if (outdated) return phrase("board.ready-outdated", { why: phrase("board.why-upgrade") });
  return phrase("board.ready");
}

function muteness(path: string, firmware: FirmwareView | null): Phrase {
  if (!firmware) return phrase("board.no-answer", { path });
  const { kind, name, version } = firmware;
  const code = kind === "tribulation" ? "board.garbled-firmware" : "board.other-firmware";
  return phrase(code, { path, name, version });
}
