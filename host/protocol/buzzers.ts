import { z } from "zod";
import type { Phrase } from "../rules/phrase.ts";
import { UNO, type BoardView, type FlashProgress, type Signal } from "./board.ts";
import { MAX_TEAMS, MOST_WIRED_BOARDS } from "./constants.ts";
import { shape, TEACHER, type PartList, type Requests } from "./declare.ts";

const upTo = (highest: number) => z.int().min(0).max(highest);

/** Whose a button is: a seat's, or the teacher's. */
export const ownerSchema = z.union([upTo(MAX_TEAMS - 1), z.literal("reveal")]);
export type Owner = z.infer<typeof ownerSchema>;

/** A micro:bit may also be one child's. */
const holderSchema = z.union([ownerSchema, z.templateLiteral(["pupil:", z.string().max(64)])]);
export type Holder = z.infer<typeof holderSchema>;

/** Whose each of a board's buttons is. Null is nobody. */
export type Wiring = (Owner | null)[];

/**
 * `key:q` or `key:pagedown`; `place:KeyW:w` for the key in that place, whatever it types; or
 * `pad:BUTTON:NTH:NAME` for the nth gamepad of that name.
 */
export const laptopInput = z
  .string()
  .max(200)
  .regex(/^(key:[^A-Z]+|place:\w+:[^A-Z]+|pad:\d{1,3}:\d{1,2}:.*)$/);

const portPath = z.string().min(1).max(260);

export const buzzerRequests = {
  /** Plays on `auto`, `virtual`, `none`, or a port in `boards.unused` or `boards.others`. */
  "buzzers.choose": { roles: TEACHER, body: z.object({ board: portPath }) },
  /** Plays on such a port as well as those in play, or tries it again. */
  "buzzers.add": { roles: TEACHER, body: z.object({ port: portPath }) },
  /** Brings `boards.unused` up to date, which is not done unasked while a board plays. */
  "buzzers.look": { roles: TEACHER, body: z.object({}) },
  /** Says which of `boards.remembered` is on a port. One past the last is a new board. */
  "buzzers.number": {
    roles: TEACHER,
    body: z.object({ port: portPath, number: upTo(MOST_WIRED_BOARDS - 1) }),
  },
  /** Flashes the board on `port`, or else the first, and answers when that is over. */
  "buzzers.flash": { roles: TEACHER, body: z.object({ port: portPath.optional() }) },
  /** Closes or opens a contact of the virtual board, from 0 (D2) to 6 (D8, usually the reveal). */
  "buzzers.button": {
    roles: TEACHER,
    body: z.object({ button: upTo(UNO.buttonPins.length - 1), down: z.boolean() }),
  },
  /** Starts or ends a buzzer check. */
  "buzzers.check": { roles: TEACHER, body: z.object({ on: z.boolean() }) },
  /**
   * Starts a check, lights each lamp in turn and runs through the digits. The reply says whether
   * the digits answer, or is null where the board cannot tell.
   */
  "buzzers.testLights": {
    roles: TEACHER,
    body: z.object({}),
    reply: shape<{ digits: boolean | null }>(),
  },
  /** Starts a check. The next wired button or micro:bit pressed goes to this owner. */
  "buzzers.offer": { roles: TEACHER, body: z.object({ owner: holderSchema.nullable() }) },
  /**
   * Starts a check that offers a button to each team in turn, and then to the reveal. A team's new
   * button replaces its old ones. `buzzers.offer` asks an owner again, or with null ends the pass.
   * With `children`, it offers a micro:bit to each of Today's class who is here.
   */
  "buzzers.guide": {
    roles: TEACHER,
    body: z.object({ teams: z.int().min(1).max(MAX_TEAMS), children: z.boolean().default(false) }),
  },
  /** Goes on to the next owner, if this one is still being asked. It keeps what it had. */
  "buzzers.skip": { roles: TEACHER, body: z.object({ owner: holderSchema }) },
  /** Gives a key or a gamepad's button to an owner, or to nobody. A child can have neither. */
  "buzzers.give": {
    roles: TEACHER,
    body: z.object({ input: laptopInput, owner: holderSchema.nullable() }),
  },
  /** Takes a micro:bit from whoever has it. */
  "buzzers.takeRadio": { roles: TEACHER, body: z.object({ id: z.int().min(1) }) },
  /** Gives every button and key back to its usual owner. */
  "buzzers.forget": { roles: TEACHER, body: z.object({}) },
} satisfies Requests;

export type FlashView = FlashProgress | { step: "done" } | { step: "failed"; phrase: Phrase };

export interface GuideView {
  teams: number;
  /** Who has been given a button so far. */
  done: Holder[];
  /** Whose the last button was, if it had been given out already. */
  taken: Holder | null;
}

export interface CheckView {
  offeredTo: Holder | null;
  /** The guided pass is over when nobody is offered a button. */
  guide: GuideView | null;
}

export interface RadioView {
  id: number;
  /** Null for one that answers and has not been handed out. */
  holder: Holder | null;
  /** The team that it buzzes for now. A child who is away or not playing has none. */
  team: number | null;
  signal: Signal;
  /** In this check. */
  presses: number;
}

export interface BuzzersView {
  /** As in `buzzers.choose`. */
  chosen: string;
  /** The owner of each key and gamepad button. */
  inputs: Record<string, Owner>;
  /** The micro:bits of the class that is playing, or else of Today's. */
  radios: RadioView[];
  /** Whether `buzzers.forget` would change anything. */
  rearranged: boolean;
  /** Why the buttons are not being remembered. */
  trouble: Phrase | null;
  /** Whose only key or gamepad button the last change took away. */
  keyless: Owner | null;
  check: CheckView | null;
}

export interface ConnectedBoard extends BoardView {
  /** Its place in `remembered`, while it plays. */
  number: number | null;
  /** It cannot be told from another, and its buttons are nobody's until `buzzers.number`. */
  isUnknown: boolean;
  /** It is unknown, and has the button that was pressed last. */
  pressedLast: boolean;
  /** The owner of each of `buttons`: on an Uno, from D2 to D8. */
  wired: Wiring;
  /** By button, in this check. */
  presses: number[];
  flash: FlashView | null;
}

export interface BoardsView {
  /** Every board that is in play, being tried or awaited. There is always one. */
  connected: ConnectedBoard[];
  /** The owners of each board that has played here. */
  remembered: Wiring[];
  /** Plugged in, and not opened. */
  unused: BoardView["candidates"];
  /** The ports that do not look like boards, any of which she may choose all the same. */
  others: string[];
}

export const buzzerParts = {
  /** All the boards, each with its teams and how its flashing is going. */
  boards: { roles: TEACHER, value: shape<BoardsView>() },
  /** Whose each key is, and how the check is going. */
  buzzers: { roles: TEACHER, value: shape<BuzzersView>() },
} satisfies PartList;
