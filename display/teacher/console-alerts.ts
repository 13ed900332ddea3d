import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { say } from "../../host/words/page.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import type { LinkEvent } from "../client/connection.ts";
import { button } from "../ui/fields.ts";
import { onWindow, type Toast } from "../ui/window.ts";
import { go, place } from "../ui/place.ts";
import { controls } from "../ui/styles.ts";

const TOAST_MS = 8000;

const strip = (look: string, text: string | false | null | undefined, ...controls: unknown[]) =>
  text ? html`<p class="hbox ${look}"><span>${text}</span>${controls}</p>` : nothing;

/**
 * What the teacher must not miss: a lost link, failing saves, long work, and each refusal. They
 * are strips under the screen, which gives them room, so they never cover a cell or a score.
 */
@customElement("console-alerts")
export class ConsoleAlerts extends ConnectedElement {
  static override redrawOn = ["hashchange"];
  @state() declare private toast: (Toast & { bad?: boolean }) | undefined;
  /** She has done something since the message came. */
  private hasActed = false;
  private fade: ReturnType<typeof setTimeout> | undefined;

  static override styles = [
    controls,
    css`
      p {
        gap: var(--space-m);
        margin: 0;
        padding: var(--space-xs) var(--space-m);
        border-top: 1px solid var(--edge);
        background: var(--panel);
        overflow-wrap: anywhere;
      }
      span {
        flex: 1;
        padding-block: var(--space-xs);
      }
      progress {
        flex: 1;
        accent-color: var(--disk);
      }
      button {
        flex: none;
      }
      .done {
        background: var(--disk);
        color: var(--light-ink);
      }
    `,
  ];

  constructor() {
    super();

    onWindow(this, "trouble", ({ detail }: CustomEvent<string>) =>
      this.tell({ text: detail, bad: true }),
    );
    onWindow(this, "toast", ({ detail }: CustomEvent<Toast>) => this.tell(detail));
    for (const type of ["click", "input"]) onWindow(this, type, () => (this.hasActed = true), true);
    // What she might have undone belongs to the screen that she has left.
    onWindow(this, "hashchange", () => {
      if (place() === "game" && !this.toast?.bad) this.tell(undefined);
    });
  }

  /** A complaint goes once something that she has done since has worked. */
  protected override heard(event: LinkEvent): void {
    super.heard(event);
    if (event.type === "done" && this.hasActed && this.toast?.bad) this.tell(undefined);
  }

  private tell(toast: typeof this.toast): void {
    this.hasActed = false;
    clearTimeout(this.fade);
    this.toast = toast;
    const ms = (toast?.undo ? 3 : 1) * TOAST_MS + 30 * (toast?.text.length ?? 0);
    if (toast) this.fade = setTimeout(() => (this.toast = undefined), ms);
  }

  private toastStrip() {
    const { text, undo, bad } = this.toast ?? {};
    const dismiss = () => this.tell(undefined);
    const takeBack = () => {
      dismiss();
      void undo?.();
    };
    const undoing = undo && button(say("alerts.undo"), takeBack, { once: true });
    const ok = button(say("alerts.ok"), dismiss, { once: true });
    return strip(bad ? "toast alarm" : "toast done", text, undoing, ok);
  }

  /** Neither of these is worth shrinking a game for. */
  private betweenGames() {
    const { progress, school } = this.parts;
    const count = place() === "settings/files" ? 0 : (school?.troubles.length ?? 0);
    const doing = progress && say(`alerts.progress.${progress.task}`);
    const bar = html`<progress
      aria-label=${doing}
      max=${progress?.total || nothing}
      value=${progress?.total ? progress.done : nothing}
    ></progress>`;
    const see = button(say("files.see"), () => go("settings/files"));
    return [
      strip("progress", doing, bar),
      strip("notice gold troubles", count > 0 && say("files.troubles", { count }), see),
    ];
  }

  protected override render() {
    const { games, notice } = this.parts;
    const lost = this.connection.state === "connecting" && games !== undefined;

    return html`<div role="status">${place() === "game" ? nothing : this.betweenGames()}</div>
      <div role="alert">
        ${strip("alarm", lost && say("alerts.lost"))}
        ${strip("alarm save-error", games?.saveError && say(games.saveError))}
        ${strip("notice gold", notice && say(notice))} ${this.toastStrip()}
      </div>`;
  }
}
