import { range } from "../rules/lists.ts";
import { seededRandom, shuffled, type Random } from "../rules/random.ts";
import { cellNames, editionOf, isStraight, signed } from "../rules/tribulation/grid.ts";
import type { Edition, Grid } from "../rules/tribulation/grid.ts";
import { runToEnd } from "../rules/tribulation/generator.ts";
import { drawSheets, sheetCode, sheetGrid } from "../rules/tribulation/sheet-code.ts";
import { tableDisks } from "../rules/tribulation/table-lesson.ts";
import { solve } from "../rules/tribulation/sums.ts";
import { briefWorking } from "../rules/tribulation/working.ts";
import type { Variant } from "../rules/variant.ts";
import { drawGrid, paragraph, rulesOf, startPage, subtitleOf, writeTurnable } from "./page.ts";
import { BOLD_CENTRED, makePdf, say, write, type Paper, type Pdf } from "./pdf.ts";
import type { Area } from "./page.ts";
import { drawRules } from "./rules-page.ts";

interface Sheet {
  /** Such as "Grid 3". */
  name: string;
  /** Null for a grid that came from a game or from the teacher. */
  code: string | null;
  grid: Grid;
  variant: Variant;
  /** With a table to practise, each grid has disks of its own, which are printed under it. */
  disks?: number[];
}

const LABEL_ROOM = 32;
const DISKS_A_ROW = 12;
const COUNT_ROOM = 38;

function drawOwnDisks(pdf: Pdf, disks: number[], { left, top, width }: Omit<Area, "height">) {
  const step = width / DISKS_A_ROW;
  const radius = step * 0.45;
  disks.forEach((disk, at) => {
    const x = left + ((at % DISKS_A_ROW) + 0.5) * step;
    const y = top + (Math.floor(at / DISKS_A_ROW) + 0.5) * step;
    pdf.circle(x, y, radius).lineWidth(1).stroke();
    write(pdf, signed(disk), x, y, { ...BOLD_CENTRED, size: 15, within: step * 0.7 });
  });
  return top + Math.ceil(disks.length / DISKS_A_ROW) * step;
}

function drawSheet(pdf: Pdf, sheet: Sheet, upsideDown: boolean): void {
  const { name, code, grid, variant, disks } = sheet;
  const title = upsideDown ? say("pdf.sheet.wrong-side", { name }) : name;
  const area = startPage(pdf, title, subtitleOf(variant), code);
  const widest = area.width - LABEL_ROOM - 2;
  const side = disks ? Math.min(widest, area.height - 220) : widest;
  const x = area.left + LABEL_ROOM + (widest - side) / 2;
  const square = { x, y: area.top + LABEL_ROOM + 6, side };
  const edition = editionOf(variant);
  drawGrid(pdf, edition, grid, square, upsideDown);

  const under = { left: area.left + LABEL_ROOM, top: square.y + side + 16, width: widest };
  const top = (disks ? drawOwnDisks(pdf, disks, under) : under.top) + 8;
  const note = upsideDown
    ? say("pdf.sheet.wrong-side-note", { hasSix: edition.digits.includes(6) })
    : say(disks ? "pdf.sheet.note-with-disks" : "pdf.sheet.note", { rules: rulesOf(variant) });
  paragraph(pdf, note, { ...under, top, height: area.top + area.height - top }, 13);
}

function drawKeyPage(pdf: Pdf, { name, code, grid, variant }: Sheet, disks: readonly number[]) {
  const area = startPage(pdf, say("pdf.key.title", { name }), subtitleOf(variant), code);
  const side = 154;
  const edition = editionOf(variant);
  drawGrid(pdf, edition, grid, { x: area.left + 14, y: area.top + 12, side });
  const beside = { left: area.left + side + 44, top: area.top + 12, width: area.width - side - 44 };
  paragraph(pdf, say("pdf.key.note"), { ...beside, height: side });

  // Three steps with negative numbers need the whole width.
  const isWide = variant.four && variant.edition === "negatives";
  const rows = Math.ceil(disks.length / (isWide ? 1 : 2));
  const top = area.top + side + 30;
  const step = Math.min(28, (area.top + area.height - top) / rows);
  const width = isWide ? area.width : area.width / 2 - 8;
  disks.forEach((disk, at) => {
    const x = area.left + (at < rows ? 0 : area.width - width);
    const y = top + ((at % rows) + 0.5) * step;
    const solutions = solve(grid, variant, disk);
    const shown = solutions.find(({ line }) => isStraight(edition, line)) ?? solutions[0];
    pdf.rect(x, y + step / 2, width, 0.3).fill("black");
    write(pdf, signed(disk), x + 22, y, { size: 12, font: "bold", align: "right" });
    const cells = shown ? cellNames(edition, shown.line).join(" ") : say("pdf.key.no-line");
    write(pdf, cells, x + 30, y, { size: 10, within: shown ? 52 : width - 30 });
    if (!shown) return;
    const count = say("pdf.key.lines", { count: solutions.length });
    write(pdf, briefWorking(shown.sum.text), x + 88, y, {
      size: 11,
      within: width - 92 - COUNT_ROOM,
    });
    write(pdf, count, x + width, y, { size: 8, align: "right", within: COUNT_ROOM });
  });
}

