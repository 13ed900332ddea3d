import { html, nothing } from "lit";
import { customElement, state, query } from "lit/decorators.js";
import { signed, wayOf } from "../../../../host/protocol/index.ts";
import type { TribulationView } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { claimsByPointing, keyNameOf } from "../../../panels/buzzers/owners.ts";
import type { Action } from "../../../panels/playing/now-playing.ts";
import { RacePlaying, seatKeys } from "../../../panels/race/race-playing.ts";
import { joinAside, type GameStage, type Pending } from "../stage/game-stage.ts";
import { takesLine, type ClaimEntry } from "./claim-entry.ts";
import {
  claimGuide,
  roundGuide,
  answerNote,
  gapNote,
  hasGaps,
  missNote,
  scoresNote,
  waitingFor,
  wrongSideNote,
  Secrets,
} from "./notes.ts";
import "../table/round-table.ts";

type Cells = CustomEvent<number[]>;

/** A game of Tribulation as the teacher runs it. */
@customElement("tribulation-playing")
export class TribulationPlaying extends RacePlaying<TribulationView> {
  @state() declare private pending: Pending | undefined;
  @query("claim-entry") declare private entry: ClaimEntry | null;
  private readonly secrets = new Secrets({
    redraw: () => this.requestUpdate(),
    mayShow: (what) => this.mayShow(what),
    answers: (game) => this.ask("tribulation.answers", { game }),
  });

  protected override get view(): TribulationView | null {
    const { featured, tribulation } = this.parts;
    return tribulation && featured?.id === tribulation.id ? tribulation : null;
  }

  protected override get keysBuzz(): boolean {
    return this.view !== null && wayOf(this.view).race;
  }

  private ofMode(view: TribulationView): Action[] {
    const hint = this.action(view, "tribulation.hint", "H");
    const pass = this.action(view, "tribulation.pass", "K");
    const { race, showMe, chart } = wayOf(view);
    const audience = this.audience(view);
    if (view.show && showMe) return [audience, this.action(view, "tribulation.turnLine", "V")];
    if (race) {
      const wrong = this.action(view, "tribulation.reject", "X");
      if (view.show) return [wrong, ...this.skip(view), audience, hint, pass];
      return [wrong, ...this.skip(view), this.action(view, "tribulation.vote", "V"), hint, pass];
    }
    if (!showMe) return chart ? [] : [hint, pass];
    return [
      hint,
      this.action(view, "tribulation.pick", "X"),
      this.action(view, "tribulation.turnLine", "V"),
      this.choose(view),
      this.action(view, "tribulation.turn", "K"),
    ];
  }

  /** A second tap takes the audience's line back, as it does a team's. */
  private audience(view: TribulationView): Action {
    const { id: game, window, show } = view;
    const right = show?.audienceHas !== "line";
    const action = this.action(view, "tribulation.audience");
    const label = right ? action.label : `✓ ${action.label}`;
    return {
      ...action,
      label,
      run: () => this.ask("tribulation.audience", { game, window, right }),
    };
  }

  private skip({ id: game, seats, claimant, phase }: TribulationView): Action[] {
    if (!seats.some(({ speaker }) => speaker)) return [];
    const seat = claimant ?? 0;
    const speaker = seats.find((each) => each.seat === seat)?.speaker;
    const run = () => this.ask("game.speaker", { game, seat });
    const possible = phase.name === "claim" && claimant !== null && !!speaker;
    return [{ label: say("playing.skip"), run, possible }];
  }

  private choose({ id: game, actions }: TribulationView): Action {
    const disks = this.parts.tribulationNotes?.choosable ?? [];
    const choices = disks.map((disk) => ({
      label: signed(disk),
      run: () => this.ask("tribulation.turn", { game, disk }),
    }));
    return {
      label: say("playing.choose"),
      run: () => this.offer(say("playing.choose.heading"), () => choices, "numbers"),
      possible: disks.length > 0 && actions.includes("tribulation.turn"),
    };
  }

  protected override actions(): Action[] {
    const { view } = this;
    if (!view) return [];
    const undo = this.undo(view, this.parts.tribulationNotes?.undo);
    // Once it has been let out, it can be put away without hunting for the button.
    const hide = this.strip ? this.secretActions(view).filter(({ isOpen }) => isOpen) : [];
    if (view.phase.name !== "over") {
      return [undo, ...this.ofMode(view), this.pauseOrResume(view.actions), ...hide];
    }
    const decider = this.action(view, "tribulation.suddenDeath");
    return [undo, ...(decider.possible ? [decider] : []), ...this.leave(view), ...hide];
  }

  protected override extras(): Action[] {
    const { view } = this;
    if (!view) return [];
    const teams = { label: say("playing.teams"), run: () => this.openTeams() };
    return [...(view.chart || view.seats.length === 0 ? [] : [teams]), ...this.secretActions(view)];
  }

