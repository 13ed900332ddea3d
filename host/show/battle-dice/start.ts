import { TEAM_NAMES, type DicePlan } from "../../protocol.ts";
import { bySeat, setUp } from "../../rules/battle-dice/setup.ts";
import { itemAt } from "../../rules/lists.ts";
import type { BattleDiceGame } from "../games.ts";
import type { Venue } from "../venue.ts";

export function startBattleDice(venue: Venue, plan: DicePlan): BattleDiceGame {
  const { title, settings, billing, feature } = plan;
  const seats = bySeat((seat) => {
    const strength = settings.computers[seat];
    return plan.names[seat] || (strength ? `Computer (${strength})` : itemAt(TEAM_NAMES, seat));
  });
  const setup = setUp(settings, plan.seed ?? venue.nextSeed());
  const names = { title, seats, pupils: plan.pupilNames };
  return venue.hall.start("battle-dice", setup, { names, billing, feature });
}
