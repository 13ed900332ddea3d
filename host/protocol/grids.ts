import { z } from "zod";
import { CLASSIC } from "../rules/tribulation/edition.ts";
import { MAT_THEMES, MAX_GRID_BYTES, MOST_BOARDS, PAPERS } from "./constants.ts";
import { inGame } from "./fields.ts";
import { shape, TEACHER, type Requests, type Routes } from "./declare.ts";

const { digits, tiles, lowestDisk, highestDisk } = CLASSIC;
const digit = z
  .int()
  .min(Math.min(...digits))
  .max(Math.max(...digits));
const grid = z.array(digit).length(tiles.length);

/** The game's pieces, as a request may name them. */
export const pieces = {
  digit,
  grid,
  disk: z.int().min(lowestDisk).max(highestDisk),
  diskCount: z.int().min(1).max(CLASSIC.disks.length),
  cell: z
    .int()
    .min(0)
    .max(tiles.length - 1),
};

const variant = z
  .object({ brackets: z.boolean().default(false), four: z.boolean().default(false) })
  .prefault({});
const paper = z.enum(PAPERS).default("a4");

export const gridRequests = {
  /** A printed sheet's grid and rules. `brackets` is null for a code that starts with T or F, which does not say. */
  "grids.code": {
    roles: TEACHER,
    body: z.object({ code: z.string().max(40) }),
    reply: shape<{ grid: readonly number[]; four: boolean; brackets: boolean | null }>(),
  },
  /** The disks that no line of a grid makes. */
  "grids.reach": {
    roles: TEACHER,
    body: z.object({ grid, variant }),
    reply: shape<{ outOfReach: number[] }>(),
  },
} satisfies Requests;

export const printOrderSchema = z.discriminatedUnion("what", [
  z.object({
    what: z.literal("pack"),
    paper,
    variant,
    seed: z.uint32().optional(),
    boards: z
      .union([z.int().min(1).max(MOST_BOARDS), grid])
      .default(10)
      .describe("How many grids to make, or the one grid to use."),
    wrongSide: z.boolean().default(false),
  }),
  inGame.extend({ what: z.literal("wrong-side"), paper }),
  z.object({ what: z.literal("mats"), paper, theme: z.enum(MAT_THEMES).default("regular") }),
]);

export type PrintOrder = z.output<typeof printOrderSchema>;

export const gridRoutes = {
  /** Reads a grid from text, or a text or CSV file. Only a game's journal ever stores it. */
  "/api/grid": {
    roles: TEACHER,
    // The one byte more lets the reader say, in its own words, that a file is too long.
    maxBytes: MAX_GRID_BYTES + 1,
    reply: shape<{ grid: readonly number[] }>(),
  },
  /**
   * Makes a pack, a running game's grid for the wrong-side handicap, or Battle Dice mats, on a
   * thread that ends with the PDF. A pack's `boards` is a count, or the one grid to use.
   */
  "/api/print": { roles: TEACHER, maxBytes: 2048, body: printOrderSchema, file: "application/pdf" },
} satisfies Routes;
