import { html, nothing } from "lit";
import type {
  CompetitionView,
  MatchView,
  RoundView,
  StandingsView,
} from "../../../../host/protocol/index.ts";
import { listOf, say, sayName } from "../../../../host/words/page.ts";
import { printSheet } from "../print-sheet.ts";
import { standingsLook } from "./standings-look.ts";

type TableRow = NonNullable<StandingsView["table"]>[number];

/** Equal runs of at most `most` items. */
export function inColumns<Item>(items: readonly Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / most);
  const each = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, at) => items.slice(at * each, (at + 1) * each));
}

const FIGURES = [
  { name: "played", of: (line: TableRow) => line.played },
  { name: "won", of: (line: TableRow) => line.won },
  { name: "drawn", of: (line: TableRow) => line.drawn },
  { name: "lost", of: (line: TableRow) => line.lost },
  {
    name: "difference",
    of: ({ difference }: TableRow) =>
      difference > 0 ? `+${difference}` : `${difference}`.replace("-", "−"),
  },
  { name: "points", of: (line: TableRow) => line.points },
];

/** `brief` keeps only games played and points, to leave room for names. */
export function leagueTable(lines: readonly TableRow[], brief = false) {
  const figures = FIGURES.filter(({ name }) => !brief || name === "played" || name === "points");
  return html`<table class="league figures">
    <tr>
      <th scope="col" title=${say("table.place")}>#</th>
      <th scope="col" class="name">${say("table.name")}</th>
      ${figures.map(({ name }) => html`<th scope="col" title=${say(`table.${name}`)}>${say(`table.short.${name}`)}</th>`)}
    </tr>
    ${lines.map(
      (line) =>
        html`<tr>
          <td>${line.place}</td>
          <th scope="row" class="name">
            <div><bdi>${sayName(line.name)}</bdi></div>
          </th>
          ${figures.map(({ of }) => html`<td>${of(line)}</td>`)}
        </tr>`,
    )}
  </table>`;
}

export function markFor(match: MatchView, { won, score }: MatchView["sides"][number]): string {
  if (match.source === "walkover") return won ? say("table.walkover") : "";
  const drawn = match.source !== null && !match.sides.some((side) => side.won);
  return `${score ?? (drawn ? "=" : "")}${won ? " ✓" : ""}`;
}

export function matchBox(match: MatchView) {
  const decided = match.sides.some(({ won }) => won);
  return html`<div class="match ${match.state}">
    ${match.sides.map(
      (side) =>
        html`<div class="side ${side.won ? "won" : decided ? "lost" : ""}">
          <bdi
            >${sayName(side.name) || (match.state === "bye" ? html`<i>${say("table.bye")}</i>` : "\u00a0")}</bdi
          >
          <span>${markFor(match, side)}</span>
        </div>`,
    )}
  </div>`;
}

export function restingLine({ resting }: RoundView) {
  if (resting.length === 0) return nothing;
  const words =
    resting.length > 4
      ? say("table.many-resting", { count: resting.length })
      : say("table.resting", { names: listOf("comma", resting) });
  return html`<p class="small">${words}</p>`;
}

/** Rounds side by side, each match level with the two that feed it. `mirrored` runs leftwards. */
export function bracket(rounds: readonly RoundView[], mirrored = false) {
  return html`<div class="bracket ${mirrored ? "mirrored" : ""}" style="flex: ${rounds.length}">
    ${rounds.map(
      ({ name, matches }) =>
        html`<section>
          <h3>${say(name)}</h3>
          ${matches.map((match) => html`<div class="berth">${matchBox(match)}</div>`)}
        </section>`,
    )}
  </div>`;
}

export function winnersLine({ winners }: StandingsView) {
  if (winners.length === 0) return nothing;
  const values = { count: winners.length, names: winners };
  return html`<p class="winners">
    ${say(winners.length > 3 ? "table.many-winners" : "table.winners", values)}
  </p>`;
}

const PAGE_MATCHES = 16;

/** A bracket too tall for a page is cut into parts that each lead to one match of the last sheet. */
function bracketPages(rounds: RoundView[]): RoundView[][] {
  const parts = (rounds[0]?.matches.length ?? 0) / PAGE_MATCHES;
  if (parts <= 1) return [rounds];
  const pages = Array.from({ length: parts }, (_, part) =>
    rounds.slice(0, 4).map((round) => {
      const each = round.matches.length / parts;
      return { ...round, matches: round.matches.slice(part * each, (part + 1) * each) };
    }),
  );
  return [...pages, rounds.slice(4)];
}

function bracketSheet(rounds: RoundView[], page: number) {
  const size = rounds.length > 3 ? 7.5 : 10.5;
  const height = Math.min(210, 35 * (rounds[0]?.matches.length ?? 1));
  return html`<div
    style="display: flex; min-height: ${height}mm; font-size: ${size}pt; break-before: ${page > 0 ? "page" : "auto"}"
  >
    ${bracket(rounds)}
  </div>`;
}

/** The bracket, or the table with one round's matches to fill in. */
export function printCompetition(view: CompetitionView, round: RoundView): void {
  const body = view.table
    ? html`${leagueTable(view.table)}
        <section style="break-inside: avoid">
          <h3>${say(round.name)}</h3>
          <div class="fixtures">${round.matches.map(matchBox)}</div>
          ${restingLine(round)}
        </section>`
    : bracketPages(view.rounds).map(bracketSheet);
  const rules = html`<p class="small">${say(`tie-breaks.${view.format}`)}</p>`;
  printSheet(view.name, [winnersLine(view), rules, body], standingsLook);
}
