import { html, nothing } from "lit";
import type { Plan, PlanInput } from "../../host/protocol/index.ts";
import "../games/battle-dice/teacher.ts";
import { isMuted, switchSound } from "../games/show-sound.ts";
import "../panels/class/classes-panel.ts";
import "../panels/class/league/league-panel.ts";
import "../panels/class/reports/reports-panel.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import type { LinkEvent } from "../client/connection.ts";
import { controls } from "../ui/styles.ts";
import { switchTheme } from "../ui/theme.ts";
import "./console-alerts.ts";
import { consoleStyles } from "./console-styles.ts";
import "./now-playing.ts";
import "./game-list.ts";
import "../games/tribulation/setup/grid-chooser.ts";
import "../panels/print/print-panel.ts";
import type { GridChoice } from "../games/tribulation/setup/grid-chooser.ts";
import {
  guideStyles,
  openProjector,
  roundGuide,
  screenGuide,
} from "../games/tribulation/console/guides.ts";
import { onShortcut } from "../ui/shortcuts.ts";
import "../panels/buzzers/laptop-inputs.ts";
import "../panels/buzzers/buzzers-panel.ts";
import "../panels/buzzers/buzzer-status.ts";
import "../panels/tablets/tablets-panel.ts";
import "../games/tribulation/setup/game-setup.ts";
import { FIRST_PLAN, readyToSend, withWishes } from "../games/tribulation/setup/plan.ts";

const TABS = {
  game: "Now playing",
  setup: "Tribulation",
  dice: "Battle Dice",
  room: "Tablets",
  kit: "Buzzers",
  print: "Print",
  classes: "Classes",
  league: "League",
  reports: "Reports",
};
type Tab = keyof typeof TABS;

const PRESENTING = "tribulation.presenting";

/** The teacher's page: its tabs, and the set-up that they share. */
class TeacherConsole extends ConnectedElement {
  static override styles = [controls, consoleStyles, guideStyles];
  static override properties = {
    tab: { state: true },
    edited: { state: true },
    gridMissing: { state: true },
  };
  declare private tab: Tab;
  declare private edited: Plan | undefined;
  /** The teacher has asked for their own grid, and has not yet given one that can be read. */
  declare private gridMissing: boolean | undefined;
  private followed: string | null = null;
  /** Where the teacher was before the game, and returns to after it. */
  private cameFrom: Tab = "setup";

  constructor() {
    super();
    this.tab = "setup";
    onShortcut(this, (key, event) => {
      if (key !== "w") return;
      event.preventDefault();
      this.present(!this.presenting);
    });
    window.addEventListener("plan", (event) => {
      this.edited = withWishes(this.plan, (event as CustomEvent<Partial<PlanInput>>).detail);
      this.tab = "setup";
    });
  }

  /** Kept across a reload, which must not put the class list on a mirrored screen. */
  private get presenting(): boolean {
    return sessionStorage.getItem(PRESENTING) === "true";
  }

  private present(on: boolean): void {
    sessionStorage.setItem(PRESENTING, String(on));
    this.requestUpdate();
  }

  /** Until it is edited, the set-up is that of the last game. */
  private get plan(): Plan {
    if (this.edited) return this.edited;
    const last = this.parts.presets?.last;
    return last ? withWishes(FIRST_PLAN, last) : FIRST_PLAN;
  }

  protected override heard(event: LinkEvent): void {
    super.heard(event);
    if (event.type !== "part" || event.name !== "featured") return;
    const game = event.value?.id ?? null;
    if (game === this.followed) return;
    this.followed = game;
    if (game !== null) this.showGame();
    else if (this.tab === "game") {
      this.tab = this.cameFrom;
      this.present(false);
    }
  }

  private readonly showGame = (): void => {
    if (this.tab !== "game") this.cameFrom = this.tab;
    this.tab = "game";
  };

