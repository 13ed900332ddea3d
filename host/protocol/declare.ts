// How a request, a part and a route are declared.
import type { z } from "zod";

export const ROLES = ["projector", "teacher", "player"] as const;
/** Her phone, before she has confirmed it and after. What it may do is listed in `remote.ts`. */
export const PHONE_ROLES = ["pairing", "remote"] as const;
export type Role = (typeof ROLES | typeof PHONE_ROLES)[number];

export const TEACHER = ["teacher"] as const;
export const PLAYER = ["player"] as const;
/** The two screens at the front of the room. */
export const FRONT = ["teacher", "projector"] as const;

/** Carries a type. What the host sends is checked by the compiler, so it needs no schema. */
export interface Shape<Value> {
  readonly of?: Value;
}
export const shape = <Value>(): Shape<Value> => ({});

export interface RequestDeclaration {
  /** Who may send it. */
  roles: readonly Role[];
  body: z.ZodType;
  /** The `result` in `done`, where there is one. */
  reply?: Shape<unknown>;
}

/** A POST, for what is too big for a message. */
export type RouteDeclaration = {
  roles: readonly Role[];
  maxBytes: number;
  /** The schema of a JSON body. Without one, the body is a file's bytes. */
  body?: z.ZodType;
  query?: z.ZodType;
} & ({ reply: Shape<unknown> } | { /** The media type of the file sent back. */ file: string });

export type Requests = Record<string, RequestDeclaration>;
/** Each with who may be shown it. */
export type PartList = Record<string, { roles: readonly Role[]; value: Shape<unknown> }>;
export type Routes = Record<`/api/${string}`, RouteDeclaration>;
