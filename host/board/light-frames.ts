import type { Lights } from "../show/controls.ts";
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
const DARK = segmentsFor("");

const TEST_STEP_MS = 500;
export const testMs = (lampCount: number): number => (lampCount + 2) * TEST_STEP_MS;

export interface LightFrame {
  lamps: boolean[];
  segments: number[];
  /** How long until the next frame; Infinity for a still picture. */
  lastsMs: number;
}

/** What the LEDs show at `now`. Blinking starts lit, at `since`. */
export function lightFrame(
  lampCount: number,
  lights: Lights,
  since: number,
  now: number,
): LightFrame {
  const lit = Math.floor((now - since) / BLINK_MS) % 2 === 0;
  const { digits, lamps } = lights;
  const blinks = lamps.includes("blink") || (digits.show === "number" && digits.blink);
  const { segments, lastsMs } = digitsFrame(lights, lit, now);
  return {
    lamps: Array.from(
      { length: lampCount },
      (_, lamp) => lamps[lamp] === "on" || (lamps[lamp] === "blink" && lit),
    ),
    segments,
    lastsMs: Math.min(lastsMs, blinks ? BLINK_MS - ((now - since) % BLINK_MS) : Infinity),
  };
}

function digitsFrame(
  { digits, isWide }: Lights,
  lit: boolean,
  now: number,
): Omit<LightFrame, "lamps"> {
  if (digits.show === "number" && (lit || !digits.blink)) {
    const text = String(digits.value);
    // Part of a number would be another number.
    const fits = text.length <= (isWide ? 3 : 2);
    return { segments: segmentsFor(fits ? text : "--"), lastsMs: Infinity };
  }
  const leftMs = digits.show === "countdown" ? digits.endsAt - now : 0;
  if (leftMs <= 0) return { segments: DARK, lastsMs: Infinity };
  if (leftMs <= ROLL_MS) {
    const step = Math.floor((ROLL_MS - leftMs) / ROLL_STEP_MS);
    return { segments: ROLL[step] ?? DARK, lastsMs: leftMs % ROLL_STEP_MS || ROLL_STEP_MS };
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
export function testFrame(lampCount: number, sinceStartMs: number): LightFrame {
  const step = Math.floor(sinceStartMs / TEST_STEP_MS);
  const all = step >= lampCount;
  return {
    lamps: Array.from({ length: lampCount }, (_, lamp) => all || lamp === step),
    segments: segmentsFor(all ? "88" : String(step + 1)),
    lastsMs: TEST_STEP_MS - (sinceStartMs % TEST_STEP_MS),
  };
}
