import { editionOf } from "../rules/tribulation/edition.ts";
import { cellNames, isStraight, signed, type Grid } from "../rules/tribulation/grid.ts";
import { solve } from "../rules/tribulation/sums.ts";
import type { Variant } from "../rules/variant.ts";
import { drawGrid } from "./grid-drawing.ts";
import { paragraph, rulesOf, startPage, subtitleOf, type Area } from "./page.ts";
import { say, write, type Pdf } from "./pdf.ts";

export interface Sheet {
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
const DISKS_A_KEY = 50;
const COUNT_ROOM = 38;

function drawOwnDisks(pdf: Pdf, disks: number[], { left, top, width }: Omit<Area, "height">) {
  const step = width / DISKS_A_ROW;
  disks.forEach((disk, at) => {
    const x = left + ((at % DISKS_A_ROW) + 0.5) * step;
    const y = top + (Math.floor(at / DISKS_A_ROW) + 0.5) * step;
    pdf
      .circle(x, y, step * 0.45)
      .lineWidth(1)
      .stroke();
    write(pdf, signed(disk), x, y, { size: 15, font: "bold", align: "centre", within: step * 0.7 });
  });
  return top + Math.ceil(disks.length / DISKS_A_ROW) * step;
}

export function drawSheet(pdf: Pdf, sheet: Sheet, upsideDown: boolean): void {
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

export function drawKey(pdf: Pdf, sheet: Sheet): void {
  const disks = sheet.disks ?? editionOf(sheet.variant).disks;
  for (let first = 0; first < disks.length; first += DISKS_A_KEY) {
    drawKeyPage(pdf, sheet, disks.slice(first, first + DISKS_A_KEY));
  }
}

function drawKeyPage(pdf: Pdf, { name, code, grid, variant }: Sheet, disks: readonly number[]) {
  const area = startPage(pdf, say("pdf.key.title", { name }), subtitleOf(variant), code);
  const side = 154;
  const edition = editionOf(variant);
  drawGrid(pdf, edition, grid, { x: area.left + 14, y: area.top + 12, side });
  paragraph(pdf, say("pdf.key.note"), {
    left: area.left + side + 44,
    top: area.top + 12,
    width: area.width - side - 44,
    height: side,
  });

  const rows = Math.ceil(disks.length / 2);
  const top = area.top + side + 30;
  const step = Math.min(28, (area.top + area.height - top) / rows);
  const width = area.width / 2 - 8;
  disks.forEach((disk, at) => {
    const x = area.left + (at < rows ? 0 : area.width - width);
    const y = top + ((at % rows) + 0.5) * step;
    const solutions = solve(grid, variant, disk);
    const shown = solutions.find(({ line }) => isStraight(edition, line)) ?? solutions[0];
    pdf.rect(x, y + step / 2, width, 0.3).fill("black");
    write(pdf, signed(disk), x + 22, y, { size: 12, font: "bold", align: "right" });
    const cells = shown ? cellNames(edition, shown.line).join(" ") : say("pdf.key.no-line");
    write(pdf, cells, x + 34, y, { size: 11, within: shown ? 76 : width - 34 });
    if (!shown) return;
    const count = say("pdf.key.lines", { count: solutions.length });
    write(pdf, shown.sum.text, x + 116, y, { size: 13, within: width - 120 - COUNT_ROOM });
    write(pdf, count, x + width, y, { size: 8, align: "right", within: COUNT_ROOM });
  });
}
