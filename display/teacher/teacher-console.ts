import { html, nothing } from "lit";
import { literal, html as staticHtml } from "lit/static-html.js";
import { gameName, type GameKind, type Owner, type PlanInput } from "../../host/protocol/index.ts";
import { say } from "../../host/words/page.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import type { LinkEvent } from "../client/connection.ts";
import "../games/show-screen.ts";
import { isMuted, switchSound } from "../games/show-sound.ts";
import { GAME_KINDS, type Screens } from "../games/table.ts";
import { changeDraft, draft, DRAFT_CHANGED, draftPlan } from "../games/tribulation/setup/draft.ts";
import { readyToSend, withWishes } from "../games/tribulation/setup/plan.ts";
import "../panels/buzzers/buzzer-status.ts";
import "../panels/buzzers/buzzers-panel.ts";
import "../panels/buzzers/laptop-inputs.ts";
import "../panels/class/classes-panel.ts";
import "../panels/class/league/league-panel.ts";
import "../panels/class/reports/reports-panel.ts";
import "../panels/playing/now-playing.ts";
import "../panels/print/print-panel.ts";
import "../panels/tablets/tablets-panel.ts";
import { onShortcut } from "../ui/shortcuts.ts";
import { controls, guideStyles } from "../ui/styles.ts";
import { switchTheme } from "../ui/theme.ts";
import "./console-alerts.ts";
import { consoleStyles } from "./console-styles.ts";
import "./game-list.ts";

const PANELS = {
  tablets: "Tablets",
  buzzers: "Buzzers",
  print: "Print",
  classes: "Classes",
  league: "League",
  reports: "Reports",
};
type Panel = keyof typeof PANELS;
type Tab = "game" | GameKind | Panel;

const TABS: Tab[] = ["game", ...GAME_KINDS, ...(Object.keys(PANELS) as Panel[])];

function tabName(tab: Tab): string {
  if (tab === "game") return "Now playing";
  return tab in PANELS ? PANELS[tab as Panel] : say(gameName(tab as GameKind));
}

const PRESENTING = "tribulation.presenting";

/** The teacher's page: a tab for each game and each panel. */
export class TeacherConsole extends ConnectedElement {
  static override styles = [controls, consoleStyles, guideStyles];
  static override properties = { tab: { state: true } };
  declare private tab: Tab;
  private readonly games: Screens<"teacher">;
  private readonly projected: Screens<"projector">;
  private followed: string | null = null;
  /** Where the teacher was before the game, and returns to after it. */
  private cameFrom: Tab = "tribulation";

  constructor(games: Screens<"teacher">, projected: Screens<"projector">) {
    super();
    this.games = games;
    this.projected = projected;
    this.tab = "tribulation";
    onShortcut(this, (key, event) => {
      if (key !== "w") return;
      event.preventDefault();
      this.present(!this.presenting);
    });
    window.addEventListener(DRAFT_CHANGED, () => this.requestUpdate());
    window.addEventListener("plan", (event) => {
      const wishes = (event as CustomEvent<Partial<PlanInput>>).detail;
      changeDraft({ edited: withWishes(draftPlan(this.parts), wishes) });
      this.tab = "tribulation";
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

  private readonly openProjector = (): void => this.connection.transport.openProjector();

  private readonly takesInput = (owner: Owner): boolean => {
    const { featured } = this.parts;
    if (!featured || !(this.presenting || this.tab === "game")) return false;
    return this.games[featured.kind].takesInput(this.parts, owner);
  };

  private header() {
    const tabs = TABS.filter((tab) => tab !== "game" || this.followed);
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
              ${tabName(tab)}
            </button>`,
        )}
      </nav>
      <div>
        <button @click=${this.openProjector}>Open projector</button>
        <button @click=${switchTheme}>Light or dark</button>
        <button @click=${mute}>Sound is ${isMuted() ? "off" : "on"}</button>
      </div>
    </header>`;
  }

  private setup(kind: GameKind, shown: boolean) {
    return html`<div class="page split" ?hidden=${!shown}>
      ${this.games[kind].setup(this.parts, shown)} ${shown ? this.aside(kind) : nothing}
    </div>`;
  }

  private aside(kind: GameKind) {
    return html`<aside>
      <game-list></game-list>
      <div class="card">
        <section class="guide">
          <h2>Put it on the big screen</h2>
          <p><button @click=${this.openProjector}>Open the projector's window</button></p>
          <p class="soft">
            Drag it to the projector. If that mirrors this screen, press <kbd>W</kbd> in the game
            instead.
          </p>
        </section>
      </div>
      ${this.games[kind].setupNotes?.(this.parts)}
    </aside>`;
  }

  private page(tab: Tab) {
    const alone = (panel: unknown) => html`<div class="page">${panel}</div>`;
    switch (tab) {
      case "game":
        return this.playing();
      case "tablets":
        return alone(
          html`<p class="bad" ?hidden=${!draft.gridMissing}>
              Your own grid is not ready in the Tribulation tab, so a game started here gets a fresh
              one.
            </p>
            <tablets-panel .plan=${readyToSend(draftPlan(this.parts))}></tablets-panel>`,
        );
      case "buzzers":
        return alone(html`<buzzers-panel></buzzers-panel>`);
      case "print":
        return alone(html`<print-panel></print-panel>`);
      case "classes":
        return alone(html`<classes-panel></classes-panel>`);
      case "league":
        return alone(html`<league-panel></league-panel>`);
      case "reports":
        return alone(html`<reports-panel></reports-panel>`);
      default:
        return nothing;
    }
  }

  private playing() {
    const { presenting } = this;
    const { featured, standings } = this.parts;
    const tag = featured ? this.games[featured.kind].playing : literal`now-playing`;
    const covered = presenting && (standings || !featured);
    return staticHtml`<${tag}
      class="now-playing"
      .presenting=${presenting}
      .cover=${covered ? html`<show-screen .games=${this.projected}></show-screen>` : null}
      @switch-layout=${() => this.present(!presenting)}
    >
      <buzzer-status></buzzer-status>
    </${tag}>`;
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
      <main @game-chosen=${this.showGame} @buzzers-open=${() => (this.tab = "buzzers")}>
        <h1 class="spoken">Tribulation console: ${tabName(tab)}</h1>
        ${this.page(tab)} ${GAME_KINDS.map((kind) => this.setup(kind, tab === kind))}
      </main>
      <laptop-inputs .takes=${this.takesInput}></laptop-inputs>
      <show-sound understudy .games=${this.projected}></show-sound>`;
  }
}

customElements.define("teacher-console", TeacherConsole);
