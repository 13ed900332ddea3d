import { html, nothing, css } from "lit";
import { customElement } from "lit/decorators.js";
import { DEFAULT_SETTINGS, type Preferences } from "../../host/protocol/index.ts";
import { say, type Phrase } from "../../host/words/page.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import { LANGUAGES } from "../client/language.ts";
import { isMuted, switchSound } from "../games/show-sound.ts";
import "../panels/buzzers/buzzers-panel.ts";
import { chosenClass, lessonOf, valueOf } from "../panels/class/panel.ts";
import "../panels/storage/backup-panel.ts";
import "../panels/tablets/phone-panel.ts";
import "../panels/tablets/tablets-panel.ts";
import { confirmed } from "../ui/confirm.ts";
import { amount, chips, choice, tick, worded, button } from "../ui/fields.ts";
import { panelStyles } from "../ui/panel-styles.ts";
import { place } from "../ui/place.ts";
import { sound, TUNES } from "../ui/sounds.ts";
import { chooseTheme, chosenTheme, THEMES, type Theme } from "../ui/theme.ts";
import { mirrorQuestion, tabs, tabStyles } from "./controls.ts";

const TABS = {
  room: "settings",
  buzzers: "settings/buzzers",
  tablets: "settings/tablets",
  phone: "settings/phone",
  files: "settings/files",
};
const SIGNS = [
  ["×", "7 × 8"],
  ["·", "7 · 8"],
] as const;
const TIE_RULES = ["remove", "prove"] as const;

/** What holds for every class and every lesson. */
@customElement("settings-screen")
export class SettingsScreen extends ConnectedElement {
  static override styles = [
    panelStyles,
    tabStyles,
    css`
      [type="range"] {
        width: 16rem;
        padding: 0;
        accent-color: var(--accent);
      }
      .troubled {
        border: 2px solid var(--bad);
      }
    `,
  ];
  static override redrawOn = ["hashchange"];

  private prefer(choices: Preferences): void {
    void this.ask("preferences.set", choices);
  }

  /** The choices about how the pages look and sound. */
  private look() {
    const themes = worded(THEMES, (theme) => say(`settings.theme.${theme}`));
    const choose = (theme: Theme) => {
      chooseTheme(theme);
      this.requestUpdate();
    };
    const mute = () => {
      switchSound();
      this.requestUpdate();
    };
    const { volume = 100, quiet = false } = this.parts.preferences ?? {};
    const tryOut = async (choices: Preferences) =>
      (await this.done("preferences.set", choices)) && sound(TUNES.right);
    return html`<section class="card stack tight">
      <h2>${say("settings.look")}</h2>
      ${chips(say("settings.theme"), themes, chosenTheme(), choose)}
      <p class="note">${say("settings.theme-why")}</p>
      ${tick(say("settings.sound"), !isMuted(), mute)}
      <label>
        ${say("settings.volume")}
        <input
          type="range"
          min="0"
          max="100"
          step="10"
          .value=${String(volume)}
          @change=${(event: Event) => tryOut({ volume: Number(valueOf(event)) })}
        />
      </label>
      ${tick(say("settings.quiet"), quiet, (on) => tryOut({ quiet: on }))}
    </section>`;
  }

  /** The room's language, and its habits in writing maths. */
  private language() {
    const { language, timesSign = "×" } = this.parts.preferences ?? {};
    const choices = [["", say("settings.language.browser")] as const, ...LANGUAGES];
    return html`<section class="card stack tight">
      <h2>${say("settings.language")}</h2>
      ${chips(say("settings.language"), choices, language ?? "", (chosen) => this.prefer({ language: chosen || null }))}
      <p class="note">${say("settings.language-why")}</p>
      <h2>${say("settings.times-sign")}</h2>
      ${chips(say("settings.times-sign"), SIGNS, timesSign, (chosen) => this.prefer({ timesSign: chosen }))}
    </section>`;
  }

  private ties() {
    const lesson = lessonOf(this.parts, chosenClass(this.parts)?.id ?? null);
    const { tieWindowMs, tieRule } =
      this.parts.preferences?.ties ?? lesson?.settings ?? DEFAULT_SETTINGS;
    const set = (change: Partial<Preferences["ties"]>) =>
      this.prefer({ ties: { tieWindowMs, tieRule, ...change } });
    const rules = worded(TIE_RULES, (rule) => say(`settings.tie.${rule}`));
    return html`<section class="card stack tight">
      <h2>${say("settings.ties")}</h2>
      <p class="note">${say("settings.ties-why")}</p>
      <div class="fields" style="--least: 18rem">
        ${amount(say("settings.tie-window"), tieWindowMs, { min: 0, max: 500 }, (ms) => set({ tieWindowMs: ms }))}
        ${choice(say("settings.tie"), tieRule, rules, (rule) => set({ tieRule: rule }))}
      </div>
    </section>`;
  }

  private digits() {
    const fourDigits = this.parts.preferences?.fourDigits ?? false;
    return html`<section class="card stack tight">
      <h2>${say("settings.digits")}</h2>
      <p class="note">${say("settings.digits-why")}</p>
      ${tick(say("settings.four-digits"), fourDigits, (on) => this.prefer({ fourDigits: on }))}
    </section>`;
  }

  private async discard(file: string): Promise<void> {
    const [title, yes] = [say("files.discard-question"), say("files.discard-yes")];
    if (await confirmed({ title, says: [say("files.discard-says", { file })], yes }))
      await this.ask("school.discard", { file });
  }

  /** Stored files that are damaged, copied or stray, each with the way to end it where there is one. */
  private fileTroubles() {
    const { troubles = [], discardable = [] } = this.parts.school ?? {};
    if (troubles.length === 0) return nothing;
    const line = (trouble: Phrase, at: number) => {
      const file = discardable[at];
      return html`<div class="row trouble">
        <p class="grow">${say(trouble)}</p>
        ${file ? button(say("files.discard"), () => this.discard(file)) : nothing}
      </div>`;
    };
    return html`<section class="card stack troubled">
      <div class="row">
        <h2>${say("files.troubles", { count: troubles.length })}</h2>
        ${button(say("files.look-again"), () => this.ask("school.refresh", {}), { look: "push" })}
      </div>
      ${troubles.map(line)}
    </section>`;
  }

  private panel(at: string) {
    if (at === TABS.buzzers)
      return html`<buzzers-panel></buzzers-panel>${this.ties()}${this.digits()}`;
    if (at === TABS.tablets) return html`<tablets-panel></tablets-panel>`;
    if (at === TABS.phone) return html`<phone-panel></phone-panel>`;
    if (at === TABS.files) return html`${this.fileTroubles()}<backup-panel></backup-panel>`;
    const { preferences } = this.parts;
    if (!preferences) return nothing;
    return [
      mirrorQuestion(preferences.mirrored, (mirrored) => this.prefer({ mirrored })),
      this.look(),
      this.language(),
    ];
  }

  protected override render() {
    const isOffered = ([name]: string[]) => name !== "phone" || this.parts.platform?.tablets;
    const all = Object.entries(TABS)
      .filter(isOffered)
      .map(([name, to]) => [to, say(`settings.tab.${name}`)] as const);
    return html`<h1 class="spoken">${say("console.screen.settings")}</h1>
      ${tabs(say("console.screen.settings"), all, place())} ${this.panel(place())}`;
  }
}
