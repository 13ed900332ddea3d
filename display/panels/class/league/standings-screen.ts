import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { MAX_TEAMS } from "../../../../host/protocol/index.ts";
import type { RoundView, StandingsView, TeamsView } from "../../../../host/protocol/index.ts";
import { say, sayName } from "../../../../host/words/page.ts";
import "../../tablets/join-card.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import { seatMark } from "../../../ui/seats.ts";
import { standingsLook } from "./standings-look.ts";
import {
  bracket,
  inColumns,
  leagueTable,
  matchBox,
  restingLine,
  winnersLine,
} from "./standings.ts";

/** What to draw, and how many ems high and wide it needs to be. */
interface Layout {
  content: unknown;
  high: number;
  wide: number;
}

function tableLayout(table: NonNullable<StandingsView["table"]>): Layout {
  const columns = inColumns(table, table.length > 32 ? 22 : table.length > 12 ? 16 : 12);
  const brief = columns.length > 1;
  return {
    content: columns.map((lines) => html`<div class="column">${leagueTable(lines, brief)}</div>`),
    high: ((columns[0]?.length ?? 0) + 1) * 1.7,
    wide: columns.length * (brief ? 21 : 28),
  };
}

function teamsLayout({ teams }: TeamsView): Layout {
  const across = Math.ceil(teams.length / (teams.length > 12 ? 4 : Math.ceil(teams.length / 4)));
  const most = Math.max(...teams.map(({ pupils }) => pupils.length));
  const split = Math.ceil(most / 18);
  return {
    content: html`<div class="fixtures column" style="--across: ${across}">
      ${teams.map(
        ({ team, name, pupils }) =>
          html`<div class="match team">
            <div class="side won">
              <div>
                ${teams.length <= MAX_TEAMS ? seatMark(team) : nothing} <bdi>${sayName(name)}</bdi>
              </div>
            </div>
            <div class="fixtures" style="--across: ${split}">
              ${pupils.map((pupil) => html`<div class="side"><bdi>${pupil}</bdi></div>`)}
            </div>
          </div>`,
      )}
    </div>`,
    high: Math.ceil(teams.length / across) * (Math.ceil(most / split) * 1.35 + 2.6),
    wide: across * split * 13,
  };
}

function roundLayout({ matches }: RoundView): Layout {
  const across = Math.min(4, Math.ceil(matches.length / 5));
  return {
    content: html`<div class="fixtures column" style="--across: ${across}">
      ${matches.map(matchBox)}
    </div>`,
    high: Math.ceil(matches.length / across) * 3.3,
    wide: across * 13,
  };
}

/** A knock-out's present round, if it has too many matches for a bracket to be read. */
function roundTooWide({ rounds, current }: StandingsView): RoundView | undefined {
  const round = rounds[current];
  if (!round || round.matches.length <= 16) return undefined;
  const byes = round.matches.filter(({ state }) => state === "bye");
  return {
    ...round,
    matches: round.matches.filter((match) => !byes.includes(match)),
    resting: byes.flatMap(({ sides }) => sides.flatMap(({ name }) => name || [])),
  };
}

/** A whole bracket cannot be read from the back, so a large one is shown from the present round. */
function bracketLayout({ rounds, current }: StandingsView): Layout {
  const first = Math.max(0, Math.min(current, rounds.length - 3));
  const matches = rounds[first]?.matches.length ?? 1;
  if (matches <= 4) {
    const shown = rounds.slice(first);
    return { content: bracket(shown), high: matches * 3.1 + 1.5, wide: shown.length * 14 };
  }
  const half = (side: number) =>
    rounds.slice(first, first + 2).map((round) => ({
      ...round,
      matches: inColumns(round.matches, round.matches.length / 2)[side] ?? [],
    }));
  return {
    content: [bracket(half(0)), bracket(half(1), true)],
    high: matches * 1.55 + 1.5,
    wide: 54,
  };
}

@customElement("standings-screen")
export class StandingsScreen extends ConnectedElement {
  static override styles = [
    standingsLook,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 1vh;
        box-sizing: border-box;
        height: 100%;
        padding: 2vh 2vw;
        font-size: 2.6vh;
      }
      h1,
      p {
        flex: none;
        margin: 0;
        overflow-wrap: anywhere;
        text-align: center;
      }
      h1 {
        font-size: 5.5vh;
      }
      .winners {
        font-size: 5vh;
      }
      .fixtures.column {
        align-content: space-evenly;
      }
      .winners,
      .won {
        color: var(--accent-ink);
      }
      .team {
        padding: 0.3em 0;
      }
      .team .fixtures {
        gap: 0;
      }
      .team .side {
        border: 0;
      }
      .team .fixtures bdi {
        padding-inline-start: 1em;
        text-indent: -1em;
      }
      join-card {
        text-align: center;
      }
      .fitted {
        flex: 1;
        min-height: 0;
        container-type: size;
      }
      .fitted > div {
        display: flex;
        gap: 1em;
        min-height: 100%;
      }
      .column {
        flex: 1;
        align-content: start;
        min-width: 0;
      }
    `,
  ];

  /** A long name takes a second line, so everything shrinks until the last row is on the screen. */
  private readonly fit = (): void => {
    const box = this.renderRoot.querySelector<HTMLElement>(".fitted");
    for (let scale = 1; box && scale > 0.3; scale -= 0.04) {
      box.style.setProperty("--fit", `${scale}`);
      if (box.scrollHeight <= box.clientHeight + 1) return;
    }
  };
  private readonly resizes = new ResizeObserver(this.fit);

  protected override updated(): void {
    this.resizes.disconnect();
    const box = this.renderRoot.querySelector(".fitted");
    if (box) this.resizes.observe(box);
    void document.fonts.ready.then(this.fit);
  }

  private fitted({ content, high, wide }: Layout) {
    return html`<div class="fitted">
      <div style="font-size: calc(var(--fit, 1) * min(${100 / high}cqh, ${100 / wide}cqw, 8cqh))">
        ${content}
      </div>
    </div>`;
  }

  private standings(view: StandingsView) {
    const round = view.format === "league" ? view.rounds[0] : roundTooWide(view);
    const layout = view.table ? tableLayout(view.table) : round && roundLayout(round);
    return html`
      <h1>
        ${round ? say("table.of-round", { name: view.name, round: say(round.name) }) : html`<bdi>${view.name}</bdi>`}
      </h1>
      ${winnersLine(view)} ${this.fitted(layout ?? bracketLayout(view))}
      ${round ? restingLine(round) : html`<p class="small">${say(`tie-breaks.${view.format}`)}</p>`}
    `;
  }

  override render() {
    const view = this.parts.standings;
    if (!view || view.format === "wall") return nothing;
    const page =
      view.format === "teams"
        ? html`<h1>${say("table.teams", { name: view.name })}</h1>
            ${this.fitted(teamsLayout(view))}`
        : this.standings(view);
    return html`${page}<join-card compact></join-card>`;
  }
}
