import type { Clock } from "../ports/clock.ts";
import { isSame, range } from "../rules/lists.ts";
import { DARK, type Lights } from "../show/controls.ts";
import type { FirmataAdapter } from "./link/firmata.ts";
import { segmentsFor } from "./link/segments.ts";

const BLINK_MS = 250;
const ROLL_MS = 480;
const ROLL_STEP_MS = 60;
/** One segment chasing round the rim of both digits, so that no child reads a disk into it. */
const ROLL = [
  [0x01, 0],
  [0, 0x01],
  [0, 0x02],
  [0, 0x04],
  [0, 0x08],
  [0x08, 0],
  [0x10, 0],
  [0x20, 0],
];
const BLANK = segmentsFor("");

const TEST_STEP_MS = 500;

/** What the LEDs show at `now`, and for how long. Blinking starts lit, at `since`. */
function lightFrame(lampCount: number, lights: Lights, since: number, now: number) {
  const lit = Math.floor((now - since) / BLINK_MS) % 2 === 0;
  const { digits, lamps } = lights;
  const blinks = lamps.includes("blink") || (digits.show === "number" && digits.blink);
  const isLit = (lamp: number) => lamps[lamp] === "on" || (lamps[lamp] === "blink" && lit);
  const { segments, lastsMs } = digitsFrame(lights, lit, now);
  return {
    lamps: range(0, lampCount - 1).map(isLit),
    segments,
    lastsMs: Math.min(lastsMs, blinks ? BLINK_MS - ((now - since) % BLINK_MS) : Infinity),
  };
}

function digitsFrame({ digits, isWide }: Lights, lit: boolean, now: number) {
  if (digits.show === "number" && (lit || !digits.blink)) {
    const text = String(digits.value);
    // Part of a number would be another number.
    const fits = text.length <= (isWide ? 3 : 2);
    return { segments: segmentsFor(fits ? text : "--"), lastsMs: Infinity };
  }
  const leftMs = digits.show === "countdown" ? digits.endsAt - now : 0;
  if (leftMs <= 0) return { segments: BLANK, lastsMs: Infinity };
  if (leftMs <= ROLL_MS) {
    const step = Math.floor((ROLL_MS - leftMs) / ROLL_STEP_MS);
    return { segments: ROLL[step] ?? BLANK, lastsMs: leftMs % ROLL_STEP_MS || ROLL_STEP_MS };
  }
  // The dash tells "three seconds to go" from disk 3. Three bars tell it from disk −3.
  const dash = digits.show === "countdown" && digits.amongNegatives ? "≡" : "-";
  const seconds = Math.ceil(leftMs / 1000);
  return {
    segments: segmentsFor(seconds > 9 ? dash + dash : `${dash}${seconds}`),
    lastsMs: Math.min(leftMs % 1000 || 1000, leftMs - ROLL_MS),
  };
}

/** Each lamp in turn with its number, then every lamp and segment at once. */
function testFrame(lampCount: number, sinceStartMs: number) {
  const step = Math.floor(sinceStartMs / TEST_STEP_MS);
  const all = step >= lampCount;
  return {
    lamps: range(0, lampCount - 1).map((lamp) => all || lamp === step),
    segments: segmentsFor(all ? "88" : String(step + 1)),
    lastsMs: TEST_STEP_MS - (sinceStartMs % TEST_STEP_MS),
  };
}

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

type Leds = Pick<FirmataAdapter, "setUpLamp" | "setLamp" | "writeDigits">;

/** Keeps a board's LEDs showing what is wanted, sending only what has changed. */
export class LightShow {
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

  constructor(private readonly clock: Clock) {}

  show(lights: Lights): void {
    if (isSame(lights, this.lights)) return;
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
    const testing = now - this.testedAt < (lampCount + 2) * TEST_STEP_MS;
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
