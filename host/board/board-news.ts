import type { BoardView, FirmwareView } from "../protocol/board.ts";
import type { Ending } from "./link/link.ts";
import type { PortStatus } from "./port-watch.ts";

const KEYS = "The keyboard still works.";

export const LOSSES: Record<Ending, string> = {
  unplugged: `The buzzer board has been unplugged. Plug it back in. ${KEYS}`,
  silent: `The buzzer board has stopped answering. Unplug it and plug it back in. ${KEYS}`,
  mute: `The buzzer board is not answering. Unplug it and plug it back in. ${KEYS}`,
  reset: `The buzzer board restarted, and is being set up again. If it keeps happening, check its cable and look for a short circuit. ${KEYS}`,
  noise: `A message from the buzzer board was garbled, and it is being set up again. If it keeps happening, try a shorter USB cable. ${KEYS}`,
  closed: `The buzzer board has been disconnected. ${KEYS}`,
};

export interface Situation {
  choice: string;
  released: boolean;
  port: PortStatus | undefined;
  /** Of the real board, while it is in play. */
  live: FirmwareView | null;
  /** How the last real board in play was lost. */
  loss: Ending | undefined;
  virtualLive: boolean;
}

type News = Pick<BoardView, "state" | "message">;

/** What to tell the teacher about the board. */
export function boardNews({ choice, released, port, live, loss, virtualLive }: Situation): News {
  if (choice === "none") return { state: "off", message: "No board is in use. Play by keyboard." };
  if (released) return { state: "released", message: "The board is being given new firmware." };
  if (live) return { state: "live", message: readiness(live) };
  if (port?.is === "several") {
    return { state: "choose", message: "Several boards are plugged in. Choose the buzzer board." };
  }
  if (port?.is === "mute") return { state: "no-firmware", message: muteness(port) };

  const trouble = port?.is === "unavailable" ? port.trouble : undefined;
  if (trouble && !(loss && trouble.reason === "missing")) {
    return { state: "unavailable", message: trouble.message };
  }
  if (loss) return { state: "lost", message: LOSSES[loss] };
  if (port?.is === "opening") {
    return { state: "connecting", message: `Connecting to the board on ${port.path}…` };
  }
  if (!virtualLive) return { state: "connecting", message: "Starting the virtual board…" };
  const advice = port?.is === "searching" && (port.problem ?? "Plug in an Arduino at any time.");
  return { state: "virtual", message: `Playing on the virtual board. ${advice || ""}`.trim() };
}

function readiness({ kind, outdated }: FirmwareView): string {
  if (kind === "stock") {
    return (
      "The buzzers are ready, on standard Firmata. Its timing is coarser: presses within a few " +
      "milliseconds count as a tie. Flash the Tribulation firmware to time them exactly."
    );
  }
  return `The buzzers are ready.${outdated ? " Newer firmware is ready to flash." : ""}`;
}

function muteness({ path, firmware }: Extract<PortStatus, { is: "mute" }>): string {
  const finding = firmware
    ? `runs ${firmware.name} ${firmware.version}, which Tribulation cannot use`
    : "does not answer";
  return `The board on ${path} ${finding}. Flash the Tribulation firmware onto it.`;
}
