import { range } from "../../host/rules/lists.ts";
import { MemoryBoard } from "./memory-arduino.ts";
import { Air } from "./microbit/air.ts";
import { PluggedBoard } from "./plugged-board.ts";

/** The air as a cable sees it: one chip, which is whichever micro:bit is `receiver`. */
class Classroom {
  resting = false;
  onByte = (_byte) => {};

  constructor({ buzzers = 2, seed, loss, air = new Air({ seed, loss }), room = 0 }) {
    this.air = air;
    this.receiver = air.add({ room });
    this.buzzers = range(1, buzzers).map(() => air.add({ room }));
    this.reset();
  }

  get now() {
    return this.air.now;
  }

  runUntil(ms, inTurns) {
    return this.air.runUntil(ms, inTurns);
  }

  receive(bytes) {
    this.receiver.receive(bytes);
  }

  reset() {
    this.receiver.onByte = (byte) => this.onByte(byte);
    this.receiver.restart();
  }
}

/** Gives a board `air`, `buzzers`, and a `receiver` that may be changed while it is unplugged. */
const withMicrobits = (Board) =>
  class extends Board {
    get air() {
      return this.chip.air;
    }

    get buzzers() {
      return this.chip.buzzers;
    }

    get receiver() {
      return this.chip.receiver;
    }

    set receiver(microbit) {
      this.chip.receiver.onByte = () => {};
      this.chip.receiver = microbit;
    }

    /** The cable is its power. */
    unplug() {
      this.receiver.switchOff();
      return super.unplug();
    }
  };

class PluggedMicrobits extends withMicrobits(PluggedBoard) {
  powerUp() {
    this.pacer.act((classroom) => classroom.reset());
  }
}

/**
 * A receiver behind a pseudo-terminal at `.path`, and its `buzzers`, all running the shipped image
 * in real time, or as near as the computer can. Call `close()` when done.
 */
export async function plugInMicrobits(options = {}) {
  const kit = new PluggedMicrobits(new Classroom(options));
  await kit.plugIn();
  return kit;
}

/** The same on a memory engine's serial port and clock. Two kits may share an `air`. */
export class MemoryMicrobits extends withMicrobits(MemoryBoard) {
  constructor(clock, { serialNumber, ...options } = {}) {
    super(clock, new Classroom(options), { seed: options.seed, usb: "0d28:0204", serialNumber });
    this.bornAt = clock.now() - this.air.now;
    this.air.present = () => clock.now() - this.bornAt;
    this.act(() => {});
  }
}
