import { type DiceView } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";

export function verdict({ sides, winner, endedEarly }: DiceView): string {
  if (winner === null) return say("dice.nobody-wins");
  return say(endedEarly ? "dice.winner.early" : "dice.winner", { name: sides[winner].name });
}

function blow({ sides, hit, theme }: DiceView): string {
  const [loser, winner] = hit?.seat === 0 ? sides : [sides[1], sides[0]];
  const [high, low] = [winner.attack?.power ?? 0, loser.attack?.power ?? 0];
  if (!hit) return say("dice.level", { power: high });
  return hit.hitPointsLeft > 0
    ? say("dice.hit", { high, low, name: loser.name })
    : say("dice.knock-out", { high, low, theme });
}

/** What is happening, in a sentence for the top of the screen and for screen readers. */
export function commentary(view: DiceView): string {
  if (view.paused) return say("dice.paused");
  if (view.endedEarly) return say("dice.time-up");
  if (view.phase === "settled" || view.phase === "over") return blow(view);
  if (view.turn === null) return say("dice.showdown");
  const { name, speaker, computer, attack, yours } = view.sides[view.turn];
  if (computer) return say("dice.thinking", { name });
  const own = yours && !speaker && !view.sides.every((side) => side.yours);
  const who = { own, name: speaker ?? name };
  if (attack) {
    const [a = 0, b = 0] = attack.cards.map(({ value }) => value);
    return say(attack.slips.length > 0 ? "dice.again" : "dice.product", { ...who, a, b });
  }
  const toBeat = view.sides[view.leader].attack;
  return toBeat ? say("dice.beat", { ...who, power: toBeat.power ?? 0 }) : say("dice.lead", who);
}
