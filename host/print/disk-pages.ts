import { range } from "../rules/lists.ts";
import { shuffled, type Random } from "../rules/random.ts";
import type { Edition } from "../rules/tribulation/edition.ts";
import { signed } from "../rules/tribulation/grid.ts";
import { writeTurnable } from "./grid-drawing.ts";
import { startPage } from "./page.ts";
import { say, write, type Pdf } from "./pdf.ts";

export const TABLES_A_PAGE = 6;

const DISKS_A_PAGE = 50;

export function drawDisks(pdf: Pdf, { disks }: Edition): void {
  for (let first = 0; first < disks.length; first += DISKS_A_PAGE) {
    drawSomeDisks(pdf, disks.slice(first, first + DISKS_A_PAGE), disks);
  }
}

function drawSomeDisks(pdf: Pdf, disks: readonly number[], all: readonly number[]): void {
  const hint = say("pdf.disks.hint");
  const area = startPage(pdf, say("pdf.disks.title"), hint, null);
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

export function drawTables(pdf: Pdf, { disks }: Edition, random: Random): void {
  const hint = say("pdf.tables.hint");
  const area = startPage(pdf, say("pdf.tables.title"), hint, null);
  const [columns, gap] = [disks.length % 10 === 0 ? 10 : 8, 18];
  const rows = Math.ceil(disks.length / columns);
  const width = (area.width - gap) / 2;
  const height = area.height / (TABLES_A_PAGE / 2);
  const [across, down] = [width / columns, Math.min(36, (height - 48) / rows)];
  const lettering = {
    size: Math.min(13, down * 0.65),
    align: "centre",
    within: across - 4,
  } as const;
  for (const table of range(0, TABLES_A_PAGE - 1)) {
    const left = area.left + (table % 2) * (width + gap);
    const top = area.top + Math.floor(table / 2) * height + 28;
    const name = write(pdf, say("pdf.tables.name"), left, top - 13, { size: 9 }) + 4;
    const score = write(pdf, say("pdf.tables.score"), left + width - 44, top - 13, {
      size: 9,
      align: "right",
    });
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
