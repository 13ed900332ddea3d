import { z } from "zod";
import { DEFAULT_SETTINGS as usual, type Settings } from "../rules/battle-dice/setup.ts";
import { moveSchema as move } from "../rules/battle-dice/state.ts";
import type { DiceSummary, DiceView } from "./battle-dice-view.ts";
import { inGame } from "./fields.ts";
import { PLAYER, ROLES, shape, TEACHER, type PartList, type Requests } from "./declare.ts";

export * from "./battle-dice-art.ts";
export type * from "./battle-dice-view.ts";
export type { Move as DiceMove } from "../rules/battle-dice/state.ts";

const computer = z.enum(["easy", "medium", "hard"]).nullable();

export const diceSettingsSchema = z.object({
  mode: z.enum(["tablets", "shared-tablet", "shared", "show"]).default(usual.mode),
  dice: z
    .array(z.literal([4, 6, 10, 20]))
    .min(1)
    .max(3)
    .default(usual.dice),
  deck: z.enum(["playing", "digits"]).default(usual.deck),
  lead: z.enum(["alternate", "stronger"]).default(usual.lead),
  products: z.enum(["retry", "zero", "shown"]).default(usual.products),
  sameRoll: z.boolean().default(usual.sameRoll),
  computers: z.tuple([computer, computer]).default(usual.computers),
  theme: z.enum(["regular", "zombie"]).default(usual.theme),
}) satisfies z.ZodType<Settings>;


export const battleDiceRequests = {
  /** A move for a side whose `yours` is true. `cards` are ids from the view's `hand`. */
  "dice.move": { roles: TEACHER, body: inGame.extend({ move }) },
  /** In a show, settles the battle or deals the next. */
  "dice.reveal": {
    roles: TEACHER,
    body: inGame.extend({
      step: z.int().optional(),
      unhurried: z
        .boolean()
        .optional()
        .describe(
          "Does nothing within a second of the blow, so that a double press hides no result.",
        ),
    }),
  },
  /** A move from a player's device, as in `dice.move`. */
  "play.dice": { roles: PLAYER, body: inGame.extend({ move }) },
} satisfies Requests;

export const battleDiceParts = {
  /**
   * The match on the projector or, for a player, the one that the device sits at. No view holds the
   * deck.
   */
  dice: { roles: ROLES, value: shape<DiceView | null>() },
  /** Every running match. */
  diceMatches: { roles: TEACHER, value: shape<DiceSummary[]>() },
} satisfies PartList;
