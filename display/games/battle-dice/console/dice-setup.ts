import { css, html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import {
  MAX_NAME_LENGTH,
  teamName,
  type ClassView,
  type DiceSettings,
} from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import { seatMark } from "../../../ui/seats.ts";
import { controls } from "../../../ui/styles.ts";
import { CHOICES, OPPONENTS, STRENGTH, WAYS, type Choice, type Way } from "./choices.ts";

/** Outlives the form, so that the next match starts from the last one's choices. */
const draft = {
  way: "show" as Way,
  names: ["", ""] as [string, string],
  classId: "",
  chosen: new Map<Choice, number>(),
};

const OWN_CHOICES = { show: [], shared: [], computer: [STRENGTH], tablets: [OPPONENTS] };

class DiceSetup extends ConnectedElement {
  static override properties = { starting: { state: true } };
  static override styles = [
    controls,
    css`
      :host {
        display: block;
      }
      fieldset,
      .fields {
        display: grid;
        grid-gap: 0.7rem;
        grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr));
        margin: 0 0 1rem;
        padding: 0;
        border: 0;
      }
      fieldset {
        grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
      }
      fieldset label {
        padding: 0.7rem;
        border: 2px solid var(--raised);
        border-radius: 12px;
        cursor: pointer;
      }
      fieldset label.chosen {
        border-color: var(--accent-ink);
      }
      .whole {
        grid-column: 1 / -1;
      }
      small,
      .fields input,
      .fields select {
        display: block;
        width: 100%;
        margin-top: 0.25rem;
      }
    `,
  ];
  declare private starting: boolean;

  /** The class whose pupils play, in the ways that take one. */
  private get group(): ClassView | undefined {
    if (draft.way !== "show" && draft.way !== "tablets") return undefined;
    return this.parts.school?.classes.find(({ id }) => id === draft.classId);
  }

  private async send(): Promise<unknown> {
    const { way, names, chosen } = draft;
    const settings: Partial<DiceSettings> = {};
    for (const choice of [...OWN_CHOICES[way], ...CHOICES])
      Object.assign(settings, choice.options[chosen.get(choice) ?? 0]?.[1]);
    const classId = this.group?.id;
    if (way === "tablets") {
      const mode = settings.mode === "shared-tablet" ? settings.mode : way;
      if (!classId) return this.ask("dice.pair", { settings: { ...settings, mode } });
      if (!this.parts.room?.open) await this.ask("room.open", {});
      return this.ask("class.playDice", { classId, settings: { ...settings, mode } });
    }
    if (classId)
      return this.ask("class.playDice", { classId, settings: { ...settings, mode: "show" } });
    return this.ask("dice.start", {
      settings: { ...settings, mode: way === "show" ? way : "shared" },
      names: way === "computer" ? [names[0], ""] : names,
    });
  }

  private async start(event: Event): Promise<void> {
    event.preventDefault();
    this.starting = true;
    const started = await this.send();
    this.starting = false;
    if (started) this.dispatchEvent(new Event("game-chosen", { bubbles: true, composed: true }));
  }

  private way({ way, name, hint }: (typeof WAYS)[number]) {
    const choose = () => {
      draft.way = way;
      this.requestUpdate();
    };
    return html`<label class=${way === draft.way ? "chosen" : ""}>
      <input type="radio" name="way" .checked=${way === draft.way} @change=${choose} /><b
        >${name}</b
      >
      <small class="soft">${hint}</small>
    </label>`;
  }

  private nameField(seat: 0 | 1) {
    return html`<label>
      ${seatMark(seat)} ${seat === 0 ? "First" : "Second"}
      ${draft.way === "show" ? "team" : "player"}
      <input
        maxlength=${MAX_NAME_LENGTH}
        placeholder=${say(teamName(seat))}
        .value=${draft.names[seat]}
        @input=${(event: Event) => (draft.names[seat] = (event.target as HTMLInputElement).value)}
      />
    </label>`;
  }

  private field(choice: Choice) {
    const chosen = draft.chosen.get(choice) ?? 0;
    const choose = (event: Event) =>
      draft.chosen.set(choice, (event.target as HTMLSelectElement).selectedIndex);
    return html`<label>
      ${choice.label}
      <select @change=${choose}>
        ${choice.options.map(([words], place) => html`<option .selected=${place === chosen}>${words}</option>`)}
      </select>
    </label>`;
  }

  private classField(withoutOne: string) {
    const classes = this.parts.school?.classes ?? [];
    if (classes.length === 0) return nothing;
    const choose = (event: Event) => {
      draft.classId = (event.target as HTMLSelectElement).value;
      this.requestUpdate();
    };
    const option = ({ id, name }: ClassView) =>
      html`<option value=${id} .selected=${id === draft.classId}>The class ${name}</option>`;
    return html`<label class=${draft.way === "show" ? "whole" : ""}>
      Who plays
      <select @change=${choose}>
        <option value="">${withoutOne}</option>
        ${classes.map(option)}
      </select>
    </label>`;
  }

  private players() {
    switch (draft.way) {
      case "show":
        return [
          this.classField("Any two teams"),
          this.group ? nothing : [this.nameField(0), this.nameField(1)],
        ];
      case "tablets":
        return [this.classField("Whoever has joined"), this.field(OPPONENTS)];
      case "shared":
        return [this.nameField(0), this.nameField(1)];
      case "computer":
        return [this.nameField(0), this.field(STRENGTH)];
    }
  }

  private tablets() {
    const { invitation } = this.parts;
    if (this.group)
      return html`<p class="soft">
        Everyone who is here today gets a match. Each child joins and picks their own name.
      </p>`;
    if (invitation)
      return html`<p role="status">
        ${invitation.present} joined so far, at <b>${invitation.address}</b> with the code
        <b>${invitation.code}</b>.
      </p>`;
    return html`<p>
      <button type="button" @click=${() => this.ask("room.open", {})}>Let tablets join</button>
      <span class="soft">The projector then shows how.</span>
    </p>`;
  }

  override render() {
    const { way } = draft;
    return html`<form class="card" @submit=${(event: Event) => this.start(event)}>
      <h2>Battle Dice</h2>
      <fieldset aria-label="How to play">${WAYS.map((each) => this.way(each))}</fieldset>
      ${keyed(way, html`<div class="fields">${this.players()}</div>`)}
      <div class="fields">${CHOICES.map((choice) => this.field(choice))}</div>
      ${way === "tablets" ? this.tablets() : nothing}
      <button class="primary" ?disabled=${this.starting}>
        ${way === "tablets" ? "Pair up and roll the dice" : "Roll the dice"}
      </button>
    </form>`;
  }
}

customElements.define("dice-setup", DiceSetup);
