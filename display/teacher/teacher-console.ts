import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { html as staticHtml, literal } from "lit/static-html.js";
import type { Owner } from "../../host/protocol/index.ts";
import { say } from "../../host/words/page.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import type { LinkEvent } from "../client/connection.ts";
import "../games/show.ts";
import "../games/game-show/playing.ts";
import { isStaging, screens } from "../games/table.ts";
import "../panels/buzzers/buzzer-status.ts";
import "../panels/buzzers/laptop-inputs.ts";
import "../panels/print/print-panel.ts";
import { classCanSee } from "../panels/privacy/private-part.ts";
import "../panels/storage/storage-alerts.ts";
import { button, worded } from "../ui/fields.ts";
import { Kept } from "../ui/kept.ts";
import "../ui/number-disk.ts";
import { onWindow, ignoreSecondClicks, toast } from "../ui/window.ts";
import { go, place } from "../ui/place.ts";
import { controls, layout } from "../ui/styles.ts";
import "./change-screen.ts";
import "./class-screen.ts";
import "./console-alerts.ts";
import "./settings-screen.ts";
import { tabs, tabStyles } from "./controls.ts";
import "./today-screen.ts";

const consoleStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  header {
    flex-wrap: wrap;
    gap: 0 var(--space-m);
    padding: 0 var(--space-m);
    border-bottom: 1px solid var(--raised);
    background: var(--panel);
  }
  .brand {
    gap: var(--space-s);
    color: var(--accent-ink);
    font-size: var(--text-l);
    font-weight: 700;
  }
  .brand number-disk {
    width: 1.7em;
    height: 1.7em;
  }
  header .tabs {
    flex: 1;
    border: 0;
  }
  header .tabs button {
    min-height: 3.25rem;
    border-radius: 0;
  }
  main {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    /* Change keeps its Start button along the bottom, which must not hide the focus. */
    scroll-padding-bottom: 7rem;
  }
  .page {
    max-width: 72rem;
    margin: 0 auto;
    padding: var(--space-m);
  }
  .page:has(change-screen) {
    padding-bottom: 0;
  }
  /* On a whiteboard, she is at arm's length and the class is across the room. */
  @media (min-width: 1600px) and (min-height: 900px) {
    .page,
    main:has(.page) + console-alerts,
    header:has(+ main > .page) {
      zoom: 1.35;
    }
  }
  .projected {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    height: 100%;
  }
  .projected .row {
    justify-content: center;
    padding: var(--space-s);
    background: var(--panel);
  }
  .shut {
    max-width: 36rem;
    margin: 20vh auto 0;
  }
