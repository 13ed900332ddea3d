import { EventEmitter } from "eventemitter3";
import firmata, { type FirmataIo } from "firmata-io";
import five from "johnny-five";
import type { Clock } from "../../ports/clock.ts";
import type { ByteStream } from "../../ports/serial.ts";
import { UNO } from "../../protocol/board-layout.ts";
import { itemAt, range } from "../../rules/lists.ts";

/** The sysex messages that our firmware adds to Firmata; see docs/developer/serial.md. */
export const SYSEX = { down: 0x01, up: 0x02, clock: 0x03, probe: 0x04, rejected: 0x05 } as const;
const OUR_SYSEX: number[] = Object.values(SYSEX);

/** Without these, Johnny-Five takes a lamp on A0 for one on D0. */
const ANALOG_PINS = range(UNO.firstAnalogPin, UNO.pinCount - 1);
/** Firmata's ports are eight pins each. */
const BUTTON_PORTS = [...new Set(UNO.buttonPins.map((pin) => pin >> 3))];

/** Johnny-Five's way of making an object one of a board's components; its types leave it out. */
const { Component } = five.Board as unknown as {
  Component: (this: object, options: { board: five.Board }) => void;
};

/**
 * Johnny-Five's side of a board. It and firmata-io keep every Board and Led in process-wide tables
 * for ever, so one adapter is made, and is moved from stream to stream as the cable comes and goes.
 */
export class FirmataAdapter {
  readonly io: FirmataIo;
  /** When the message now being handled came in. */
  heardAt = 0;
  /** Set when writing to the digits would hang the chip. */
  shunsDigits = false;
  private stream: ByteStream | undefined;
  private readonly transport = Object.assign(new EventEmitter(), {
    write: (bytes: Uint8Array, done: () => void) => {
      this.stream?.write(bytes);
      done();
    },
  });
  private parts: { board: five.Board; lamps: five.Led[] } | undefined;
  private undo: (() => void)[] = [];

  constructor() {
    // The pins are known, and asking for them is slow. No PWM is listed: lamps are only on or off.
    const pins = range(1, UNO.pinCount).map(() => ({ supportedModes: [0, 1], value: 0 }));
    const options = { skipCapabilities: true, pins, analogPins: ANALOG_PINS };
    this.io = new firmata.Firmata(this.transport, options);
    clearTimeout(this.io.reportVersionTimeoutId);
    for (const kind of OUR_SYSEX) {
      // These listeners are process-wide too, so each tells whichever board it was called for.
      this.io.clearSysexResponse(kind);
      this.io.sysexResponse(kind, function (data) {
        this.emit(kind === SYSEX.rejected ? "rejected" : "stamp", [kind, ...data.slice(0, -2)]);
      });
    }
  }

  /** From now on, each sound message in the stream reaches Johnny-Five and then the listeners. */
  plugInto(stream: ByteStream, clock: Clock, onNoise: () => void): void {
    const frames = new FrameReader();
    let plugged = true;
    this.stream = stream;
    this.undo.push(() => (plugged = false));
    stream.onBytes = (bytes) => {
      this.heardAt = clock.now();
      for (const frame of frames.read(bytes)) {
        if (!plugged) return;
        if (frame === "noise") onNoise();
        else this.transport.emit("data", frame);
      }
    };
  }

  /** Forgets the stream, and every listener and component that was added for it. */
  unplug(): void {
    this.stream = undefined;
    for (const undo of this.undo.splice(0)) undo();
  }

  listen<Value>(event: string, listener: (value: Value) => void): void {
    this.io.on(event, listener);
    this.undo.push(() => this.io.off(event, listener));
  }

  /** Call after each handshake: a chip that has restarted knows nothing of its pins. */
  setUpPins(): void {
    const { board } = (this.parts ??= this.assemble());
    // Firmata 2.4 has no pull-up mode. Writing high to an input does it in every version.
    for (const pin of UNO.buttonPins) board.pinMode(pin, this.io.MODES.INPUT);
    this.keepPullUps();
    for (const port of BUTTON_PORTS) this.io.writeDigitalPort(port);
    board.i2cConfig();
  }

  /** Asks for the level of every button now, and whenever one changes. */
  askForLevels(): void {
    for (const port of BUTTON_PORTS) this.io.reportDigitalPin(port * 8, 1);
  }

  mount(component: object): void {
    if (!this.parts) throw new Error("The pins have not been set up");
    const { board } = this.parts;
    const { register } = board as unknown as { register: object[] };
    Component.call(component, { board });
    this.undo.push(() => register.splice(register.indexOf(component), 1));
  }

  setUpLamp(lamp: number): void {
    this.parts?.board.pinMode(itemAt(UNO.lampPins, lamp), this.io.MODES.OUTPUT);
  }

  setLamp(lamp: number, lit: boolean): void {
    this.keepPullUps();
    this.parts?.lamps[lamp]?.[lit ? "on" : "off"]();
  }

  /** Not by Led.Digits, which takes six times as long and cannot use one address twice. */
  writeDigits(bytes: number[]): void {
    if (!this.shunsDigits) this.io.i2cWrite(UNO.digitsAddress, bytes);
  }

  /**
   * A lamp is written with its whole port, and firmata-io would echo a held button's low level,
   * which switches off that button's pull-up.
   */
  private keepPullUps(): void {
    for (const pin of UNO.buttonPins) this.io.updateDigitalPort(pin, 1);
  }

  private assemble() {
    const options = { io: this.io, repl: false, sigint: false, debug: false };
    const board = new five.Board(options);
    return { board, lamps: UNO.lampPins.map((pin) => new five.Led({ board, pin })) };
  }
}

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

type Frame = Uint8Array | "noise";

/**
 * Cuts a board's bytes into whole messages, and passes on only those we know to be safe.
 * firmata-io makes what it can of garbage, which may be a press or an uncaught error.
 */
class FrameReader {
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
  const ourLength = command === SYSEX.rejected ? UNO.buttonPins.length + 3 : STAMP_BYTES;
  const isSound =
    (command === FIRMWARE && body.length >= 3 && body.length % 2 === 1) ||
    (command === PIN_STATE_REPLY && body.length === 4 && UNO.buttonPins.includes(pin)) ||
    (OUR_SYSEX.includes(command) && body.length === ourLength && checksumHolds(body));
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
