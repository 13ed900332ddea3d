import { html, nothing } from "lit";
import type { RequestInput } from "../../../../host/protocol/index.ts";
import { gameName } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { choice, ClassPanel, valueOf } from "../panel.ts";

type Wish = Omit<RequestInput<"league.create">, "classId">;

const FORMATS = [
  ["league", "League"],
  ["knock-out", "Knock-out"],
] as const;
const GAMES = ["battle-dice", "tribulation"] as const;
const ENTRANTS = [
  ["pupils", "Each pupil"],
  ["teams", "The class's teams"],
] as const;
const ABOUT = {
  league: "Everyone meets everyone once, over as many lessons as it takes.",
  "knock-out":
    "For one afternoon. Those here today are seeded from past results; others can join late.",
};

class CompetitionForm extends ClassPanel {
  private wish: Wish = { name: "", format: "league", game: "battle-dice", entrants: "pupils" };

  private change(part: Partial<Wish>): void {
    this.wish = { ...this.wish, ...part };
    this.requestUpdate();
  }

  private async create(classId: string, name: string): Promise<void> {
    const made = await this.ask("league.create", { ...this.wish, classId, name });
    if (made) this.dispatchEvent(new CustomEvent("created", { detail: made.competitionId }));
  }

  override render() {
    const { group, wish } = this;
    if (!group) return nothing;
    const games = GAMES.map((game) => [game, say(gameName(game))] as const);
    const usual = `${say(gameName(wish.game))} ${wish.format}`;
    return html`<section class="box">
      <h2>New competition</h2>
      <div class="row">
        ${choice("Format", FORMATS, wish.format, (format) => this.change({ format }))}
        ${choice("Game", games, wish.game, (game) => this.change({ game }))}
        ${choice("Entrants", ENTRANTS, wish.entrants, (entrants) => this.change({ entrants }))}
        <label>
          Name
          <input
            placeholder=${usual}
            @input=${(event: Event) => this.change({ name: valueOf(event) })}
          />
        </label>
      </div>
      <div class="row">
        <button class="primary" @click=${() => this.create(group.id, wish.name.trim() || usual)}>
          Make the draw
        </button>
        <span class="note">${ABOUT[wish.format]}</span>
      </div>
    </section>`;
  }
}

customElements.define("competition-form", CompetitionForm);
