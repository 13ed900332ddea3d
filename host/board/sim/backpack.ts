import { twiConfig, type AVRTWI, type CPU } from "avr8js";
import { UNO } from "../../protocol/board.ts";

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
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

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
