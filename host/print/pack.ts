import { range } from "../rules/lists.ts";
import { seededRandom } from "../rules/random.ts";
import { editionOf } from "../rules/tribulation/edition.ts";
import { runToEnd } from "../rules/tribulation/generator.ts";
import type { Grid } from "../rules/tribulation/grid.ts";
import { drawSheets, sheetCode, sheetGrid } from "../rules/tribulation/sheet-code.ts";
import { tableDisks } from "../rules/tribulation/table-lesson.ts";
import type { Variant } from "../rules/variant.ts";
import { drawDisks, drawTables, TABLES_A_PAGE } from "./disk-pages.ts";
import { makePdf, say, type Paper } from "./pdf.ts";
import { drawRules } from "./rules-page.ts";
import { drawKey, drawSheet, type Sheet } from "./sheet-pages.ts";

export interface PackOrder {
  paper: Paper;
  variant: Variant;
  seed: number;
  /** How many grids to make, or the one grid to use. */
  boards: number | Grid;
  /** Each grid is followed by its upside-down sheet. */
  wrongSide: boolean;
}

const DISKS_A_SHEET = 24;

function withDisks(sheet: Sheet, seed: number): Sheet {
  const { grid, variant } = sheet;
  if (!variant.focusTables?.length) return sheet;
  const disks = tableDisks(seededRandom(seed, 4), grid, variant, [], () => true).flat();
  return { ...sheet, disks: disks.slice(0, DISKS_A_SHEET) };
}

function sheetsOf({ boards, seed, variant }: PackOrder): Sheet[] {
  if (typeof boards !== "number")
    return [{ name: say("pdf.sheet.own"), code: null, grid: boards, variant }];
  return drawSheets(seed, boards, variant).map((id, at) => ({
    name: say("pdf.sheet.number", { number: at + 1 }),
    code: sheetCode(id),
    grid: runToEnd(sheetGrid(id)),
    variant,
  }));
}

/** The print-and-play pack. The answers come last, so that they are easy to keep back. */
export function packPdf(order: PackOrder): Promise<Uint8Array> {
  const sheets = sheetsOf(order).map((sheet, at) => withDisks(sheet, order.seed + at));
  const edition = editionOf(order.variant);
  return makePdf({ title: say("pdf.pack.title"), paper: order.paper }, (pdf) => {
    drawRules(pdf, order.variant);
    for (const sheet of sheets) {
      drawSheet(pdf, sheet, false);
      if (order.wrongSide) drawSheet(pdf, sheet, true);
    }
    if (!order.variant.focusTables?.length) {
      drawDisks(pdf, edition);
      for (const page of range(1, Math.ceil(sheets.length / TABLES_A_PAGE))) {
        drawTables(pdf, edition, seededRandom(order.seed, 1, page));
      }
    }
    for (const sheet of sheets) drawKey(pdf, sheet);
  });
}

/** One page, for a seat that plays the show from the wrong side and has no device of its own. */
export function wrongSidePdf(paper: Paper, grid: Grid, variant: Variant): Promise<Uint8Array> {
  return makePdf({ title: say("pdf.wrong-side.title"), paper }, (pdf) =>
    drawSheet(pdf, { name: say("pdf.sheet.own"), code: null, grid, variant }, true),
  );
}
