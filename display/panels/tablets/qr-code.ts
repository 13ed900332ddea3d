import { html } from "lit";

/** A scanner needs this much white around the code. */
const QUIET_BORDER = 3;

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
    aria-label="A QR code of the address"
  >
    <path d=${squares.join("")} />
  </svg>`;
}
