import { randomBelow } from "../ports/crypto.ts";
import type { Background } from "../ports/background.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { ClientHub } from "../clients/client-hub.ts";
import { isPrintable, type Preferences, type PrintOrder } from "../protocol/index.ts";
import { MAX_SEED } from "../rules/random.ts";
import { refuse } from "../rules/refusal.ts";
import { checkGrid, editionOf, refuseConflict } from "../rules/tribulation/grid.ts";
import { isEasiest, LEVELS, readSheetCode, sheetGrid } from "../rules/tribulation/sheet-code.ts";
import { solve } from "../rules/tribulation/sums.ts";
import type { Variant } from "../rules/variant.ts";
import { inSlices } from "../show/grid-search.ts";
import { readGrid } from "../store/grid-text.ts";
import type { Habits } from "../words/voices.ts";
import type { HomeworkSheet } from "./homework.ts";
import type { PrintJob } from "./print-task.ts";

interface Needs {
  hub: ClientHub;
  registry: GameRegistry;
  background: Background;
  preferences: () => Preferences;
  seed: number | undefined;
}

/** The markers that give a JPEG's size, in the codings that a PDF can hold. */
const FRAMES = [0xc0, 0xc1, 0xc2];
const SCAN = 0xda;

/** A PDF takes a JPEG's bytes unread, so half of one would print as half a name, or as none. */
function isWholeJpeg(bytes: Uint8Array): boolean {
  const pair = (at: number) => (bytes[at] ?? 0) * 256 + (bytes[at + 1] ?? 0);
  if (pair(0) !== 0xffd8 || pair(bytes.length - 2) !== 0xffd9) return false;
  let hasSize = false;
  for (let at = 2; bytes[at] === 0xff; at += 2 + pair(at + 2)) {
    const marker = bytes[at + 1] ?? 0;
    if (marker === SCAN) return hasSize;
    if (FRAMES.includes(marker)) hasSize = pair(at + 5) > 0 && pair(at + 7) > 0;
  }
  return false;
}

function pictureOf(name: string, base64: string | undefined): Uint8Array | undefined {
  if (base64 === undefined && isPrintable(name)) return undefined;
  const bytes = Uint8Array.from(atob(base64 ?? ""), (byte) => byte.charCodeAt(0));
  if (bytes[0] !== 0xff) refuse("malformed.name-picture", { name });
  if (!isWholeJpeg(bytes)) refuse("malformed.name-picture-damaged", { name });
  return bytes;
}

function sheetsFor({ variant, pupils }: PrintOrder & { what: "homework" }): HomeworkSheet[] {
  if (!pupils) return LEVELS.map((level) => ({ variant, level }));
  return pupils.map(({ name, focusTables, level, picture }) => {
    // A child's own table takes the place of whatever the class has that cannot go with it.
    const own: Variant = { ...variant, edition: "classic", four: false, focusTables };
    const maths = focusTables?.length ? own : variant;
    return { variant: maths, level, name: name.normalize(), picture: pictureOf(name, picture) };
  });
}

function jobFor(order: PrintOrder, needs: Needs): PrintJob {
  if (order.what === "mats" || order.what === "build" || order.what === "check") return order;
  if (order.what === "wrong-side") {
    const { grid, settings } = needs.registry.get(order.game, "tribulation").state.setup;
    return { what: order.what, paper: order.paper, grid, variant: settings };
  }
  refuseConflict(order.variant);
  // Not the registry's next seed: printing must not change the games that follow.
  const seed = order.seed ?? needs.seed ?? randomBelow(MAX_SEED);
  if (order.what === "homework") {
    const address = needs.preferences().homeworkAddress ?? "";
    return { what: order.what, paper: order.paper, seed, address, sheets: sheetsFor(order) };
  }
  if (typeof order.boards !== "number") checkGrid(order.boards, order.variant);
  return { ...order, seed };
}

/**
 * On a thread that ends with the PDF. A pack takes a second or so, which a race cannot wait for,
 * and the PDF library is too big to keep in an idle show.
 */
function printOnThread(background: Background, job: PrintJob & Habits): Promise<Uint8Array> {
  return new Promise((resolve, failed) => {
    const message = (pdf: Uint8Array) => resolve(thread.close().then(() => pdf));
    const thread = background.start<PrintJob & Habits, Uint8Array>("print", { message, failed });
    thread.send(job);
  });
}

/** Grids that come from outside the show, and the PDFs that go out of it. */
export function servePrinting(needs: Needs): void {
  const { hub, registry, background } = needs;
  /** PDFs are made one at a time. */
  let queue: Promise<unknown> = Promise.resolve();

  hub.answer("grids.code", async ({ code }) => {
    const id = readSheetCode(code);
    if (isEasiest(id)) refuse("sheet-code.small");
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
  hub.route("/api/print", async (order) => {
    const { language, browserLocale, timesSign } = needs.preferences();
    const job = { ...jobFor(order, needs), language: language ?? browserLocale, timesSign };
    const pdf = queue.then(() => printOnThread(background, job));
    queue = pdf.catch(() => undefined);
    const game = order.what === "mats" ? "battle-dice" : "tribulation";
    return { file: await pdf, name: `${game}-${order.what}.pdf` };
  });
}
