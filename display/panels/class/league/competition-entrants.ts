import { html, nothing } from "lit";
import type { CompetitionView } from "../../../../host/protocol/index.ts";
import { ClassPanel } from "../panel.ts";

class CompetitionEntrants extends ClassPanel {
  static override properties = { view: { attribute: false } };
  declare view: CompetitionView;

  private outsiders(): { who: string | number; name: string }[] {
    const { entrants } = this.view;
    const { teams = [], pupils = [] } = this.group ?? {};
    const entered = entrants.flatMap((entrant) => entrant.pupils);
    return entrants.some(({ team }) => team)
      ? teams.flatMap(({ name }, who) =>
          entrants.some((one) => one.name === name) ? [] : [{ who, name }],
        )
      : pupils.flatMap(({ id, name }) => (entered.includes(id) ? [] : [{ who: id, name }]));
  }

  override render() {
    const { id: competitionId, entrants } = this.view;
    const outsiders = this.outsiders();
    const join = ({ who, name }: (typeof outsiders)[number]) =>
      html`<button @click=${() => this.ask("league.join", { competitionId, who })}>
        Enter <bdi>${name}</bdi>
      </button>`;
    const line = ({ name, withdrawn, pupils }: (typeof entrants)[number], entrant: number) =>
      pupils.length === 0
        ? nothing
        : html`<li style="display: flex; gap: 0.5rem; align-items: center">
            <button
              class="slim"
              aria-label="${withdrawn ? "Bring back" : "Withdraw"} ${name}"
              @click=${() => this.ask("league.withdraw", { competitionId, entrant, withdrawn: !withdrawn })}
            >
              ${withdrawn ? "Bring back" : "Withdraw"}
            </button>
            <bdi>${name}</bdi>
          </li>`;
    return html`<section class="box">
      <h2>Joining late and leaving</h2>
      <p class="note">
        A newcomer is fitted into the draw. Whoever withdraws keeps their results, and gives the
        rest as walkovers.
      </p>
      ${outsiders.length > 0 ? html`<div class="row">${outsiders.map(join)}</div>` : nothing}
      <details>
        <summary>Withdraw an entrant</summary>
        <ul class="tiles" style="--least: 19rem">
          ${entrants.map(line)}
        </ul>
      </details>
    </section>`;
  }
}

customElements.define("competition-entrants", CompetitionEntrants);