  private secretActions(view: TribulationView) {
    return this.secrets.actions(view, this.isSeen && hasGaps(this.parts.tribulationNotes));
  }

  private tapTeam(
    { id: game, window, phase, paused, actions, mayHaveFloor }: TribulationView,
    seat: number,
  ) {
    if (mayHaveFloor.includes(seat)) void this.entry?.pointedTeam(seat);
    else if (phase.name === "show" && actions.includes("tribulation.credit")) {
      const right = !phase.credited.includes(seat);
      void this.ask("tribulation.credit", { game, window, seat, right });
    } else if (paused || phase.name === "ready" || phase.name === "over") {
      // The sheet would hide a disk that is in play.
      this.openTeams(seat);
    }
  }

  /** In a "prove it" tie, one team's line is the next one's answer. */
  private isRivalWatching({ phase }: TribulationView): boolean {
    return this.isSeen && phase.name === "claim" && phase.proving.slice(0, -1).includes(phase.seat);
  }

  private readonly forgetLine = (): void => {
    this.pending = undefined;
    this.renderRoot.querySelector<GameStage>("game-stage")?.grid?.clear();
  };

  protected override willUpdate(): void {
    const { view } = this;
    this.secrets.follow(view, this.parts.tribulationNotes, [this.presenting, this.isSeen].join());
    if (!view || !takesLine(view)) this.pending = undefined;
    super.willUpdate();
  }

  protected override render() {
    const { view } = this;
    return view && wayOf(view).oneScreen ? html`<round-table></round-table>` : super.render();
  }

  protected override screen() {
    const { view } = this;
    const secret = this.secrets.shown;
    if (!view) return nothing;
    return html`<game-stage
      touchable
      .pending=${this.pending}
      .answers=${secret?.what === "answers" ? secret.lines : undefined}
      .interactive=${takesLine(view)}
      .discreet=${this.isRivalWatching(view)}
      @grid-touch=${({ detail }: Cells) => this.entry?.touched(detail)}
      @grid-pick=${({ detail }: Cells) => this.entry?.point(detail)}
      @grid-line=${({ detail }: Cells) => this.entry?.pointedLine(detail)}
      @disk-tap=${({ detail }: CustomEvent<number>) => this.entry?.pointedDisk(detail)}
      @stone-tap=${() => this.entry?.pointedStone()}
      @team-tap=${({ detail }: CustomEvent<number>) => this.tapTeam(view, detail)}
      >${this.presenting ? joinAside(this.parts) : nothing}</game-stage
    >`;
  }

  protected override next() {
    const { view } = this;
    if (!view) return nothing;
    const action = this.nextAction(view, keyNameOf(this.parts, "reveal"));
    const isClaim = view.claimant !== null;
    const mayType = !claimsByPointing(this.parts);
    const waiting = isClaim && mayType ? nothing : html`<p>${waitingFor(view)}</p>`;
    const entry = html`<claim-entry
      .view=${view}
      .typed=${mayType && (isClaim || view.actions.includes("tribulation.check"))}
      .secret=${this.isRivalWatching(view)}
      @pending=${({ detail }: CustomEvent<Pending>) => (this.pending = detail)}
      @cleared=${this.forgetLine}
    ></claim-entry>`;
    return html`<div class="next">
      ${action ? this.button(action, "primary") : waiting} ${takesLine(view) ? entry : nothing}
    </div>`;
  }

  private help(view: TribulationView) {
    const own = this.parts.tribulationNotes;
    const racers = wayOf(view).race ? view.seats : [];
    const people = racers.filter(({ computer }) => !computer).map(({ team }) => team);
    if (view.phase.name === "over") return nothing;
    if (view.claimant !== null) return claimGuide(view.settings);
    const isFresh = own?.undo === null && !hasGaps(own) && people.length > 0;
    return isFresh || view.tally
      ? roundGuide(this.parts, people, view.settings)
      : html`<p>${seatKeys(this.parts, people)}</p>`;
  }

  protected override notes() {
    const { view } = this;
    const secret = this.secrets.shown;
    const own = this.parts.tribulationNotes;
    if (!view || !own) return nothing;
    const undoes = own.undo && say("notes.undo", { step: own.undo });
    return html`<div class="notes" tabindex=${this.strip ? 0 : nothing}>
      ${hasGaps(own) && (!this.isSeen || secret?.what === "gaps") ? gapNote(own) : nothing}
      ${secret?.what === "scores" ? scoresNote(own) : nothing}
      ${secret?.what === "answers" ? answerNote(view, secret.disk, secret.lines) : missNote(view)}
      <div class="aside">${this.help(view)}</div>
      ${undoes ? html`<p class="aside soft">${undoes}</p>` : nothing} ${wrongSideNote(own)}
    </div>`;
  }
}
