import { expect } from "vitest";
import { cached, startProgram } from "./programs.ts";

/** The chip, then the buttons' and the lamps' pins as in each variant's pins_arduino.h. */
const BOARDS = {
  uno: ["atmega328p", "D2D3D4D5D6D7B0", "B1B2B3B4B5C0"],
  mega: ["atmega2560", "A0A1A2A3A4A5A6A7C7C6C5C4C3", "D7G2G1G0L7L6L5L4L3L2L1L0"],
};

/** Closes a button's contact for a while. Times are in microseconds. */
export const closure = (button, from, length) => `${button} 1 ${from} ${button} 0 ${from + length}`;

export async function startSimavr(board, image) {
  const [chip, ...pins] = BOARDS[board];
  const { child, output } = startProgram(cached("simavr-board"), [chip, image, ...pins]);
  await expect.poll(output).toMatch(/^port .*\n/m);
  return {
    path: /^port (.*)/m.exec(output())[1],
    /** All are timed from one moment, on the chip's own clock. */
    make: (...moves) => child.stdin.write(`${moves.join(" ")}\n`),
    /** As a mask. */
    lamps: () => Number(/lamps (\d+)\n$/.exec(output())?.[1]),
  };
}
