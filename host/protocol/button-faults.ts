import { phrase, type Phrase } from "../rules/phrase.ts";
import type { ButtonView } from "./board.ts";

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
