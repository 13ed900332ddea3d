// A page for each child to take home. It compares the child with nobody else.
import { css, html, nothing } from "lit";
import { ENOUGH, type PupilProgress, type ReportView } from "../../../../host/protocol/index.ts";
import { locale, say } from "../../../../host/words/page.ts";
import { toast } from "../../../ui/window.ts";
import { printPages } from "../print-sheet.ts";
import { dayWords, knownLines, MOST_WEEKS, ownFacts } from "./progress-pages.ts";
import { nameIn, sumOf } from "./report-filter.ts";
import { reportLook } from "./report-look.ts";

const STYLES = css`
  ${reportLook}
  article {
    padding: 12mm 14mm 0;
    break-after: page;
    line-height: 1.3;
  }
  article:last-of-type {
    break-after: auto;
  }
  article h1 {
    margin: 0;
  }
  h2 {
    margin: 0.9em 0 0.3em;
    border-bottom: 2px solid var(--accent-edge);
    font-size: 1.25em;
  }
  .beside {
    flex-wrap: nowrap;
  }
  .square {
    flex: 0 0 102mm;
    font-size: 0.8em;
  }
  .rest {
    font-size: 0.85em;
  }
  .bars {
    display: flex;
    gap: 1.5mm;
    margin-top: 2mm;
    font-size: 0.8em;
    text-align: center;
  }
  .bars > div {
    display: flex;
    flex: 0 1 22mm;
    flex-direction: column;
  }
  .bar {
    height: 16mm;
    border: 1px solid var(--edge);
    background: linear-gradient(to top, #f5b52e var(--share), #fff var(--share));
  }
  .sheet .next {
    display: flex;
    gap: 4mm;
    margin: 2mm 0;
  }
  .next li {
    flex: 1;
    padding: 2mm;
    border: 2px solid;
    border-radius: var(--radius-m);
    font-size: 1.8em;
    font-weight: 700;
    text-align: center;
  }
`;

/** Practice checks, if there are any: quick facts are on another table each week. */
function howFar({ weeks, facts }: PupilProgress, mondays: string[]) {
  const kind = weeks.some(({ check }) => check) ? "check" : "facts";
  const scores = mondays.flatMap((monday, at) => {
    const score = weeks[at]?.[kind];
    return score ? { ...score, monday, share: score.right / score.asked } : [];
  });
  const [first, last] = [scores[0], scores.at(-1)];
  const hasRisen = kind === "check" && first && last && last.share > first.share;
  const risen = hasRisen && {
    first: say("parents.score", first),
    last: say("parents.score", last),
  };
  const learnt = facts.filter(({ state, wasMissed }) => state === "known" && wasMissed).length;
  if (scores.length + learnt === 0) return nothing;
  const bars = scores.slice(-MOST_WEEKS).map(
    (score) =>
      html`<div>
        <b>${say("evidence.out-of", score)}</b>
        <div class="bar" style="--share: ${100 * score.share}%"></div>
        ${dayWords(score.monday)}
      </div>`,
  );
  return html`<h2>${say("parents.how-far")}</h2>
    ${risen ? html`<p><b>${say("parents.risen", risen)}</b></p>` : nothing}
    ${learnt > 0 ? html`<p>${say("parents.learnt", { learnt })}</p>` : nothing}
    ${first ? html`<p>${say(`parents.scores.${kind}`)}</p>` : nothing}
    <div class="bars">${bars}</div>`;
}

function toLearn({ next }: PupilProgress) {
  if (next.length === 0) return html`<p>${say("progress.all-known")}</p>`;
  return html`<ul class="next">
      ${next.map(({ a, b }) => html`<li>${sumOf([a, b])} = ${a * b}</li>`)}
    </ul>
    <p>${say("parents.at-home")}</p>`;
}

function page(report: ReportView, pupil: PupilProgress, group: string) {
  const { answers, secure } = pupil;
  const name = nameIn(report, pupil.id);
  const date = new Date(`${report.progress.today}T12:00`).toLocaleDateString(locale(), {
    dateStyle: "long",
  });
  const knows = html`<h2>${say("parents.knows")}</h2>
    <div class="beside">
      <div class="square">${ownFacts(pupil)}</div>
      <ul class="rest">
        ${knownLines(pupil).map((line) => html`<li>${line}</li>`)}
        ${secure.length === 0 ? html`<li>${say("parents.no-table", { enough: ENOUGH })}</li>` : nothing}
      </ul>
    </div>
    ${howFar(pupil, report.progress.weeks)}`;
  return html`<article class="sheet">
    <h1>${say("parents.title", { name })}</h1>
    <p>${say("parents.class", { group, date })}</p>
    <p>${say(answers < ENOUGH ? "parents.too-few" : "parents.from", { name, answers })}</p>
    ${answers < ENOUGH ? nothing : knows}
    <h2>${say("parents.next")}</h2>
    ${toLearn(pupil)}
  </article>`;
}

export function printParentPages(report: ReportView, group: string): void {
  const pages = () => report.progress.pupils.map((pupil) => page(report, pupil, group));
  // A slow laptop takes a second over them, so this is drawn first.
  toast(say("parents.making"));
  requestAnimationFrame(() => setTimeout(() => printPages(pages(), STYLES, 0)));
}
