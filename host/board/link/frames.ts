import type { FirmataIo } from "firmata-io";
import { UNO, type FirmwareView } from "../../protocol/board.ts";

/** The sysex messages that our programs add to Firmata; see docs/developer/serial.md and radio.md. */
export const SYSEX = {
  down: 0x01,
  up: 0x02,
  clock: 0x03,
  probe: 0x04,
  rejected: 0x05,
  describe: 0x06,
  furtherDown: 0x07,
  furtherUp: 0x08,
  radioPress: 0x09,
  heard: 0x0a,
  roster: 0x0b,
  show: 0x0c,
  serve: 0x0d,
} as const;
const OUR_SYSEX: number[] = Object.values(SYSEX);
/** These grow with the number of buttons. */
const LISTS: number[] = [SYSEX.rejected, SYSEX.describe];
/** These name a micro:bit. The others are plain stamps. */
const RADIO_BYTES: Record<number, number> = { [SYSEX.radioPress]: 13, [SYSEX.roster]: 8 };

const START_SYSEX = 0xf0;
const END_SYSEX = 0xf7;
const REPORT_VERSION = 0xf9;
const DIGITAL_PORT = 0x90;
const ANALOG_PIN = 0xe0;
const FIRMWARE = 0x79;
const PIN_STATE_REPLY = 0x6e;
/** Replies that Firmata may send of itself, or to an earlier program, and that we have no use for. */
const UNWANTED_SYSEX = [0x6a, 0x6c, 0x71, 0x77];
const STAMP_BYTES = 9;
const MAX_MESSAGE_BYTES = 1024;

/** A number that is sent seven bits to a byte, lowest first. */
export const fromSevenBits = (bytes: number[]): number =>
  bytes.reduceRight((sum, byte) => sum * 128 + byte, 0);

type Frame = Uint8Array | "noise";

/**
 * Cuts a board's bytes into whole messages, and passes on only those we know to be safe.
 * firmata-io makes what it can of garbage, which may be a press or an uncaught error.
 */
export class FrameReader {
  private message: number[] = [];

  *read(bytes: Uint8Array): Generator<Frame> {
    for (const byte of bytes) {
      const isEnd = byte === END_SYSEX && this.message[0] === START_SYSEX;
      const cutShort = byte >= 0x80 && !isEnd && this.message.length > 0;
      if (cutShort) this.message = [];
      this.message.push(byte);
      const verdict = judge(this.message);
      const message = verdict === "unfinished" ? [] : this.message.splice(0);
      if (cutShort || verdict === "noise") yield "noise";
      if (verdict === "sound") yield Uint8Array.from(message);
    }
  }
}

type Verdict = "unfinished" | "sound" | "unwanted" | "noise";

function judge(message: number[]): Verdict {
  const [status = 0, , high = 0] = message;
  if (status === START_SYSEX) {
    if (message.at(-1) === END_SYSEX) return judgeSysex(message.slice(1, -1));
    return message.length < MAX_MESSAGE_BYTES ? "unfinished" : "noise";
  }
  const kind = status === REPORT_VERSION ? status : status & 0xf0;
  if (![REPORT_VERSION, DIGITAL_PORT, ANALOG_PIN].includes(kind)) return "noise";
  if (message.length < 3) return "unfinished";
  if (kind === ANALOG_PIN) return "unwanted";
  return kind === DIGITAL_PORT && high > 1 ? "noise" : "sound";
}

/** `body` is what lies between the start and the end of the message. */
function judgeSysex(body: number[]): Verdict {
  const [command = -1, pin = -1] = body;
  if (UNWANTED_SYSEX.includes(command)) return "unwanted";
  const length = RADIO_BYTES[command] ?? STAMP_BYTES;
  const fits = LISTS.includes(command) ? body.length > 3 : body.length === length;
  const isSound =
    (command === FIRMWARE && body.length >= 3 && body.length % 2 === 1) ||
    (command === PIN_STATE_REPLY && body.length === 4 && UNO.buttonPins.includes(pin)) ||
    (OUR_SYSEX.includes(command) && fits && checksumHolds(body));
  return isSound ? "sound" : "noise";
}

/** The last two bytes are the low 14 bits of CRC-16/MODBUS, which avr-libc has as `_crc16_update`. */
function checksumHolds(body: number[]): boolean {
  let check = 0xffff;
  for (const byte of body.slice(0, -2)) {
    check ^= byte;
    for (let bit = 0; bit < 8; bit++) check = check & 1 ? (check >> 1) ^ 0xa001 : check >> 1;
  }
  return body.at(-2) === (check & 0x7f) && body.at(-1) === ((check >> 7) & 0x7f);
}

type Version = FirmataIo["version"];

/** As each sketch's messages.h has it. The major number changes when the messages do. */
const SHIPPED = new Map<string, Version & Pick<FirmwareView, "kind">>([
  ["Tribulation", { kind: "tribulation", major: 1, minor: 1 }],
  ["Tribulation Portable", { kind: "portable", major: 1, minor: 0 }],
  ["Tribulation Radio", { kind: "radio", major: 1, minor: 0 }],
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
export function readDescription([, tenthsOfMs = 0, buttons = 0, ...pins]: number[]) {
  const [buttonPins, lampPins] = [pins.slice(0, buttons), pins.slice(buttons)];
  const hasButtons = buttons >= 2 && buttons <= Math.min(pins.length, MOST_BUTTONS);
  const isSound = hasButtons && lampPins.length < buttons && new Set(pins).size === pins.length;
  if (!isSound || tenthsOfMs === 0) return null;
  return { layout: { ...UNO, buttonPins, lampPins }, precisionMs: tenthsOfMs / 10 };
}
