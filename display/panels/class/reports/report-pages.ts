// A report's pages, for the screen and for paper.
import { html, nothing, svg } from "lit";
import {
  ENOUGH,
  TABLES,
  type ReportView,
  type TableStanding,
} from "../../../../host/protocol/index.ts";
import { listOf, say, locale, sayName } from "../../../../host/words/page.ts";
import { sumOf } from "./report-filter.ts";

const MARKS = { secure: "✓", nearly: "~", weak: "✗", "too-few": "?" };
const MOST_FACTS = 6;

const nameIn = ({ pupils }: ReportView, id: string) => pupils.find((one) => one.id === id)?.name;
const countsOf = ({ asked, missed }: TableStanding) => ({ asked, right: asked - missed });

/** `shown` is the cell's text, which its mark follows. */
function cell(standing: TableStanding, shown: unknown) {
  const { verdict } = standing;
  const words = say("evidence.cell", {
    ...countsOf(standing),
    verdict: say(`evidence.verdict.${verdict}`),
  });
  return html`<td class=${verdict} title=${words} aria-label=${words}>
    ${shown}${MARKS[verdict]}
  </td>`;
}

export function advicePage(report: ReportView) {
  const { advice, evidence } = report;
  const line = (id: string) => {
    const { weak = [], missed = [] } = evidence.pupils.find((one) => one.id === id) ?? {};
    const facts = missed.filter((fact) => fact.some((factor) => weak.includes(factor)));
    const words = say("evidence.needs", {
      tables: weak,
      count: weak.length,
      missed: facts.length,
      facts: listOf("comma", facts.slice(0, MOST_FACTS).map(sumOf)),
    });
    return html`<li>
      <b><bdi>${nameIn(report, id)}</bdi></b> <span>${words}</span>
    </li>`;
  };
  return html`<p class="advice">${say(advice.why)}</p>
    ${
      advice.toSee.length > 0
        ? html`<h3>${say("evidence.to-see")}</h3>
            <ul class="to-see">
              ${advice.toSee.map(line)}
            </ul>
            <p ?hidden=${advice.more === 0}>${say("evidence.more", { count: advice.more })}</p>`
        : nothing
    }`;
}

