import { css, html, nothing, type CSSResultGroup } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Name, QuizmasterMove, RemoteRequest } from "../../../host/protocol/index.ts";
import type { RequestInput } from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { seatMark } from "../../ui/seats.ts";
import { controls, layout } from "../../ui/styles.ts";
import type { Action } from "./now-playing.ts";

/** A thumb that was already on its way, or that bounces, must not take a step that has just come up. */
const SETTLE_MS = 400;

const handsetStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-s);
    padding: var(--space-s);
  }
  @media (orientation: landscape) {
    :host {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 16rem;
    }
  }
  main {
    gap: var(--space-xs);
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  h1,
  p {
    margin: 0;
  }
  h1 {
    font-size: var(--text-l);
  }
  .answer {
    padding: var(--space-s) var(--space-m);
    border-radius: var(--radius-m);
    font-size: var(--text-xl);
    font-weight: 700;
  }
  .teams {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.2rem, 1fr));
    gap: var(--space-xs);
    font-size: var(--text-s);
  }
  .teams button {
    gap: 0.2em;
    padding: 0 0.3em;
    opacity: 1;
  }
  .teams :disabled {
    border-color: transparent;
  }
  footer {
    display: grid;
    align-content: end;
    gap: var(--space-xs);
  }
  footer div {
    display: flex;
    gap: var(--space-xs);
  }
  footer button {
    flex: 1;
    padding: 0 var(--space-xs);
  }
  .moves button {
    min-height: 4rem;
    font-size: var(--text-l);
  }
`;

/** The lesson on her phone: the quizmaster's moves, under whatever a game that extends this shows. */
@customElement("plain-handset")
export class Handset extends ConnectedElement {
  static override styles: CSSResultGroup = [controls, layout, handsetStyles];
  /** The occasion that has been on the screen for long enough to be meant. */
  @state() declare private settled: string | undefined;
  private drawn: string | undefined;
  private settling: ReturnType<typeof setTimeout> | undefined;

  protected screen(): unknown {
    return html`<slot></slot>`;
  }

  /** Small buttons, between Undo and Pause. */
  protected actions(): Action[] {
    return [];
  }

  /** The host refuses it if the lesson is no longer at the step that is drawn here. */
  protected send<Type extends RemoteRequest>(type: Type, body: RequestInput<Type>): void {
    void this.ask(type, { ...body, occasion: this.drawn });
  }

  private get isSettled(): boolean {
    return this.settled === this.drawn;
  }

  protected button({ label, run, possible = true }: Action, look = "") {
    return html`<button
      class=${look}
      ?disabled=${!possible}
      aria-disabled=${!this.isSettled}
      @click=${() => this.isSettled && run()}
    >
      ${label}
    </button>`;
  }

  /** A team and its points. With `tap` it is a button. */
  protected team(
    { team, name, score }: { team: number; name: Name; score: number },
    tap?: false | { label: string; run: () => unknown; pressed?: boolean },
  ) {
    return html`<button
      class="hbox"
      aria-label=${tap ? tap.label : nothing}
      aria-pressed=${(tap ? tap.pressed : undefined) ?? nothing}
      ?disabled=${!tap}
      @click=${({ detail: clicks }: MouseEvent) => tap && clicks < 2 && tap.run()}
    >
      ${seatMark(team)}<bdi class="grow clip">${sayName(name)}</bdi><b>${score}</b>
    </button>`;
  }

  private move(move: QuizmasterMove, otherwise: string): Action {
    const step = this.parts.quizmaster?.[move];
    const run = () => this.send("quizmaster.move", { move });
    return { label: say(step?.label ?? otherwise), run, possible: step?.ready ?? false };
  }

  protected pause(possible: boolean): Action {
    const run = () => this.send("game.pause", { game: this.parts.featured?.id ?? "" });
    return { label: say("playing.pause"), run, possible };
  }

  protected override willUpdate(): void {
    const occasion = this.parts.quizmaster?.occasion;
    if (occasion === this.drawn) return;
    [this.drawn, this.settled] = [occasion, undefined];
    clearTimeout(this.settling);
    this.settling = setTimeout(() => (this.settled = occasion), SETTLE_MS);
  }

  protected override render() {
    const small = [this.move("back", "playing.undo"), ...this.actions()];
    const idle = this.parts.inPlay ? "remote.waiting" : "stage.finished";
    return html`<main class="vbox">${this.screen()}</main>
      <footer>
        <div>${small.map((action) => this.button(action))}</div>
        <div class="moves">
          ${this.parts.quizmaster?.blank ? this.button(this.move("blank", ""), "danger") : nothing}
          ${this.button(this.move("forward", idle), "primary")}
        </div>
      </footer>`;
  }
}
