import { css, html, nothing, svg } from "lit";
import type { FactLine, ReportView } from "../../../../host/protocol/index.ts";
import { counted } from "../../../ui/counted.ts";

export const reportLook = css`
  .picture {
    display: flex;
    flex-wrap: wrap;
    gap: 1em 2em;
    align-items: flex-start;
  }
  .picture > div + div {
    flex: 1 1 14em;
  }
  .picture h3,
  .players caption {
    margin: 0.6em 0 0.3em;
    font-size: 1.1em;
    font-weight: 700;
    text-align: left;
  }
  .picture ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .picture li {
    margin-bottom: 0.2em;
  }
  .facts {
    border-collapse: separate;
    border-spacing: 2px;
  }
  .facts td,
  .facts th {
    width: 2.5em;
    height: 2.5em;
    padding: 0;
    border: 0;
    border-radius: 0.25em;
    font-size: 0.9em;
    line-height: 1.05;
    text-align: center;
  }
  .key span {
    padding: 0.1em 0.5em;
    border-radius: 0.25em;
    font-size: 0.85em;
    white-space: nowrap;
  }
  /* Light, middling and dark, so that the three differ in grey print too. */
  .right {
    background: #d3f2dc;
    color: #06381a;
  }
  .slow {
    background: #f5b52e;
    color: #2b1c00;
  }
  .wrong {
    background: #b3261e;
    color: #fff;
  }
  .unseen {
    outline: 1px solid var(--edge);
    outline-offset: -1px;
    color: var(--soft-ink);
  }
  .players {
    width: 100%;
    border-collapse: collapse;
  }
  .players th,
  .players td {
    padding: 0.15em 0.5em;
    border-bottom: 1px solid var(--edge);
    text-align: right;
    white-space: nowrap;
  }
  .players th:first-child,
  .players tr > :last-child {
    text-align: left;
  }
  .players [scope="row"] {
    font-weight: 400;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  svg {
    width: 5em;
    height: 0.9em;
    overflow: visible;
    vertical-align: middle;
  }
`;

const MARKS = { right: "✓", slow: "…", wrong: "✗" };
const TRENDS = { rising: "↗ rising", steady: "→ steady", falling: "↘ falling" };

const percent = ({ right, wrong }: { right: number; wrong: number }) =>
  `${Math.round((100 * right) / (right + wrong))}%`;

const inWords = ({ a, b, right, slow, wrong }: FactLine) =>
  `${a} × ${b}: ${right} of ${right + wrong} right${slow > 0 ? `, ${slow} slowly` : ""}`;

function timesTables(facts: readonly FactLine[]) {
  const factors = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10].slice(facts.some(({ a }) => a === 0) ? 0 : 1);
  const cell = (row: number, column: number) => {
    const fact = facts.find(
      ({ a, b }) => a === Math.min(row, column) && b === Math.max(row, column),
    );
    return fact
      ? html`<td class=${fact.verdict} title=${inWords(fact)}>
          ${row * column}<br />${MARKS[fact.verdict]}
        </td>`
      : html`<td class="unseen">${row * column}</td>`;
  };
  return html`<div>
    <table class="facts" aria-label="Times tables">
      <tr>
        <th>×</th>
        ${factors.map((column) => html`<th scope="col">${column}</th>`)}
      </tr>
      ${factors.map(
        (row) =>
          html`<tr>
            <th scope="row">${row}</th>
            ${factors.map((column) => cell(row, column))}
          </tr>`,
      )}
    </table>
    <p class="key">
      <span class="right">✓ right</span> <span class="slow">… slow</span>
      <span class="wrong">✗ often wrong</span> <span class="unseen">not met</span>
    </p>
  </div>`;
}

function sparkline(shares: readonly number[]) {
  const recent = shares.slice(-20);
  const points = recent.map((share, at) => `${(at * 80) / (recent.length - 1)},${20 - share * 20}`);
  const line = svg`<polyline points=${points.join(" ")} fill="none" stroke="currentColor" stroke-width="1.5" />`;
  return recent.length < 2
    ? nothing
    : html`<svg viewBox="0 0 80 20" aria-hidden="true">${line}</svg>`;
}

function players(lines: ReportView["players"]) {
  const headings = ["Name", "Games", "Answers", "Right", "Usual time", "Trend"];
  return html`<table class="players">
    <caption>
      Players
    </caption>
    <thead>
      <tr>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${lines.map(
        (line) =>
          html`<tr>
            <th scope="row"><bdi>${line.name}</bdi></th>
            <td>${line.shares.length}</td>
            <td>${line.right + line.wrong}</td>
            <td>${percent(line)}</td>
            <td>${line.medianMs === null ? "–" : `${(line.medianMs / 1000).toFixed(1)} s`}</td>
            <td>${sparkline(line.shares)} ${line.trend ? TRENDS[line.trend] : "–"}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

export function reportPages(report: ReportView) {
  const { games, right, wrong, facts, weak, slips } = report;
  const list = (lines: string[]) =>
    lines.length === 0
      ? "None."
      : html`<ul>
          ${lines.map((line) => html`<li>${line}</li>`)}
        </ul>`;
  return html`
    <p role="status">
      ${counted(games, "game")}, ${counted(right + wrong, "answer")}, ${percent(report)} right.
    </p>
    <div class="picture">
      ${timesTables(facts)}
      <div>
        <h3>Weak facts</h3>
        ${list(weak.map(inWords))}
        <h3>Kinds of slip</h3>
        ${list(slips.map(({ label, count }) => `${counted(count, "time")}: ${label}`))}
      </div>
    </div>
    ${players(report.players)}
  `;
}