function pupilsByTables(report: ReportView) {
  const standing = (one: TableStanding) =>
    one.asked > 0
      ? cell(one, `${say("evidence.out-of", countsOf(one))} `)
      : html`<td class="unasked" aria-label=${say("evidence.unasked")}>·</td>`;
  return html`<div class="wide">
    <table class="chart tables">
      <thead>
        <tr>
          <th scope="col">${say("report.name")}</th>
          ${TABLES.map((table) => html`<th scope="col">${say("evidence.times", { table })}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${report.evidence.pupils.map(
          ({ id, tables }) =>
            html`<tr>
              <th scope="row"><bdi>${nameIn(report, id)}</bdi></th>
              ${tables.map(standing)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

function factsChart({ evidence }: ReportView) {
  const fact = (row: number, column: number) => {
    const found = evidence.facts.find(
      ({ a, b }) => a === Math.min(row, column) && b === Math.max(row, column),
    );
    return found
      ? cell(found, html`${row * column}<br />`)
      : html`<td class="unasked">${row * column}</td>`;
  };
  return html`<div class="wide">
    <h3>${say("evidence.facts")}</h3>
    <table class="chart facts" aria-label=${say("evidence.facts")}>
      <tr>
        <td></td>
        ${TABLES.map((table) => html`<th scope="col">${say("evidence.times", { table })}</th>`)}
      </tr>
      ${TABLES.map(
        (row) =>
          html`<tr>
            <th scope="row">${row}</th>
            ${TABLES.map((column) => fact(row, column))}
          </tr>`,
      )}
    </table>
  </div>`;
}

/** One child is never asked a fact often enough for a verdict, so their last misses are listed. */
function factList({ evidence, advice }: ReportView) {
  const [child, another] = evidence.pupils;
  const isAlone = child && !another;
  const lines = isAlone
    ? child.missed.map(sumOf)
    : advice.facts.map((fact) => say("evidence.fact", { a: fact.a, b: fact.b, ...countsOf(fact) }));
  if (lines.length === 0) return nothing;
  return html`<div class="rest">
    <h3>${say(isAlone ? "evidence.last-missed" : "evidence.weak-facts")}</h3>
    <ul>
      ${lines.map((line) => html`<li>${line}</li>`)}
    </ul>
  </div>`;
}

export function evidencePages(report: ReportView) {
  const { answers } = report.evidence;
  if (answers === 0) return nothing;
  const key = (["secure", "nearly", "weak", "too-few"] as const).map(
    (verdict) =>
      html`<span class=${verdict}>${MARKS[verdict]} ${say(`evidence.verdict.${verdict}`)}</span>`,
  );
  return html`<h3>${say("evidence.tables")}</h3>
    <p class="note">${say("evidence.how-much", { answers, enough: ENOUGH })}</p>
    <p class="key">${key}</p>
    ${pupilsByTables(report)}
    <div class="beside">${factsChart(report)} ${factList(report)}</div>`;
}

const HEADINGS = [
  "report.name",
  "report.games",
  "report.answers",
  "report.right",
  "report.time",
  "report.trend",
];

const percentOf = ({ right, wrong }: { right: number; wrong: number }) =>
  Math.round((100 * right) / (right + wrong));

const secondsOf = (ms: number) =>
  (ms / 1000).toLocaleString(locale(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });

function sparkline(shares: readonly number[]) {
  const recent = shares.slice(-20);
  const points = recent.map((share, at) => `${(at * 80) / (recent.length - 1)},${20 - share * 20}`);
  const line = svg`<polyline points=${points.join(" ")} fill="none" stroke="currentColor" stroke-width="1.5" />`;
  return recent.length < 2
    ? nothing
    : html`<svg viewBox="0 0 80 20" aria-hidden="true">${line}</svg>`;
}

function players(lines: ReportView["players"]) {
  if (lines.length === 0) return nothing;
  return html`<div class="wide">
    <table class="players figures">
      <caption>
        ${say("report.players")}
      </caption>
      <thead>
        <tr>
          ${HEADINGS.map((heading) => html`<th scope="col">${say(heading)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${lines.map(
          (line) =>
            html`<tr>
              <th scope="row"><bdi>${sayName(line.name)}</bdi></th>
              <td>${line.shares.length}</td>
              <td>${line.right + line.wrong}</td>
              <td>${say("report.percent", { percent: percentOf(line) })}</td>
              <td>
                ${line.medianMs === null ? "–" : say("report.seconds", { seconds: secondsOf(line.medianMs) })}
              </td>
              <td>
                ${sparkline(line.shares)} ${line.trend ? say(`report.going.${line.trend}`) : "–"}
              </td>
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

function list(heading: string, lines: string[]) {
  if (lines.length === 0) return nothing;
  return html`<div class="rest">
    <h3>${heading}</h3>
    <ul>
      ${lines.map((line) => html`<li>${line}</li>`)}
    </ul>
  </div>`;
}

export function gamePages(report: ReportView) {
  const { games, right, wrong, weak, slips, pupils } = report;
  if (games === 0) return html`<p role="status">${say("report.no-games")}</p>`;
  // Every child should get to answer, so the teacher is told who has not.
  const silent = pupils.filter(({ id }) => report.silent.includes(id));
  const facts = weak.map(({ a, b, right, slow, wrong }) =>
    say("report.fact", { a, b, right, slow, asked: right + wrong }),
  );
  const kinds = slips.map(({ slip, count }) =>
    say("report.slip", { count, slip: say(`slip.${slip}`) }),
  );
  return html`<p role="status">
      ${say("report.totals", { games, answers: right + wrong, percent: percentOf(report) })}
    </p>
    <div class="beside">
      ${list(say("report.went-wrong"), facts)} ${list(say("report.slips"), kinds)}
    </div>
    ${players(report.players)}
    <p class="note" ?hidden=${silent.length === 0}>
      ${say("report.silent", { names: silent.map(({ name }) => name) })}
    </p>`;
}
