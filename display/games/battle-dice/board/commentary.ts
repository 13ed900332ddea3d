import { type DiceView } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";

/** Keeps a name that is written from right to left from reordering the numbers around it. */
const apart = (name: string) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

export function verdict({ sides, winner, endedEarly }: DiceView): string {
  if (winner === null) return "Nobody wins.";
  return `Winner${endedEarly ? " on hit points" : ""}: ${apart(sides[winner].name)}`;
}

function blow({ sides, hit, theme }: DiceView): string {
  if (!hit) return `Both made ${sides[0].attack?.power}. Nobody is hurt.`;
  const [loser, winner] = hit.seat === 0 ? sides : [sides[1], sides[0]];
  const cost =
    hit.hitPointsLeft > 0 ? `A hit on ${apart(loser.name)}!` : say(`knocked-out.${theme}`);
  return `${winner.attack?.power} beats ${loser.attack?.power}. ${cost}`;
}

/** What is happening, in a sentence for the top of the screen and for screen readers. */
export function commentary(view: DiceView): string {
  if (view.paused) return "Paused";
  if (view.endedEarly) return "Time is up!";
  if (view.phase === "settled" || view.phase === "over") return blow(view);
  if (view.turn === null) return "Both attacks are in. Who wins the battle?";
  const { name, speaker, computer, attack, yours } = view.sides[view.turn];
  const onOwnScreen = yours && !speaker && !view.sides.every((side) => side.yours);
  const who = onOwnScreen ? "Your turn" : apart(speaker ?? name);
  if (computer) return `${name} is thinking…`;
  if (attack) {
    const sum = attack.cards.map(({ value }) => value).join("\u00a0×\u00a0");
    return attack.slips.length > 0
      ? `Not quite. One more try: what is ${sum}?`
      : `${who}: what is ${sum}?`;
  }
  const toBeat = view.sides[view.leader].attack;
  return toBeat ? `${who}: can you beat\u00a0${toBeat.power}?` : `${who}: lead with two cards.`;
}
