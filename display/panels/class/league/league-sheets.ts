import { html } from "lit";
import type { CompetitionView, RoundView } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { printSheet } from "../print-sheet.ts";
import { standingsLook } from "./standings-look.ts";
import { bracket, leagueTable, matchBox, restingLine, winnersLine } from "./standings.ts";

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
