import type { Lights } from "../controls.ts";
import { bySeat, otherSeat } from "../../rules/battle-dice/setup.ts";
import { phaseOf, type State } from "../../rules/battle-dice/state.ts";
import { DARK } from "../controls.ts";

/**
 * The digits hold the hit points of the fighter last hit, and blink at its knock-out. A side's lamp
 * is on for its turn, and blinks when it has won the battle.
 */
export function lightsOf({ table, paused }: State): Lights {
  if (paused) return DARK;
  const { lastHit, result } = table;
  return {
    digits: lastHit
      ? { show: "number", value: lastHit.hitPointsLeft, blink: result?.hit?.hitPointsLeft === 0 }
      : DARK.digits,
    lamps: bySeat((seat) => {
      if (result?.hit?.seat === otherSeat(seat)) return "blink";
      return phaseOf(table).seat === seat ? "on" : "off";
    }),
  };
}
