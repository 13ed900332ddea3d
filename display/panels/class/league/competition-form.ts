import { html, nothing } from "lit";
import { gameName, type RequestInput } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { worded } from "../../../ui/fields.ts";
import { Kept } from "../../../ui/kept.ts";
import { choice, ClassPanel, LONGEST_NAME, valueOf } from "../panel.ts";

type Wish = Omit<RequestInput<"league.create">, "classId">;

const draft = new Kept<Wish>("competition", {
  name: "",
  format: "league",
  game: "battle-dice",
  entrants: "pupils",
});

/** Fires `finished`, with the new competition's id unless she cancels. */
class CompetitionForm extends ClassPanel {
  static override properties = { cancellable: { type: Boolean }, busy: { state: true } };
  declare cancellable: boolean;
  declare private busy: boolean | undefined;

  private change(part: Partial<Wish>): void {
    draft.value = { ...draft.value, ...part };
    this.requestUpdate();
  }

  private finish(competitionId?: string): void {
    draft.forget();
    this.dispatchEvent(new CustomEvent("finished", { detail: competitionId }));
  }

  private async create(classId: string, name: string): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const made = await this.ask("league.create", { ...draft.value, classId, name });
    this.busy = false;
    if (made) this.finish(made.competitionId);
  }

  override render() {
    const { group } = this;
    if (!group) return nothing;
    const { name, format, game, entrants } = draft.value;
    const formats = worded(["league", "knock-out"], (each) => say(`league.format.${each}`));
    const games = worded(["battle-dice", "tribulation"], (each) => say(gameName(each)));
    const who = worded(["pupils", "teams"], (each) => say(`league.entrants.${each}`));
    const usual = say(`league.usual-name.${format}`, { game: gameName(game) });
    return html`<section class="card stack">
      <h2>${say("league.new")}</h2>
      <div class="row">
        ${choice(say("league.format"), formats, format, (format) => this.change({ format }))}
        ${choice(say("league.game"), games, game, (game) => this.change({ game }))}
        ${choice(say("league.entrants"), who, entrants, (entrants) => this.change({ entrants }))}
        <label>
          ${say("table.name")}
          <input
            dir="auto"
            maxlength=${LONGEST_NAME}
            placeholder=${usual}
            .value=${name}
            @input=${(event: Event) => this.change({ name: valueOf(event) })}
          />
        </label>
      </div>
      <p class="note">${say(`league.about.${format}`)}</p>
      <div class="row">
        <button class="primary" @click=${() => this.create(group.id, name.trim() || usual)}>
          ${say("league.make")}
        </button>
        <button ?hidden=${!this.cancellable} @click=${() => this.finish()}>
          ${say("ui.cancel")}
        </button>
      </div>
    </section>`;
  }
}

customElements.define("competition-form", CompetitionForm);
