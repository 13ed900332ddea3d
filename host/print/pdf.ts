import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";

export type Paper = "a4" | "letter";
export type Pdf = PDFKit.PDFDocument;

/** Half an inch and a little more, which any school printer can reach. In points. */
export const MARGIN = 40;

function lexend(weight: number): string {
  const file = `@fontsource/lexend/files/lexend-latin-${weight}-normal.woff`;
  return createRequire(import.meta.url).resolve(file);
}

/**
 * A whole PDF file. `draw` adds the pages, and may use the fonts "regular" and "bold", which hold
 * Latin letters and the signs × and −.
 */
export function makePdf(
  { title, paper, landscape = false }: { title: string; paper: Paper; landscape?: boolean },
  draw: (pdf: Pdf) => void,
): Promise<Buffer> {
  const pdf = new PDFDocument({
    size: paper === "a4" ? "A4" : "LETTER",
    layout: landscape ? "landscape" : "portrait",
    margin: MARGIN,
    autoFirstPage: false,
    // With Lexend as its default too, pdfkit would read the file again at each change of font.
    font: "",
    lang: "en",
    displayTitle: true,
    info: { Title: title, Creator: "Tribulation" },
  });
  pdf.registerFont("regular", lexend(400)).registerFont("bold", lexend(700)).font("regular");
  draw(pdf);
  pdf.end();
  return buffer(pdf);
}

export interface Lettering {
  size: number;
  font?: "regular" | "bold";
  align?: "left" | "centre" | "right";
  colour?: string;
}

/** Lexend's digits and capitals are this share of the font size in height. */
const CAP_HEIGHT = 0.7;

/** One line that never wraps or starts a page, with the middle of its capitals at `y`. */
export function write(pdf: Pdf, text: string, x: number, y: number, lettering: Lettering): void {
  const { size, font = "regular", align = "left", colour = "black" } = lettering;
  pdf.font(font).fontSize(size).fillColor(colour);
  const left = x - pdf.widthOfString(text) * { left: 0, centre: 0.5, right: 1 }[align];
  pdf.text(text, left, y + (size * CAP_HEIGHT) / 2, { lineBreak: false, baseline: "alphabetic" });
}
