import { css, html, nothing } from "lit";
import { MAX_NAME_LENGTH, TEAM_NAMES, type DiceSettings } from "../../host/protocol.ts";
import { ConnectedElement } from "../shared/connected-element.ts";
import { seatMark } from "../shared/seats.ts";
import { controls } from "../shared/styles.ts";
import { CHOICES, STRENGTH, WAYS, type Choice, type Way } from "./choices.ts";

/** Outlives the form, so that the next match starts from the last one's choices. */
const draft = {
  way: "show" as Way,
  names: ["", ""] as [string, string],
  chosen: new Map<Choice, number>(),
};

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

  private get choices(): Choice[] {
    return draft.way === "computer" ? [STRENGTH, ...CHOICES] : CHOICES;
  }

  private async start(event: Event): Promise<void> {
    event.preventDefault();
    const { way, names, chosen } = draft;
    const settings: Partial<DiceSettings> = { mode: way === "computer" ? "shared" : way };
    for (const choice of this.choices)
      Object.assign(settings, choice.options[chosen.get(choice) ?? 0]?.[1]);
    this.starting = true;
    if (way === "tablets") await this.ask("dice.pair", { settings });
    else
      await this.ask("dice.start", {
        settings,
        names: way === "computer" ? [names[0], ""] : names,
      });
    this.starting = false;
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
        placeholder=${TEAM_NAMES[seat] ?? ""}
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

  override render() {
    const { way } = draft;
    return html`<form class="card" @submit=${(event: Event) => this.start(event)}>
      <h2>Battle Dice</h2>
      <fieldset aria-label="How to play">${WAYS.map((each) => this.way(each))}</fieldset>
      <div class="fields">
        ${way === "tablets" ? nothing : this.nameField(0)}
        ${way === "show" || way === "shared" ? this.nameField(1) : nothing}
        ${way === "computer" ? this.field(STRENGTH) : nothing}
      </div>
      <div class="fields">${CHOICES.map((choice) => this.field(choice))}</div>
      <button class="primary" ?disabled=${this.starting}>
        ${way === "tablets" ? "Pair up and roll the dice" : "Roll the dice"}
      </button>
    </form>`;
  }
}

customElements.define("dice-setup", DiceSetup);
