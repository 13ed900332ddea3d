import { css, html, nothing } from "lit";
import type { Owner, Parts } from "../../host/protocol.ts";
import { seatMark } from "../shared/seats.ts";
import { inputName } from "./kit/names.ts";

function keyOf({ kit }: Partial<Parts>, owner: Owner) {
  const inputs = Object.entries(kit?.inputs ?? {});
  const [input] = inputs.find(([name, whose]) => whose === owner && name.startsWith("key:")) ?? [];
  return input === undefined ? undefined : inputName(input);
}

export const revealKey = (parts: Partial<Parts>): string | undefined => keyOf(parts, "reveal");

/** Each seat's shape beside its key on the laptop. */
export function seatKeys(parts: Partial<Parts>, seats: number[]) {
  return seats.map((seat) => {
    const key = keyOf(parts, seat);
    return key ? html`<span class="seat-key">${seatMark(seat)} <kbd>${key}</kbd></span> ` : nothing;
  });
}

export function roundGuide(parts: Partial<Parts>, seats: number[]) {
  const reveal = revealKey(parts);
  return html`<section class="card guide">
    <h3>How a round goes</h3>
    <ol>
      <li>Turn a disk with the reveal button${reveal ? html` or <kbd>${reveal}</kbd>` : ""}.</li>
      <li>Teams race for their buzzers or keys.<br />${seatKeys(parts, seats)}</li>
      <li>Drag along the line they name, or type its ends: <b>b3b5</b> <kbd>Enter</kbd>.</li>
    </ol>
  </section>`;
}

export const guideStyles = css`
  .guide ol {
    margin: 0;
    padding-left: 1.3rem;
    font-size: 0.92rem;
    line-height: 1.5;
  }
  .guide li + li {
    margin-top: 0.4rem;
  }
  .seat-key {
    margin-right: 0.25em;
    white-space: nowrap;
  }
`;
