import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { MATCH_LENGTHS } from "../../../../host/protocol/index.ts";
import type {
  CompetitionView,
  MatchView,
  AnswerOn,
  LessonPlan,
  RoundView,
} from "../../../../host/protocol/index.ts";
import { phrase, say } from "../../../../host/words/page.ts";
import { privately } from "../../privacy/private-part.ts";
import { Fetched, choice, ClassPanel, changeLesson, lessonOf } from "../panel.ts";
import "./competition-entrants.ts";
import "./match-card.ts";
import { standingsLook } from "./standings-look.ts";
import { bracket, leagueTable, printCompetition, restingLine, winnersLine } from "./standings.ts";
import { go } from "../../../ui/place.ts";

const LENGTHS = Object.keys(MATCH_LENGTHS) as LessonPlan["matchLength"][];

/** One competition: a round's matches to start or enter, and how everyone stands. */
@customElement("competition-page")
export class CompetitionPage extends ClassPanel {
  static override styles = [
    ClassPanel.styles,
    standingsLook,
    css`
      .bracket {
        font-size: var(--text-s);
      }
    `,
  ];

  @property() declare competitionId: string;
  @state() declare private round: number | undefined;

  private readonly view = new Fetched<CompetitionView>(this);

  override willUpdate(): void {
    const { competitionId } = this;
    const { school } = this.parts;
    if (school?.competitions.some(({ id }) => id === competitionId))
      this.view.keepUp(school.revision, () => this.ask("league.get", { competitionId }));
  }

  private async play(matches: MatchView[], on: AnswerOn): Promise<void> {
    const fixtureIds = matches.flatMap(({ fixtureId }) => fixtureId ?? []);
    const rounds = [{ activity: "match" as const, fixtureIds, on }];
    const started = await this.ask("lesson.start", { classId: this.group?.id ?? null, rounds });
    if (started && on === "board") go("game");
  }

  private fixtures(view: CompetitionView, round: RoundView, at: number) {
    const ready = round.matches.filter(({ actions }) => actions.includes("play-tablets"));
    const tablets = this.parts.platform?.tablets ?? false;
    const rounds = view.rounds.map(({ name }, number) => [number, say(name)] as const);
    const lengths = LENGTHS.map((size) => {
      const { disks, dice } = MATCH_LENGTHS[size];
      const values = {
        size: phrase(`league.size.${size}`),
        disks,
        count: dice.length,
        sides: dice[0] ?? 6,
      };
      return [
        size,
        say(view.game === "tribulation" ? "league.disks" : "league.dice", values),
      ] as const;
    });
    const classId = this.group?.id ?? null;
    const length = lessonOf(this.parts, classId)?.matchLength;
    const setLength = (matchLength: LessonPlan["matchLength"]) =>
      void this.attempt(changeLesson(this.connection, classId, { matchLength }));
    return html`<section class="card stack">
      <div class="row">
        ${choice(say("league.round"), rounds, at, (number) => (this.round = number))}
        ${choice(say("league.length"), lengths, length, setLength)}
        <button
          class="primary"
          ?hidden=${!tablets}
          ?disabled=${ready.length === 0}
          @click=${() => this.play(ready, "tablets")}
        >
          ${say("league.play-tablets", { count: ready.length })}
        </button>
        ${view.table ? this.projectButton(say("league.project-round"), { competitionId: view.id, round: at }) : nothing}
      </div>
      <p class="note">${say("league.paper")} ${tablets ? say("league.on-tablets") : nothing}</p>
      ${
        tablets &&
        this.parts.room?.open === false &&
        round.matches.some(({ state }) => state === "playing")
          ? html`<div class="row">
              <span class="note">${say("league.room-shut")}</span>
              <button @click=${() => this.ask("room.open", {})}>${say("league.open-room")}</button>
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
              @play=${({ detail }: CustomEvent<AnswerOn>) => this.play([match], detail)}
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
    // Teams' results belong to the class, but a pupil's are their own.
    const results = () => this.results(view, round, at);
    return html`${view.entrants.some(({ team }) => team) ? results() : privately(say("league.results"), results)}
      <competition-entrants .view=${view}></competition-entrants>`;
  }

  private results(view: CompetitionView, round: RoundView, at: number) {
    return html`<div class="stack">
      ${winnersLine(view)} ${this.fixtures(view, round, at)}
      <div class="card stack">
        <div class="row">
          <h2>${say(view.table ? "league.table" : "league.bracket")}</h2>
          ${this.projectButton(say(view.table ? "league.project-table" : "league.project-bracket"), { competitionId: view.id, round: null })}
          <button @click=${() => printCompetition(view, round)}>
            ${say("console.screen.print")}
          </button>
        </div>
        ${view.table ? html`<div style="max-width: 48rem">${leagueTable(view.table)}</div>` : bracket(view.rounds)}
        <p class="note">${say(`tie-breaks.${view.format}`)}</p>
      </div>
    </div>`;
  }
}
