import { html } from "lit";
import { say } from "../../host/words/page.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import { LANGUAGES } from "../client/language.ts";
import { chips } from "../ui/chips.ts";
import { controls, layout } from "../ui/styles.ts";

const SIGNS = [
  ["×", "7 × 8"],
  ["·", "7 · 8"],
] as const;

/** The room's language, and its habits in writing maths. */
class LanguagePanel extends ConnectedElement {
  static override styles = [controls, layout];

  protected override render() {
    const { language, timesSign = "×" } = this.parts.preferences ?? {};
    const choices = [["", say("settings.language.browser")] as const, ...LANGUAGES];
    return html`<section class="card stack tight">
      <h2>${say("settings.language")}</h2>
      ${chips(say("settings.language"), choices, language ?? "", (chosen) => void this.ask("preferences.set", { language: chosen || null }))}
      <p class="note">${say("settings.language-why")}</p>
      <h2>${say("settings.times-sign")}</h2>
      ${chips(say("settings.times-sign"), SIGNS, timesSign, (chosen) => void this.ask("preferences.set", { timesSign: chosen }))}
    </section>`;
  }
}

customElements.define("language-panel", LanguagePanel);
