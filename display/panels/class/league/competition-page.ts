import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type {
  CompetitionView,
  MatchView,
  RequestInput,
  RoundView,
} from "../../../../host/protocol/index.ts";
import { Answer } from "../answer.ts";
import "./competition-entrants.ts";
import { printCompetition } from "./league-sheets.ts";
import "./match-card.ts";
import { choice, ClassPanel } from "../panel.ts";
import { standingsLook } from "./standings-look.ts";
import { bracket, leagueTable, restingLine, winnersLine } from "./standings.ts";

type Play = RequestInput<"league.play">;

const LENGTHS: { words: string; disks: number; dice: NonNullable<Play["dice"]> }[] = [
  { words: "Short", disks: 7, dice: [4, 4] },
  { words: "Standard", disks: 15, dice: [6, 6, 6] },
  { words: "Long", disks: 25, dice: [10, 10, 10] },
];

/** One competition: a round's matches to start or enter, and how everyone stands. */
class CompetitionPage extends ClassPanel {
  static override properties = {
    competitionId: {},
    round: { state: true },
    length: { state: true },
  };
  static override styles = [ClassPanel.styles, standingsLook];

  declare competitionId: string;
  declare private round: number | undefined;
  declare private length: number | undefined;
  private readonly view = new Answer<CompetitionView>(this);

  override willUpdate(): void {
    const { competitionId } = this;
    const { school } = this.parts;
    if (school?.competitions.some(({ id }) => id === competitionId))
      this.view.keepUp(school.revision, () => this.ask("league.get", { competitionId }));
  }

  private async play(matches: MatchView[], on: Play["on"]): Promise<void> {
    const { disks, dice } = LENGTHS[this.length ?? 1] ?? {};
    const fixtureIds = matches.flatMap(({ fixtureId }) => fixtureId ?? []);
    const { competitionId } = this;
    const started = await this.ask("league.play", { competitionId, fixtureIds, on, disks, dice });
    if (started && on === "projector") this.goToGame();
  }

  private fixtures(view: CompetitionView, round: RoundView, at: number) {
    const here = ({ sides }: MatchView) =>
      sides.every(({ entrant }) => !view.entrants[entrant ?? -1]?.absent);
    const ready = round.matches.filter(
      (match) => ["ready", "level", "playing"].includes(match.state) && here(match),
    );
    const rounds = view.rounds.map(({ name }, number) => [number, name] as const);
    const lengths = LENGTHS.map(({ words, disks, dice }, number) => {
      const size = view.game === "tribulation" ? `${disks} disks` : `${dice.length} d${dice[0]}`;
      return [number, `${words} (${size})`] as const;
    });
    return html`<section class="box">
      <div class="row">
        ${choice("Round", rounds, at, (number) => (this.round = number))}
        ${choice("Length", lengths, this.length ?? 1, (number) => (this.length = number))}
        <button
          class="primary"
          ?disabled=${ready.length === 0}
          @click=${() => this.play(ready, "tablets")}
        >
          Play ${ready.length} on tablets
        </button>
        ${view.table ? this.projectButton("Project this round", { competitionId: view.id, round: at }) : nothing}
      </div>
      <p class="note">
        Played on paper, or needs correcting? Click the winner, then Save. On tablets, each child
        joins and picks their own name.
      </p>
      ${
        this.parts.room?.open === false && round.matches.some(({ state }) => state === "playing")
          ? html`<div class="row">
              <span class="note">Tablets cannot connect yet.</span>
              <button @click=${() => this.ask("room.open", {})}>Let tablets join</button>
            </div>`
          : nothing
      }
      <div class="tiles" style="--least: 19rem">
        ${repeat(
          round.matches,
          (match, place) => match.fixtureId ?? place,
          (match) =>
            html`<match-card
              .view=${view}
              .match=${match}
              @play=${({ detail }: CustomEvent<Play["on"]>) => this.play([match], detail)}
            ></match-card>`,
        )}
      </div>
      ${restingLine(round)}
    </section>`;
  }

  override render() {
    const view = this.view.value;
    const at = this.round ?? view?.current ?? 0;
    const round = view?.rounds[at];
    if (!view || !round) return nothing;
    return html`
      ${winnersLine(view)} ${this.fixtures(view, round, at)}
      <div class="box">
        <div class="row">
          <h2>${view.table ? "Table" : "Bracket"}</h2>
          ${this.projectButton(view.table ? "Project the table" : "Project the bracket", { competitionId: view.id, round: null })}
          <button @click=${() => printCompetition(view, round)}>Print</button>
        </div>
        ${view.table ? html`<div style="max-width: 48rem">${leagueTable(view.table)}</div>` : bracket(view.rounds)}
        <p class="note">${view.tieBreaks}</p>
      </div>
      <competition-entrants .view=${view}></competition-entrants>
    `;
  }
}

customElements.define("competition-page", CompetitionPage);
