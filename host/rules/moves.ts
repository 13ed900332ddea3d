// A game declares each move once, as a schema under its name. The request and the command follow.
import type { z } from "zod";

export type Moves = Record<string, z.ZodObject>;

/** One of these moves, as the rules get it. */
export type MoveOf<Table extends Moves> = {
  [Type in keyof Table]: { type: Type } & z.output<Table[Type]>;
}[keyof Table];
