import { DEFAULT_SETTINGS, NO_HANDICAP, teamName } from "../../../../host/protocol/index.ts";
import type { Plan, PlanInput, Rival } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";

export type PlannedSeat = Plan["seats"][number];

export const USUAL_RIVAL: Rival = { paceSeconds: 20, slipRate: 0.15 };

/** Lays the given fields over the usual ones; a field that is undefined counts as left out. */
function over<Fields extends object>(usual: Fields, given: Partial<Fields> = {}): Fields {
  const stated = Object.entries(given).filter(([, value]) => value !== undefined);
  return { ...usual, ...Object.fromEntries(stated) };
}

export function seatFrom(given: PlanInput["seats"][number] = {}): PlannedSeat {
  const { name = "", handicap, claimSeconds = null, rival = null } = given;
  return { name, handicap: over(NO_HANDICAP, handicap), claimSeconds, rival };
}

export const seatsFor = (count: number, kept: PlannedSeat[] = []): PlannedSeat[] =>
  Array.from({ length: count }, (_, seat) => kept[seat] ?? seatFrom());

export const nameOf = ({ name }: PlannedSeat, seat: number): string =>
  name || say(teamName(seat)) || `Seat ${seat + 1}`;

export const FIRST_PLAN: Plan = {
  title: "",
  settings: DEFAULT_SETTINGS,
  seats: seatsFor(4),
  grid: null,
  pupilNames: {},
  feature: true,
};

export const DEMONSTRATION: PlanInput = {
  title: "Demonstration",
  settings: { turning: "automatic", diskCount: 8 },
  seats: ["Ada", "Euclid", "Hypatia"].map((name) => ({
    name,
    rival: { paceSeconds: 6, slipRate: 0.2 },
  })),
};

/** New seats bring their own pupils and title, or none: the old ones belonged to the old seats. */
export function withWishes(plan: Plan, wish: Partial<PlanInput>): Plan {
  const settings = over(plan.settings, wish.settings);
  if (!wish.seats) return { ...plan, settings };
  const { title = "", billing, pupilNames = {} } = wish;
  return { ...plan, settings, seats: wish.seats.map(seatFrom), title, billing, pupilNames };
}

/** The same teams may play again, but a league match is decided only once. */
export function afterStart(plan: Plan): Plan {
  if (!plan.billing?.fixtureId) return plan;
  return { ...plan, title: "", billing: { ...plan.billing, fixtureId: null } };
}

/** A starting seat that has since been taken away becomes a draw. */
export function readyToSend(plan: Plan): Plan {
  const { startingSeat } = plan.settings;
  if (startingSeat === null || startingSeat < plan.seats.length) return plan;
  return { ...plan, settings: { ...plan.settings, startingSeat: null } };
}