  private header() {
    const tabs = (Object.keys(TABS) as Tab[]).filter((tab) => tab !== "game" || this.followed);
    const mute = () => {
      switchSound();
      this.requestUpdate();
    };
    return html`<header>
      <nav aria-label="Console">
        ${tabs.map(
          (tab) =>
            html`<button
              aria-current=${tab === this.tab ? "page" : nothing}
              @click=${() => (this.tab = tab)}
            >
              ${TABS[tab]}
            </button>`,
        )}
      </nav>
      <div>
        <button @click=${openProjector}>Open projector</button>
        <button @click=${switchTheme}>Light or dark</button>
        <button @click=${mute}>Sound is ${isMuted() ? "off" : "on"}</button>
      </div>
    </header>`;
  }

  /** It stays on the page behind other tabs, as it holds a grid that may have been typed in. */
  private setup(shown: boolean) {
    return html`<div class="page split" ?hidden=${!shown}>
      <game-setup
        .plan=${this.plan}
        .shown=${shown}
        .gridMissing=${this.gridMissing}
        @grid-change=${({ detail }: CustomEvent<GridChoice>) => (this.gridMissing = detail.missing)}
        @plan-change=${({ detail }: CustomEvent<Plan>) => (this.edited = detail)}
      ></game-setup>
      ${shown ? this.aside() : nothing}
    </div>`;
  }

  private aside() {
    const { seats, settings } = this.plan;
    const people = seats.flatMap(({ rival }, seat) => (rival ? [] : seat));
    return html`<aside>
      <game-list></game-list>
      <div class="card">${screenGuide()}</div>
      <div class="card">${roundGuide(this.parts, people, settings)}</div>
      <buzzer-status class="card"></buzzer-status>
    </aside>`;
  }

  private page(tab: Tab) {
    const alone = (panel: unknown) => html`<div class="page">${panel}</div>`;
    switch (tab) {
      case "game":
        return this.desk();
      case "setup":
        return nothing;
      case "dice":
        return html`<div class="page split">
          <dice-setup></dice-setup>
          <aside>
            <game-list></game-list>
            <div class="card">${screenGuide()}</div>
          </aside>
        </div>`;
      case "room":
        return alone(
          html`<p class="bad" ?hidden=${!this.gridMissing}>
              Your own grid is not ready in the Tribulation tab, so a game started here gets a fresh
              one.
            </p>
            <tablets-panel .plan=${readyToSend(this.plan)}></tablets-panel>`,
        );
      case "kit":
        return alone(html`<buzzers-panel></buzzers-panel>`);
      case "print":
        return alone(html`<print-panel></print-panel>`);
      case "classes":
        return alone(html`<classes-panel></classes-panel>`);
      case "league":
        return alone(html`<league-panel></league-panel>`);
      case "reports":
        return alone(html`<reports-panel></reports-panel>`);
    }
  }

  private desk() {
    const { presenting } = this;
    return html`<now-playing
      .presenting=${presenting}
      @switch-layout=${() => this.present(!presenting)}
    >
      <buzzer-status></buzzer-status>
    </now-playing>`;
  }

  protected override render() {
    if (this.connection.state === "barred") {
      return html`<div class="card shut" role="alert">
        <h2>This page needs the teacher's key</h2>
        <p>Open the console's address exactly as the show printed it. It ends in #key=…</p>
      </div>`;
    }
    if (!this.parts.hall) return html`<p class="card shut">Looking for the show…</p>`;
    const tab = this.presenting ? "game" : this.tab;
    return html`${this.presenting ? nothing : this.header()}
      <console-alerts></console-alerts>
      <main @game-chosen=${this.showGame} @buzzers-open=${() => (this.tab = "kit")}>
        <h1 class="spoken">Tribulation console: ${TABS[tab]}</h1>
        ${this.page(tab)} ${this.setup(tab === "setup")}
      </main>
      <laptop-inputs .active=${tab === "game"}></laptop-inputs>
      <show-sound understudy></show-sound>`;
  }
}

customElements.define("teacher-console", TeacherConsole);
