import { html, nothing } from "lit";
import {
  editionOf,
  type Owner,
  type Parts,
  type Settings,
} from "../../../../host/protocol/index.ts";
import { seatMark } from "../../../ui/seats.ts";
import { inputName } from "../../../panels/buzzers/names.ts";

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

/** A line down column B, such as `b3b5`, moved up where the grid is too small for it. */
export function endsFor(settings: Settings): string {
  const span = settings.four ? 3 : 2;
  const last = Math.min(3 + span, editionOf(settings).size);
  return `b${last - span}b${last}`;
}

/** `people` are the seats that the computer does not play. */
export function roundGuide(parts: Partial<Parts>, people: number[], settings: Settings) {
  const reveal = revealKey(parts);
  const race = html`<li>Teams race for their buzzers or keys.<br />${seatKeys(parts, people)}</li>`;
  return html`<section class="guide">
    <h2>How a round goes</h2>
    <ol>
      <li>Turn a disk with ${reveal ? html`<kbd>${reveal}</kbd> or ` : ""}the reveal button.</li>
      ${people.length === 1 ? html`<li>Find a line. One player needs no buzzer.</li>` : race}
      <li>
        Drag along the line, or type its two ends, such as <b>${endsFor(settings)}</b>
        <kbd>Enter</kbd>.
      </li>
    </ol>
  </section>`;
}

export function claimGuide(settings: Settings) {
  return html`<p>
    Drag along the line, or type its ends: <b>${endsFor(settings)}</b>.
    ${settings.four ? nothing : html`For “C4: five sevens minus three”, type <b>c4573</b>.`}
    ${settings.claimSeconds === null ? nothing : "The clock stops as you begin."}
  </p>`;
}
