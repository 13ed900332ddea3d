// The part of a report that says how far the children have come.
import { html, nothing } from "lit";
import { CHECK, TABLES } from "../../../../host/protocol/index.ts";
import type { PupilProgress, ReportView, Score } from "../../../../host/protocol/index.ts";
import type { FactProgress, WeekScores } from "../../../../host/protocol/index.ts";
import { listOf, locale, say } from "../../../../host/words/page.ts";
import { nameIn, sumOf } from "./report-filter.ts";

/** As many as fit across a page. */
export const MOST_WEEKS = 15;

const MARKS = { known: "★", right: "✓", missed: "○", unasked: "" };

export const dayWords = (day: string, month: "short" | "long" = "short"): string =>
  new Date(`${day}T12:00`).toLocaleDateString(locale(), { day: "numeric", month });

const outOf = (score: Score) => say("evidence.out-of", { ...score });

const meanCheck = ({ right, asked }: Score) =>
  say("evidence.out-of", {
    right: ((CHECK.count * right) / asked).toLocaleString(locale(), { maximumFractionDigits: 1 }),
    asked: CHECK.count,
  });

const percent = ({ right, asked }: Score) =>
  say("report.percent", { percent: Math.round((100 * right) / asked) });

export function scoresByWeek(report: ReportView) {
  const { weeks, together, pupils } = report.progress;
  if (weeks.length === 0) return nothing;
  const hasChecks = together.some(({ check }) => check);
  const row = (name: unknown, scores: WeekScores[], checkWords = outOf, factsWords = outOf) =>
    html`<tr>
      <th scope="row"><bdi>${name}</bdi></th>
      ${scores
        .slice(-MOST_WEEKS)
        .map(
          ({ check, facts }) =>
            html`<td>
              ${hasChecks ? html`<b>${check ? checkWords(check) : "–"}</b>` : nothing}
              ${facts ? factsWords(facts) : "–"}
            </td>`,
        )}
    </tr>`;
  return html`<h3>${say("progress.weeks")}</h3>
    <p class="note">${say("progress.weeks.about", { hasChecks })}</p>
    <div class="wide">
      <table class="weeks figures">
        <thead>
          <tr>
            <th scope="col">${say("progress.week-of")}</th>
            ${weeks.slice(-MOST_WEEKS).map((day) => html`<th scope="col">${dayWords(day)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${pupils.length > 1 ? row(say("report.everyone"), together, meanCheck, percent) : nothing}
          ${pupils.map((pupil) => row(nameIn(report, pupil.id), pupil.weeks))}
        </tbody>
      </table>
    </div>`;
}

/** A times-table square, marked with how one child has answered each fact. */
export function ownFacts({ facts }: PupilProgress) {
  const cell = (row: number, column: number) => {
    const { state = "unasked" } =
      facts.find(({ a, b }) => a === Math.min(row, column) && b === Math.max(row, column)) ?? {};
    return html`<td class="own ${state}" title=${say(`progress.fact.${state}`)}>
      ${row * column}<br />${MARKS[state]}
    </td>`;
  };
  const key = (Object.keys(MARKS) as FactProgress["state"][]).map(
    (state) =>
      html`<span class="own ${state}">${MARKS[state]} ${say(`progress.fact.${state}`)}</span>`,
  );
  return html`${factSquare(cell)}
    <p class="key">${key}</p>`;
}

export const factSquare = (cell: (row: number, column: number) => unknown) =>
  html`<table class="chart facts" aria-label=${say("evidence.facts")}>
    <tr>
      <td></td>
      ${TABLES.map((table) => html`<th scope="col">${say("evidence.times", { table })}</th>`)}
    </tr>
    ${TABLES.map(
      (row) =>
        html`<tr>
          <th scope="row">${row}</th>
          ${TABLES.map((column) => cell(row, column))}
        </tr>`,
    )}
  </table>`;

/** In sentences that a parent can read too. */
export function knownLines({ facts, secure, old }: PupilProgress): string[] {
  const count = (wanted: string) => facts.filter(({ state }) => state === wanted).length;
  const [known, right, unasked] = [count("known"), count("right"), count("unasked")];
  const tables = secure.map(({ table, since }) =>
    say("progress.secure", {
      table,
      since: dayWords(since, "long"),
      weeks: old.find((one) => one.table === table)?.weeks ?? 0,
    }),
  );
  const all = { known, right, all: facts.length };
  return [
    ...(known + right > 0 ? [say("progress.known", { ...all, count: known + right })] : []),
    ...(unasked > 0 ? [say("progress.unasked", { unasked })] : []),
    ...tables,
  ];
}

export const nextLine = ({ next }: PupilProgress): string =>
  next.length > 0
    ? say("progress.next", {
        facts: listOf(
          "comma",
          next.map(({ a, b }) => sumOf([a, b])),
        ),
      })
    : say("progress.all-known");
