import type { GameRegistry } from "../game-registry.ts";
import { teamName, type DicePlan } from "../../protocol/index.ts";
import { bySeat, setUp } from "../../rules/battle-dice/setup.ts";
import { say } from "../../words/english.ts";
import type { BattleDiceGame } from "../games.ts";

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
