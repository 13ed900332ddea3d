import { html, type TemplateResult } from "lit";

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
    aria-label=${shape}
  >
    <path d=${path} fill=${colour} stroke="#0a1033" stroke-width="7" stroke-linejoin="round" />
  </svg>`;
}
