import { randomBelow } from "../ports/crypto.ts";
import type { Background } from "../ports/background.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { ClientHub } from "../clients/client-hub.ts";
import { type PrintOrder } from "../protocol/index.ts";
import { MAX_SEED } from "../rules/random.ts";
import { editionOf } from "../rules/tribulation/edition.ts";
import { checkGrid, refuseConflict } from "../rules/tribulation/maths.ts";
import { readSheetCode } from "../rules/tribulation/sheet-code.ts";
import { sheetGrid } from "../rules/tribulation/sheet-grid.ts";
import { solve } from "../rules/tribulation/solver.ts";
import { inSlices } from "../show/grid-search.ts";
import { readGrid } from "../store/grid-text.ts";
import { pdfQueue, type PrintJob } from "./pdf-queue.ts";

interface Needs {
  hub: ClientHub;
  registry: GameRegistry;
  background: Background;
  seed: number | undefined;
}

const FILE_NAMES = {
  pack: "tribulation-pack.pdf",
  "wrong-side": "tribulation-wrong-side.pdf",
  mats: "battle-dice-mats.pdf",
};

function jobFor(order: PrintOrder, { registry, seed }: Needs): PrintJob {
  if (order.what === "mats") return order;
  // Not the registry's next seed: printing must not change the games that follow.
  if (order.what === "pack") return { ...order, seed: order.seed ?? seed ?? randomBelow(MAX_SEED) };
  const { grid, settings } = registry.get(order.game, "tribulation").state.setup;
  return { what: order.what, paper: order.paper, grid, variant: settings };
}

/** Grids that come from outside the show, and the PDFs that go out of it. */
export function servePrinting(needs: Needs): void {
  const { hub, registry, background } = needs;
  const print = pdfQueue(background);

  hub.answer("grids.code", async ({ code }) => {
    const id = readSheetCode(code);
    const grid = await inSlices(registry.clock, sheetGrid(id));
    const { four, brackets = null, edition = "classic", focusTables = [], inOrder = false } = id;
    return { grid, four, brackets, edition, focusTables, inOrder };
  });
  hub.answer("grids.reach", ({ grid, variant }) => {
    refuseConflict(variant);
    checkGrid(grid, variant);
    // A table's lesson deals only the disks that its grid makes.
    const disks = variant.focusTables.length > 0 ? [] : editionOf(variant).disks;
    return { outOfReach: disks.filter((disk) => solve(grid, variant, disk).length === 0) };
  });

  hub.route("/api/grid", (body, maths) => ({ grid: readGrid(body, editionOf(maths)) }));
  hub.route("/api/print", async (order) => ({
    file: await print(jobFor(order, needs)),
    name: FILE_NAMES[order.what],
  }));
}
