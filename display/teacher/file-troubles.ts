import { css, html, nothing } from "lit";
import { say, type Phrase } from "../../host/words/page.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import { confirmed } from "../ui/confirm.ts";
import { panelStyles } from "../ui/panel-styles.ts";

/** Stored files that are damaged, copied or stray, each with the way to end it where there is one. */
class FileTroubles extends ConnectedElement {
  static override styles = [
    panelStyles,
    css`
      section {
        border: 2px solid var(--bad);
      }
    `,
  ];

  private async discard(file: string): Promise<void> {
    const says = [say("files.discard-says", { file })];
    if (
      await confirmed({ title: say("files.discard-question"), says, yes: say("files.discard-yes") })
    )
      await this.ask("school.discard", { file });
  }

  protected override render() {
    const { troubles = [], discardable = [] } = this.parts.school ?? {};
    this.hidden = troubles.length === 0;
    const line = (trouble: Phrase, at: number) => {
      const file = discardable[at];
      return html`<div class="row trouble">
        <p class="grow">${say(trouble)}</p>
        ${file ? html`<button @click=${() => this.discard(file)}>${say("files.discard")}</button>` : nothing}
      </div>`;
    };
    return html`<section class="card stack">
      <div class="row">
        <h2>${say("files.troubles", { count: troubles.length })}</h2>
        <button class="push" @click=${() => this.ask("school.refresh", {})}>
          ${say("files.look-again")}
        </button>
      </div>
      ${troubles.map(line)}
    </section>`;
  }
}

customElements.define("file-troubles", FileTroubles);
