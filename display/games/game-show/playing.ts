import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { say } from "../../../host/words/page.ts";
import { keyNameOf } from "../../panels/buzzers/owners.ts";
import { printCertificates } from "../../panels/honours/certificates.ts";
import { NowPlaying, type Action } from "../../panels/playing/now-playing.ts";
import { isSpareEnter } from "../../ui/shortcuts.ts";
import { seatKeys } from "../../panels/race/race-playing.ts";
import "./stage.ts";

/** The steps between a show's games, as the teacher runs them. */
@customElement("game-show-playing")
export class GameShowPlaying extends NowPlaying {
  protected override get strip(): boolean {
    return this.presenting;
  }

  protected override get keysBuzz(): boolean {
    return true;
  }

  private move(move: "forward" | "back") {
    return this.ask("quizmaster.move", { move });
  }

  /** Null once the winner has been told. */
  private get forward(): Action | null {
    const step = this.parts.quizmaster?.forward;
    const key = keyNameOf(this.parts, "reveal");
    return step ? { label: say(step.label), key, run: () => this.move("forward") } : null;
  }

  private get finish(): Action {
    return this.common(say("playing.close"), "game.close");
  }

  protected override screen() {
    return html`<game-show-stage></game-show-stage>`;
  }

  protected override next() {
    const isDone = this.parts.gameShow?.results?.toCome.length === 0;
    const action = isDone ? this.finish : this.forward;
    return html`<div class="next">${action ? this.button(action, "primary") : nothing}</div>`;
  }

  protected override actions(): Action[] {
    const { gameShow: view, quizmaster } = this.parts;
    if (!view) return [];
    const run = () => this.move("back");
    const back = { label: say("show.back"), key: "U", run, possible: Boolean(quizmaster?.back) };
    const skip = () => this.ask("gameShow.skip", { lesson: view.lesson });
    if (view.meet) return [back, { label: say("show.skip"), key: "K", run: skip }];
    const print = { label: say("honours.certificates"), run: () => printCertificates(view.lesson) };
    if (view.results?.toCome.length === 0) return [back, print];
    if (view.step !== "standings") return [back];
    return [back, { ...this.finish, label: say("playing.save") }];
  }

  protected override keyed(event: KeyboardEvent): Action[] {
    const { forward } = this;
    const enter = forward && isSpareEnter(event) ? [{ ...forward, key: "Enter" }] : [];
    return [...enter, ...this.actions()];
  }

  protected override notes() {
    const view = this.parts.gameShow;
    if (!view?.meet) return nothing;
    const teams = view.teams.map(({ team }) => team);
    return html`<div class="notes">
      <div class="aside">
        <p>${say("order.meet-help")}</p>
        <p>${seatKeys(this.parts, teams)}</p>
      </div>
    </div>`;
  }
}
