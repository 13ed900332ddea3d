import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { gameName, type ClassView, type RequestInput } from "../../../../host/protocol/index.ts";
import { say, sayName } from "../../../../host/words/page.ts";
import { worded } from "../../../ui/fields.ts";
import { Kept } from "../../../ui/kept.ts";
import { choice, ClassPanel, LONGEST_NAME, valueOf, nameField } from "../panel.ts";
import { keyed } from "lit/directives/keyed.js";
import { confirmed } from "../../../ui/confirm.ts";
import "./competition-page.ts";

type Wish = Omit<RequestInput<"league.create">, "classId">;

const draft = new Kept<Wish>("competition", {
  name: "",
  format: "league",
  game: "battle-dice",
  entrants: "pupils",
});

/** Those who could be entered. `isUsual` says who is until she picks: a knock-out is for today. */
function fieldOf({ pupils, teams }: ClassView, { format, entrants }: Wish) {
  const usual = pupils.filter(({ absent }) => format === "league" || !absent).map(({ id }) => id);
  const all =
    entrants === "teams"
      ? teams.map(({ name, pupils }, who) => ({ who, name: sayName(name), pupils }))
      : pupils.map(({ id, name }) => ({ who: id, name, pupils: [id] }));
  return all
    .filter(({ pupils }) => pupils.length > 0)
    .map((one) => ({ ...one, isUsual: one.pupils.some((pupil) => usual.includes(pupil)) }));
}

/** Her ticks outlast a reload, but mean nothing to another class. */
const ticksFor = (classId: string) => new Kept<Record<string, boolean>>(`entrants.${classId}`, {});

/** Fires `finished`, with the new competition's id unless she cancels. */
@customElement("competition-form")
export class CompetitionForm extends ClassPanel {
  static override styles = [
    ClassPanel.styles,
    css`
      .tiles {
        gap: var(--space-xs);
      }
      .tick {
        display: flex;
        flex-direction: row;
        align-items: center;
        gap: var(--space-xs);
        min-height: 2.75rem;
      }
    `,
  ];

  @property({ type: Boolean }) declare cancellable: boolean;
  @state() declare private busy: boolean | undefined;

  private change(part: Partial<Wish>): void {
    draft.value = { ...draft.value, ...part };
    this.requestUpdate();
  }

  private finish(competitionId?: string): void {
    draft.forget();
    if (this.group) ticksFor(this.group.id).forget();
    this.dispatchEvent(new CustomEvent("finished", { detail: competitionId }));
  }

  private async create(classId: string, name: string, picked: Wish["picked"]): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const made = await this.ask("league.create", { ...draft.value, classId, name, picked });
    this.busy = false;
    if (made) this.finish(made.competitionId);
  }

  private picker(classId: string, field: ReturnType<typeof fieldOf>, picked: (string | number)[]) {
    if (field.length === 0) return nothing;
    const tick = (some: typeof field, isIn: boolean) => {
      const ticks = ticksFor(classId);
      ticks.value = { ...ticks.value, ...Object.fromEntries(some.map(({ who }) => [who, isIn])) };
      this.requestUpdate();
    };
    const line = (one: (typeof field)[number]) => {
      const isIn = picked.includes(one.who);
      return html`<li>
        <label class="tick">
          <input type="checkbox" .checked=${live(isIn)} @change=${() => tick([one], !isIn)} />
          <bdi>${one.name}</bdi>
        </label>
      </li>`;
    };
    return html`<div class="row">
        <span role="status"
          >${say("league.picked", { count: picked.length, total: field.length })}</span
        >
        <button class="slim" @click=${() => tick(field, true)}>${say("league.pick-all")}</button>
        <button class="slim" @click=${() => tick(field, false)}>${say("league.pick-none")}</button>
      </div>
      <ul class="tiles" style="--least: 12rem" aria-label=${say("league.entrants")}>
        ${field.map(line)}
      </ul>`;
  }

  override render() {
    const { group } = this;
    if (!group) return nothing;
    const { name, format, game, entrants } = draft.value;
    const formats = worded(["league", "knock-out"], (each) => say(`league.format.${each}`));
    const games = worded(["battle-dice", "tribulation"], (each) => say(gameName(each)));
    const who = worded(["pupils", "teams"], (each) => say(`league.entrants.${each}`));
    const usual = say(`league.usual-name.${format}`, { game: gameName(game) });
    const [field, ticks] = [fieldOf(group, draft.value), ticksFor(group.id).value];
    const picked = field.filter((one) => ticks[one.who] ?? one.isUsual).map((one) => one.who);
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
      ${this.picker(group.id, field, picked)}
      <div class="row">
        <button class="primary" @click=${() => this.create(group.id, name.trim() || usual, picked)}>
          ${say("league.make")}
        </button>
        <button ?hidden=${!this.cancellable} @click=${() => this.finish()}>
          ${say("ui.cancel")}
        </button>
      </div>
    </section>`;
  }
}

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
