import { say } from "../../host/words/page.ts";
import { warn } from "./window.ts";

/** No font has these. Some browsers draw a wider box for a letter beyond the first 65,536. */
const UNASSIGNED = ["\u0378", "\u{50000}"];

/** Warns of any of these names or words with a letter that the browser can draw only as a box. */
export function warnOfMissingFonts(names: string[]): void {
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen) return;
  pen.font = "200px system-ui, sans-serif";
  const shapeOf = (letter: string) => {
    const ink = pen.measureText(letter);
    const across = [ink.width, ink.actualBoundingBoxLeft, ink.actualBoundingBoxRight];
    return [...across, ink.actualBoundingBoxAscent, ink.actualBoundingBoxDescent].join();
  };
  const boxes = UNASSIGNED.map(shapeOf);
  const isBoxed = (name: string) =>
    name.match(/(?!\p{Script=Latin})\p{L}/gu)?.some((letter) => boxes.includes(shapeOf(letter)));
  const boxed = [...new Set(names)].filter(isBoxed);
  if (boxed.length > 0) warn(say("print.no-font", { names: boxed }));
}
