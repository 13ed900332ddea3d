import { css, html, nothing } from "lit";
import type { CompetitionView, MatchView, RequestInput } from "../../../../host/protocol/index.ts";
import { ClassPanel } from "../panel.ts";
import { markFor } from "./standings.ts";

const STATES = {
  waiting: "Waiting for earlier matches",
  bye: "Bye",
  ready: "",
  playing: "Being played",
  level: "Level: needs a winner",
  done: "",
};
const SOURCES = { played: "Played", entered: "Entered", walkover: "Walkover" };

/** One match. A result takes two clicks: the winner, then Save. */
class MatchCard extends ClassPanel {
  static override properties = {
    view: { attribute: false },
    match: { attribute: false },
    winner: { state: true },
  };
  static override styles = [
    ClassPanel.styles,
    css`
      :host {
        gap: 0.3rem;
        padding: 0.5rem;
        border: 1px solid var(--edge);
        border-radius: 0.6rem;
      }
      .side {
        display: flex;
        gap: 0.3rem;
      }
      .side button {
        display: flex;
        flex: 1;
        gap: 0.5rem;
        align-items: center;
        justify-content: space-between;
        min-width: 0;
        font-weight: 400;
        text-align: start;
        white-space: normal;
      }
      .side .won {
        font-weight: 700;
      }
      .side span {
        white-space: nowrap;
      }
      input {
        width: 5.5rem;
        padding: 0.4em;
      }
      .row {
        gap: 0.3rem;
      }
      .row .note {
        flex: 1;
      }
    `,
  ];

  declare view: CompetitionView;
  declare match: MatchView;
  /** Chosen but not yet saved; null is a draw. */
  declare private winner: number | null | undefined;

  private async enter(result: RequestInput<"league.result">["result"]): Promise<void> {
    const body = { competitionId: this.view.id, fixtureId: this.match.fixtureId ?? "", result };
    const saved = await this.attempt(
      this.connection.request("league.result", body).then(() => true),
    );
    if (saved) this.winner = undefined;
  }

  private scores(): [number, number] | null {
    const typed = Array.from(this.renderRoot.querySelectorAll("input"), ({ value }) => value);
    if (typed.every((value) => value === "")) return null;
    const [top, bottom] = [Number(typed[0]), Number(typed[1])];
    const [first, second] = this.match.sides.map(({ entrant }) => entrant);
    return Number(first) < Number(second) ? [top, bottom] : [bottom, top];
  }

  private side(side: MatchView["sides"][number]) {
    const { entrant, name, won } = side;
    const absent = this.match.state !== "done" && this.view.entrants[entrant ?? -1]?.absent;
    const chosen = entrant !== null && this.winner === entrant;
    return html`<div class="side">
      <button
        class=${chosen ? "primary" : won ? "won" : ""}
        aria-pressed=${chosen}
        ?disabled=${this.match.fixtureId === null}
        @click=${() => (this.winner = entrant)}
      >
        <bdi>${name || "–"}</bdi><span>${absent ? "absent" : markFor(this.match, side)}</span>
      </button>
      ${
        this.winner === undefined
          ? nothing
          : html`<input
              type="number"
              min="0"
              max="999"
              placeholder="score"
              aria-label="Score of ${name}"
            />`
      }
    </div>`;
  }

  private actions() {
    const { winner, match } = this;
    const button = (words: string, act: () => unknown, kind = "") =>
      html`<button class="slim ${kind}" @click=${act}>${words}</button>`;
    if (winner !== undefined)
      return [
        button(
          winner === null ? "Save draw" : "Save",
          () => this.enter({ winner, scores: this.scores() }),
          "primary",
        ),
        winner === null
          ? nothing
          : button("Save as walkover", () => this.enter({ winner, walkover: true })),
        button("Cancel", () => (this.winner = undefined)),
      ];
    const play = (detail: string) => () => this.dispatchEvent(new CustomEvent("play", { detail }));
    const open = match.fixtureId !== null && match.state !== "done";
    return [
      html`<span class="note"
        >${STATES[match.state] || (match.source && SOURCES[match.source])}</span
      >`,
      open ? [button("Tablets", play("tablets")), button("Projector", play("projector"))] : nothing,
      this.view.table ? button("Draw", () => (this.winner = null)) : nothing,
      match.source
        ? button("Clear", () => confirm("Clear this result?") && this.enter(null))
        : nothing,
    ];
  }

  override render() {
    return html`${this.match.sides.map((side) => this.side(side))}
      <div class="row">${this.actions()}</div>`;
  }
}

customElements.define("match-card", MatchCard);
