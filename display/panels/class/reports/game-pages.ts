// What happened in the games themselves: who answered, how fast, and the kinds of slip.
import { html, nothing, svg } from "lit";
import type { ReportView } from "../../../../host/protocol/index.ts";
import { locale, say, sayName } from "../../../../host/words/page.ts";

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
