import { html, type TemplateResult } from "lit";
import { say } from "../../host/words/page.ts";

/** In the order of TEAM_COLOURS. Each colour is light enough to carry `--dark-ink`. */
const LOOKS = [
  { colour: "#ff6b6b", shape: "triangle", path: "M50 8 95 88H5Z" },
  { colour: "#5cb3ff", shape: "square", path: "M12 12H88V88H12Z" },
  { colour: "#4fd67a", shape: "circle", path: "M7 50a43 43 0 1 0 86 0a43 43 0 1 0-86 0Z" },
  {
    colour: "#ffe14d",
    shape: "star",
    path: "M50 5 63 35 96 38 71 60 79 92 50 75 21 92 29 60 4 38 37 35Z",
  },
  { colour: "#c792ff", shape: "diamond", path: "M50 4 94 50 50 96 6 50Z" },
  { colour: "#ff9f43", shape: "cross", path: "M34 7H66V34H93V66H66V93H34V66H7V34H34Z" },
  { colour: "#ff9ed8", shape: "heart", path: "M50 92 12 52A23 23 0 0 1 50 24 23 23 0 0 1 88 52Z" },
  { colour: "#2fd8cf", shape: "moon", path: "M60 7A44 44 0 1 0 92 68 36 36 0 0 1 60 7Z" },
  { colour: "#c99a6b", shape: "house", path: "M50 6 95 48H82V92H60V66H40V92H18V48H5Z" },
  { colour: "#c6ccd9", shape: "bolt", path: "M42 5H82L62 38H88L30 95 42 58H16Z" },
  { colour: "#b9ee45", shape: "arrow", path: "M6 33H48V8L95 50 48 92V67H6Z" },
  { colour: "#8f9cff", shape: "hourglass", path: "M12 8H88L60 50 88 92H12L40 50Z" },
] as const;

const lookOf = (seat: number) => LOOKS[seat % LOOKS.length] ?? LOOKS[0];

export const seatColour = (seat: number): string => lookOf(seat).colour;

/** The seat's shape in its colour, as tall as the text around it. */
export function seatMark(seat: number): TemplateResult {
  const { colour, shape, path } = lookOf(seat);
  return html`<svg
    class="mark"
    viewBox="0 0 100 100"
    width="1em"
    height="1em"
    style="flex: none; vertical-align: -0.14em"
    role="img"
    aria-label=${say(`name.shape.${shape}`)}
  >
    <path d=${path} fill=${colour} stroke="#0a1033" stroke-width="7" stroke-linejoin="round" />
  </svg>`;
}