const TABLES_A_PAGE = 6;

const DISKS_A_PAGE = 50;

const inPages = (disks: readonly number[]) =>
  range(1, Math.ceil(disks.length / DISKS_A_PAGE)).map((page) =>
    disks.slice((page - 1) * DISKS_A_PAGE, page * DISKS_A_PAGE),
  );

function drawDisks(pdf: Pdf, disks: readonly number[], all: readonly number[]): void {
  const area = startPage(pdf, say("pdf.disks.title"), say("pdf.disks.hint"));
  const columns = 6;
  const step = Math.min(area.width / columns, area.height / Math.ceil(disks.length / columns));
  const left = area.left + (area.width - columns * step) / 2;
  disks.forEach((disk, at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    const [x, y] = [left + column * step, area.top + row * step];
    // Each edge is drawn once, as two dashed lines on top of each other would look solid.
    pdf.moveTo(x, y + step).lineTo(x + step, y + step);
    pdf.moveTo(x + step, y).lineTo(x + step, y + step);
    if (row === 0) pdf.moveTo(x, y).lineTo(x + step, y);
    if (column === 0) pdf.moveTo(x, y).lineTo(x, y + step);
    pdf.lineWidth(0.4).dash(3, { space: 3 }).stroke().undash();
    pdf.circle(x + step / 2, y + step / 2, step * 0.44).lineWidth(1.5);
    pdf.stroke();
    writeTurnable(pdf, disk, all, { x: x + step / 2, y: y + step / 2, size: step * 0.42 });
  });
}

function drawTables(pdf: Pdf, { disks }: Edition, random: Random): void {
  const area = startPage(pdf, say("pdf.tables.title"), say("pdf.tables.hint"));
  const [columns, gap] = [disks.length % 10 === 0 ? 10 : 8, 18];
  const rows = Math.ceil(disks.length / columns);
  const width = (area.width - gap) / 2;
  const height = area.height / (TABLES_A_PAGE / 2);
  const [across, down] = [width / columns, Math.min(36, (height - 48) / rows)];
  const size = Math.min(13, down * 0.65);
  const lettering = { size, align: "centre", within: across - 4 } as const;
  const label = { size: 9, align: "right" } as const;
  for (const table of range(0, TABLES_A_PAGE - 1)) {
    const left = area.left + (table % 2) * (width + gap);
    const top = area.top + Math.floor(table / 2) * height + 28;
    const name = write(pdf, say("pdf.tables.name"), left, top - 13, { size: 9 }) + 4;
    const score = write(pdf, say("pdf.tables.score"), left + width - 44, top - 13, label);
    pdf
      .rect(left + name, top - 9, width - name - score - 54, 0.4)
      .rect(left + width - 40, top - 9, 40, 0.4);
    pdf.fill("black");
    shuffled(random, disks).forEach((disk, at) => {
      const [x, y] = [left + (at % columns) * across, top + Math.floor(at / columns) * down];
      pdf.lineWidth(0.6).rect(x, y, across, down).stroke();
      write(pdf, signed(disk), x + across / 2, y + down / 2, lettering);
    });
  }
}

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
      for (const disks of inPages(edition.disks)) drawDisks(pdf, disks, edition.disks);
      for (const page of range(1, Math.ceil(sheets.length / TABLES_A_PAGE))) {
        drawTables(pdf, edition, seededRandom(order.seed, 1, page));
      }
    }
    for (const sheet of sheets) {
      for (const disks of inPages(sheet.disks ?? edition.disks)) drawKeyPage(pdf, sheet, disks);
    }
  });
}

/** One page, for a seat that plays the show from the wrong side and has no device of its own. */
export function wrongSidePdf(paper: Paper, grid: Grid, variant: Variant): Promise<Uint8Array> {
  return makePdf({ title: say("pdf.wrong-side.title"), paper }, (pdf) =>
    drawSheet(pdf, { name: say("pdf.sheet.own"), code: null, grid, variant }, true),
  );
}
