// What the simulated chip talks through: its serial port, and the digits on its I2C bus.
import { AVRUSART, twiConfig, usart0Config, type AVRTWI, type CPU } from "avr8js";
import { UNO } from "../../protocol/board.ts";

type Interrupt = Parameters<CPU["setInterruptFlag"]>[0];

const RECEIVED = 0x80;
const READY_TO_SEND = 0x20;

/** The chip's serial port. Each byte takes as long as it does on a wire, in both directions. */
export class Uart {
  /** Whole bytes pass, whatever baud rate its registers are set to. */
  readonly usart: AVRUSART;
  private readonly incoming: number[] = [];
  private sending = 0;

  constructor(cpu: CPU, hertz: number, onByte: (byte: number) => void) {
    const usart = (this.usart = new AVRUSART(cpu, usart0Config, hertz));
    usart.onRxComplete = () => this.feed();
    usart.onByteTransmit = (byte) => {
      this.sending++;
      const arrive = () => {
        this.sending--;
        onByte(byte);
      };
      cpu.addClockEvent(arrive, usart["cyclesPerChar"] as number);
    };

    // On a real chip, "ready to send" stays set until a byte is written, even in its interrupt.
    Object.assign(usart["UDRE"] as Interrupt, { constant: true });

    // avr8js wipes the read-only flags when the status register is written; a real chip does not.
    const writeStatus = cpu.writeHooks[usart0Config.UCSRA];
    cpu.writeHooks[usart0Config.UCSRA] = (...write) => {
      const flags = cpu.readData(usart0Config.UCSRA) & (RECEIVED | READY_TO_SEND);
      const handled = writeStatus?.(...write);
      cpu.data[usart0Config.UCSRA] = cpu.readData(usart0Config.UCSRA) | flags;
      return handled;
    };

    // avr8js forgets an unread byte when the control register is written; a real chip does not.
    const writeControl = cpu.writeHooks[usart0Config.UCSRB];
    cpu.writeHooks[usart0Config.UCSRB] = (...write) => {
      const unread = cpu.readData(usart0Config.UCSRA) & RECEIVED;
      const handled = writeControl?.(...write);
      if (unread) cpu.setInterruptFlag(usart["RXC"] as Interrupt);
      return handled;
    };
  }

  get busy(): boolean {
    return this.sending > 0 || this.usart.rxBusy;
  }

  /** Bytes that come while the port is switched off are lost. */
  receive(bytes: Iterable<number>): void {
    if (!this.usart.rxEnable) return;
    for (const byte of bytes) this.incoming.push(byte);
    this.feed();
  }

  private feed(): void {
    const byte = this.usart.rxBusy ? undefined : this.incoming.shift();
    if (byte !== undefined) this.usart.writeByte(byte);
  }
}

/** Nine clocks at 100 kHz. */
const BYTE_CYCLES = 1440;

/** An HT16K33 as its data sheet describes it, with digits on commons 0, 1 and 3. The colon has 2. */
export class Backpack {
  /** "loose" also takes its power away; "jammed" holds the bus low. */
  private wiring: "sound" | "loose" | "jammed" = "sound";
  private readonly memory = new Uint8Array(16);
  private oscillating = false;
  private lit = false;
  private message: number[] = [];

  constructor(private readonly onChange: () => void) {}

  get segments(): number[] {
    const places = this.memory[6] ? [0, 2, 6] : [0, 2];
    return places.map((place) => (this.oscillating && this.lit ? (this.memory[place] ?? 0) : 0));
  }

  rewire(wiring: Backpack["wiring"]): void {
    this.wiring = wiring;
    if (wiring === "loose") this.oscillating = this.lit = false;
    this.onChange();
  }

  attach(cpu: CPU, bus: AVRTWI): void {
    const afterByte = (action: () => void) => void cpu.addClockEvent(action, BYTE_CYCLES);
    const start = () => {
      this.message = [];
      if (this.wiring !== "jammed") bus.completeStart();
    };
    mendRegisters(cpu, bus);
    bus.eventHandler = {
      start,
      connectToSlave: (address) =>
        afterByte(() =>
          bus.completeConnect(address === UNO.digitsAddress && this.wiring === "sound"),
        ),
      writeByte: (byte) => {
        this.message.push(byte);
        afterByte(() => bus.completeWrite(true));
      },
      readByte: () => afterByte(() => bus.completeRead(0xff)),
      stop: () => {
        this.obey(this.message.splice(0));
        bus.completeStop();
      },
    };
  }

  private obey([command, ...data]: number[]): void {
    if (command === undefined) return;
    const kind = command & 0xf0;
    if (kind === 0x00) data.forEach((byte, step) => (this.memory[(command + step) % 16] = byte));
    if (kind === 0x20) this.oscillating = (command & 1) === 1;
    if (kind === 0x80) this.lit = (command & 1) === 1;
    this.onChange();
  }
}

/** On a real chip the status cannot be written, and switching the unit off makes it idle. */
function mendRegisters(cpu: CPU, bus: AVRTWI): void {
  const { TWSR, TWCR } = twiConfig;
  const PRESCALER = 0x03;
  const ENABLED = 0x04;
  cpu.writeHooks[TWSR] = (value, old) => {
    cpu.data[TWSR] = (old & ~PRESCALER) | (value & PRESCALER);
    return true;
  };
  const writeControl = cpu.writeHooks[TWCR];
  cpu.writeHooks[TWCR] = (value, ...rest) => {
    if (!(value & ENABLED)) bus.completeStop();
    return writeControl?.(value, ...rest);
  };
}
