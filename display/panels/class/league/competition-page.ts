import { html, nothing, css } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import {
  MATCH_LENGTHS,
  type CompetitionView,
  type MatchView,
  type AnswerOn,
  type LessonPlan,
  type RoundView,
} from "../../../../host/protocol/index.ts";
import { isolated, say, sayName, phrase } from "../../../../host/words/page.ts";
import { toast } from "../../../ui/window.ts";
import { choice, ClassPanel, Fetched, changeLesson, lessonOf } from "../panel.ts";
import { repeat } from "lit/directives/repeat.js";
import { privately } from "../../privacy/private-part.ts";
import "./match-card.ts";
import { standingsLook } from "./standings-look.ts";
import { bracket, leagueTable, printCompetition, restingLine, winnersLine } from "./standings.ts";
import { go } from "../../../ui/place.ts";

type Entrant = CompetitionView["entrants"][number];

/** Who is in a competition, who could join it, and teams that the class no longer has. */
@customElement("competition-entrants")
export class CompetitionEntrants extends ClassPanel {
  @property({ attribute: false }) declare view: CompetitionView;

  private async withdraw({ name, withdrawn }: Entrant, entrant: number): Promise<void> {
    const set = (out: boolean) =>
      this.done("league.withdraw", { competitionId: this.view.id, entrant, withdrawn: out });
    if ((await set(!withdrawn)) && !withdrawn)
      toast(say("league.withdrawn", { name }), () => set(false));
  }

  private line(one: Entrant, entrant: number) {
    const { name, withdrawn, pupils, team, members } = one;
    if (pupils.length === 0) return nothing;
    return html`<li class="hbox">
      <button
        class="slim"
        data-once
        aria-label=${say(withdrawn ? "league.bring-back-named" : "league.withdraw-named", { name })}
        @click=${() => this.withdraw(one, entrant)}
      >
        ${say(withdrawn ? "league.bring-back" : "league.withdraw")}
      </button>
      <div class="grow">
        <bdi>${sayName(name)}</bdi>
        ${team ? html`<p class="note">${members.map(isolated).join(", ")}</p>` : nothing}
      </div>
    </li>`;
  }

  private strays() {
    const { id: competitionId, entrants } = this.view;
    if (!entrants.some(({ differs }) => differs)) return nothing;
    const free = (this.group?.teams ?? []).flatMap(({ name }, team) =>
      entrants.some(({ follows }) => follows === team) ? [] : [[team, sayName(name)] as const],
    );
    const options = [[-1, say("league.keep-pupils")] as const, ...free];
    const follow = ({ name, differs }: Entrant, entrant: number) =>
      differs
        ? choice(say("league.follow", { name }), options, -1, (team) => {
            if (team >= 0) void this.ask("league.follow", { competitionId, entrant, team });
          })
        : nothing;
    return html`<p>${say("league.differs")}</p>
      <div class="row">${entrants.map(follow)}</div>`;
  }

  override render() {
    const { id: competitionId, entrants, outsiders } = this.view;
    const join = ({ who, name }: (typeof outsiders)[number]) =>
      html`<button data-once @click=${() => this.ask("league.join", { competitionId, who })}>
        ${say("league.enter", { name })}
      </button>`;
    return html`<section class="card stack">
      <h2>${say("league.late")}</h2>
      <p class="note">${say("league.late-how")}</p>
      ${outsiders.length > 0 ? html`<div class="row">${outsiders.map(join)}</div>` : nothing}
      ${this.strays()}
      <details>
        <summary>${say("league.see-entrants")}</summary>
        <ul class="tiles" style="--least: 19rem">
          ${entrants.map((one, entrant) => this.line(one, entrant))}
        </ul>
      </details>
    </section>`;
  }
}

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
