import { html, nothing } from "lit";
import type { MatchView, RoundView, StandingsView } from "../../../../host/protocol/index.ts";

type Line = NonNullable<StandingsView["table"]>[number];

/** Equal runs of at most `most` items. */
export function inColumns<Item>(items: readonly Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / most);
  const each = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, at) => items.slice(at * each, (at + 1) * each));
}

const FIGURES = [
  { short: "P", long: "Played", of: (line: Line) => line.played },
  { short: "W", long: "Won", of: (line: Line) => line.won },
  { short: "D", long: "Drawn", of: (line: Line) => line.drawn },
  { short: "L", long: "Lost", of: (line: Line) => line.lost },
  {
    short: "+/−",
    long: "Score difference",
    of: ({ difference }: Line) =>
      difference > 0 ? `+${difference}` : `${difference}`.replace("-", "−"),
  },
  { short: "Pts", long: "Points", of: (line: Line) => line.points },
];

/** `brief` keeps only games played and points, to leave room for names. */
export function leagueTable(lines: readonly Line[], brief = false) {
  const figures = FIGURES.filter(({ short }) => !brief || short.startsWith("P"));
  return html`<table class="league">
    <tr>
      <th scope="col" title="Place">#</th>
      <th scope="col" class="name">Name</th>
      ${figures.map(({ short, long }) => html`<th scope="col" title=${long}>${short}</th>`)}
    </tr>
    ${lines.map(
      (line) =>
        html`<tr>
          <td>${line.place}</td>
          <th scope="row" class="name">
            <div><bdi>${line.name}</bdi></div>
          </th>
          ${figures.map(({ of }) => html`<td>${of(line)}</td>`)}
        </tr>`,
    )}
  </table>`;
}

export function markFor(match: MatchView, { won, score }: MatchView["sides"][number]): string {
  if (match.source === "walkover") return won ? "w/o ✓" : "";
  const drawn = match.source !== null && !match.sides.some((side) => side.won);
  return `${score ?? (drawn ? "=" : "")}${won ? " ✓" : ""}`;
}

export function matchBox(match: MatchView) {
  const decided = match.sides.some(({ won }) => won);
  return html`<div class="match ${match.state}">
    ${match.sides.map(
      (side) =>
        html`<div class="side ${side.won ? "won" : decided ? "lost" : ""}">
          <bdi>${side.name || (match.state === "bye" ? html`<i>bye</i>` : "\u00a0")}</bdi>
          <span>${markFor(match, side)}</span>
        </div>`,
    )}
  </div>`;
}

export function restingLine({ resting }: RoundView) {
  if (resting.length === 0) return nothing;
  const names = resting.length > 4 ? `${resting.length} others` : resting.join(", ");
  return html`<p class="small">No match this round: <bdi>${names}</bdi></p>`;
}

/** Rounds side by side, each match level with the two that feed it. `mirrored` runs leftwards. */
export function bracket(rounds: readonly RoundView[], mirrored = false) {
  return html`<div class="bracket ${mirrored ? "mirrored" : ""}" style="flex: ${rounds.length}">
    ${rounds.map(
      ({ name, matches }) =>
        html`<section>
          <h3>${name}</h3>
          ${matches.map((match) => html`<div class="berth">${matchBox(match)}</div>`)}
        </section>`,
    )}
  </div>`;
}

export function winnersLine({ winners }: StandingsView) {
  if (winners.length === 0) return nothing;
  const names = winners.length > 3 ? `${winners.length} share first place` : winners.join(" and ");
  return html`<p class="winners">
    ${winners.length > 1 ? "Winners" : "Winner"}: <bdi>${names}</bdi>
  </p>`;
}