`;

const SCREENS = ["today", "class", "print", "settings"];

/** The layout that she chose for this game, if not the one that suits her screen. */
const chosenLayout = new Kept<{ game: string; presenting: boolean } | null>("layout", null);
/** Where she was before the game or the projected screen, and returns to after it. */
const cameFrom = new Kept("came-from", "today");

/** The teacher's page: four screens, and the game that is being played. */
@customElement("teacher-console")
export class TeacherConsole extends ConnectedElement {
  static override styles = [controls, layout, tabStyles, consoleStyles];

  /** The featured game's id, and what is projected over it. Undefined until the host has said. */
  private followed: string | null | undefined;
  private left = place();
  private projection: string | undefined;

  constructor() {
    super();
    ignoreSecondClicks();
    onWindow(this, "hashchange", () => this.arrive());
    // A teacher who comes back from the command line may have imported a class there.
    onWindow(this, "focus", () => this.refresh());
  }

  private refresh(): void {
    if (this.connection.state === "open" && this.screen !== "game")
      void this.ask("school.refresh", {});
  }

  /** The buzzer keys are dead on the other screens, and the class may not see the grid. */
  private holdGame(): void {
    const { featured, gameShow } = this.parts;
    if (gameShow?.isDemonstration)
      return void this.ask("lesson.close", { lesson: gameShow.lesson });
    if (!featured || !screens.teacher[featured.kind].isLive?.(this.parts)) return;
    void this.ask("game.pause", { game: featured.id });
    toast(say("console.paused"));
  }

  private arrive(): void {
    const at = place();
    if (this.left === "game" && at !== "game") this.holdGame();
    this.left = at;
    if (at !== "game" && at !== "projected")
      cameFrom.value = at === "today/change" ? "today" : at || "today";
    if (at === "class") this.refresh();
    this.requestUpdate();
    this.toTop();
  }

  private readonly toTop = () => this.renderRoot.querySelector("main")?.scrollTo(0, 0);

  /** A place that leads nowhere, such as a game that is over, is Today. */
  private get screen(): string {
    const [screen = ""] = place().split("/");
    if (screen === "game") return this.parts.featured ? screen : "today";
    return screen === "projected" || SCREENS.includes(screen) ? screen : "today";
  }

  /** A layout that she chooses lasts for one game, or for all the rounds of a show. */
  private get occasion(): string {
    return this.parts.gameShow?.lesson ?? this.parts.featured?.id ?? "";
  }

  private get presenting(): boolean {
    const { featured } = this.parts;
    if (featured && screens.teacher[featured.kind].fillsScreen?.(this.parts)) return true;
    const chosen = chosenLayout.value;
    return chosen && chosen.game === this.occasion ? chosen.presenting : classCanSee(this.parts);
  }

  private readonly switchLayout = (): void => {
    chosenLayout.value = { game: this.occasion, presenting: !this.presenting };
    this.requestUpdate();
  };

  protected override heard(event: LinkEvent): void {
    super.heard(event);
    if (event.type !== "part") return;
    if (["featured", "games", "gameShow"].includes(event.name)) this.follow();
    if (event.name === "school") this.followProjection(event.value.projected);
  }

  private follow(): void {
    const { featured, games, gameShow } = this.parts;
    if (featured === undefined || gameShow === undefined || !games) return;
    const isOver = gameShow
      ? gameShow.results?.toCome.length === 0
      : games.running.find(({ id }) => id === featured?.id)?.finished;
    const [before, game] = [this.followed, featured?.id ?? null];
    this.followed = game;
    if (game === before) return;
    if (game === null) {
      if (place() === "game") go(cameFrom.value, true);
    } else if (before !== undefined) go("game");
    // A reload keeps her place. A console that is opened afresh goes to a game that is still in play.
    else if (place() === "" && !isOver) go("game", true);
  }

  /** Where the class sees this screen, it is the projector. */
  private followProjection(projected: object | null): void {
    const before = this.projection;
    this.projection = JSON.stringify(projected);
    if (before === undefined || before === this.projection) return;
    // The game screen shows it in place of the game.
    if (projected && classCanSee(this.parts) && place() !== "game") go("projected");
    else if (!projected && place() === "projected") go(cameFrom.value, true);
  }

  private readonly takesInput = (owner: Owner): boolean => {
    const { featured } = this.parts;
    if (!featured || this.screen !== "game") return false;
    return isStaging(this.parts) || screens.teacher[featured.kind].takesInput(this.parts, owner);
  };

  private header(screen: string) {
    const all = [...SCREENS, ...(this.parts.featured ? ["game"] : [])];
    const mirrored = this.parts.preferences?.mirrored === true;
    const projector = say(mirrored ? "console.title-screen" : "console.open-projector");
    const project = () => (mirrored ? go("projected") : this.connection.transport.openProjector());
    return html`<header class="hbox">
      <div class="brand hbox" aria-hidden="true">
        <number-disk .value=${3}></number-disk>${say("name.game.tribulation")}
      </div>
      ${tabs(
        say("console.nav"),
        worded(all, (each) => say(`console.screen.${each}`)),
        screen,
      )}
      ${button(projector, project, { look: "chip quiet soft" })}
    </header>`;
  }

  private page(screen: string) {
    if (screen === "class") return html`<class-screen></class-screen>`;
    if (screen === "settings") return html`<settings-screen></settings-screen>`;
    const heading = (code: string) => html`<h1 class="spoken">${say(code)}</h1>`;
    if (screen === "print")
      return html`${heading("console.screen.print")}<print-panel></print-panel>`;
    if (place() === "today/change") return html`<change-screen></change-screen>`;
    if (place() !== "today/new") return html`<today-screen></today-screen>`;
    return html`${heading("today.new-class")}
      <class-import @finished=${() => go("today", true)}></class-import>`;
  }

  private projectedScreen() {
    const takeDown = () => this.ask("school.project", { projection: null });
    const leave = () => (this.parts.standings ? takeDown() : go(cameFrom.value, true));
    return html`<div class="projected">
      <show-screen></show-screen>
      <div class="row"><button data-once @click=${leave}>${say("console.back")}</button></div>
    </div>`;
  }

  private playing() {
    const { presenting } = this;
    const { featured, standings } = this.parts;
    if (!featured) return nothing;
    const tag = isStaging(this.parts)
      ? literal`game-show-playing`
      : screens.teacher[featured.kind].playing;
    const covered = presenting && standings;
    return staticHtml`<h1 class="spoken">${say("console.screen.game")}</h1>
    <${tag}
      class="now-playing"
      .presenting=${presenting}
      .cover=${covered ? html`<show-screen></show-screen>` : null}
      @switch-layout=${this.switchLayout}
    >
      <buzzer-status></buzzer-status>
    </${tag}>`;
  }

  private content(screen: string) {
    if (screen === "game") return this.playing();
    if (screen === "projected") return this.projectedScreen();
    return html`<div class="page">${this.page(screen)}</div>`;
  }

  protected override updated(): void {
    document.title = say("console.title");
  }

  protected override render() {
    if (this.connection.state === "barred") {
      return html`<div class="card shut" role="alert">
        <h2>${say("console.needs-key")}</h2>
        <p>${say("console.needs-key-how")}</p>
      </div>`;
    }
    if (!this.parts.games) return html`<p class="card shut">${say("console.looking")}</p>`;
    const { screen } = this;
    const fills = screen === "projected" || (screen === "game" && this.presenting);
    return html`${fills ? nothing : this.header(screen)}
      <main @buzzers-open=${() => go("settings/buzzers")} @to-top=${this.toTop}>
        ${this.content(screen)}
      </main>
      <storage-alerts ?hidden=${fills}></storage-alerts>
      <console-alerts></console-alerts>
      <laptop-inputs .takes=${this.takesInput}></laptop-inputs>
      <show-sound understudy></show-sound>`;
  }
}
