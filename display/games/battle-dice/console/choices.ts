import type { DiceSettings } from "../../../../host/protocol/index.ts";

export type Way = "show" | "shared" | "computer" | "tablets";

export const WAYS: { way: Way; name: string; hint: string }[] = [
  {
    way: "show",
    name: "Two teams",
    hint: "Open hands on the projector. You enter what they call.",
  },
  { way: "tablets", name: "On tablets", hint: "The whole class at once, each hand secret." },
  { way: "shared", name: "One screen", hint: "Two players take turns at this computer." },
  { way: "computer", name: "Against the computer", hint: "One player, at three strengths." },
];

export interface Choice {
  label: string;
  /** The first is the default. */
  options: [words: string, settings: Partial<DiceSettings>][];
}

export const STRENGTH: Choice = {
  label: "The computer is",
  options: [
    ["Medium: beats your attack if it can", { computers: [null, "medium"] }],
    ["Easy: plays any two cards", { computers: [null, "easy"] }],
    ["Hard: saves its best cards", { computers: [null, "hard"] }],
  ],
};

export const OPPONENTS: Choice = {
  label: "Opponents",
  options: [
    ["Each other, a tablet each", { mode: "tablets" }],
    ["Each other, two to a tablet", { mode: "shared-tablet" }],
    ["The easy computer", { computers: [null, "easy"] }],
    ["The medium computer", { computers: [null, "medium"] }],
    ["The hard computer", { computers: [null, "hard"] }],
  ],
};

export const CHOICES: Choice[] = [
  {
    label: "Dice",
    options: [
      ["Three d6: the usual game", { dice: [6, 6, 6] }],
      ["One d4: shortest", { dice: [4] }],
      ["One d6", { dice: [6] }],
      ["Two d4: short", { dice: [4, 4] }],
      ["Two d6", { dice: [6, 6] }],
      ["Three d4", { dice: [4, 4, 4] }],
      ["A d4, a d6 and a d10: varied", { dice: [4, 6, 10] }],
      ["Two d10", { dice: [10, 10] }],
      ["Three d10: long", { dice: [10, 10, 10] }],
      ["Two d20", { dice: [20, 20] }],
      ["Three d20: longest", { dice: [20, 20, 20] }],
    ],
  },
  {
    label: "Cards",
    options: [
      ["Playing cards, 2 to 10", { deck: "playing" }],
      ["Digit cards, 0 to 9", { deck: "digits" }],
    ],
  },
  {
    label: "Products",
    options: [
      ["Typed; a slip gets one more try", { products: "retry" }],
      ["Typed; a slip counts as 0", { products: "zero" }],
      ["Worked out for the players", { products: "shown" }],
    ],
  },
  {
    label: "Who leads",
    options: [
      ["Each in turn", { lead: "alternate" }],
      ["Whoever has more hit points", { lead: "stronger" }],
    ],
  },
  {
    label: "Opening roll",
    options: [
      ["Each rolls their own", { sameRoll: false }],
      ["The same for both", { sameRoll: true }],
    ],
  },
  {
    label: "Theme",
    options: [
      ["Regular", { theme: "regular" }],
      ["Zombie", { theme: "zombie" }],
    ],
  },
];
