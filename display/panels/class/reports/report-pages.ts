// A report's pages, for the screen and for paper.
import { html, nothing, svg } from "lit";
import {
  ENOUGH,
  TABLES,
  type ReportView,
  type TableStanding,
} from "../../../../host/protocol/index.ts";
import { listOf, say, locale, sayName } from "../../../../host/words/page.ts";
import { factSquare, knownLines, nextLine, ownFacts, scoresByWeek } from "./progress-pages.ts";
import { nameIn, sumOf } from "./report-filter.ts";

const MARKS = { secure: "✓", nearly: "~", weak: "✗", "too-few": "?" };
const MOST_FACTS = 6;

const countsOf = ({ asked, missed }: TableStanding) => ({ asked, right: asked - missed });

/** `shown` is the cell's text, which its mark follows. An old mark has its age in `weeks`. */
function cell(standing: TableStanding, shown: unknown, weeks = 0) {
  const { verdict } = standing;
  const words = say("evidence.cell", {
    ...countsOf(standing),
    weeks,
    verdict: say(`evidence.verdict.${verdict}`),
  });
  return html`<td class=${verdict} title=${words} aria-label=${words}>
    ${shown}${MARKS[verdict]}
    ${weeks > 0 ? html`<small>${say("progress.old", { weeks })}</small>` : nothing}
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
            </ul>`
        : nothing
    }`;
}

function pupilsByTables(report: ReportView) {
  const age = (pupil: number, at: number) =>
    report.progress.pupils[pupil]?.old.find(({ table }) => table === TABLES[at])?.weeks;
  const standing = (one: TableStanding, weeks?: number) =>
    one.asked > 0
      ? cell(one, `${say("evidence.out-of", countsOf(one))} `, weeks)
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
          ({ id, tables }, pupil) =>
            html`<tr>
              <th scope="row"><bdi>${nameIn(report, id)}</bdi></th>
              ${tables.map((one, at) => standing(one, age(pupil, at)))}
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
    ${factSquare(fact)}
  </div>`;
}

/** One child is never asked a fact often enough for a verdict, so their own answers are shown. */
function factPages(report: ReportView) {
  const [child, another] = report.progress.pupils;
  if (!child || another) {
    const weak = report.advice.facts.map((fact) =>
      say("evidence.fact", { a: fact.a, b: fact.b, ...countsOf(fact) }),
    );
    return [factsChart(report), list(say("evidence.weak-facts"), weak)];
  }
  const missed = report.evidence.pupils.flatMap((pupil) => pupil.missed.map(sumOf));
  return html`<div class="wide">
      <h3>${say("evidence.facts")}</h3>
      ${ownFacts(child)}
    </div>
    <div class="rest">
      ${list(say("progress.knows"), [...knownLines(child), nextLine(child)])}
      ${list(say("evidence.last-missed"), missed.length > 0 ? [missed.join(", ")] : [])}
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
    <div class="beside">${factPages(report)}</div>
    ${scoresByWeek(report)}`;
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
