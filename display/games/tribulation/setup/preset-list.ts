import { css, html } from "lit";
import { MAX_NAME_LENGTH, type Plan, type Preset } from "../../../../host/protocol/index.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import { controls } from "../../../ui/styles.ts";

/** Saves the set-up under a name. `preset-chosen` carries one that the teacher wants back. */
class PresetList extends ConnectedElement {
  static override properties = { plan: { attribute: false }, news: { state: true } };
  declare plan: Plan;
  declare private news: string | undefined;

  static override styles = [
    controls,
    css`
      :host {
        display: block;
        padding-bottom: 0.6rem;
      }
      .preset {
        display: flex;
        max-width: 100%;
      }
    `,
  ];

  private readonly save = (event: Event): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const { settings, seats } = this.plan;
    void this.ask("preset.save", {
      name: form.querySelector("input")?.value ?? "",
      settings,
      seats,
    });
    form.reset();
    this.news = undefined;
  };

  private preset(preset: Preset) {
    const { name } = preset;
    const choose = () => {
      this.dispatchEvent(new CustomEvent("preset-chosen", { detail: preset }));
      this.news = `The game is now set up as “${name}”.`;
    };
    return html`<span class="preset">
      <button type="button" @click=${choose}><bdi>${name}</bdi></button>
      <button
        type="button"
        class="quiet"
        aria-label="Delete ${name}"
        @click=${() => this.ask("preset.delete", { name })}
      >
        ×
      </button>
    </span>`;
  }

  protected override render() {
    return html`<form class="row" @submit=${this.save}>
      ${this.parts.presets?.saved.map((preset) => this.preset(preset))}
      <input
        aria-label="Name for this preset"
        placeholder="Name for this preset"
        maxlength=${MAX_NAME_LENGTH}
        required
      />
      <button>Save preset</button>
      <span class="good" role="status">${this.news}</span>
    </form>`;
  }
}

customElements.define("preset-list", PresetList);
