import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { say } from "../../../../host/words/page.ts";
import { confirmed } from "../../../ui/confirm.ts";
import { Kept } from "../../../ui/kept.ts";
import { choice, ClassPanel, nameField } from "../panel.ts";
import "./competition-form.ts";
import "./competition-page.ts";

const CHOSEN = "tribulation-competition";
const creating = new Kept("new-competition", false);

@customElement("league-panel")
export class LeaguePanel extends ClassPanel {
  private choose(competitionId: string | undefined, isNew = false): void {
    if (competitionId) localStorage.setItem(CHOSEN, competitionId);
    creating.value = isNew;
    this.requestUpdate();
  }

  private async delete(competitionId: string, name: string): Promise<void> {
    const title = say("class.delete-question", { name });
    if (await confirmed({ title, says: [say("league.delete-says")], yes: say("class.delete-yes") }))
      await this.ask("league.delete", { competitionId });
  }

  override render() {
    const { group, parts } = this;
    if (!group) return nothing;
    const all = parts.school?.competitions.filter(({ classId }) => classId === group.id) ?? [];
    const chosen = all.find(({ id }) => id === localStorage.getItem(CHOSEN)) ?? all[0];
    if (!chosen || creating.value) {
      return html`<competition-form
        .cancellable=${Boolean(chosen)}
        @finished=${({ detail }: CustomEvent<string | undefined>) => this.choose(detail)}
      ></competition-form>`;
    }
    const options = all.map(({ id, name }) => [id, name] as const);
    const rename = (name: string) => this.ask("league.rename", { competitionId: chosen.id, name });
    return html`<div class="row">
        ${choice(say("league.competition"), options, chosen.id, (id) => this.choose(id))}
        <label
          >${say("table.name")}
          ${keyed(chosen.id, nameField(say("table.name"), chosen.name, rename))}</label
        >
        <button @click=${() => this.choose(undefined, true)}>${say("league.new")}</button>
        <button class="danger quiet push" @click=${() => this.delete(chosen.id, chosen.name)}>
          ${say("league.delete")}
        </button>
      </div>
      ${keyed(chosen.id, html`<competition-page .competitionId=${chosen.id}></competition-page>`)}`;
  }
}
