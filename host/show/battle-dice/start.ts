import type { GameRegistry } from "../game-registry.ts";
import { MAX_NAME_LENGTH, teamName, type DicePlan } from "../../protocol/index.ts";
import { bySeat, setUp } from "../../rules/battle-dice/setup.ts";
import { say } from "../../words/english.ts";
import type { BattleDiceGame } from "../games.ts";

/** A pupil's name may be longer than a seat's. A character is never cut in two. */
export function seatName(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  return `${name.slice(0, MAX_NAME_LENGTH - 1).replace(/\p{Cs}$/u, "")}…`;
}

export function startBattleDice(registry: GameRegistry, plan: DicePlan): BattleDiceGame {
  const { title, settings, billing, feature } = plan;
  const seats = bySeat((seat) => {
    const strength = settings.computers[seat];
    return (
      plan.names[seat] || (strength ? say("games.computer", { strength }) : say(teamName(seat)))
    );
  });
  const setup = setUp(settings, plan.seed ?? registry.nextSeed());
  const names = { title, seats, pupils: plan.pupilNames };
  const onTablets = settings.mode === "tablets" || settings.mode === "shared-tablet";
  return registry.start("battle-dice", setup, { names, billing, feature, onTablets });
}
