import { z } from "zod";
import { battleDiceRequests, type BattleDiceParts, type BattleDiceResults } from "./battle-dice.ts";
import { gridsRequests, type GridsParts, type GridsResults } from "./grids.ts";
import { hallRequests, type HallParts } from "./hall.ts";
import { kitRequests, type KitParts, type KitResults } from "./kit.ts";
import { roomRequests, type RoomParts, type RoomResults } from "./room.ts";
import { schoolRequests, type SchoolParts, type SchoolResults } from "./school.ts";
import type { TribulationParts, TribulationResults } from "./tribulation-view.ts";
import { tribulationRequests } from "./tribulation.ts";

export const helloSchema = z.object({
  type: z.literal("hello"),
  role: z.enum(["projector", "teacher", "player"]),
  key: z.string().max(200).optional(),
});

/** The answer to a ping, with the page's own clock at that moment. */
export const pongSchema = z.object({ type: z.literal("pong"), n: z.int(), at: z.number() });

/** A request's other fields stand beside these. One with an `id` gets `done` in return. */
export const envelopeSchema = z.object({ type: z.string().max(64), id: z.int().optional() });

export const requestSchemas = {
  ...hallRequests,
  ...tribulationRequests,
  ...gridsRequests,
  ...kitRequests,
  ...roomRequests,
  ...battleDiceRequests,
  ...schoolRequests,
};

type Results = TribulationResults &
  GridsResults &
  KitResults &
  RoomResults &
  BattleDiceResults &
  SchoolResults;

/** The state that pages are shown, in named parts. A part is sent whole whenever it changes. */
export type Parts = HallParts &
  TribulationParts &
  GridsParts &
  KitParts &
  RoomParts &
  BattleDiceParts &
  SchoolParts;

export type Role = z.infer<typeof helloSchema>["role"];
export type PartName = keyof Parts;
export type RequestType = keyof typeof requestSchemas;
export type RequestInput<Type extends RequestType> = z.input<(typeof requestSchemas)[Type]>;
export type RequestBody<Type extends RequestType> = z.output<(typeof requestSchemas)[Type]>;
export type ResultOf<Type extends RequestType> = Type extends keyof Results ? Results[Type] : void;

export type HostMessage =
  | { type: "welcome"; protocol: number; role: Role }
  /** `at` is the host's clock, against which every time in a part is read. */
  | { [Name in PartName]: { type: "part"; name: Name; value: Parts[Name]; at: number } }[PartName]
  | { type: "done"; id: number; result?: unknown }
  | { type: "refused"; id?: number; reason: string; message: string }
  | { type: "ping"; n: number }
  /** Somebody has pressed. The verdict follows in a part. */
  | { type: "buzz"; game: string };
