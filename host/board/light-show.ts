import type { Clock } from "../ports/clock.ts";
import { DARK, type Lights } from "../show/controls.ts";
import { lightFrame, testFrame, testMs } from "./light-frames.ts";

/** Several times what a redraw takes on the wire, so that nothing ever queues behind the digits. */
const REDRAW_MS = 20;
/**
 * Digits on a loose wire come back switched off, noise can undo a lamp's pin, and nothing tells us.
 * So all is sent again and again, a piece at a time, lest a lamp wait behind the whole of it.
 */
const MEND_MS = 250;
/** Beside the lamps: what the digits show, and their being switched on. */
const DIGIT_PIECES = 2;
/** For the HT16K33: oscillator on, display on and steady, full brightness. */
const WAKE_DIGITS = [0x21, 0x81, 0xef];
/** The memory after the first two digits: a four-digit display's colon, third digit and fourth. */
const theRest = (third = 0) => [4, 0, 0, third, 0, 0, 0];

export interface Leds {
  setUpLamp(lamp: number): void;
  setLamp(lamp: number, lit: boolean): void;
  writeDigits(bytes: number[]): void;
}

/** Keeps a board's LEDs showing what is wanted, sending only what has changed. */
export class LightShow {
  private readonly clock: Clock;
  private lights = DARK;
  private since = 0;
  private testedAt = -Infinity;
  private leds: Leds | undefined;
  private lampCount = 0;
  private shown = { lamps: [] as boolean[], segments: [] as number[] };
  private drawnAt = -Infinity;
  private mendedAt = -Infinity;
  private mended = 0;
  private cancel = () => {};

  constructor(clock: Clock) {
    this.clock = clock;
  }

  show(lights: Lights): void {
    if (JSON.stringify(lights) === JSON.stringify(this.lights)) return;
    this.lights = lights;
    this.since = this.clock.now();
    this.testedAt = -Infinity;
    this.draw();
  }

  /** At once, since the board will be left showing this. */
  darken(): void {
    this.drawnAt = -Infinity;
    this.lights = DARK;
    this.testedAt = -Infinity;
    this.draw();
  }

  test(): void {
    this.testedAt = this.clock.now();
    this.draw();
  }

  /** Moves the show to a board whose LEDs could be showing anything, or to none. */
  playOn(leds: Leds | undefined, lampCount = 0): void {
    this.leds = leds;
    this.lampCount = lampCount;
    this.drawnAt = -Infinity;
    this.draw();
    if (leds) for (let piece = 0; piece < lampCount + DIGIT_PIECES; piece++) this.mend(leds, piece);
  }

  private draw(): void {
    this.cancel();
    const { leds, lampCount } = this;
    if (!leds) return;
    const now = this.clock.now();
    const testing = now - this.testedAt < testMs(lampCount);
    const frame = testing
      ? testFrame(lampCount, now - this.testedAt)
      : lightFrame(lampCount, this.lights, this.since, now);

    frame.lamps.forEach((lit, lamp) => {
      if (lit !== this.shown.lamps[lamp]) leds.setLamp(lamp, lit);
    });
    this.shown.lamps = frame.lamps;

    let waitMs = frame.lastsMs;
    if (frame.segments.join() !== this.shown.segments.join()) {
      if (now >= this.drawnAt + REDRAW_MS) this.drawDigits(leds, frame.segments);
      else waitMs = Math.min(waitMs, this.drawnAt + REDRAW_MS - now);
    }
    if (now >= this.mendedAt + MEND_MS) this.mend(leds, this.mended++ % (lampCount + DIGIT_PIECES));
    waitMs = Math.min(waitMs, this.mendedAt + MEND_MS - now);
    this.cancel = this.clock.after(Math.max(1, waitMs), () => this.draw());
  }

  private drawDigits(leds: Leds, segments: number[]): void {
    const [left = 0, right = 0, third] = segments;
    leds.writeDigits([0, left, 0, right]);
    if (third !== this.shown.segments[2]) leds.writeDigits(theRest(third));
    this.shown.segments = segments;
    this.drawnAt = this.clock.now();
  }

  private mend(leds: Leds, piece: number): void {
    this.mendedAt = this.clock.now();
    if (piece < this.lampCount) {
      leds.setUpLamp(piece);
      leds.setLamp(piece, this.shown.lamps[piece] ?? false);
    } else if (piece === this.lampCount) {
      this.drawDigits(leds, this.shown.segments);
      leds.writeDigits(theRest(this.shown.segments[2]));
    } else {
      for (const command of WAKE_DIGITS) leds.writeDigits([command]);
    }
  }
}
