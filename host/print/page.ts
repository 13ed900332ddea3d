import { listOf } from "../rules/phrase.ts";
import { CLASSIC, editionOf, mathsName } from "../rules/tribulation/edition.ts";
import { tablesOf, type Variant } from "../rules/variant.ts";
import { MARGIN, say, write, type Pdf } from "./pdf.ts";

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
  code: string | null,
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
  const size = sizeThatFits(
    wanted,
    (each) => !height || heightOf(pdf, text, width, each) <= height,
  );
  pdf.font("regular").fontSize(size).fillColor("black");
  return pdf.text(text, left, top, wrapping(width, size)).y;
}
