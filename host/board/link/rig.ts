import { EventEmitter } from "node:events";
import firmata, { type FirmataIo } from "firmata-io";
import five from "johnny-five";
import { itemAt, range } from "../../rules/lists.ts";
import { BUTTON_PINS, DIGITS_ADDRESS, LAMP_PINS } from "../pins.ts";
import { readStamp, STAMP_KINDS } from "./stamps.ts";
import type { ByteStream } from "../../ports/serial.ts";

const UNO_PINS = 20;
/** Without these, Johnny-Five takes a lamp on A0 for one on D0. */
const ANALOG_PINS = range(14, 19);
/** Firmata's ports are eight pins each. */
const BUTTON_PORTS = [0, 1];

/** Johnny-Five's way of making an object one of a board's components; its types leave it out. */
const { Component } = five.Board as unknown as {
  Component: (this: object, options: { board: five.Board }) => void;
};

/**
 * Johnny-Five's side of a board. It and firmata-io keep every Board and Led in process-wide tables
 * for ever, so one rig is made, and is moved from wire to wire as the cable comes and goes.
 */
export class Rig {
  readonly io: FirmataIo;
  /** When the message now being handled came in. */
  heardAt = 0;
  /** Set when writing to the digits would hang the chip. */
  shunsDigits = false;
  private wire: ByteStream | undefined;
  private readonly transport = Object.assign(new EventEmitter(), {
    write: (bytes: Uint8Array, done: () => void) => {
      this.wire?.write(bytes);
      done();
    },
  });
  private parts: { board: five.Board; lamps: five.Led[] } | undefined;
  private undo: (() => void)[] = [];

  constructor() {
    // The pins are known, and asking for them is slow. No PWM is listed: lamps are only on or off.
    const pins = range(1, UNO_PINS).map(() => ({ supportedModes: [0, 1], value: 0 }));
    const options = { skipCapabilities: true, pins, analogPins: ANALOG_PINS };
    this.io = new firmata.Firmata(this.transport, options);
    clearTimeout(this.io.reportVersionTimeoutId);
    for (const kind of STAMP_KINDS) {
      // These listeners are process-wide too, so each tells whichever board it was called for.
      this.io.clearSysexResponse(kind);
      this.io.sysexResponse(kind, function (data) {
        this.emit("stamp", readStamp([kind, ...data]));
      });
    }
  }

  plugInto(wire: ByteStream): void {
    this.wire = wire;
  }

  /** Forgets the wire, and every listener and component that was added for it. */
  unplug(): void {
    this.wire = undefined;
    for (const undo of this.undo.splice(0)) undo();
  }

  hear(message: Uint8Array, at: number): void {
    this.heardAt = at;
    this.transport.emit("data", message);
  }

  listen<Value>(event: string, listener: (value: Value) => void): void {
    this.io.on(event, listener);
    this.undo.push(() => this.io.off(event, listener));
  }

  /** Call after each handshake: a chip that has restarted knows nothing of its pins. */
  setUpPins(): void {
    const { board } = (this.parts ??= this.assemble());
    // Firmata 2.4 has no pull-up mode. Writing high to an input does it in every version.
    for (const pin of BUTTON_PINS) board.pinMode(pin, this.io.MODES.INPUT);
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
    this.parts?.board.pinMode(itemAt(LAMP_PINS, lamp), this.io.MODES.OUTPUT);
  }

  setLamp(lamp: number, lit: boolean): void {
    this.keepPullUps();
    this.parts?.lamps[lamp]?.[lit ? "on" : "off"]();
  }

  /** Not by Led.Digits, which takes six times as long and cannot use one address twice. */
  writeDigits(bytes: number[]): void {
    if (!this.shunsDigits) this.io.i2cWrite(DIGITS_ADDRESS, bytes);
  }

  /**
   * A lamp is written with its whole port, and firmata-io would echo a held button's low level,
   * which switches off that button's pull-up.
   */
  private keepPullUps(): void {
    for (const pin of BUTTON_PINS) this.io.updateDigitalPort(pin, 1);
  }

  private assemble() {
    const options = { io: this.io, repl: false, sigint: false, debug: false };
    const board = new five.Board(options);
    return { board, lamps: LAMP_PINS.map((pin) => new five.Led({ board, pin })) };
  }
}
