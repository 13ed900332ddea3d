import { html } from "lit";
import { say } from "../../../host/words/page.ts";

/** A scanner needs this much white around the code. */
const QUIET_BORDER = 3;

/** In two threes, which are easier to copy from across a room. */
export const spacedCode = (code: string): string => code.replace(/^.../, "$& ");

/** Draws an invitation's rows of `0` and `1`. */
export function qrCode(rows: string[]) {
  const squares = rows.map((row, y) =>
    row.replace(/1+|0+/g, (run, x: number) =>
      run.startsWith("1") ? `M${x} ${y}h${run.length}v1H${x}z` : "",
    ),
  );
  const side = rows.length + 2 * QUIET_BORDER;
  return html`<svg
    viewBox="${-QUIET_BORDER} ${-QUIET_BORDER} ${side} ${side}"
    style="flex: none; border-radius: 4%; background: #fff"
    shape-rendering="crispEdges"
    role="img"
    aria-label=${say("join.qr")}
  >
    <path d=${squares.join("")} />
  </svg>`;
}
