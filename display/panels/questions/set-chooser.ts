import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { SetSummary } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { button, select } from "../../ui/fields.ts";
import { panelStyles } from "../../ui/panel-styles.ts";
import { mayShow } from "../privacy/private-part.ts";
import { printCard } from "./question-list.ts";
import "./set-editor.ts";

/** Her sets of questions, to choose from, make, edit and print. It fires `choose` with a set's id. */
@customElement("set-chooser")
export class SetChooser extends ConnectedElement {
  static override styles = panelStyles;

  @property({ attribute: false }) declare setId: string | null;
  /** `new`, or the id of the set whose answers she has asked to see. */
  @state() declare private open: string | undefined;

  private choose(detail: string): void {
    this.open = undefined;
    this.dispatchEvent(new CustomEvent("choose", { detail }));
  }

  private mayShowAnswers(): Promise<boolean> {
    return mayShow(this.parts, say("sets.private"));
  }

  private async toggle(what: string): Promise<void> {
    this.open = this.open !== what && (await this.mayShowAnswers()) ? what : undefined;
  }

  /** The browser shows the card before it prints. */
  private async print(setId: string): Promise<void> {
    const set = (await this.mayShowAnswers()) && (await this.ask("set.get", { setId }));
    if (set) printCard(set);
  }

  private chooser(sets: SetSummary[], chosen: SetSummary | undefined) {
    const options = sets.map(
      ({ id, name, count }) => [id, say("sets.option", { name, count })] as const,
    );
    const all = chosen ? options : [["", say("sets.choose")] as const, ...options];
    return select(chosen?.id ?? "", all, (id) => this.choose(id), say("sets.set"));
  }

  protected override render() {
    const { open, setId } = this;
    const sets = this.parts.questionSets ?? [];
    const chosen = sets.find(({ id }) => id === setId);
    const made = ({ detail }: CustomEvent<string | null>) =>
      detail ? this.choose(detail) : (this.open = undefined);
    const tools = ({ id }: SetSummary) => [
      button(say("sets.edit"), () => this.toggle(id), { pressed: open === id }),
      button(say("sets.print"), () => this.print(id)),
    ];
    return html`<div class="row">
        ${sets.length > 0 ? this.chooser(sets, chosen) : nothing} ${chosen && tools(chosen)}
        ${button(say("sets.new"), () => this.toggle("new"), { pressed: open === "new" })}
      </div>
      ${open === "new" ? html`<question-import @finished=${made}></question-import>` : nothing}
      ${chosen && open === chosen.id ? keyed(open, html`<set-editor .setId=${open}></set-editor>`) : nothing}`;
  }
}
