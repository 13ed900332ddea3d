import { randomInt } from "node:crypto";
import { MAX_GRID_BYTES, printOrderSchema, type PrintOrder } from "../protocol/index.ts";
import { MAX_SEED } from "../rules/random.ts";
import { CLASSIC } from "../rules/tribulation/edition.ts";
import { readSheetCode } from "../rules/tribulation/sheet-code.ts";
import { sheetGrid } from "../rules/tribulation/sheet-grid.ts";
import { solve } from "../rules/tribulation/solver.ts";
import { inSlices } from "../show/grid-search.ts";
import type { Venue } from "../show/venue.ts";
import { readGrid } from "../store/grid-text.ts";
import { parseJson, parseOrRefuse } from "../clients/parsing.ts";
import { openPress, type PrintJob } from "./pdf-queue.ts";

const MOST_ORDER_BYTES = 2048;

const FILE_NAMES = {
  pack: "tribulation-pack.pdf",
  "wrong-side": "tribulation-wrong-side.pdf",
  mats: "battle-dice-mats.pdf",
};

function jobFor(order: PrintOrder, { registry, options }: Venue): PrintJob {
  if (order.what === "mats") return order;
  // Not the venue's next seed: printing must not change the games that follow.
  if (order.what === "pack")
    return { ...order, seed: order.seed ?? options.seed ?? randomInt(MAX_SEED) };
  const { grid, settings } = registry.get(order.game, "tribulation").state.setup;
  return { what: order.what, paper: order.paper, grid, variant: settings };
}

/** Grids that come from outside the show, and the PDFs that go out of it. */
export function openPrintDesk(venue: Venue): void {
  const { hub, site } = venue;
  const print = openPress();

  hub.answer("grids.code", ["teacher"], async ({ code }) => {
    const id = readSheetCode(code);
    return { grid: await inSlices(sheetGrid(id)), four: id.four };
  });
  hub.answer("grids.reach", ["teacher"], ({ grid, variant }) => ({
    outOfReach: CLASSIC.disks.filter((disk) => solve(grid, variant, disk).length === 0),
  }));

  // The one byte more lets the reader say, in its own words, that a file is too long.
  site.route("/api/grid", MAX_GRID_BYTES + 1, (body) => ({ json: { grid: readGrid(body) } }));
  site.route("/api/print", MOST_ORDER_BYTES, async (body) => {
    const order = parseOrRefuse(printOrderSchema, parseJson(body.toString()));
    const file = await print(jobFor(order, venue));
    return { file, name: FILE_NAMES[order.what], type: "application/pdf" };
  });
}
