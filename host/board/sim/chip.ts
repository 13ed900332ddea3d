import { AVRTimer, avrInstruction, CPU, timer0Config, timer1Config, timer2Config } from "avr8js";
import * as avr from "avr8js";
import { UNO, type LedsView } from "../../protocol/board.ts";
import { itemAt } from "../../rules/lists.ts";
import { readSegments } from "../link/segments.ts";
import { Backpack, Uart } from "./peripherals.ts";

const SRAM_BYTES = 2048;
const SEI = 0x9478;
const SLEEP = 0x9588;
const SPM = 0x95e8;

/** avr8js's processor with the ATmega328P's timers, taught to sleep. */
class Processor extends CPU {
  asleep = false;
  /** avr8js leaves the instruction that writes flash to its user. */
  onSpm: (() => void) | undefined;
  /** Called when the watchdog bites. */
  onReset: (() => void) | undefined;
  private halted = false;
  private readonly timers = new Map<() => void, () => number>();

  constructor(flash: Uint8Array) {
    super(new Uint16Array(flash.buffer), SRAM_BYTES);
    for (const config of [timer0Config, timer1Config, timer2Config]) {
      const timer = new AVRTimer(this, config);
      this.timers.set(timer.count, () => idleTicks(timer) * (config.dividers[timer.CS as 1] ?? 0));
    }
  }

  override reset(): void {
    super.reset();
    this.onReset?.();
  }

  /** Makes `run` return after the present instruction. */
  halt(): void {
    this.halted = true;
  }

  /**
   * avr8js wakes a timer for each of its ticks, but a timer also catches up whenever it is read.
   * So ticks in which nothing can happen are skipped, and a sleeping chip costs next to nothing.
   */
  override addClockEvent(callback: () => void, cycles: number): () => void {
    const idle = cycles > 0 ? (this.timers.get(callback)?.() ?? 0) : 0;
    return super.addClockEvent(callback, cycles + idle);
  }

  /** Stops short of `untilCycle` after `stamina` instructions without a sleep. */
  run(untilCycle: number, stamina: number): void {
    let left = stamina;
    while (this.cycles < untilCycle && left > 0 && !this.halted) {
      if (this.asleep) {
        this.doze(untilCycle);
        left = stamina;
        continue;
      }
      const opcode = this.progMem[this.pc];
      avrInstruction(this);
      left--;
      if (opcode === SLEEP) this.asleep = true;
      else if (opcode === SPM) this.onSpm?.();
      // A real chip takes no interrupt straight after SEI, and going to sleep relies on that.
      else if (opcode !== SEI) this.tick();
    }
  }

  private doze(untilCycle: number): void {
    if (this.nextInterrupt < 0) {
      const next = this["nextClockEvent"] as { cycles: number } | null;
      this.cycles = Math.max(this.cycles, Math.min(next?.cycles ?? untilCycle, untilCycle));
    }
    const { pc } = this;
    this.tick();
    this.asleep = this.pc === pc;
  }
}

/** The ticks before the timer overflows, if nothing else that it does can be seen. */
function idleTicks(timer: AVRTimer): number {
  const drivesPins = (timer.TCCRA & 0xf0) !== 0;
  const countsUp = timer.WGM === 0 || (timer.WGM === 3 && timer.TOP === 0xff);
  const interrupts = countsUp ? timer.TIMSK & ~1 : timer.TIMSK;
  return drivesPins || interrupts ? 0 : Math.max(0, timer.TOP - timer.debugTCNT);
}

const HERTZ = 16_000_000;
/** Our firmware naps while it waits for a press to prove real, which takes less than this. */
const PROVING_MS = 6;

const RESET_FLAGS = { power: 1, external: 2, "brown-out": 4, watchdog: 8 };
type ResetCause = keyof typeof RESET_FLAGS;

interface ChipOptions {
  /** All 32 KiB. It outlives resets, and the chip may write to it. */
  flash: Uint8Array;
  /** How fast its clock runs: 0.005 is 0.5% fast. */
  drift?: number;
  /** Called after each reset: the place to set `cpu.pc` to a bootloader, and `cpu.onSpm`. */
  onBoot?: (cpu: Processor, cause: ResetCause) => void;
}

/** A button's pin is low while its contact is closed, or while noise pulls it down. */
interface Edge {
  at: number;
  button: number;
  cause: "contact" | "noise";
  low: boolean;
}

/** An ATmega328P wired as the kit is. Its times are true milliseconds since it was made. */
export class Chip {
  onByte: (byte: number) => void = () => {};
  /** Called whenever a lamp or the digits may have changed. */
  onLeds: () => void = () => {};
  readonly backpack = new Backpack(() => this.onLeds());
  private readonly cyclesPerMs: number;
  private readonly pulls = UNO.buttonPins.map(() => ({ contact: false, noise: false }));
  private readonly edges: Edge[] = [];
  private lastEdgeAt = -Infinity;
  private bootedAt = 0;
  private bitten = false;
  parts: ReturnType<Chip["assemble"]>;

