import type { ButtonView } from "./board.ts";

/** What is wrong with a button and its cure, in the words that the console and the doctor share. */
export function buttonFault(button: ButtonView): { name: string; cure: string } | null {
  if (button.normallyClosed) {
    return {
      name: "normally closed",
      cure: "It is on until you press it. Move the wire from the switch's NC terminal to NO.",
    };
  }
  if (button.chattering) {
    return {
      name: "chattering",
      cure: "It goes on and off faster than a finger can. Tighten its wires, or replace the switch.",
    };
  }
  if (!button.stuck) return null;
  return {
    name: "stuck",
    cure:
      "It is down all the time. Free the button, look for its two wires touching, and check " +
      "that they are on the terminals marked COM and NO.",
  };
}

export const SILENT_DIGITS =
  "The digits do not answer. If you have them, check 5V, GND, SDA to A4 and SCL to A5. " +
  "The game plays without them.";

export const CLONE_DRIVERS =
  "A clone may need the driver for the small chip by its USB socket, from its maker: WCH for " +
  "CH340, Silicon Labs for CP2102, FTDI for FT232.";
