// Her questions with their answers, on the console or on the quizmaster's card.
import { css, html, nothing } from "lit";
import type { OwnQuestion, QuestionSet } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { printSheet } from "../class/print-sheet.ts";

export const questionStyles = css`
  .questions {
    width: 100%;
    border-collapse: collapse;
  }
  .questions :where(th, td) {
    padding: 0.3em 0.6em;
    border-bottom: 1px solid var(--edge);
    text-align: start;
    overflow-wrap: anywhere;
  }
  .questions tr {
    break-inside: avoid;
  }
  .questions .answer {
    width: 32%;
    font-weight: 700;
  }
  .questions .narrow {
    width: 0;
    white-space: nowrap;
  }
  .choices {
    color: var(--soft-ink);
    font-size: 0.85em;
  }
  .choices bdi {
    display: inline-block;
    margin-top: 0.2em;
    padding: 0 0.5em;
    border: 1px solid var(--edge);
    border-radius: var(--radius-s);
  }
`;

export function questionCells({ text, answer, choices }: OwnQuestion, number: number) {
  // They have no letters here, as each game shuffles them.
  const listed = choices?.map((one) => html`<bdi>${one}</bdi> `);
  return html`<td class="narrow">${number}</td>
    <td><bdi>${text}</bdi> ${listed ? html`<div class="choices">${listed}</div>` : nothing}</td>
    <td class="answer"><bdi>${answer}</bdi></td>`;
}

export const questionTable = (rows: unknown[]) =>
  html`<table class="questions">
    <thead>
      <tr>
        <td></td>
        <th>${say("sets.question")}</th>
        <th>${say("sets.answer")}</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (cells) =>
          html`<tr>
            ${cells}
          </tr>`,
      )}
    </tbody>
  </table>`;

/** It is read at arm's length, between glances at the class. */
const CARD = css`
  ${questionStyles}
  .questions {
    font-size: 13pt;
  }
`;

export function printCard({ name, questions }: QuestionSet): void {
  printSheet(name, questionTable(questions.map((one, at) => questionCells(one, at + 1))), CARD);
}
