import type { ButtonFault, ButtonHealth } from "../../protocol/kit.ts";

/** The six buzzers, then the reveal button. */
const PINS = ["D2", "D3", "D4", "D5", "D6", "D7", "D8"];

/** Nobody who is trying a button holds it this long. */
export const STUCK_MS = 3000;

/** Faster than a finger can hammer. */
const CHATTER = { presses: 4, withinMs: 240 };

const ADVICE: Record<ButtonFault, string> = {
  stuck:
    "It is held down all the time. Press it once to see if it changes. If not, free the " +
    "button, or look for its two wires touching.",
  "normally-closed":
    "It works backwards: it is on until you press it. Move the wire from the switch's NC " +
    "terminal to the one marked NO.",
  chattering:
    "It goes on and off faster than a finger can. Tighten its wires, or replace the switch.",
};

interface History {
  down: boolean;
  since: number;
  presses: number;
  latest: number[];
  /** It was down at the start, and has never rested up. */
  restsDown: boolean;
  chattered: boolean;
}

/** Tells sound buttons from faulty ones by when they go down and up. */
export class ButtonCheck {
  private readonly histories: History[];

  constructor(held: readonly boolean[], now: number) {
    this.histories = PINS.map((_, button) => {
      const down = held[button] ?? false;
      return { down, since: now, presses: 0, latest: [], restsDown: down, chattered: false };
    });
  }

  note(button: number, down: boolean, at: number): void {
    const history = this.histories[button];
    if (!history || history.down === down) return;
    if (down) {
      if (at - history.since >= STUCK_MS) history.restsDown = false;
      history.presses++;
      history.latest = [...history.latest, at].filter((time) => at - time <= CHATTER.withinMs);
      history.chattered ||= history.latest.length >= CHATTER.presses;
    }
    history.down = down;
    history.since = at;
  }

  health(now: number): ButtonHealth[] {
    return this.histories.map((history, button) => {
      const fault = faultOf(history, now);
      const { down, presses } = history;
      return { pin: PINS[button] ?? "", down, presses, fault, advice: fault && ADVICE[fault] };
    });
  }
}

function faultOf(history: History, now: number): ButtonFault | null {
  if (history.chattered) return "chattering";
  if (!history.down || now - history.since < STUCK_MS) return null;
  return history.restsDown && history.presses > 0 ? "normally-closed" : "stuck";
}
