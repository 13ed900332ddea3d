import { z } from "zod";
import { inGame } from "./fields.ts";

export const PAPERS = ["a4", "letter"] as const;
export const MAT_THEMES = ["regular", "zombie"] as const;
export const MOST_BOARDS = 100;
/** A grid is about 100 bytes; the rest is room for a spreadsheet's empty cells. */
export const MAX_GRID_BYTES = 32 * 1024;

const grid = z.array(z.int().min(1).max(9)).length(49);
const variant = z
  .object({ brackets: z.boolean().default(false), four: z.boolean().default(false) })
  .prefault({});
const paper = z.enum(PAPERS).default("a4");

export const gridsRequests = {
  "grids.code": z.object({ code: z.string().max(40) }),
  "grids.reach": z.object({ grid, variant }),
};

export interface GridsResults {
  /** `four` says that the sheet was printed for lines of four. */
  "grids.code": { grid: readonly number[]; four: boolean };
  "grids.reach": { outOfReach: number[] };
}

export interface GridsParts {}

/** What `POST /api/print` takes. It answers with a PDF. */
export const printOrderSchema = z.discriminatedUnion("what", [
  z.object({
    what: z.literal("pack"),
    paper,
    variant,
    seed: z.uint32().optional(),
    /** How many grids to make, or the one grid to use. */
    boards: z.union([z.int().min(1).max(MOST_BOARDS), grid]).default(10),
    wrongSide: z.boolean().default(false),
  }),
  inGame.extend({ what: z.literal("wrong-side"), paper }),
  z.object({ what: z.literal("mats"), paper, theme: z.enum(MAT_THEMES).default("regular") }),
]);

export type PrintOrder = z.output<typeof printOrderSchema>;
