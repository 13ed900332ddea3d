// What the teacher is told about a board and its buttons.
import type { Clock } from "../ports/clock.ts";
import type { BoardState, ButtonView, FirmwareView } from "../protocol/board.ts";
import { phrase, type Phrase } from "../rules/phrase.ts";
import type { Ending } from "./link/link.ts";
import type { PortStatus } from "./port-watch.ts";

interface Situation {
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
  isRadio: boolean;
}

export const lossPhrase = (ending: Ending, isRadio: boolean): Phrase =>
  isRadio ? phrase("radio.lost", { how: ending }) : phrase(`board.lost.${ending}`);

/** What to tell the teacher about the board. */
export function boardStatus(situation: Situation): [BoardState, Phrase] {
  const { choice, released, port, live, loss, virtualLive, isRadio } = situation;
  if (choice === "none") return ["off", phrase("board.off")];
  if (released) return ["released", phrase("board.released")];
  const upload = situation.portable && phrase("board.needs-portable", { name: situation.portable });
  if (live?.kind === "stock" && upload)
    return ["live", phrase("board.ready-stock-elsewhere", { upload })];
  if (live) return ["live", readiness(live)];
  if (port?.is === "several") return ["choose", phrase("board.several")];
  if (port?.is === "mute" && isRadio) return ["no-firmware", phrase("radio.needs-program")];
  if (port?.is === "mute") return ["no-firmware", upload || muteness(port.path, port.firmware)];
  if (port?.is === "unavailable" && !(loss && port.trouble.reason === "missing")) {
    return ["unavailable", port.trouble.phrase];
  }
  if (loss) return ["lost", lossPhrase(loss, isRadio)];
  if (port?.is === "opening")
    return ["connecting", phrase("board.connecting", { path: port.path })];
  if (!virtualLive) return ["connecting", phrase("board.starting-virtual")];
  if (port?.is !== "searching") return ["virtual", phrase("board.virtual")];
  const { problem } = port;
  if (problem) return ["virtual", phrase("board.virtual-and-no-ports", { problem })];
  return ["virtual", phrase("board.virtual-and-searching")];
}

function readiness({ kind, outdated }: FirmwareView): Phrase {
  if (kind === "radio") return phrase("radio.ready");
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

const STUCK_MS = 3000;
/** Three presses in this time is twice as fast as the quickest hand. */
const CHATTER_MS = 130;
const CHATTER_SHOWN_MS = 10_000;
/** A normally-closed button opens only for as long as someone presses it. */
const TAP_MS = 1500;
/** A cable is noisy from this many spikes, until it has been quiet for a while. */
const NOISY_SPIKES = 10;
const QUIET_MS = 20_000;
/** A worn switch touches a few times before it closes, which is no fault of its cable's. */
const SPIKES_PER_PRESS = 3;

/** Watches one button for the faults that a teacher can mend. */
export class ButtonHealth {
  view: ButtonView = {
    down: false,
    stuck: false,
    chattering: false,
    normallyClosed: false,
    noisy: false,
    rejected: 0,
  };
  private pressedAt: number[] = [];
  private freedAt = -Infinity;
  private spikes = 0;
  private cancelQuiet = () => {};
  private cancelRest = () => {};
  private cancelChatter = () => {};

  constructor(
    private readonly clock: Clock,
    private readonly onChange: () => void,
  ) {}

  pressed(at: number): void {
    this.spikes = Math.max(0, this.spikes) - SPIKES_PER_PRESS;
    this.pressedAt = [...this.pressedAt.slice(-2), at];
    if (this.pressedAt.length < 3 || at - Math.min(...this.pressedAt) > CHATTER_MS) return;
    this.cancelChatter();
    this.cancelChatter = this.clock.after(CHATTER_SHOWN_MS, () => this.set({ chattering: false }));
    this.set({ chattering: true });
  }

  level(down: boolean): void {
    if (down === this.view.down) return;
    const now = this.clock.now();
    if (this.view.stuck) this.freedAt = now;
    const normallyClosed = this.view.normallyClosed || now - this.freedAt < TAP_MS;
    this.cancelRest();
    this.cancelRest = this.clock.after(STUCK_MS, () =>
      this.set({ stuck: down, normallyClosed: down && normallyClosed }),
    );
    this.set({ down, stuck: false });
  }

  rejected(count: number): void {
    const { noisy, rejected } = this.view;
    this.spikes += count;
    this.cancelQuiet();
    this.cancelQuiet = this.clock.after(QUIET_MS, () => {
      this.spikes = 0;
      this.set({ noisy: false });
    });
    this.set({ rejected: rejected + count, noisy: noisy || this.spikes >= NOISY_SPIKES });
  }

  stop(): void {
    this.cancelQuiet();
    this.cancelRest();
    this.cancelChatter();
  }

  private set(change: Partial<ButtonView>): void {
    this.view = { ...this.view, ...change };
    this.onChange();
  }
}
