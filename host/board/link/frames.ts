import { BUTTON_PINS } from "../pins.ts";
import { isSoundStamp, STAMP_KINDS } from "./stamps.ts";

const START_SYSEX = 0xf0;
const END_SYSEX = 0xf7;
const REPORT_VERSION = 0xf9;
const DIGITAL_PORT = 0x90;
const ANALOG_PIN = 0xe0;
const FIRMWARE = 0x79;
const PIN_STATE_REPLY = 0x6e;
/** Replies that Firmata may send of itself, or to an earlier program, and that we have no use for. */
const UNWANTED_SYSEX = [0x6a, 0x6c, 0x71, 0x77];
const MAX_MESSAGE_BYTES = 1024;

export type Frame = Uint8Array | "noise";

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

function judgeSysex(body: number[]): Verdict {
  const [command = -1, pin] = body;
  if (UNWANTED_SYSEX.includes(command)) return "unwanted";
  const isSound =
    (command === FIRMWARE && body.length >= 3 && body.length % 2 === 1) ||
    (command === PIN_STATE_REPLY && body.length === 4 && BUTTON_PINS.some((p) => p === pin)) ||
    (STAMP_KINDS.includes(command) && isSoundStamp(body));
  return isSound ? "sound" : "noise";
}
