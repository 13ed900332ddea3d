// The parts of an nRF51822 or nRF52833 that the firmware uses, after Nordic's register descriptions.

const [FIRST_EVENT, LAST_EVENT, INTENSET] = [0x100, 0x17c, 0x304];
const eventBit = (offset) => 1 << ((offset - FIRST_EVENT) >> 2);

/** Nordic's peripherals all have tasks, then events, a mask of those that interrupt, and settings. */
export class Peripheral {
  settings = new Uint32Array(1024);
  events = 0;
  mask = 0;

  constructor(
    public chip,
    public interrupt = -1,
  ) {}

  get(offset) {
    return this.settings[offset >> 2];
  }

  set(offset, value) {
    this.settings[offset >> 2] = value;
  }

  read(offset) {
    const isEvent = offset >= FIRST_EVENT && offset <= LAST_EVENT;
    return isEvent ? Number((this.events & eventBit(offset)) !== 0) : this.get(offset);
  }

  write(offset, value) {
    if (offset < FIRST_EVENT) return this.task(offset);
    if (offset <= LAST_EVENT) this.events &= ~eventBit(offset);
    else if (offset === INTENSET) this.mask |= value;
    else return this.set(offset, value);
    this.signal();
  }

  task(offset) {
    throw new Error(`${this.constructor.name} has no model of task ${offset}`);
  }

  raise(event) {
    this.events |= eventBit(event);
    this.signal();
  }

  signal() {
    if (this.interrupt >= 0) this.chip.setLine(this.interrupt, (this.events & this.mask) !== 0);
  }
}

export class Crystal extends Peripheral {
  isRunning = false;

  task(offset) {
    if (offset !== 0) super.task(offset);
    this.chip.after(400, () => {
      this.isRunning = true;
      this.raise(0x100);
    });
  }
}

const [CAPTURE, COMPARE, BITMODE, PRESCALER, CC] = [0x40, 0x140, 0x508, 0x510, 0x540];

export class Timer extends Peripheral {
  startedAt = 0;
  #alarms = [];

  get #ticks() {
    return Math.floor((this.chip.time - this.startedAt) * this.chip.rate + 1e-6);
  }

  task(offset) {
    if (offset >= CAPTURE) return this.set(CC + offset - CAPTURE, this.#ticks);
    if (offset !== 0 || this.get(BITMODE) !== 3 || this.get(PRESCALER) !== 4) super.task(offset);
    this.startedAt = this.chip.time - this.chip.microbit.ageMs * 1000;
  }

  write(offset, value) {
    super.write(offset, value);
    if (offset < CC) return;
    const [number, ticks] = [(offset - CC) >> 2, this.#ticks];
    const at = this.startedAt + (ticks + ((value - ticks) >>> 0 || 2 ** 32)) / this.chip.rate;
    this.chip.cancel(this.#alarms[number]);
    this.#alarms[number] = this.chip.at(at, () => {
      this.raise(COMPARE + 4 * number);
      if (number === 0 && this.chip.isWired(20)) this.chip.radio.task(0);
    });
  }
}

const [RXDRDY, TXDRDY, ENABLE, PSELTXD, PSELRXD] = [0x108, 0x11c, 0x500, 0x50c, 0x514];
const [STARTRX, STARTTX, RXD, TXD, BAUDRATE] = [0, 8, 0x518, 0x51c, 0x524];
const BYTE_US = 1e7 / 57600;
const FIFO_BYTES = 6;

export class Uart extends Peripheral {
  #started = new Set();
  #fifo = [];
  #lineFreeAt = 0;
  #isSending = false;

  #works(start, select, pin) {
    const isSetUp = this.get(ENABLE) === 4 && this.get(BAUDRATE) === 0xebf000;
    return isSetUp && this.#started.has(start) && this.get(select) === pin;
  }

  task(offset) {
    this.#started.add(offset);
  }

  read(offset) {
    if (offset !== RXD) return super.read(offset);
    if (this.#fifo.length > 1) this.raise(RXDRDY);
    return this.#fifo.shift();
  }

  write(offset, value) {
    if (offset !== TXD) return super.write(offset, value);
    if (this.#isSending) throw new Error("A byte was written before the last had left");
    if (!this.#works(STARTTX, PSELTXD, this.chip.board.tx)) return;
    this.#isSending = true;
    this.chip.after(BYTE_US, () => {
      this.#isSending = false;
      this.chip.microbit.onByte(value);
      this.raise(TXDRDY);
    });
  }

  receive(byte, sentAt) {
    this.#lineFreeAt = Math.max(this.#lineFreeAt, sentAt) + BYTE_US;
    this.chip.at(this.#lineFreeAt, () => {
      if (!this.#works(STARTRX, PSELRXD, this.chip.board.rx)) return;
      if (this.#fifo.length < FIFO_BYTES && this.#fifo.push(byte) === 1) this.raise(RXDRDY);
    });
  }
}

/** GPIOTE, which makes an event of either edge on a pin. */
export class PinEvents extends Peripheral {
  changed(pin) {
    for (let channel = 0; channel < 4; channel++) {
      if ((this.get(0x510 + 4 * channel) & 0xfffff) === (0x30001 | (pin << 8)))
        this.raise(0x100 + 4 * channel);
    }
  }
}

const [OUTSET, OUTCLR, IN, PIN_CNF, SECOND_PORT] = [0x508, 0x50c, 0x510, 0x700, 0x300];
const PULLED_UP = 0xc;

export class Pins extends Peripheral {
  #out = [0, 0];

  /** True or false for an output, and otherwise undefined. */
  level(pin) {
    const isOutput = this.get(PIN_CNF + SECOND_PORT * (pin >> 5) + 4 * (pin & 31)) & 1;
    return isOutput ? ((this.#out[pin >> 5] >> pin) & 1) === 1 : undefined;
  }

  read(offset) {
    if (offset !== IN) return super.read(offset);
    let levels = 0;
    for (const [button, pin] of Object.entries(this.chip.board.buttons)) {
      const isPulledUp = this.get(PIN_CNF + 4 * pin) === PULLED_UP;
      if (isPulledUp && !this.chip.microbit.closed.has(button)) levels |= 1 << pin;
    }
    return levels;
  }

  write(offset, value) {
    const port = Number(offset === OUTSET + SECOND_PORT || offset === OUTCLR + SECOND_PORT);
    const register = offset - port * SECOND_PORT;
    if (register === OUTCLR) this.#out[port] &= ~value;
    else if (register !== OUTSET) this.set(offset, value);
    else {
      this.#out[port] |= value;
      if (port === 0) this.chip.microbit.pinsRose(value);
    }
  }
}

const [READY, CONFIG, ERASEPAGE] = [0x400, 0x504, 0x508];

/** NVMC. The processor stands still while flash is changed. */
export class FlashControl extends Peripheral {
  read(offset) {
    return offset === READY ? 1 : super.read(offset);
  }

  write(offset, value) {
    if (offset !== ERASEPAGE) return super.write(offset, value);
    if (this.get(CONFIG) !== 2) throw new Error("Flash was erased without leave");
    const { board, microbit, time } = this.chip;
    microbit.flash.fill(0xff, value, value + board.pageBytes);
    this.chip.stalledUntil = time + board.eraseUs;
  }

  program(address, value) {
    if (this.get(CONFIG) !== 1) throw new Error(`Flash was written at ${address} without leave`);
    this.chip.flash32[address >> 2] &= value;
  }
}
