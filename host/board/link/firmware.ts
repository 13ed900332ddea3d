import { UNO, type BoardLayout, type FirmwareView } from "../../protocol/board.ts";

interface Version {
  major: number;
  minor: number;
}

/** As each sketch's messages.h has it. The major number changes when the messages do. */
const SHIPPED = new Map<string, Version & Pick<FirmwareView, "kind">>([
  ["Tribulation", { kind: "tribulation", major: 1, minor: 1 }],
  ["Tribulation Portable", { kind: "portable", major: 1, minor: 0 }],
]);

/** Twelve buzzers and the reveal. */
const MOST_BUTTONS = 13;

export function recogniseFirmware(name: string, version: Version, protocol: Version): FirmwareView {
  const ours = SHIPPED.get(name);
  // Before 2.4, Firmata does not repeat a report when asked, so no press could be confirmed.
  const isStock = /firmata/i.test(name) && protocol.major === 2 && protocol.minor >= 4;
  return {
    kind: ours?.major === version.major ? ours.kind : isStock ? "stock" : "other",
    name: name.replace(/[^ -~]/g, "?").slice(0, 60),
    version: `${version.major}.${version.minor}`,
    outdated: !!ours && (version.major - ours.major || version.minor - ours.minor) < 0,
  };
}

/** What the portable sketch says of its board, or null if no board could be like that. */
export function readDescription([, tenthsOfMs = 0, buttons = 0, ...pins]: number[]): {
  layout: BoardLayout;
  precisionMs: number;
} | null {
  const [buttonPins, lampPins] = [pins.slice(0, buttons), pins.slice(buttons)];
  const hasButtons = buttons >= 2 && buttons <= Math.min(pins.length, MOST_BUTTONS);
  const isSound = hasButtons && lampPins.length < buttons && new Set(pins).size === pins.length;
  if (!isSound || tenthsOfMs === 0) return null;
  const layout = { ...UNO, buttonPins, lampPins, revealButton: buttons - 1 };
  return { layout, precisionMs: tenthsOfMs / 10 };
}
