import type { Variant } from "../rules/tribulation/sums.ts";
import { MARGIN, say, write, type Pdf } from "./pdf.ts";

/** The part of a page that lies under its heading. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

function variantId({ four, brackets }: Variant): string {
  if (four) return brackets ? "four-brackets" : "four";
  return brackets ? "brackets" : "basic";
}

export const variantName = (variant: Variant): string => say(`pdf.variant.${variantId(variant)}`);

/** Which digits make a line, and how a line makes a number. */
export const variantRules = (variant: Variant) => ({
  line: say(variant.four ? "pdf.line.four" : "pdf.line.three"),
  sum: say(`pdf.sum.${variantId(variant)}`),
});

export function startPage(pdf: Pdf, title: string, subtitle: string, code: string | null): Area {
  pdf.addPage();
  const right = pdf.page.width - MARGIN;
  write(pdf, title, MARGIN, MARGIN + 10, { size: 24, font: "bold" });
  write(pdf, subtitle, MARGIN, MARGIN + 34, { size: 11 });
  if (code) {
    write(pdf, code, right, MARGIN + 10, { size: 24, font: "bold", align: "right" });
    write(pdf, say("pdf.sheet.code"), right, MARGIN + 34, { size: 9, align: "right" });
  }
  pdf.rect(MARGIN, MARGIN + 48, right - MARGIN, 1.5).fill("black");
  const top = MARGIN + 66;
  return { left: MARGIN, top, width: right - MARGIN, height: pdf.page.height - MARGIN - top };
}

/** Wrapped text. Gives the place where it ends. */
export function paragraph(
  pdf: Pdf,
  text: string,
  { left, top, width }: Omit<Area, "height">,
  size = 12,
): number {
  pdf.font("regular").fontSize(size).fillColor("black");
  return pdf.text(text, left, top, { width, lineGap: size / 7 }).y;
}
