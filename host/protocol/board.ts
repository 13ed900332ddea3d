import { phrase, type Phrase } from "../rules/phrase.ts";

/** What a kind of board has, and where. Pins go by Firmata's numbers, in which the Uno's A0 is 14. */
export interface BoardLayout {
  /** A button's number is its place in this list. The last is the teacher's, at first. */
  buttonPins: readonly number[];
  /** Each lamp belongs to the button of the same number. */
  lampPins: readonly number[];
  /** On the I2C bus. */
  digitsAddress: number;
  baudRate: number;
}

/** An Uno R3 or a classic Nano, wired as in hardware.md. */
export const UNO: BoardLayout = {
  buttonPins: [2, 3, 4, 5, 6, 7, 8],
  lampPins: [9, 10, 11, 12, 13, 14],
  digitsAddress: 0x70,
  baudRate: 57600,
};

/** A button's pin, as it is printed on the board. */
export const pinName = (layout: BoardLayout, button: number): string =>
  `D${layout.buttonPins[button]}`;

export type BoardState =
  /** Started with `--board none`. */
  | "off"
  /** The simulated chip is in play. */
  | "virtual"
  /** Several boards are plugged in, and the teacher must say which. */
  | "choose"
  | "connecting"
  /** A real board is in play. */
  | "live"
  /** The port opens, but nothing we can play with answers: offer to flash. The port is free. */
  | "no-firmware"
  /** The port cannot be opened. It is tried again by itself. */
  | "unavailable"
  /** A board that was in play is gone, and is awaited. */
  | "lost"
  /** The port has been let go, for flashing. */
  | "released";

export interface FirmwareView {
  /**
   * The portable sketch and stock Firmata play with coarser timing. "radio" is a micro:bit that
   * relays others. "other" cannot play.
   */
  kind: "tribulation" | "portable" | "radio" | "stock" | "other";
  name: string;
  version: string;
  /** Ours, but older than the image that ships. */
  outdated: boolean;
  /** The portable sketch's own figure: presses further apart than this are put in order. */
  precisionMs?: number;
}

export interface ButtonView {
  down: boolean;
  /** Down for longer than anyone presses. */
  stuck: boolean;
  /** Pressing faster than a hand can. */
  chattering: boolean;
  /** Down at rest and up only for a moment: it is wired to the wrong contact. */
  normallyClosed: boolean;
  /** Its cable is picking up interference. */
  noisy: boolean;
  /** The spikes that were not taken for presses, since the board came into play. */
  rejected: number;
}

/** How well a micro:bit is heard. A flat battery shows only as silence. */
export type Signal = "good" | "weak" | "silent";

/** As decoded from a simulated chip's pins and I2C traffic. */
export interface LedsView {
  lamps: boolean[];
  /** Left digit, then right, then a third while it is lit. Bits 0 to 6 are segments a to g. */
  segments: number[];
  /** What they read as: "32", "7", "-3", or "" when dark. "?" stands for any other shape. */
  digits: string;
}

export interface BoardView {
  state: BoardState;
  /** For the teacher: what is happening, and what to do. */
  phrase: Phrase;
  /** Of the real board if one has answered, or else of the virtual one. */
  firmware: FirmwareView | null;
  /** The serial port in use, or being tried. */
  port: string | null;
  /** What kind of board is on it, if its USB numbers tell. */
  name: string | null;
  /** It is a micro:bit, with or without our program. */
  isRadio: boolean;
  /** False for a micro:bit, and a board that takes the portable sketch from the Arduino IDE. */
  canFlash: boolean;
  /** Why that port cannot be opened, in the system's words. */
  portError: string | null;
  candidates: { path: string; label: string }[];
  /** The buzzers (six on an Uno), then the reveal button. Empty while no board is in play. */
  buttons: ButtonView[];
  /** Each button's pin, as it is printed on the board. */
  pins: string[];
  /** How many of the buttons, from the first, have a lamp. */
  lamps: number;
  /** Set while the virtual board is in play, which it also is until a real one is live. */
  virtual: LedsView | null;
}

/** `percent` is of the whole job. */
export type FlashProgress = { step: "waking" | "writing" | "checking"; percent: number };

export type ButtonFault = "normally-closed" | "chattering" | "stuck" | "noisy";

/** What to mend first, for the console and the doctor alike. */
export function buttonFault(button: ButtonView): ButtonFault | null {
  if (button.normallyClosed) return "normally-closed";
  if (button.chattering) return "chattering";
  if (button.stuck) return "stuck";
  return button.noisy ? "noisy" : null;
}

/** Which part is at fault, with what, and the cure. A button with no team is the reveal. */
export function faultPhrases(fault: ButtonFault, button: ButtonView, team?: string | Phrase) {
  return {
    part:
      team === undefined
        ? phrase("button.part-of-reveal", { fault })
        : phrase("button.part", { fault, team }),
    name: phrase(`button.fault.${fault}`),
    cure: phrase(`button.cure.${fault}`, { spikes: button.rejected }),
  };
}
