import { editionOf } from "../rules/tribulation/edition.ts";
import { cellNames, isStraight, type Grid } from "../rules/tribulation/grid.ts";
import { solve } from "../rules/tribulation/solver.ts";
import type { Variant } from "../rules/tribulation/sums.ts";
import { drawGrid } from "./grid-drawing.ts";
import { paragraph, startPage, variantName, variantRules } from "./page.ts";
import { say, write, type Pdf } from "./pdf.ts";

export interface Sheet {
  /** Such as "Grid 3". */
  name: string;
  /** Null for a grid that came from a game or from the teacher. */
  code: string | null;
  grid: Grid;
  variant: Variant;
}

const LABEL_ROOM = 32;

const subtitle = (variant: Variant) => say("pdf.sheet.subtitle", { variant: variantName(variant) });

export function drawSheet(pdf: Pdf, sheet: Sheet, upsideDown: boolean): void {
  const { name, code, grid, variant } = sheet;
  const title = upsideDown ? say("pdf.sheet.wrong-side", { name }) : name;
  const area = startPage(pdf, title, subtitle(variant), code);
  const square = {
    x: area.left + LABEL_ROOM,
    y: area.top + LABEL_ROOM + 6,
    side: area.width - LABEL_ROOM - 2,
  };
  drawGrid(pdf, editionOf(variant), grid, square, upsideDown);
  const note = upsideDown
    ? say("pdf.sheet.wrong-side-note")
    : say("pdf.sheet.note", variantRules(variant));
  paragraph(
    pdf,
    note,
    { left: square.x, top: square.y + square.side + 24, width: square.side },
    13,
  );
}

export function drawKey(pdf: Pdf, { name, code, grid, variant }: Sheet): void {
  const area = startPage(pdf, say("pdf.key.title", { name }), subtitle(variant), code);
  const side = 154;
  const edition = editionOf(variant);
  drawGrid(pdf, edition, grid, { x: area.left + 14, y: area.top + 12, side });
  paragraph(pdf, say("pdf.key.note"), {
    left: area.left + side + 44,
    top: area.top + 12,
    width: area.width - side - 44,
  });

  const rows = Math.ceil(Math.ceil(edition.disks.length / 2));
  const top = area.top + side + 30;
  const step = (area.top + area.height - top) / rows;
  const width = area.width / 2 - 8;
  edition.disks.forEach((disk, at) => {
    const x = area.left + (at < rows ? 0 : area.width - width);
    const y = top + ((at % rows) + 0.5) * step;
    const solutions = solve(grid, variant, disk);
    const shown = solutions.find(({ line }) => isStraight(edition, line)) ?? solutions[0];
    pdf.rect(x, y + step / 2, width, 0.3).fill("black");
    write(pdf, String(disk), x + 18, y, { size: 12, font: "bold", align: "right" });
    write(
      pdf,
      shown ? cellNames(edition, shown.line).join(" ") : say("pdf.key.no-line"),
      x + 32,
      y,
      {
        size: 11,
      },
    );
    if (!shown) return;
    write(pdf, shown.sum.text, x + 120, y, { size: 13 });
    const count = say("pdf.key.lines", { count: solutions.length });
    write(pdf, count, x + width, y, { size: 8, align: "right" });
  });
}
