import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { LessonPlan } from "../../host/protocol/index.ts";
import { say } from "../../host/words/page.ts";
import { LessonPanel } from "../panels/class/panel.ts";
import { confirmed } from "../ui/confirm.ts";
import { go } from "../ui/place.ts";
import { isShortcut, isSpareEnter, onKey } from "../ui/shortcuts.ts";
import { needsTablets } from "./controls.ts";

/** What Today and Change share: the Start button, and its keys. */
export abstract class LessonScreen extends LessonPanel {
  @state() declare private starting: boolean | undefined;

  constructor() {
    super();
    onKey(this, (key, event) => {
      const [target] = event.composedPath();
      const inName = target instanceof Element && target.matches("[data-starts]");
      const isNamed = inName && key === "enter" && !event.isComposing;
      if (!isNamed && !(isShortcut(event) && this.startsOn(key, event))) return;
      event.preventDefault();
      void this.start();
    });
  }

  protected startsOn(_key: string, event: KeyboardEvent): boolean {
    return isSpareEnter(event);
  }

  private async mayTakeTablets(lesson: LessonPlan): Promise<boolean> {
    const { room } = this.parts;
    const going = room?.games.map(({ game }) => game) ?? [];
    const busy = room?.players.some(({ place }) => place && going.includes(place.game));
    if (!busy || !needsTablets(lesson) || lesson.activity === "battle-dice") return true;
    return confirmed({
      title: say("today.take-out"),
      says: [say("today.take-out-kept")],
      yes: say("today.start"),
    });
  }

  private async start(): Promise<void> {
    const { lesson, classId } = this;
    if (this.starting || !lesson) return;
    this.starting = true;
    const started =
      (await this.mayTakeTablets(lesson)) && (await this.ask("lesson.start", { classId }));
    this.starting = false;
    if (!started || !this.isConnected) return;
    // Games at many tables have no one screen: Today lists them.
    go(started.games.includes(this.parts.featured?.id ?? "") ? "game" : "today");
  }

  protected startButton() {
    return html`<button
      class="primary big start"
      aria-keyshortcuts="Enter"
      ?disabled=${this.starting}
      @click=${() => this.start()}
    >
      ${say(this.starting ? "today.starting" : "today.start")}
      ${this.starting ? nothing : html`<kbd aria-hidden="true">${say("today.enter")}</kbd>`}
    </button>`;
  }
}
