import { z } from "zod";
import { DEFAULT_SETTINGS as usual } from "../rules/battle-dice/setup.ts";
import type { BySeat, Seat, Settings, Sides, Strength } from "../rules/battle-dice/setup.ts";
import { moveSchema as move, type Hit, type Phase } from "../rules/battle-dice/state.ts";
import type { Name } from "../rules/phrase.ts";
import { PLAYER, ROLES, shape, TEACHER, type PartList, type Requests } from "./declare.ts";
import { inGame } from "./fields.ts";

export type DiceSettings = Settings;
export type DiceSeat = Seat;

export interface CardView {
  id: number;
  value: number;
  /** From 0 to 3: spades, hearts, clubs and diamonds in the playing deck. */
  suit: number;
}

export interface FighterView {
  sides: Sides;
  rolled: number;
  hitPoints: number;
  /** Whoever gets this view may put it in front now. */
  choosable: boolean;
}

export interface DiceSideView {
  name: Name;
  /** The number of its team, for its colour and shape. */
  team: number;
  /** The pupil whose turn it is to speak for a team. */
  speaker: string | null;
  computer: Strength | null;
  /** Whoever gets this view may move for this side. */
  yours: boolean;
  fighters: FighterView[];
  fighter: number;
  /** The first fighter after the one in front who still stands, which may be that one again. */
  nextFighter: number | null;
  cardsHeld: number;
  /** Lowest first; null where it is secret. */
  hand: CardView[] | null;
  /** After a `forfeit`, the power is the penalty for a slip and not the product. */
  attack: { cards: CardView[]; slips: number[]; power: number | null; forfeit: boolean } | null;
}

export type DiceAction =
  | `game.${"pause" | "resume" | "undo" | "end" | "close"}`
  | "dice.reveal"
  | "dice.move"
  | "play.dice";

export interface DiceView extends Pick<Settings, "mode" | "theme" | "products" | "deck"> {
  gameId: string;
  battle: number;
  step: number;
  paused: boolean;
  phase: Phase["name"];
  turn: Seat | null;
  leader: Seat;
  sides: BySeat<DiceSideView>;
  /** The blow that settled this battle. */
  hit: Hit | null;
  /** Null until the match is over, and after a draw or a match with no battle. */
  winner: Seat | null;
  endedEarly: boolean;
  canUndo: boolean;
  /** The requests that whoever gets this view may make now. */
  actions: DiceAction[];
  /** The seat whose cards or product are to be entered on this screen now. */
  mover: Seat | null;
  /** Two players share this screen, so the mover's hand starts face down. */
  coverHand: boolean;
}

/** One line of the teacher's list of matches. */
export interface DiceSummary extends Pick<DiceView, "gameId" | "mode" | "paused" | "winner"> {
  names: BySeat<Name>;
  hitPoints: BySeat<number>;
  over: boolean;
}

export * from "./battle-dice-art.ts";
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
