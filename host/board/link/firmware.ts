import type { FirmwareView } from "../../protocol/board.ts";

interface Version {
  major: number;
  minor: number;
}

/** As firmware/tribulation/messages.h has it. The major number changes when the messages do. */
const SHIPPED: Version = { major: 1, minor: 1 };

export function recogniseFirmware(name: string, version: Version, protocol: Version): FirmwareView {
  const isOurs = name === "Tribulation";
  // Before 2.4, Firmata does not repeat a report when asked, so no press could be confirmed.
  const isStock = /firmata/i.test(name) && protocol.major === 2 && protocol.minor >= 4;
  const plays = isOurs ? version.major === SHIPPED.major : isStock;
  return {
    kind: plays ? (isOurs ? "tribulation" : "stock") : "other",
    name: name.replace(/[^ -~]/g, "?").slice(0, 60),
    version: `${version.major}.${version.minor}`,
    outdated: isOurs && (version.major - SHIPPED.major || version.minor - SHIPPED.minor) < 0,
  };
}
