import { z } from "zod";
import type { Phrase } from "../rules/phrase.ts";
import { battleDiceParts, battleDiceRequests } from "./battle-dice.ts";
import { buzzerParts, buzzerRequests } from "./buzzers.ts";
import { PHONE_ROLES, ROLES, type Role, type Shape } from "./declare.ts";
import { gameParts, gameRequests } from "./games.ts";
import { gameShowParts, gameShowRequests } from "./game-show.ts";
import { classListRoutes } from "./class-lists.ts";
import { gridRequests, gridRoutes } from "./grids.ts";
import { honourRequests } from "./honours.ts";
import { lessonParts, lessonRequests } from "./lessons.ts";
import { platformParts, platformRequests } from "./platform.ts";
import { preferenceParts, preferenceRequests } from "./preferences.ts";
import { questionSetParts, questionSetRequests, questionSetRoutes } from "./question-sets.ts";
import { questionsParts, questionsRequests } from "./questions.ts";
import { quickFactsParts, quickFactsRequests } from "./quick-facts.ts";
import { remoteParts, remoteRequests } from "./remote.ts";
import { schoolParts, schoolRequests, schoolRoutes } from "./school.ts";
import { tabletParts, tabletRequests } from "./tablets.ts";
import { tribulationParts, tribulationRequests } from "./tribulation.ts";

export const helloSchema = z.object({
  type: z.literal("hello"),
  role: z.enum([...ROLES, ...PHONE_ROLES]),
  key: z.string().max(200).optional(),
  /** A teacher's client that will answer a ping with `catchUp`, in place of a fixed wait. */
  catchesUp: z.boolean().optional(),
});

/** The answer to a ping, with the page's own clock at that moment. */
export const pongSchema = z.object({ type: z.literal("pong"), n: z.int(), at: z.number() });

/** A request's other fields stand beside these. One with an `id` gets `done` in return. */
export const envelopeSchema = z.object({ type: z.string().max(64), id: z.int().optional() });

export const REQUESTS = {
  ...gameRequests,
  ...tribulationRequests,
  ...battleDiceRequests,
  ...quickFactsRequests,
  ...questionsRequests,
  ...buzzerRequests,
  ...tabletRequests,
  ...remoteRequests,
  ...schoolRequests,
  ...questionSetRequests,
  ...gridRequests,
  ...preferenceRequests,
  ...lessonRequests,
  ...honourRequests,
  ...gameShowRequests,
  ...platformRequests,
};

/** The state that pages are shown, in named parts. A part is sent whole whenever it changes. */
export const PARTS = {
  ...gameParts,
  ...tribulationParts,
  ...battleDiceParts,
  ...quickFactsParts,
  ...questionsParts,
  ...buzzerParts,
  ...tabletParts,
  ...remoteParts,
  ...schoolParts,
  ...questionSetParts,
  ...preferenceParts,
  ...platformParts,
  ...lessonParts,
  ...gameShowParts,
};

export const ROUTES = { ...classListRoutes, ...questionSetRoutes, ...schoolRoutes, ...gridRoutes };

export type RequestType = keyof typeof REQUESTS;
type Request<Type extends RequestType> = (typeof REQUESTS)[Type];
export type RequestInput<Type extends RequestType> = z.input<Request<Type>["body"]>;
export type RequestBody<Type extends RequestType> = z.output<Request<Type>["body"]>;
type ReplyTo<Declared, Otherwise> = Declared extends { reply: Shape<infer Value> }
  ? Value
  : Otherwise;
export type ResultOf<Type extends RequestType> = ReplyTo<Request<Type>, void>;

export type PartName = keyof typeof PARTS;
export type Parts = {
  [Name in PartName]: (typeof PARTS)[Name]["value"] extends Shape<infer Value> ? Value : never;
};
/** The roles that may be shown a part. */
export type Audience<Name extends PartName> = (typeof PARTS)[Name]["roles"][number];

export type RoutePath = keyof typeof ROUTES;
type Route<Path extends RoutePath> = (typeof ROUTES)[Path];
export type RouteBody<Path extends RoutePath> =
  Route<Path> extends { body: infer Schema } ? z.output<Schema> : Uint8Array;
export type RouteQuery<Path extends RoutePath> =
  Route<Path> extends { query: infer Schema } ? z.output<Schema> : undefined;
/** What a route that declares a `file` answers with. */
export interface Download {
  name: string;
  file: Uint8Array | string;
}
export type RouteReply<Path extends RoutePath> = ReplyTo<Route<Path>, Download>;

export type HostMessage =
  | { type: "welcome"; protocol: number; role: Role }
  /** `at` is the host's clock, against which every time in a part is read. */
  | { [Name in PartName]: { type: "part"; name: Name; value: Parts[Name]; at: number } }[PartName]
  | { type: "done"; id: number; result?: unknown }
  | { type: "refused"; id?: number; reason: string; phrase: Phrase }
  /** With `catchUp` a verdict is waiting: send every press made so far, and then the pong. */
  | { type: "ping"; n: number; catchUp?: true }
  /** Somebody has pressed. The verdict follows in a part. */
  | { type: "buzz"; game: string };
