import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { literal } from "lit/static-html.js";
import type { Owner, Parts, QuickFactsView } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { makeMove } from "../../client/clicker.ts";
import { chooseClass } from "../../panels/class/panel.ts";
import "../../panels/class/reports/marking-sheet.ts";
import { NowPlaying, type Action } from "../../panels/playing/now-playing.ts";
import { go } from "../../ui/place.ts";
import { isSpareEnter } from "../../ui/shortcuts.ts";
import "./board.ts";

function stepWords({ phase, number, count }: QuickFactsView): string {
  if (phase === "ready") return say("facts-playing.first");
  if (phase === "hand-in") return say("facts-playing.answers");
  return say(number < count ? "facts-playing.next" : "facts.pencils-down");
}

/** A round as the teacher runs it. The marking opens in its place, and never by a clicker. */
@customElement("facts-playing")
export class FactsPlaying extends NowPlaying {
  /** The round whose marking is open. */
  @state() declare private marking: string | undefined;

  static override styles = [
    NowPlaying.styles,
    css`
      facts-marking {
        grid-area: 1 / 1 / -1 / -1;
        overflow-y: auto;
        font-size: var(--text-m);
      }
    `,
  ];

  private get view(): QuickFactsView | null {
    const { featured, quickFacts } = this.parts;
    return quickFacts && quickFacts.gameId === featured?.id ? quickFacts : null;
  }

  private get isMarking(): boolean {
    return this.marking !== undefined && this.marking === this.view?.gameId;
  }

  private step(by: number): void {
    const { view } = this;
    if (view) void this.ask("facts.step", { game: view.gameId, to: view.step + by });
  }

  private async mark({ gameId }: QuickFactsView): Promise<void> {
    if (await this.mayShow(say("marking.private"))) this.marking = gameId;
  }

  private async toReport({ gameId: game, classId }: QuickFactsView): Promise<void> {
    chooseClass(classId);
    go("class/reports");
    await this.ask("game.close", { game });
  }

  private main(view: QuickFactsView): Action {
    const { actions, on, marked, classId } = view;
    if (view.phase === "paused") return this.common(say("playing.resume"), "game.resume");
    if (actions.includes("next")) {
      return { label: stepWords(view), run: () => this.step(1), tells: view.phase === "hand-in" };
    }
    if (actions.includes("game.end")) return this.common(say("facts-playing.stop"), "game.end");
    if (classId === null || !actions.includes("mark"))
      return this.common(say("playing.close"), "game.close");
    if (on === "board" && !marked)
      return { label: say("marking.open"), run: () => this.mark(view) };
    return { label: say("facts-playing.report"), run: () => this.toReport(view) };
  }

  protected override next() {
    return this.view
      ? html`<div class="next">${this.button(this.main(this.view), "primary")}</div>`
      : nothing;
  }

  private wall({ classId, phase }: QuickFactsView): Action[] {
    if (classId === null || phase === "hand-in" || this.parts.standings) return [];
    const run = () => this.ask("school.project", { projection: { classId, wall: true } });
    return [{ label: say("wall.show"), run }];
  }

  protected override actions(): Action[] {
    const { view } = this;
    if (!view || this.isMarking) return [];
    const { actions, on, marked } = view;
    const undo = {
      ...this.common(say("playing.undo"), "game.undo", "U"),
      possible: actions.includes("game.undo"),
    };
    const back = {
      label: say("facts-playing.back"),
      run: () => this.step(-1),
      possible: actions.includes("back"),
    };
    const first = on === "board" && !marked ? back : undo;
    if (actions.includes("game.end")) return [first, this.pauseOrResume(actions)];
    if (!actions.includes("mark")) return [first];
    const wall = this.wall(view);
    if (on === "board" && !marked)
      return [first, ...wall, this.common(say("marking.later"), "game.close")];
    const label = say(on === "board" ? "facts-playing.correct" : "facts-playing.results");
    return [
      first,
      ...wall,
      { label, run: () => this.mark(view) },
      this.common(say("playing.close"), "game.close"),
    ];
  }

  protected override keyed(event: KeyboardEvent): Action[] {
    return [
      ...(isSpareEnter(event) ? [{ label: "", key: "Enter", run: () => makeMove("forward") }] : []),
      ...this.actions(),
    ];
  }

  protected override screen() {
    return this.view ? html`<facts-board .view=${this.view}></facts-board>` : nothing;
  }

  protected override render() {
    const { view } = this;
    if (!view || !this.isMarking) return super.render();
    const close = ({ detail: isConfirmed }: CustomEvent<boolean>) => {
      this.marking = undefined;
      if (isConfirmed) void this.toReport(view);
    };
    return html`<facts-marking .game=${view.gameId} @close=${close}></facts-marking>`;
  }
}

export const playing = literal`facts-playing`;

export const takesInput = ({ quickFacts }: Partial<Parts>, owner: Owner) =>
  owner === "reveal" && quickFacts?.on === "board" && quickFacts.actions.includes("next");
