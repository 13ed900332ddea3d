import { EventEmitter } from "eventemitter3";
import firmata, { type FirmataIo } from "firmata-io";
import Board from "johnny-five/lib/board.js";
import Led from "johnny-five/lib/led/led.js";
import type { Clock } from "../../ports/clock.ts";
import type { ByteStream } from "../../ports/serial.ts";
import { UNO, type BoardLayout } from "../../protocol/board.ts";
import { range } from "../../rules/lists.ts";
import type { ButtonPress } from "../../show/controls.ts";
import { FrameReader, SYSEX } from "./frames.ts";

/** All that Firmata can name. Given an Uno's 20, Johnny-Five would rename some as analogue. */
const PIN_COUNT = 128;
/** Our other messages are all stamps. */
const EVENTS: Record<number, string> = {
  [SYSEX.rejected]: "rejected",
  [SYSEX.describe]: "description",
  [SYSEX.roster]: "roster",
};

/** Johnny-Five's way of making an object one of a board's components; its types leave it out. */
const { Component } = Board as unknown as {
  Component: (this: object, options: { board: Board }) => void;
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
  /** Of the board whose pins were last set up. */
  layout: BoardLayout = UNO;
  private stream: ByteStream | undefined;
  private readonly transport = Object.assign(new EventEmitter(), {
    write: (bytes: Uint8Array, done: () => void) => {
      this.stream?.write(bytes);
      done();
    },
  });
  private board: Board | undefined;
  private readonly ledsByPin: Led[] = [];
  private undo: (() => void)[] = [];

  constructor() {
    // The pins are known, and asking for them is slow. No PWM is listed: lamps are only on or off.
    const pins = range(1, PIN_COUNT).map(() => ({ supportedModes: [0, 1], value: 0 }));
    const options = { skipCapabilities: true, pins };
    this.io = new firmata.Firmata(this.transport, options);
    clearTimeout(this.io.reportVersionTimeoutId);
    for (const kind of Object.values(SYSEX)) {
      // These listeners are process-wide too, so each tells whichever board it was called for.
      this.io.clearSysexResponse(kind);
      this.io.sysexResponse(kind, function (data) {
        this.emit(EVENTS[kind] ?? "stamp", [kind, ...data.slice(0, -2)]);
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
  setUpPins(layout: BoardLayout): void {
    const options = { io: this.io, repl: false, sigint: false, debug: false };
    const board = (this.board ??= new Board(options));
    this.layout = layout;
    for (const pin of layout.lampPins) this.ledsByPin[pin] ??= new Led({ board, pin });
    // Firmata 2.4 has no pull-up mode. Writing high to an input does it in every version.
    for (const pin of layout.buttonPins) board.pinMode(pin, this.io.MODES.INPUT);
    this.keepPullUps();
    for (const port of this.buttonPorts) this.io.writeDigitalPort(port);
    board.i2cConfig();
  }

  /** Asks for the level of every button now, and whenever one changes. */
  askForLevels(): void {
    for (const port of this.buttonPorts) this.io.reportDigitalPin(port * 8, 1);
  }

  mount(component: object): void {
    const { board } = this;
    if (!board) throw new Error("The pins have not been set up");
    const { register } = board as unknown as { register: object[] };
    Component.call(component, { board });
    this.undo.push(() => register.splice(register.indexOf(component), 1));
  }

  setUpLamp(lamp: number): void {
    const pin = this.layout.lampPins[lamp];
    if (pin !== undefined) this.board?.pinMode(pin, this.io.MODES.OUTPUT);
  }

  setLamp(lamp: number, lit: boolean): void {
    const pin = this.layout.lampPins[lamp];
    if (pin === undefined) return;
    this.keepPullUps();
    this.ledsByPin[pin]?.[lit ? "on" : "off"]();
  }

  /** Not by Led.Digits, which takes six times as long and cannot use one address twice. */
  writeDigits(bytes: number[]): void {
    if (!this.shunsDigits) this.io.i2cWrite(this.layout.digitsAddress, bytes);
  }

  /**
   * A lamp is written with its whole port, and firmata-io would echo a held button's low level,
   * which switches off that button's pull-up.
   */
  private keepPullUps(): void {
    for (const pin of this.layout.buttonPins) this.io.updateDigitalPort(pin, 1);
  }

  /** Firmata's ports are eight pins each. */
  private get buttonPorts(): Set<number> {
    return new Set(this.layout.buttonPins.map((pin) => pin >> 3));
  }
}

/** What a board's buttons tell. They go by their numbers in the layout, the reveal among them. */
export interface ButtonListener {
  press: (press: ButtonPress) => void;
  /** Debounced, and also given for a button that was down from the start. */
  level(button: number, down: boolean): void;
  /** This many more spikes have been kept from counting as presses. */
  rejected: (button: number, count: number) => void;
  /** A micro:bit has come or gone, or is heard better or worse. */
  signalled(): void;
  trouble(kind: "reset" | "noise"): void;
}

/** A board's buttons as one Johnny-Five component, with a kind for each firmware. */
export interface Buttons {
  /** Calls back when the board has answered, and every earlier press on a wire has been told. */
  roundTrip(done: () => void): void;
  /** Whether the digits acknowledge their address, for firmware that can say. */
  probeDigits?(done: (answer: boolean) => void): void;
  /** For firmware that counts its own rejected spikes, and tells only when asked. */
  askForRejected?(): void;
  stop?(): void;
}

/** Questions to the board that are still unanswered. It answers in order. */
export class Questions {
  readonly waiting: { token: number; askedAt?: number; done: () => void }[] = [];

  /** An answer also settles any earlier question that never reached the board. */
  answer(token: number): void {
    const place = this.waiting.findIndex((question) => question.token === token);
    for (const { done } of this.waiting.splice(0, place + 1)) done();
  }
}
