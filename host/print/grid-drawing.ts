import { range } from "../rules/lists.ts";
import type { Edition } from "../rules/tribulation/edition.ts";
import { columnOf, rowOf, signed, type Grid } from "../rules/tribulation/grid.ts";
import { write, type Pdf } from "./pdf.ts";

/** A square on the page. The labels lie outside it, above and to the left. */
export interface Square {
  x: number;
  y: number;
  side: number;
}

const TURNED: Record<string, string> = { 0: "0", 1: "1", 6: "9", 8: "8", 9: "6" };

/** A line under a number that upside down is another of its kind, as 6 is 9 and 18 is 81. */
export function writeTurnable(
  pdf: Pdf,
  number: number,
  others: readonly number[],
  { x, y, size }: { x: number; y: number; size: number },
): void {
  const text = signed(number);
  write(pdf, text, x, y, { size, font: "bold", align: "centre", within: size * 1.7 });
  const turned = Array.from(text, (figure) => TURNED[figure] ?? "?").toReversed();
  if (!others.some((other) => other !== number && String(other) === turned.join(""))) return;
  const width = size * 0.5 * text.length;
  pdf.rect(x - width / 2, y + size * 0.44, width, size * 0.06).fill("black");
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
  const label = { size: Math.max(9, Math.min(20, step * 0.28)), align: "centre" } as const;
  const isWide = edition.digits.some((digit) => signed(digit).length > 1);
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
    const size = step * (isWide ? 0.54 : 0.62);
    if (!upsideDown)
      write(pdf, signed(digit), across, down, { size, font: "bold", align: "centre" });
    else {
      pdf.save().rotate(180, { origin: [across, down] });
      writeTurnable(pdf, digit, edition.digits, { x: across, y: down, size });
      pdf.restore();
    }
  });
}