  constructor(private readonly options: ChipOptions) {
    this.cyclesPerMs = (HERTZ / 1000) * (1 + (options.drift ?? 0));
    this.parts = this.assemble();
    this.boot("power");
  }

  get now(): number {
    return this.bootedAt + this.parts.cpu.cycles / this.cyclesPerMs;
  }

  /** Nothing will come of it soon, unless something is done to it. */
  get resting(): boolean {
    const { cpu, uart } = this.parts;
    return cpu.asleep && !uart.busy && this.now - this.lastEdgeAt > PROVING_MS;
  }

  get nextEdgeAt(): number {
    return this.edges[0]?.at ?? Infinity;
  }

  get leds(): LedsView {
    const { segments } = this.backpack;
    const lamps = UNO.lampPins.map((pin) => {
      const [port, bit] = this.locate(pin);
      return port.pinState(bit) === avr.PinState.High;
    });
    return { lamps, segments, digits: readSegments(segments) };
  }

  receive(bytes: Iterable<number>): void {
    this.parts.uart.receive(bytes);
  }

  /** Closes or opens a button's contact, now or later. */
  setContact(button: number, closed: boolean, at = this.now): void {
    this.schedule({ at, button, cause: "contact", low: closed });
  }

  setNoise(button: number, low: boolean, at = this.now): void {
    this.schedule({ at, button, cause: "noise", low });
  }

  reset(cause: ResetCause = "external"): void {
    this.bootedAt = this.now;
    this.parts = this.assemble();
    this.boot(cause);
    this.onLeds();
  }

  /** Returns false if it stopped short, after `stamina` instructions without a sleep. */
  runUntil(time: number, stamina = Infinity): boolean {
    for (;;) {
      const edge = this.edges[0];
      const { cpu } = this.parts;
      const stop = Math.ceil((Math.min(time, this.nextEdgeAt) - this.bootedAt) * this.cyclesPerMs);
      cpu.run(stop, stamina);
      if (this.bitten) this.reset("watchdog");
      else if (cpu.cycles < stop) return false;
      else if (!edge || edge.at > time) return true;
      else {
        this.edges.shift();
        this.lastEdgeAt = edge.at;
        itemAt(this.pulls, edge.button)[edge.cause] = edge.low;
        this.drive(edge.button);
      }
    }
  }

  private schedule(edge: Edge): void {
    this.edges.splice(this.edges.findLastIndex(({ at }) => at <= edge.at) + 1, 0, edge);
  }

  private assemble() {
    const cpu = new Processor(this.options.flash);
    const port = (config: avr.AVRPortConfig) => new avr.AVRIOPort(cpu, config);
    const ports = { b: port(avr.portBConfig), c: port(avr.portCConfig), d: port(avr.portDConfig) };
    for (const each of [ports.b, ports.d]) each.addListener(() => this.driveAll());
    ports.b.addListener(() => this.onLeds());
    ports.c.addListener(() => this.onLeds());
    new avr.AVRADC(cpu, avr.adcConfig);
    new avr.AVRWatchdog(cpu, avr.watchdogConfig, new avr.AVRClock(cpu, HERTZ, avr.clockConfig));
    this.backpack.attach(cpu, new avr.AVRTWI(cpu, avr.twiConfig, HERTZ));
    return { cpu, ports, uart: new Uart(cpu, HERTZ, (byte) => this.onByte(byte)) };
  }

  private boot(cause: ResetCause): void {
    const { cpu } = this.parts;
    this.bitten = false;
    cpu.onReset = () => {
      this.bitten = true;
      cpu.halt();
    };
    cpu.data[avr.watchdogConfig.MCUSR] = RESET_FLAGS[cause];
    this.driveAll();
    this.options.onBoot?.(cpu, cause);
  }

  private driveAll(): void {
    for (const button of this.pulls.keys()) this.drive(button);
  }

  /** An open contact reads high only through its pull-up; without one, it is taken to sag. */
  private drive(button: number): void {
    const { contact, noise } = itemAt(this.pulls, button);
    const [port, bit] = this.locate(itemAt(UNO.buttonPins, button));
    port.setPin(bit, !contact && !noise && port.pinState(bit) === avr.PinState.InputPullUp);
  }

  private locate(pin: number): [avr.AVRIOPort, number] {
    const { b, c, d } = this.parts.ports;
    return pin < 8 ? [d, pin] : pin < 14 ? [b, pin - 8] : [c, pin - 14];
  }
}
