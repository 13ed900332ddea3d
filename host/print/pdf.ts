import regular from "@fontsource/lexend/files/lexend-latin-400-normal.woff?inline";
import bold from "@fontsource/lexend/files/lexend-latin-700-normal.woff?inline";
import PDFDocument from "pdfkit";
import { toBytes } from "pdfkit/output";
import type { Say } from "../words/speaker.ts";
import { voice, type Habits } from "../words/voices.ts";

export type Paper = "a4" | "letter";
export type Pdf = PDFKit.PDFDocument;

/** Half an inch and a little more, which any school printer can reach. In points. */
export const MARGIN = 40;

let current = voice({});

/** A thread, or a command, makes one PDF at a time, so its language need not be handed round. */
export function printIn(habits: Habits): void {
  current = voice(habits);
}

/** The font's dot is so narrow that, without thin spaces, 7·9 reads as a decimal or as 79. */
const spaceDots = (text: string) => text.replace(/([\d)])·(?=[\d(])/g, "$1\u2009·\u2009");

export const say: Say = (what, values) => spaceDots(current.say(what, values));

/** The build puts the fonts into the code as data URLs, as a browser's worker has no files. */
const bytesOf = (dataUrl: string) =>
  Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));

/**
 * A whole PDF file. `draw` adds the pages, and may use the fonts "regular" and "bold", which hold
 * Latin letters and the signs × and −.
 */
export function makePdf(
  { title, paper, landscape = false }: { title: string; paper: Paper; landscape?: boolean },
  draw: (pdf: Pdf) => void,
): Promise<Uint8Array> {
  const pdf = new PDFDocument({
    size: paper === "a4" ? "A4" : "LETTER",
    layout: landscape ? "landscape" : "portrait",
    margin: MARGIN,
    autoFirstPage: false,
    // No default: pdfkit's own is Helvetica, which its browser build does not carry.
    font: "",
    lang: current.language,
    displayTitle: true,
    info: { Title: title, Creator: "Tribulation" },
  });
  pdf.registerFont("regular", bytesOf(regular)).registerFont("bold", bytesOf(bold)).font("regular");
  draw(pdf);
  pdf.end();
  return toBytes(pdf);
}

interface Lettering {
  size: number;
  font?: "regular" | "bold";
  align?: "left" | "centre" | "right";
  colour?: string;
  /** The letters are made smaller if they would be wider than this. */
  within?: number;
}

export const BOLD_CENTRED = { font: "bold", align: "centre" } as const;

/** Lexend's digits and capitals are this share of the font size in height. */
const CAP_HEIGHT = 0.7;

/** One line that never wraps or starts a page, with the middle of its capitals at `y`. Gives its width. */
export function write(pdf: Pdf, words: string, x: number, y: number, lettering: Lettering): number {
  const text = spaceDots(current.written(words));
  const { font = "regular", align = "left", colour = "black", within = Infinity } = lettering;
  const natural = pdf.font(font).fontSize(lettering.size).widthOfString(text);
  const size = lettering.size * Math.min(1, within / natural);
  pdf.fontSize(size).fillColor(colour);
  const width = pdf.widthOfString(text);
  const left = x - width * { left: 0, centre: 0.5, right: 1 }[align];
  pdf.text(text, left, y + (size * CAP_HEIGHT) / 2, { lineBreak: false, baseline: "alphabetic" });
  return width;
}
