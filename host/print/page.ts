// What the kinds of page share: a heading, wrapped text, the rules and the grid.
import { range } from "../rules/lists.ts";
import { listOf } from "../rules/phrase.ts";
import { CLASSIC, columnOf, editionOf, mathsName, rowOf } from "../rules/tribulation/grid.ts";
import { signed, type Edition, type Grid } from "../rules/tribulation/grid.ts";
import { tablesOf, type Variant } from "../rules/variant.ts";
import { BOLD_CENTRED, MARGIN, say, write, type Pdf } from "./pdf.ts";

/** The part of a page that lies under its heading. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

const CODE_ROOM = 180;

function variantId({ four, brackets }: Variant): string {
  if (four) return brackets ? "four-brackets" : "four";
  return brackets ? "brackets" : "basic";
}

/** The boxed game goes without saying, and so do plain sums in any other. */
export function variantName(variant: Variant): string {
  const id = variantId(variant);
  if (editionOf(variant) === CLASSIC && !variant.inOrder) return say(`pdf.variant.${id}`);
  const maths = mathsName(variant);
  return id === "basic"
    ? say(maths)
    : say("pdf.variant.both", { maths, variant: say(`pdf.variant.${id}`) });
}

export const subtitleOf = (variant: Variant): string =>
  say("pdf.sheet.subtitle", { variant: variantName(variant) });

/** Which numbers make a line, how a line makes a disk, and any rule that narrows that. */
export function rulesOf(variant: Variant): string {
  const tables = tablesOf(variant);
  const things = editionOf(variant) === CLASSIC ? "digits" : "numbers";
  return [
    say(variant.four ? "pdf.line.four" : "pdf.line.three", { things }),
    say(`pdf.sum.${variantId(variant)}`),
    ...(tables.length > 0 ? [say("pdf.rule.table", { tables: listOf("or", tables) })] : []),
    ...(variant.inOrder ? [say("pdf.rule.in-order")] : []),
  ].join(" ");
}

export function startPage(
  pdf: Pdf,
  title: string,
  subtitle: string,
  code: string | null = null,
  codeFor: "sheet" | "homework" = "sheet",
): Area {
  pdf.addPage();
  const right = pdf.page.width - MARGIN;
  const within = right - MARGIN - (code ? CODE_ROOM : 0);
  write(pdf, title, MARGIN, MARGIN + 10, { size: 24, font: "bold", within });
  write(pdf, subtitle, MARGIN, MARGIN + 34, { size: 11, within });
  if (code) {
    const corner = { align: "right", within: CODE_ROOM - 10 } as const;
    write(pdf, code, right, MARGIN + 10, { ...corner, size: 24, font: "bold" });
    write(pdf, say(`pdf.code.${codeFor}`), right, MARGIN + 34, { ...corner, size: 9 });
  }
  pdf.rect(MARGIN, MARGIN + 48, right - MARGIN, 1.5).fill("black");
  const top = MARGIN + 66;
  return { left: MARGIN, top, width: right - MARGIN, height: pdf.page.height - MARGIN - top };
}

const SMALLEST = 6;

/** The largest size of letters, up to the one that is wanted, at which something fits. */
export function sizeThatFits(wanted: number, fits: (size: number) => boolean): number {
  let size = wanted;
  while (size > SMALLEST && !fits(size)) size -= 0.5;
  return size;
}

const wrapping = (width: number, size: number) => ({ width, lineGap: size / 7 });

export const heightOf = (pdf: Pdf, text: string, width: number, size: number): number =>
  pdf.font("regular").fontSize(size).heightOfString(text, wrapping(width, size));

/** Wrapped text, made smaller if it would pass a given height. Gives the place where it ends. */
export function paragraph(
  pdf: Pdf,
  text: string,
  { left, top, width, height }: Omit<Area, "height"> & { height?: number },
  wanted = 12,
): number {
  const fits = (size: number) => !height || heightOf(pdf, text, width, size) <= height;
  const size = sizeThatFits(wanted, fits);
  pdf.font("regular").fontSize(size).fillColor("black");
  return pdf.text(text, left, top, wrapping(width, size)).y;
}

/** Numbered in discs, in the largest letters up to the wanted size that fit the area. */
export function drawSteps(pdf: Pdf, steps: string[], area: Area, wanted: number, tint: string) {
  const column = { width: area.width - 22 };
  pdf.font("regular");
  const height = (size: number) =>
    steps.reduce((sum, step) => sum + pdf.fontSize(size).heightOfString(step, column) + 7, 0);
  const size = sizeThatFits(wanted, (each) => height(each) <= area.height);
  let y = area.top;
  steps.forEach((step, at) => {
    pdf.circle(area.left + 8, y + 7, 8).fill(tint);
    write(pdf, String(at + 1), area.left + 8, y + 7, { ...BOLD_CENTRED, size: 10 });
    pdf.font("regular").fontSize(size);
    y = pdf.text(step, area.left + 22, y, column).y + 7;
  });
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
  write(pdf, text, x, y, { ...BOLD_CENTRED, size, within: size * 1.7 });
  const turned = Array.from(text, (figure) => TURNED[figure] ?? "?").toReversed();
  if (!others.some((other) => other !== number && String(other) === turned.join(""))) return;
  const width = size * 0.5 * text.length;
  pdf.rect(x - width / 2, y + size * 0.44, width, size * 0.06).fill("black");
}

/** The labels lie above and left of the square. Upside down they move with it, but stay upright. */
export function drawGrid(
  pdf: Pdf,
  edition: Edition,
  grid: Grid,
  { x, y, side }: Record<"x" | "y" | "side", number>,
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
    if (!upsideDown) write(pdf, signed(digit), across, down, { ...BOLD_CENTRED, size });
    else {
      pdf.save().rotate(180, { origin: [across, down] });
      writeTurnable(pdf, digit, edition.digits, { x: across, y: down, size });
      pdf.restore();
    }
  });
}
