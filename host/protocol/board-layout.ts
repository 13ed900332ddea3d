/** What a kind of board has, and where. Pins go by Firmata's numbers, in which the Uno's A0 is 14. */
export interface BoardLayout {
  /** A button's number is its place in this list. */
  buttonPins: readonly number[];
  /** Each lamp belongs to the button of the same number. */
  lampPins: readonly number[];
  /** The teacher's button, until she gives it to a team. */
  revealButton: number;
  pinCount: number;
  firstAnalogPin: number;
  /** On the I2C bus. */
  digitsAddress: number;
  baudRate: number;
}

/** An Uno R3 or a classic Nano, wired as in hardware.md. */
export const UNO: BoardLayout = {
  buttonPins: [2, 3, 4, 5, 6, 7, 8],
  lampPins: [9, 10, 11, 12, 13, 14],
  revealButton: 6,
  pinCount: 20,
  firstAnalogPin: 14,
  digitsAddress: 0x70,
  baudRate: 57600,
};

/** A button's pin, as it is printed on the board. */
export const pinName = (layout: BoardLayout, button: number): string =>
  `D${layout.buttonPins[button]}`;
