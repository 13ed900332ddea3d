import { MAX_NAME_LENGTH, teamName, type DicePlan } from "../../protocol/index.ts";
import { bySeat, setUp } from "../../rules/battle-dice/setup.ts";
import { say } from "../../words/english.ts";
import type { BattleDiceGame } from "../games.ts";
import type { Venue } from "../venue.ts";

/** A pupil's name may be longer than a seat's. A character is never cut in two. */
export function seatName(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  return `${name.slice(0, MAX_NAME_LENGTH - 1).replace(/\p{Cs}$/u, "")}…`;
}

export function startBattleDice(venue: Venue, plan: DicePlan): BattleDiceGame {
  const { title, settings, billing, feature } = plan;
  const seats = bySeat((seat) => {
    const strength = settings.computers[seat];
    return plan.names[seat] || (strength ? `Computer (${strength})` : say(teamName(seat)));
  });
  const setup = setUp(settings, plan.seed ?? venue.nextSeed());
  const names = { title, seats, pupils: plan.pupilNames };
  return venue.registry.start("battle-dice", setup, { names, billing, feature });
}
