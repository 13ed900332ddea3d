// The teacher's phone: how it pairs, and all that it may then ask and see.
import { z } from "zod";
import { shape, TEACHER, type PartList, type Requests } from "./declare.ts";
import type { Phrase } from "../rules/phrase.ts";
import { knock } from "./fields.ts";
import type { PartName, RequestType } from "./messages.ts";
import type { WayIn } from "./tablets.ts";
import type { LineView } from "./tribulation.ts";

/**
 * Every request that the phone may send, with the field that must say which step it was meant for:
 * the quizmaster's `occasion`, or a race's `window`. Only the featured `game` may be named.
 */
export const REMOTE_REQUESTS = {
  "quizmaster.move": "occasion",
  "game.pause": "game",
  "tribulation.hint": "occasion",
  "tribulation.pass": "occasion",
  "tribulation.pick": "occasion",
  "tribulation.stone": "window",
  "tribulation.turn": "occasion",
  "tribulation.suddenDeath": "occasion",
  "tribulation.credit": "window",
  "tribulation.floor": "window",
  "tribulation.draft": "window",
  "tribulation.claim": "window",
  "tribulation.check": "window",
  "tribulation.audience": "window",
  "questions.floor": "window",
  "gameShow.skip": "occasion",
} as const satisfies Partial<Record<RequestType, "occasion" | "window" | "game">>;
export type RemoteRequest = keyof typeof REMOTE_REQUESTS;

/** The console's parts that the phone is shown too. It may use no route. */
export const REMOTE_PARTS: readonly PartName[] = [
  "preferences",
  "featured",
  "inPlay",
  "quizmaster",
  "standings",
  "tribulation",
  "quickFacts",
  "questions",
  "questionsNotes",
  "gameShow",
];

const PAIRING = ["pairing"] as const;
const empty = z.object({});

export const remoteRequests = {
  /** Draws a code for one device. A device that has used the last code is turned away. */
  "remote.invite": { roles: TEACHER, body: empty },
  /** Gives the code, on every new socket. `token` is the phone's key once it is paired. */
  "remote.knock": { roles: PAIRING, body: knock },
  /** Pairs the device that has used the code, if this is the number that it shows. */
  "remote.confirm": { roles: TEACHER, body: z.object({ number: z.string().max(40) }) },
  /** Withdraws the code, and shuts the phone out. */
  "remote.unpair": { roles: TEACHER, body: empty },
} satisfies Requests;

export type PairingView =
  | { step: "none" }
  | { step: "code"; invitation: WayIn | null; trouble: Phrase | null }
  /** The number is never here, as the class may see the console. */
  | { step: "number" }
  | { step: "paired"; isHere: boolean };

export const remoteParts = {
  /** How far pairing has got. */
  pairing: { roles: TEACHER, value: shape<PairingView>() },
  /** For a device that has knocked: it must give the code, show this number, or is paired. */
  applicant: { roles: PAIRING, value: shape<"code" | { number: string } | "paired">() },
  /** The lines that make the disk in play, or the last one. */
  answers: { roles: ["remote"], value: shape<{ disk: number; lines: LineView[] } | null>() },
} satisfies PartList;
