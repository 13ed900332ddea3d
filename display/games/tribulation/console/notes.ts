import { html, nothing } from "lit";
import {
  editionOf,
  wayOf,
  type LineView,
  type TribulationNotes,
  type TribulationView,
} from "../../../../host/protocol/index.ts";
import { listOf, say, sayName } from "../../../../host/words/page.ts";
import { seatMark } from "../../../ui/seats.ts";
import { lineName, spaced } from "../grid/cells.ts";
import { namesOf, teamAt } from "../stage/words.ts";

/** Stands in for the next action while the game needs nothing from the teacher. */
export function waitingFor({ phase, settings, claimant }: TribulationView): string {
  if (claimant !== null) return say("waiting.line");
  if (phase.name === "countdown") return say("waiting.countdown");
  if (phase.name === "vote") return say("waiting.vote");
  if (phase.name === "claim") return say("waiting.computer");
  if (phase.name === "chart") return say("waiting.chart");
  return say(wayOf({ settings }).seatEach ? "waiting.hunt" : "waiting.buzz");
}

export const hasGaps = (notes?: TribulationNotes | null): boolean =>
  notes?.gaps.some(({ disks }) => disks.length > 0) ?? false;

export function gapNote({ gaps, seats }: TribulationNotes) {
  const short = gaps.filter(({ disks }) => disks.length > 0);
  const same = new Set(short.map(({ disks }) => disks.join())).size === 1;
  const rows =
    same && short.length === seats.length && seats.length > 1
      ? html`<p>${say("notes.gaps.all", { disks: listOf("comma", short[0]?.disks ?? []) })}</p>`
      : short.map(({ seat, disks }) => {
          const values = { name: namesOf({ seats }, seat), disks: listOf("comma", disks) };
          return html`<p>
            ${seatMark(teamAt({ seats }, seat))} ${say("notes.gaps.team", values)}
          </p>`;
        });
  return html`<section class="note gaps">
    <h2>${say("notes.gaps")}</h2>
    ${rows}
    <p class="soft">${say("notes.gaps.advice")}</p>
  </section>`;
}

export function wrongSideNote({ undo, seats }: TribulationNotes) {
  if (undo !== null || !seats.some(({ handicap }) => handicap.wrongSide)) return nothing;
  return html`<p class="aside">${say("notes.wrong-side")}</p>`;
}

export function answerNote({ settings }: TribulationView, disk: number, lines: LineView[]) {
  const edition = editionOf(settings);
  return html`<section class="note answers" aria-live="polite">
    <h2>${say(lines.length === 0 ? "stage.no-line" : "notes.answers", { disk })}</h2>
    <div>
      ${lines.map(({ cells, sum }) => html`<p><b>${lineName(edition, cells)}</b> ${spaced(sum)}</p>`)}
    </div>
  </section>`;
}

export function missNote({ misses, seats, settings }: TribulationView) {
  if (misses.length === 0 || !wayOf({ settings }).race) return nothing;
  return html`<section class="note misses">
    ${misses.map(({ seat, why }) => {
      const told = say("stage.told", { name: namesOf({ seats }, seat), what: why });
      return html`<p>${seatMark(teamAt({ seats }, seat))} ${told}</p>`;
    })}
  </section>`;
}

/** The projector names only the leaders of "Everyone plays". */
export function scoresNote({ seats }: TribulationNotes) {
  const ranked = [...seats].sort((a, b) => b.score - a.score);
  return html`<section class="note answers every-score">
    <h2>${say("console.every-score")}</h2>
    <div>
      ${ranked.map(({ name, score }) => html`<p><b>${score}</b> <bdi>${sayName(name)}</bdi></p>`)}
    </div>
  </section>`;
}
