import { RP2040 } from "rp2040js";
import { Crystal, FlashControl, Peripheral, PinEvents, Pins, Timer, Uart } from "./peripherals.ts";
import { Radio } from "./radio.ts";

/** rp2040js does not export its Cortex-M0 on its own. */
const Core = new RP2040().core.constructor;

const [RAM, RAM_BYTES] = [0x20000000, 16 * 1024];
const [DEVICEID, APPROTECT, NVIC_ISER, AIRCR] = [0x10000060, 0x10001208, 0xe000e100, 0xe000ed0c];

const refuse = (what) => {
  throw new Error(`The emulated chip cannot do this: ${what}`);
};

/**
 * A micro:bit's processor, from one reset to the next. It is also the core's bus. Times are the
 * air's, in microseconds, and those in which it sleeps are skipped.
 */
export class Chip {
  logger = { warn: (_, text) => refuse(text), info() {} };
  onBreak = () => refuse("a breakpoint");
  ram = new Uint8Array(RAM_BYTES).fill(0xa5);
  ram16 = new Uint16Array(this.ram.buffer);
  ram32 = new Uint32Array(this.ram.buffer);
  core = new Core(this);
  stalledUntil = 0;
  /** Until then it has nothing to do. */
  busyAt = 0;
  /** Soonest last. */
  #plans = [];
  #nextPlanAt = Infinity;

  crystal = new Crystal(this);
  radio = new Radio(this, 1);
  uart = new Uart(this, 2);
  pinEvents = new PinEvents(this, 6);
  timer = new Timer(this, 8);
  flashControl = new FlashControl(this);
  ppi = new Peripheral(this);
  pins = new Pins(this);
  #peripherals = new Map([
    [0x40000, this.crystal],
    [0x40001, this.radio],
    [0x40002, this.uart],
    [0x40006, this.pinEvents],
    [0x40008, this.timer],
    [0x4001e, this.flashControl],
    [0x4001f, this.ppi],
    [0x50000, this.pins],
  ]);

  constructor(microbit, time) {
    this.microbit = microbit;
    this.board = microbit.board;
    this.rate = 1 + microbit.ppm / 1e6;
    this.time = time;
    this.flash = microbit.flash;
    this.flash16 = new Uint16Array(this.flash.buffer);
    this.flash32 = new Uint32Array(this.flash.buffer);
    this.core.reset();
  }

  at(time, action) {
    const [plans, plan] = [this.#plans, { time, action }];
    let place = plans.length;
    for (; place > 0 && plans[place - 1].time <= time; place--) plans[place] = plans[place - 1];
    plans[place] = plan;
    this.#nextPlanAt = Math.min(this.#nextPlanAt, time);
    this.busyAt = Math.min(this.busyAt, time);
    return plan;
  }

  after(us, action) {
    return this.at(this.time + us, action);
  }

  cancel(plan) {
    const place = this.#plans.lastIndexOf(plan);
    if (place >= 0) this.#plans.splice(place, 1);
  }

  runUntil(end) {
    const { core } = this;
    const cycleUs = 1 / this.board.megahertz;
    while (this.time < end) {
      while (this.#plans.at(-1)?.time <= this.time) this.#plans.pop().action();
      this.#nextPlanAt = this.#plans.at(-1)?.time ?? Infinity;
      if (core.pendingInterrupts & core.enabledInterrupts) core.waiting = false;
      if (this.stalledUntil > this.time) {
        this.time = Math.min(end, this.#nextPlanAt, this.stalledUntil);
      } else if (core.waiting) {
        if (this.#nextPlanAt >= end) return void (this.busyAt = this.#nextPlanAt);
        this.time = this.#nextPlanAt;
      } else {
        let { time } = this;
        while (
          !core.waiting &&
          time < end &&
          time < this.#nextPlanAt &&
          time >= this.stalledUntil
        ) {
          this.time = time += core.executeInstruction() * cycleUs;
        }
      }
    }
    this.busyAt = this.time;
  }

  /** Not by the core's `setInterrupt`, which enters a handler from sleep even while it is masked. */
  setLine(interrupt, isHigh) {
    if (isHigh) this.core.pendingInterrupts |= 1 << interrupt;
    else this.core.pendingInterrupts &= ~(1 << interrupt);
    this.core.interruptsUpdated ||= isHigh;
  }

  /** Whether one of the PPI's fixed links from an event to a task is on. */
  isWired(channel) {
    return (this.ppi.get(0x500) >> channel) & 1;
  }

  #peripheralAt(address) {
    return this.#peripherals.get(address >>> 12) ?? refuse(`address ${address.toString(16)}`);
  }

  #inRam(address, size) {
    const place = address - RAM;
    if (place < 0 || place >= RAM_BYTES || place % size) refuse(`address ${address.toString(16)}`);
    return place;
  }

  readUint32(address) {
    address >>>= 0;
    if (address < this.flash.length) return this.flash32[address >> 2];
    if (address >>> 28 === 2) return this.ram32[this.#inRam(address, 4) >> 2];
    if (address === DEVICEID) return this.microbit.id;
    if (address === DEVICEID + 4) return 0xa0000000;
    if (address === APPROTECT) return 0x5a;
    return this.#peripheralAt(address).read(address & 0xfff);
  }

  readUint16(address) {
    if (address < this.flash.length) return this.flash16[address >> 1];
    return this.ram16[this.#inRam(address, 2) >> 1];
  }

  readUint8(address) {
    return address < this.flash.length ? this.flash[address] : this.ram[this.#inRam(address, 1)];
  }

  writeUint32(address, value) {
    address >>>= 0;
    if (address >>> 28 === 2) this.ram32[this.#inRam(address, 4) >> 2] = value;
    else if (address < this.flash.length) this.flashControl.program(address, value);
    else if (address === NVIC_ISER) this.core.enabledInterrupts |= value;
    else if (address === AIRCR) this.after(10, () => this.microbit.restart());
    else this.#peripheralAt(address).write(address & 0xfff, value);
  }

  writeUint16(address, value) {
    this.ram16[this.#inRam(address, 2) >> 1] = value;
  }

  writeUint8(address, value) {
    this.ram[this.#inRam(address, 1)] = value;
  }
}
