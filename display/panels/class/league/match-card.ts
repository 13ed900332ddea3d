import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { CompetitionView, MatchView, RequestInput } from "../../../../host/protocol/index.ts";
import { say, sayName } from "../../../../host/words/page.ts";
import { confirmed } from "../../../ui/confirm.ts";
import { Kept } from "../../../ui/kept.ts";
import { ClassPanel, valueOf } from "../panel.ts";
import { markFor } from "./standings.ts";

/** A result that is not yet saved. A null winner is a draw, and the scores are as typed, top first. */
interface Entry {
  winner: number | null;
  scores: string[];
}

/** One match. A result takes two taps: the winner, then Save. */
@customElement("match-card")
export class MatchCard extends ClassPanel {
  static override styles = [
    ClassPanel.styles,
    css`
      :host {
        align-content: stretch;
      }
      .outlined.stack,
      .row {
        gap: var(--space-xs);
      }
      .side button {
        justify-content: space-between;
        text-align: start;
      }
      .side .won {
        font-weight: 700;
      }
      .side span {
        white-space: nowrap;
      }
      .side button:disabled {
        opacity: 1;
        background: none;
        color: var(--soft-ink);
      }
      .side > input[inputmode] {
        width: 5.5rem;
        padding: 0.4em;
        flex: none;
      }
    `,
  ];

  @property({ attribute: false }) declare view: CompetitionView;
  @property({ attribute: false }) declare match: MatchView;
  @state() declare private slip: boolean | undefined;

  private get draft(): Kept<Entry | undefined> {
    return new Kept(`result.${this.match.fixtureId}`, undefined);
  }

  private edit(entry: Entry | undefined): void {
    this.draft.value = entry;
    this.slip = false;
    this.requestUpdate();
  }

  /** A correction starts from the scores that stand. */
  private choose(winner: number | null): void {
    const scores =
      this.draft.value?.scores ?? this.match.sides.map(({ score }) => `${score ?? ""}`);
    this.edit({ winner, scores });
  }

  private async enter(result: RequestInput<"league.result">["result"]): Promise<void> {
    const body = { competitionId: this.view.id, fixtureId: this.match.fixtureId ?? "", result };
    if (await this.done("league.result", body)) this.edit(undefined);
  }

  private save({ winner, scores }: Entry): void {
    const [top = "", bottom = ""] = scores.map((score) => score.trim());
    if (top === "" && bottom === "") return void this.enter({ winner, scores: null });
    this.slip = ![top, bottom].every((score) => /^\d{1,3}$/.test(score));
    if (this.slip) return;
    const [first, second] = this.match.sides.map(({ entrant }) => Number(entrant));
    const inOrder = Number(first) < Number(second);
    void this.enter({ winner, scores: inOrder ? [+top, +bottom] : [+bottom, +top] });
  }

  private async clear(): Promise<void> {
    const says = [say("match.clear-says", { isLeague: this.view.table !== null })];
    if (await confirmed({ title: say("match.clear-question"), says, yes: say("match.clear-yes") }))
      await this.enter(null);
  }

  private side(side: MatchView["sides"][number], place: number) {
    const { entrant, name, won } = side;
    const entry = this.draft.value;
    const absent = this.match.state !== "done" && this.view.entrants[entrant ?? -1]?.absent;
    const type = (event: Event) =>
      entry && this.edit({ ...entry, scores: entry.scores.with(place, valueOf(event)) });
    const score = html`<input
      inputmode="numeric"
      placeholder=${say("match.score")}
      aria-label=${say("match.score-of", { name })}
      .value=${entry?.scores[place] ?? ""}
      @input=${type}
    />`;
    return html`<div class="side hbox">
      <button
        class="hbox grow ${won ? "won" : ""}"
        aria-pressed=${entrant !== null && entry?.winner === entrant}
        ?disabled=${!this.match.actions.includes("enter")}
        @click=${() => this.choose(entrant)}
      >
        <bdi>${sayName(name) || "–"}</bdi
        ><span>${absent ? say("match.absent") : markFor(this.match, side)}</span>
      </button>
      ${entry ? score : nothing}
    </div>`;
  }

  private actions() {
    const { state, source, actions } = this.match;
    const entry = this.draft.value;
    const button = (words: string, act: () => unknown, kind = "") =>
      html`<button class="slim ${kind}" data-once @click=${act}>${words}</button>`;
    if (entry) {
      const { winner } = entry;
      return [
        button(
          say(winner === null ? "match.save-draw" : "match.save"),
          () => this.save(entry),
          "primary",
        ),
        winner !== null &&
          button(say("match.save-walkover"), () => this.enter({ winner, walkover: true })),
        button(say("ui.cancel"), () => this.edit(undefined)),
      ];
    }
    const play = (detail: string) => () => this.dispatchEvent(new CustomEvent("play", { detail }));
    const note = state === "done" ? source : state !== "ready" && state;
    return [
      html`<span class="note" style="flex: 1">${note ? say(`match.is.${note}`) : nothing}</span>`,
      actions.includes("play-tablets") &&
        this.parts.platform?.tablets &&
        button(say("match.tablets"), play("tablets")),
      actions.includes("play-projector") && button(say("match.projector"), play("board")),
      actions.includes("draw") && button(say("match.draw"), () => this.choose(null)),
      actions.includes("clear") && button(say("match.clear"), () => this.clear()),
    ];
  }

  override render() {
    return html`<div class="outlined stack tight">
      ${this.match.sides.map((side, place) => this.side(side, place))}
      ${this.slip ? html`<p role="alert">${say("match.bad-score")}</p>` : nothing}
      <div class="row">${this.actions().filter(Boolean)}</div>
    </div>`;
  }
}
