import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import "./competition-page.ts";
import "./competition-form.ts";
import { choice, ClassPanel } from "../panel.ts";

const CHOSEN = "tribulation-competition";

class LeaguePanel extends ClassPanel {
  static override properties = { creating: { state: true } };
  declare private creating: boolean | undefined;

  private choose(competitionId?: string): void {
    if (competitionId) localStorage.setItem(CHOSEN, competitionId);
    this.creating = false;
    this.requestUpdate();
  }

  private delete(competitionId: string, name: string): void {
    if (confirm(`Delete ${name} and its results? Its games stay in the reports.`))
      void this.ask("league.delete", { competitionId });
  }

  override render() {
    const { group, parts } = this;
    if (!group)
      return html`<section class="box">
        <h2>Leagues and knock-outs</h2>
        <p>These need a class. Type or import one under Classes.</p>
      </section>`;
    const all = parts.school?.competitions.filter(({ classId }) => classId === group.id) ?? [];
    const chosen = all.find(({ id }) => id === localStorage.getItem(CHOSEN)) ?? all[0];
    const shown = this.creating ? undefined : chosen;
    const options = all.map(({ id, name }) => [id, name] as const);
    return html`
      <div class="row">
        ${
          shown
            ? html`${choice("Competition", options, shown.id, (id) => this.choose(id))}
                <button @click=${() => (this.creating = true)}>New competition</button>
                <button class="push" @click=${() => this.delete(shown.id, shown.name)}>
                  Delete competition
                </button>`
            : chosen && html`<button @click=${() => this.choose()}>Cancel</button>`
        }
      </div>
      ${
        shown
          ? keyed(shown.id, html`<competition-page .competitionId=${shown.id}></competition-page>`)
          : html`<competition-form
              @created=${({ detail }: CustomEvent<string>) => this.choose(detail)}
            ></competition-form>`
      }
    `;
  }
}

customElements.define("league-panel", LeaguePanel);
