import { AVRTimer, avrInstruction, CPU, timer0Config, timer1Config, timer2Config } from "avr8js";

const SRAM_BYTES = 2048;
const SEI = 0x9478;
const SLEEP = 0x9588;
const SPM = 0x95e8;

/** avr8js's processor with the ATmega328P's timers, taught to sleep. */
export class Processor extends CPU {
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
