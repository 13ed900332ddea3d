import { isDeepStrictEqual } from "node:util";
import type { Clock } from "../clock.ts";
import type { Lights } from "./buzzers.ts";
import { lightFrame, TEST_MS, testFrame } from "./light-frames.ts";

/** Several times what a redraw takes on the wire, so that nothing ever queues behind the digits. */
const REDRAW_MS = 20;
/** Digits on a loose wire come back blank and switched off, and nothing tells us. */
const REFRESH_MS = 2000;
/** For the HT16K33: oscillator on, display on and steady, full brightness. */
const WAKE_DIGITS = [0x21, 0x81, 0xef];
/** The memory after our two digits, where a four-digit display has its colon and the rest. */
const CLEAR_THE_REST = [4, 0, 0, 0, 0, 0, 0];

const NO_LIGHTS: Lights = { digits: { show: "nothing" }, lamps: [] };

export interface Leds {
  setLamp(lamp: number, lit: boolean): void;
  writeDigits(bytes: number[]): void;
}

/** Keeps a board's LEDs showing what is wanted, sending only what has changed. */
export class LightShow {
  private readonly clock: Clock;
  private lights = NO_LIGHTS;
  private since = 0;
  private testedAt = -Infinity;
  private leds: Leds | undefined;
  private shown = { lamps: [] as boolean[], segments: [] as number[] };
  private drawnAt = -Infinity;
  private refreshedAt = -Infinity;
  private cancel = () => {};

  constructor(clock: Clock) {
    this.clock = clock;
  }

  show(lights: Lights): void {
    if (isDeepStrictEqual(lights, this.lights)) return;
    this.lights = lights;
    this.since = this.clock.now();
    this.testedAt = -Infinity;
    this.draw();
  }

  /** At once, since the board will be left showing this. */
  darken(): void {
    this.drawnAt = -Infinity;
    this.lights = NO_LIGHTS;
    this.testedAt = -Infinity;
    this.draw();
  }

  test(): void {
    this.testedAt = this.clock.now();
    this.draw();
  }

  /** Moves the show to a board whose LEDs could be showing anything, or to none. */
  playOn(leds: Leds | undefined): void {
    this.leds = leds;
    this.refreshedAt = this.drawnAt = -Infinity;
    this.draw();
  }

  private draw(): void {
    this.cancel();
    const { leds } = this;
    if (!leds) return;
    const now = this.clock.now();
    const testing = now - this.testedAt < TEST_MS;
    const frame = testing
      ? testFrame(now - this.testedAt)
      : lightFrame(this.lights, this.since, now);
    const refresh = now >= this.refreshedAt + REFRESH_MS;

    frame.lamps.forEach((lit, lamp) => {
      if (refresh || lit !== this.shown.lamps[lamp]) leds.setLamp(lamp, lit);
    });
    this.shown.lamps = frame.lamps;

    let waitMs = frame.lastsMs;
    const stale = !isDeepStrictEqual(frame.segments, this.shown.segments);
    if (refresh || (stale && now >= this.drawnAt + REDRAW_MS)) {
      const [left = 0, right = 0] = frame.segments;
      leds.writeDigits([0, left, 0, right]);
      this.shown.segments = frame.segments;
      this.drawnAt = now;
    } else if (stale) {
      waitMs = Math.min(waitMs, this.drawnAt + REDRAW_MS - now);
    }
    if (refresh) {
      leds.writeDigits(CLEAR_THE_REST);
      for (const command of WAKE_DIGITS) leds.writeDigits([command]);
      this.refreshedAt = now;
    }
    waitMs = Math.min(waitMs, this.refreshedAt + REFRESH_MS - now);
    this.cancel = this.clock.after(Math.max(1, waitMs), () => this.draw());
  }
}
