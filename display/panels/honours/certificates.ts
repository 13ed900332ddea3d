// A page for each team of a finished show and, if she likes, half a page for each child.
import { css, html, nothing } from "lit";
import type { HonouredTeam, Honours } from "../../../host/protocol/index.ts";
import { isolated, locale, say, sayName } from "../../../host/words/page.ts";
import { pageConnection } from "../../client/connection.ts";
import { confirmed } from "../../ui/confirm.ts";
import { tick } from "../../ui/fields.ts";
import { seatColour, seatMark } from "../../ui/seats.ts";
import { warn } from "../../ui/window.ts";
import { printPages } from "../class/print-sheet.ts";

const STYLES = css`
  .leaf {
    box-sizing: border-box;
    height: 99.8vh;
    padding: 12mm;
    break-inside: avoid;
    container-type: size;
  }
  .leaf.half {
    height: 49.9vh;
  }
  article {
    box-sizing: border-box;
    display: grid;
    align-content: space-evenly;
    height: 100%;
    padding: 3cqmin 7cqmin;
    border: 2.5cqmin solid var(--team);
    border-radius: 5cqmin;
    outline: 0.5cqmin solid var(--dark-ink);
    outline-offset: -4.2cqmin;
    color: var(--dark-ink);
    font-size: 3.6cqmin;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  h2,
  p {
    margin: 0;
  }
  h2 {
    font-size: 5.5cqmin;
  }
  .kind {
    letter-spacing: 0.3em;
    text-transform: uppercase;
  }
  .badge {
    font-size: 15cqh;
    line-height: 1;
  }
  .winner {
    /* A long name is set smaller, to keep to two lines. */
    font-size: clamp(5cqmin, 230cqmin / var(--letters), 12cqmin);
    font-weight: 700;
  }
  .place {
    font-size: 8cqmin;
    font-weight: 700;
  }
  .praise {
    font-size: 4.6cqmin;
  }
  footer {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8cqmin;
    align-items: end;
    font-size: 3cqmin;
  }
  .signed {
    margin-top: 6cqmin;
    border-top: 0.2cqmin solid;
  }
`;

export const titleOf = ({ title }: Honours): string => sayName(title) || say("show.usual-title");

export const dateOf = ({ startedAt }: Honours): string =>
  new Date(startedAt).toLocaleDateString(locale(), { dateStyle: "long" });

export const pupilsOf = ({ pupils }: HonouredTeam): string => pupils.map(isolated).join(", ");

function certificate(show: Honours, team: HonouredTeam, child?: string) {
  const { place, praise } = team;
  const teamName = sayName(team.name);
  const name = child ?? teamName;
  const fellows = child ? say("honours.for-team", { team: teamName }) : pupilsOf(team);
  return html`<div class="leaf ${child ? "half" : ""}">
    <article style="--team: ${seatColour(team.team)}; --letters: ${name.length}">
      <header>
        <p class="kind">${say("honours.certificate")}</p>
        <h2><bdi>${titleOf(show)}</bdi></h2>
      </header>
      <div class="badge">${seatMark(team.team)}</div>
      <div>
        <p class="winner"><bdi>${name}</bdi></p>
        <p>${fellows}</p>
      </div>
      <div>
        ${place ? html`<p class="place">${say("honours.place", { place })}</p>` : nothing}
        <p class="praise">${sayName(praise)}</p>
      </div>
      <footer>
        <p>${[isolated(show.className), dateOf(show)].filter(Boolean).join(", ")}</p>
        <p class="signed">${say("honours.signed")}</p>
      </footer>
    </article>
  </div>`;
}

async function print(lesson: string): Promise<void> {
  const show = await pageConnection().request("honours.ofShow", { lesson });
  const children = show.teams.flatMap((team) =>
    team.pupils.map((one) => certificate(show, team, one)),
  );
  let isForAll = false;
  const says = [
    say("honours.for-teams", { count: show.teams.length }),
    tick(say("honours.for-children", { count: children.length }), false, (on) => (isForAll = on)),
  ];
  const question = {
    title: say("honours.certificates"),
    says,
    yes: say("honours.print"),
    isHarmless: true,
  };
  if (children.length > 0 && !(await confirmed(question))) return;
  printPages(
    [show.teams.map((team) => certificate(show, team)), isForAll ? children : []],
    STYLES,
    0,
  );
}

export const printCertificates = (lesson: string): Promise<void> =>
  print(lesson).catch((error: Error) => warn(error.message));
