import { z } from "zod";
import type { Phrase } from "../rules/phrase.ts";
import { UNO } from "./board-layout.ts";
import type { BoardView } from "./board.ts";
import { MAX_TEAMS } from "./constants.ts";
import { shape, TEACHER, type PartList, type Requests } from "./declare.ts";

export type * from "./board.ts";

/** Whose a button is: a seat's, or the teacher's. */
export const ownerSchema = z.union([
  z
    .int()
    .min(0)
    .max(MAX_TEAMS - 1),
  z.literal("reveal"),
]);
export type Owner = z.infer<typeof ownerSchema>;

/** `key:q`, `key:pagedown`, or `pad:BUTTON:NTH:NAME` for the nth gamepad of that name. */
export const laptopInput = z
  .string()
  .max(200)
  .regex(/^(key:[^A-Z]+|pad:\d{1,3}:\d{1,2}:.*)$/);

const portPath = z.string().min(1).max(260);

export const buzzerRequests = {
  /** Plays on `auto`, `virtual`, `none`, or the path of one of `board.candidates`. */
  "kit.choose": { roles: TEACHER, body: z.object({ board: portPath }) },
  /** Flashes the board on `board.port`, and answers when that is over. */
  "kit.flash": { roles: TEACHER, body: z.object({}) },
  /** Closes or opens a contact of the virtual board, from 0 (D2) to 6 (D8, usually the reveal). */
  "kit.button": {
    roles: TEACHER,
    body: z.object({
      button: z
        .int()
        .min(0)
        .max(UNO.buttonPins.length - 1),
      down: z.boolean(),
    }),
  },
  /** Starts or ends a buzzer check. */
  "kit.check": { roles: TEACHER, body: z.object({ on: z.boolean() }) },
  /**
   * Starts a check, lights each lamp in turn and runs through the digits. The reply says whether
   * the digits answer, or is null where the board cannot tell.
   */
  "kit.testLights": {
    roles: TEACHER,
    body: z.object({}),
    reply: shape<{ digits: boolean | null }>(),
  },
  /** Starts a check. The next wired button pressed goes to this owner. */
  "kit.offer": { roles: TEACHER, body: z.object({ owner: ownerSchema.nullable() }) },
  /** Gives a key or a gamepad's button to an owner, or to nobody. */
  "kit.give": {
    roles: TEACHER,
    body: z.object({ input: laptopInput, owner: ownerSchema.nullable() }),
  },
  /** Gives every button and key back to its usual owner. */
  "kit.forget": { roles: TEACHER, body: z.object({}) },
} satisfies Requests;

export type FlashView =
  | { step: "waking" | "writing" | "checking"; percent: number }
  | { step: "done" }
  | { step: "failed"; phrase: Phrase; message: string };

export interface CheckView {
  /** By pin, from D2 to D8. */
  presses: number[];
  offeredTo: Owner | null;
}

export interface KitView {
  /** As in `kit.choose`. */
  chosen: string;
  flash: FlashView | null;
  /** The owner of each wired button, from D2 to D8. Each owner has exactly one. */
  wired: Owner[];
  /** The owner of each key and gamepad button. */
  inputs: Record<string, Owner>;
  /** Whether `kit.forget` would change anything. */
  rearranged: boolean;
  /** Why the buttons are not being remembered. */
  trouble: string | null;
  check: CheckView | null;
}

export const buzzerParts = {
  /** The board that is in play or being tried. */
  board: { roles: TEACHER, value: shape<BoardView>() },
  /** Whose each button is, and how flashing and the check are going. */
  kit: { roles: TEACHER, value: shape<KitView>() },
} satisfies PartList;
