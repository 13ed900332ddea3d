import type { Variant } from "../rules/tribulation/sums.ts";
import { MARGIN, write, type Pdf } from "./pdf.ts";

/** The part of a page that lies under its heading. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function variantName({ four, brackets }: Variant): string {
  if (four) return brackets ? "Four numbers, with brackets" : "Four numbers";
  return brackets ? "With brackets" : "The basic game";
}

export function startPage(pdf: Pdf, title: string, subtitle: string, code: string | null): Area {
  pdf.addPage();
  const right = pdf.page.width - MARGIN;
  write(pdf, title, MARGIN, MARGIN + 10, { size: 24, font: "bold" });
  write(pdf, subtitle, MARGIN, MARGIN + 34, { size: 11 });
  if (code) {
    write(pdf, code, right, MARGIN + 10, { size: 24, font: "bold", align: "right" });
    write(pdf, "Sheet code, for the projector", right, MARGIN + 34, { size: 9, align: "right" });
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
