import { html, nothing } from "lit";
import {
  editionOf,
  type LineView,
  type TribulationDesk,
  type TribulationView,
} from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { lineName, spaced } from "../grid/cells.ts";
import { seatMark } from "../../../ui/seats.ts";

/** Stands in for the next action while the game needs nothing from the teacher. */
export function waitingFor({ phase, settings }: TribulationView): string {
  if (phase.name === "countdown") return "Counting down…";
  if (phase.name === "vote") return "The teams are voting…";
  if (phase.name === "claim") return "The computer is answering…";
  return settings.mode === "everyone" ? "The class is hunting…" : "Waiting for a buzz…";
}

export function gapNote({ gaps, seats }: TribulationDesk) {
  const short = gaps.filter(({ disks }) => disks.length > 0);
  if (short.length === 0) return nothing;
  const same = new Set(short.map(({ disks }) => disks.join())).size === 1;
  const rows =
    same && short.length === seats.length && seats.length > 1
      ? html`<p>Everyone: ${short[0]?.disks.join(", ")}</p>`
      : short.map(
          ({ seat, disks }) =>
            html`<p>${seatMark(seat)} <bdi>${seats[seat]?.name}</bdi>: ${disks.join(", ")}</p>`,
        );
  return html`<section class="note gaps">
    <h3>Out of reach on this grid</h3>
    ${rows}
    <p class="soft">
      A handicap that leaves no line is lifted for that disk. Pass a disk that no line makes.
    </p>
  </section>`;
}

export function wrongSideNote({ undo, seats }: TribulationDesk) {
  if (undo !== null || !seats.some(({ handicap }) => handicap.wrongSide)) return nothing;
  return html`<p class="aside">
    For a team on the wrong side with no tablet, the Print tab has this grid upside down.
  </p>`;
}

export function answerNote({ settings }: TribulationView, disk: number, lines: LineView[]) {
  const edition = editionOf(settings);
  return html`<section class="note answers" aria-live="polite">
    <h3>${lines.length === 0 ? `No line makes ${disk}` : `Lines that make ${disk}`}</h3>
    <div>
      ${lines.map(({ cells, sum }) => html`<p><b>${lineName(edition, cells)}</b> ${spaced(sum)}</p>`)}
    </div>
  </section>`;
}

export function missNote({ misses, seats, settings }: TribulationView) {
  if (misses.length === 0 || settings.mode !== "buzzer") return nothing;
  return html`<section class="note misses">
    ${misses.map(
      ({ seat, message }) =>
        html`<p>${seatMark(seat)} <bdi>${seats[seat]?.name}</bdi>: ${message}</p>`,
    )}
  </section>`;
}

/** The projector names only the leaders of "Everyone plays". */
export function scoresNote({ seats }: TribulationDesk) {
  const ranked = [...seats].sort((a, b) => b.score - a.score);
  return html`<section class="note answers every-score">
    <h3>${say("console.every-score")}</h3>
    <div>${ranked.map(({ name, score }) => html`<p><b>${score}</b> <bdi>${name}</bdi></p>`)}</div>
  </section>`;
}
