/** The wiring, in Firmata's pin numbers: A0 is 14. */
export const BUTTON_PINS = [2, 3, 4, 5, 6, 7, 8] as const;
export const LAMP_PINS = [9, 10, 11, 12, 13, 14] as const;

/** Buttons 0 to 5 are buzzers; this is the teacher's. */
export const REVEAL_BUTTON = 6;

export const DIGITS_ADDRESS = 0x70;
export const BAUD_RATE = 57600;
