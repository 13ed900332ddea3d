import { html, nothing } from "lit";
import { ACTION_LABELS } from "../../../host/protocol/index.ts";
import type { Parts, RaceAction, RaceView } from "../../../host/protocol/index.ts";
import { say, type Phrase } from "../../../host/words/page.ts";
import { seatMark } from "../../ui/seats.ts";
import { isSpareEnter } from "../../ui/shortcuts.ts";
import { keyNameOf } from "../buzzers/owners.ts";
import { NowPlaying, type Action } from "../playing/now-playing.ts";
import "./team-controls.ts";

/** Each team's shape beside its key on the laptop. */
export function seatKeys(parts: Partial<Parts>, teams: number[]) {
  return teams.map((team) => {
    const key = keyNameOf(parts, team);
    return key ? html`<span class="seat-key">${seatMark(team)} <kbd>${key}</kbd></span> ` : nothing;
  });
}

/** What the console does alike for a game of disks and a game of questions. */
export abstract class RacePlaying<View extends RaceView> extends NowPlaying {
  protected abstract get view(): View | null;

  protected override get strip(): boolean {
    return this.presenting;
  }

  protected override get roundIsNext(): boolean {
    return this.view?.nextAction === "game.close" && this.nextRound !== null;
  }

  protected action(view: View, type: RaceAction, key?: string): Action {
    const run = () => this.ask(type as "questions.ask", { game: view.id, window: view.window });
    const label = say(ACTION_LABELS[type] ?? "playing.move-on");
    // Each step of a question can end in its answer.
    const tells = type === "tribulation.turnLine" || type.startsWith("questions.");
    return { label, key, run, tells, possible: view.actions.includes(type) };
  }

  /** The reveal key is read with the buzzers, and only shown here. */
  protected nextAction(view: View, reveal?: string): Action | null {
    if (this.roundIsNext && this.nextRound) return { ...this.nextRound, key: "Enter" };
    const type = view.nextAction;
    if (!type || !view.nextLabel) return null;
    const key = type === "game.close" ? "Enter" : reveal;
    return { ...this.action(view, type, key), label: say(view.nextLabel) };
  }

  protected undo(view: View, step?: Phrase | null): Action {
    return { ...this.action(view, "game.undo", "U"), about: step ? say(step) : undefined };
  }

  /** At the end, unless it is the large button. */
  protected leave(view: View): Action[] {
    const isNext = view.nextAction === "game.close" && !this.roundIsNext;
    return isNext ? [] : [this.action(view, "game.close")];
  }

  protected override keyed(event: KeyboardEvent): Action[] {
    const next = this.view && isSpareEnter(event) ? this.nextAction(this.view) : null;
    const isEnd = this.view?.phase.name === "over";
    return next && isEnd ? [{ ...next, key: "Enter" }, ...this.actions()] : this.actions();
  }

  protected openTeams(only?: number): void {
    const content = () => html`<team-controls .view=${this.view} .only=${only}></team-controls>`;
    this.sheet = { heading: say("playing.teams.heading"), content };
  }
}
