import { z } from "zod";
import { editionOf, type Grid } from "../rules/tribulation/grid.ts";
import { EDITION_NAMES, MOST_TABLES, TABLES, type Maths } from "../rules/variant.ts";
import { MAT_THEMES, MAX_GRID_BYTES, MOST_BOARDS } from "./constants.ts";
import { MOST_HOMEWORK_SHEETS, PAPERS } from "./constants.ts";
import { inGame } from "./fields.ts";
import { shape, TEACHER, type Requests, type Routes } from "./declare.ts";

const editions = [...EDITION_NAMES.map((edition) => ({ edition })), { focusTables: [12] }].map(
  editionOf,
);
const spanning = (numbers: readonly number[]) =>
  z
    .int()
    .min(Math.min(...numbers))
    .max(Math.max(...numbers));

const digit = spanning(editions.flatMap(({ digits }) => digits));
const cellCounts = editions.map(({ tiles }) => tiles.length);
const grid = z
  .array(digit)
  .min(Math.min(...cellCounts))
  .max(Math.max(...cellCounts));

/** The pieces of any edition, as a request may name them. The host checks them against its own. */
export const pieces = {
  digit,
  grid,
  disk: spanning(editions.flatMap(({ disks }) => disks)),
  diskCount: spanning([1, ...editions.map(({ disks }) => disks.length)]),
  cell: spanning([0, Math.max(...cellCounts) - 1]),
};

const edition = z.enum(EDITION_NAMES).default("classic");
const focusTables = z.array(spanning(TABLES)).max(MOST_TABLES);

export const mathsFields = {
  edition,
  focusTables: focusTables
    .default([])
    .describe("One of the two multiplied numbers must be one of these. The grid holds 1 to 12."),
  inOrder: z.boolean().default(false).describe("The middle cell must be multiplied."),
};

const variant = z
  .object({
    brackets: z.boolean().default(false),
    four: z.boolean().default(false),
    ...mathsFields,
  })
  .prefault({});
const paper = z.enum(PAPERS).default("a4");

export const gridRequests = {
  /** A printed sheet's grid and rules. `brackets` is null for a code that starts with T or F, which does not say. */
  "grids.code": {
    roles: TEACHER,
    body: z.object({ code: z.string().max(40) }),
    reply: shape<
      Required<Omit<Maths, "small">> & { grid: Grid; four: boolean; brackets: boolean | null }
    >(),
  },
  /** The disks that no line of a grid makes. */
  "grids.reach": {
    roles: TEACHER,
    body: z.object({ grid, variant }),
    reply: shape<{ outOfReach: number[] }>(),
  },
} satisfies Requests;

const MAX_PICTURE = 40_000;

const homeworkPupil = z.object({
  name: z.string().max(200),
  focusTables: focusTables.optional(),
  level: z.literal([1, 2, 3]).default(2),
  picture: z.base64().max(MAX_PICTURE).optional(),
});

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
  z.object({
    what: z.literal("homework"),
    paper,
    variant,
    seed: z.uint32().optional(),
    pupils: z.array(homeworkPupil).min(1).max(MOST_HOMEWORK_SHEETS).optional(),
  }),
  inGame.extend({ what: z.literal("wrong-side"), paper }),
  z.object({ what: z.literal("mats"), paper, theme: z.enum(MAT_THEMES).default("regular") }),
  z.object({ what: z.literal("build"), paper }),
  z.object({ what: z.literal("check"), paper }),
]);

export type PrintOrder = z.output<typeof printOrderSchema>;
export type PrintOrderInput = z.input<typeof printOrderSchema>;

export const gridRoutes = {
  /** Reads a grid from text, or a text or CSV file. Only a game's journal ever stores it. */
  "/api/grid": {
    roles: TEACHER,
    // The one byte more lets the reader say, in its own words, that a file is too long.
    maxBytes: MAX_GRID_BYTES + 1,
    query: z.object({ edition: edition.describe("`twelve` for a table to practise.") }),
    reply: shape<{ grid: readonly number[] }>(),
  },
  /**
   * Makes a pack, homework, a running game's grid for the wrong-side handicap, Battle Dice mats or
   * the building cards, on a thread that ends with the PDF. A pack's `boards` is a count, or the one
   * grid to use. Homework is a sheet at each level, or one for each of the `pupils`. A name with
   * letters beyond Western Europe's needs its `picture`, a JPEG.
   */
  "/api/print": {
    roles: TEACHER,
    maxBytes: 4 * 2 ** 20,
    body: printOrderSchema,
    file: "application/pdf",
  },
} satisfies Routes;
