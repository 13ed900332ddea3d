import { css, html, svg, type TemplateResult } from "lit";
import { DICE_THEMES, DIE_SHAPES, PIPS, SUIT_PATHS } from "../../../../host/protocol/index.ts";
import type { CardView, DiceView, FighterView, DiceMove } from "../../../../host/protocol/index.ts";
import { base } from "../../../ui/styles.ts";

const INK = "#0a1033";
const RED = "#c8102e";
const CARD_WHITE = "#fffdf7";

export function drawing(theme: DiceView["theme"], name: "mascot" | "fallen"): TemplateResult {
  const { tint, accent, [name]: shapes } = DICE_THEMES[theme];
  const fills = { line: "none", ink: INK, paper: CARD_WHITE, tint, accent };
  return html`<svg class="piece ${name}" viewBox="0 0 100 100" aria-hidden="true">
    <g stroke=${INK} stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
      ${shapes.map(([paint, path]) => svg`<path d=${path} fill=${fills[paint]} />`)}
    </g>
  </svg>`;
}

/** A number with the middle of its digits at `y`. */
const numeral = (value: number, x: number, y: number, size: number) =>
  svg`<text x=${x} y=${y + size * 0.35} font-size=${size} font-weight="700" text-anchor="middle">${value}</text>`;

/** The die is turned to show its hit points, as a real one would be. */
export function die({ sides, hitPoints }: FighterView, colour: string): TemplateResult {
  const { body, face, edges, y, size } = DIE_SHAPES[sides];
  const pip = (place: number) =>
    svg`<circle cx=${28 + (place % 3) * 22} cy=${25 + Math.floor(place / 3) * 22} r="8" />`;
  const pips = sides === 6 && hitPoints > 0 ? PIPS[hitPoints] : undefined;
  return html`<svg class="piece die" viewBox="0 0 100 100" aria-hidden="true">
    <path d=${body} fill=${colour} />
    <path d=${body} fill=${INK} opacity="0.25" />
    <path d=${face} fill=${colour} />
    <g fill="none" stroke=${INK} stroke-linejoin="round">
      <path d=${face + edges} stroke-width="1.2" />
      <path d=${body} stroke-width="3" />
    </g>
    <g fill=${INK}>${pips ? pips.map(pip) : numeral(hitPoints, 50, y, size)}</g>
  </svg>`;
}

const cardShape = (fill: string) =>
  svg`<rect x="1.5" y="1.5" width="97" height="137" rx="10" fill=${fill} stroke=${INK} stroke-width="3" />`;

export function cardFace({ value, suit }: CardView, deck: DiceView["deck"]): TemplateResult {
  const corner =
    deck === "playing"
      ? svg`<path d=${SUIT_PATHS[suit] ?? ""} transform="translate(9 9) scale(0.27)" />`
      : svg`<circle cx="18" cy="18" r="6" />`;
  return html`<svg class="piece face" viewBox="0 0 100 140" role="img" aria-label=${value}>
    ${cardShape(CARD_WHITE)}
    <g fill=${deck === "playing" && suit % 2 === 1 ? RED : INK}>
      ${corner}
      <g transform="rotate(180 50 70)">${corner}</g>
      ${numeral(value, 50, 70, value < 10 ? 76 : 66)}
    </g>
  </svg>`;
}

export function cardBack(theme: DiceView["theme"]): TemplateResult {
  const fill = theme === "zombie" ? "#45256b" : "#2b46b8";
  return html`<span class="back">
    <svg class="piece" viewBox="0 0 100 140" aria-hidden="true">
      ${cardShape(CARD_WHITE)}
      <rect x="8" y="8" width="84" height="124" rx="6" fill=${fill} />
    </svg>
    ${drawing(theme, "mascot")}
  </span>`;
}

export function sendMove(from: Element, detail: DiceMove): void {
  from.dispatchEvent(new CustomEvent("dice-move", { detail, bubbles: true, composed: true }));
}

export const pieceStyles = css`
  ${base}
  .piece {
    display: block;
    width: 100%;
    height: 100%;
  }
  .back {
    position: relative;
    display: block;
    height: 100%;
  }
  .back .mascot {
    position: absolute;
    top: 0;
    left: 18%;
    width: 64%;
  }
  @keyframes dealt {
    from {
      opacity: 0;
      transform: translateY(40%) scale(0.6);
    }
  }
`;
