import type { DiceSettings } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";

type Some = Partial<DiceSettings>;

export const WAYS = {
  show: { mode: "show", computers: [null, null] },
  tablets: { mode: "tablets", computers: [null, null] },
  shared: { mode: "shared", computers: [null, null] },
  computer: { mode: "shared", computers: [null, "medium"] },
} satisfies Record<string, Some>;
export type Way = keyof typeof WAYS;

export function wayOf({ mode, computers }: DiceSettings): Way {
  if (mode === "tablets" || mode === "shared-tablet") return "tablets";
  return mode === "shared" && computers[1] ? "computer" : mode;
}

/** By the names of their messages. */
const CHOICES = {
  strength: {
    medium: { computers: [null, "medium"] },
    easy: { computers: [null, "easy"] },
    hard: { computers: [null, "hard"] },
  },
  opponents: {
    each: WAYS.tablets,
    two: { mode: "shared-tablet", computers: [null, null] },
    easy: { mode: "tablets", computers: [null, "easy"] },
    medium: { mode: "tablets", computers: [null, "medium"] },
    hard: { mode: "tablets", computers: [null, "hard"] },
  },
  dice: {
    "3d6": { dice: [6, 6, 6] },
    "1d4": { dice: [4] },
    "1d6": { dice: [6] },
    "2d4": { dice: [4, 4] },
    "2d6": { dice: [6, 6] },
    "3d4": { dice: [4, 4, 4] },
    varied: { dice: [4, 6, 10] },
    "2d10": { dice: [10, 10] },
    "3d10": { dice: [10, 10, 10] },
    "2d20": { dice: [20, 20] },
    "3d20": { dice: [20, 20, 20] },
  },
  deck: { playing: { deck: "playing" }, digits: { deck: "digits" } },
  products: {
    retry: { products: "retry" },
    zero: { products: "zero" },
    shown: { products: "shown" },
  },
  lead: { alternate: { lead: "alternate" }, stronger: { lead: "stronger" } },
  roll: { own: { sameRoll: false }, same: { sameRoll: true } },
  theme: { regular: { theme: "regular" }, zombie: { theme: "zombie" } },
} satisfies Record<string, Record<string, Some>>;
export type Choice = keyof typeof CHOICES;

export function optionsOf(choice: Choice, settings: DiceSettings) {
  const holds = ([key, value]: [string, unknown]) =>
    String(settings[key as keyof DiceSettings]) === String(value);
  return Object.entries<Some>(CHOICES[choice]).map(([name, sets]) => ({
    words: say(`dice-setup.${choice}.${name}`),
    sets,
    chosen: Object.entries(sets).every(holds),
  }));
}
