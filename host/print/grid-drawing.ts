import { range } from "../rules/lists.ts";
import type { Edition } from "../rules/tribulation/edition.ts";
import { columnOf, rowOf, type Grid } from "../rules/tribulation/grid.ts";
import { write, type Pdf } from "./pdf.ts";

/** A square on the page. The labels lie outside it, above and to the left. */
export interface Square {
  x: number;
  y: number;
  side: number;
}

/** A line under 6 and 9 tells them apart from any side of the table. */
export function writeTurnable(pdf: Pdf, number: number, x: number, y: number, size: number): void {
  write(pdf, String(number), x, y, { size, font: "bold", align: "centre" });
  if (number !== 6 && number !== 9) return;
  pdf.rect(x - size * 0.25, y + size * 0.44, size * 0.5, size * 0.06).fill("black");
}

/** Upside down, the grid is turned and the labels move with it, but they stay upright. */
export function drawGrid(
  pdf: Pdf,
  edition: Edition,
  grid: Grid,
  { x, y, side }: Square,
  upsideDown = false,
): void {
  const step = side / edition.size;
  const middle = (place: number) => ((upsideDown ? edition.size - 1 - place : place) + 0.5) * step;
  const label = { size: Math.max(9, step * 0.28), align: "centre" } as const;
  const places = range(0, edition.size - 1);

  pdf.strokeColor("black").lineWidth(0.75);
  for (const place of places.slice(1)) {
    pdf.moveTo(x + place * step, y).lineTo(x + place * step, y + side);
    pdf.moveTo(x, y + place * step).lineTo(x + side, y + place * step);
  }
  pdf.stroke().lineWidth(step / 28);
  pdf.rect(x, y, side, side).stroke();

  for (const place of places) {
    write(pdf, edition.columns.charAt(place), x + middle(place), y - label.size, label);
  }
  grid.forEach((digit, cell) => {
    const [across, down] = [x + middle(columnOf(edition, cell)), y + middle(rowOf(edition, cell))];
    if (columnOf(edition, cell) === 0)
      write(pdf, String(rowOf(edition, cell) + 1), x - label.size, down, label);
    const size = step * 0.62;
    if (!upsideDown)
      write(pdf, String(digit), across, down, { size, font: "bold", align: "centre" });
    else {
      pdf.save().rotate(180, { origin: [across, down] });
      writeTurnable(pdf, digit, across, down, size);
      pdf.restore();
    }
  });
}
