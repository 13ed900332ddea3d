import { Peripheral } from "./peripherals.ts";

const [TXEN, RXEN, START, END, SHORTS, CRCSTATUS] = [0, 4, 8, 0x10c, 0x200, 0x400];
const [PACKETPTR, FREQUENCY, MODE, PCNF0, PCNF1] = [0x504, 0x508, 0x510, 0x514, 0x518];
const [BASE0, BASE1, PREFIX0, TXADDRESS, RXADDRESSES] = [0x51c, 0x520, 0x524, 0x52c, 0x530];
const [CRCCNF, CRCPOLY, CRCINIT, RSSISAMPLE] = [0x534, 0x538, 0x53c, 0x548];
const [DATAWHITEIV, POWER] = [0x554, 0xffc];
const [READY_START, END_DISABLE, ADDRESS_RSSISTART] = [1, 2, 16];
/** Two radios understand each other only if these are the same. */
const FORMAT = [MODE, PCNF0, PCNF1, CRCCNF, CRCPOLY, CRCINIT, DATAWHITEIV];
const [ADDRESS_CAPTURES, CAPTURE_1] = [26, 0x44];
const BYTE_US = 8;

/** Nordic's radio at 1 Mbit/s, with an 8-bit length and the shortcut from READY to START. */
export class Radio extends Peripheral {
  state = "disabled";
  listensOn = -1;
  #step;
  #sending;
  #pointer = 0;

  get #format() {
    return FORMAT.reduce((sum, offset) => (Math.imul(sum, 31) + this.get(offset)) | 0, 0);
  }

  /** A preamble, and the address's prefix and base. */
  get #headBytes() {
    return 2 + ((this.get(PCNF1) >> 16) & 7);
  }

  #address(number) {
    const prefix = (this.get(PREFIX0) >> (8 * number)) & 0xff;
    return prefix * 2 ** 32 + this.get(number === 0 ? BASE0 : BASE1);
  }

  write(offset, value) {
    if (offset !== POWER) return super.write(offset, value);
    if (value === 0) this.cut();
  }

  cut() {
    if (this.state === "sending") this.#sending.isSpoilt = true;
    this.chip.cancel(this.#step);
    this.settings.fill(0, SHORTS >> 2, (DATAWHITEIV >> 2) + 1);
    this.state = "disabled";
    this.listensOn = -1;
    this.events = this.mask = 0;
    this.signal();
  }

  task(offset) {
    if (offset === START && this.state === "idle") return this.#listen();
    const isModelled = this.get(SHORTS) & READY_START && this.get(PCNF0) === 8 && !this.get(MODE);
    if (this.state !== "disabled" || !isModelled || !this.chip.crystal.isRunning) {
      throw new Error(`The radio cannot do task ${offset} while ${this.state}, or as it is set up`);
    }
    if (offset === TXEN) return this.#send();
    if (offset !== RXEN) super.task(offset);
    this.state = "starting";
    this.listensOn = this.get(FREQUENCY);
    this.#step = this.chip.after(this.chip.board.rampUs, () => this.#listen());
  }

  #listen() {
    this.state = "listening";
    this.#pointer = this.get(PACKETPTR) & 0xffff;
  }

  #send() {
    const { ram, time, board, microbit } = this.chip;
    const from = this.get(PACKETPTR) & 0xffff;
    const bytes = ram.slice(from, from + 1 + Math.min(ram[from], this.get(PCNF1) & 0xff));
    const around = this.#headBytes + (this.get(CRCCNF) & 3);
    const start = time + board.rampUs;
    this.state = "sending";
    this.#sending = microbit.air.send({
      start,
      end: start + BYTE_US * (around + bytes.length),
      frequency: this.get(FREQUENCY),
      format: this.#format,
      address: this.#address(this.get(TXADDRESS)),
      bytes,
      room: microbit.room,
      sender: microbit,
    });
    this.#step = this.chip.at(this.#sending.end, () => this.#end());
  }

  /** A packet is about to start on its frequency. */
  meet(packet, faintness) {
    const wants = (number) =>
      (this.get(RXADDRESSES) >> number) & 1 && this.#address(number) === packet.address;
    if (!(wants(0) || wants(1)) || packet.format !== this.#format) return;
    this.chip.at(packet.start, () => {
      if (this.state !== "listening" || this.listensOn !== packet.frequency) return;
      this.state = "receiving";
      this.#step = this.chip.at(packet.start + BYTE_US * this.#headBytes, () => {
        if (this.chip.isWired(ADDRESS_CAPTURES)) this.chip.timer.task(CAPTURE_1);
        this.#step = this.chip.at(packet.end, () => this.#receive(packet, faintness));
      });
    });
  }

  #receive(packet, faintness) {
    const { air } = this.chip.microbit;
    const fate = air.fateOf(packet);
    if (fate === "unnoticed") return this.#listen();
    const bytes = packet.bytes.subarray(0, 1 + (this.get(PCNF1) & 0xff));
    this.chip.ram.set(bytes, this.#pointer);
    if (fate === "damaged") {
      this.chip.ram[this.#pointer + Math.floor(air.random() * bytes.length)] ^= 0x55;
    }
    this.set(CRCSTATUS, Number(fate === "whole"));
    if (this.get(SHORTS) & ADDRESS_RSSISTART) this.set(RSSISAMPLE, faintness);
    this.#end();
  }

  #end() {
    this.state = this.get(SHORTS) & END_DISABLE ? "disabled" : "idle";
    this.raise(END);
  }
}
