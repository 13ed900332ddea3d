import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { QuestionSet, StoredQuestion } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { confirmed } from "../../ui/confirm.ts";
import { button } from "../../ui/fields.ts";
import { panelStyles } from "../../ui/panel-styles.ts";
import { Fetched, nameField } from "../class/panel.ts";
import { addQuestions } from "./question-import.ts";
import { questionCells, questionStyles, questionTable } from "./question-list.ts";

const NEW: StoredQuestion = { id: "", text: "", answer: "" };

/** One set, with its answers in sight. Each change is stored as it is made. */
@customElement("set-editor")
export class SetEditor extends ConnectedElement {
  static override styles = [panelStyles, questionStyles];

  @property({ attribute: false }) declare setId: string;
  /** The question whose form is open, or `import` for many at once. */
  @state() declare private open: StoredQuestion | "import" | undefined;
  private readonly set = new Fetched<QuestionSet>(this);

  protected override willUpdate(): void {
    const { setId } = this;
    this.set.keepUp([setId, this.parts.school?.revision], () =>
      this.connection.request("set.get", { setId }).catch(() => undefined),
    );
  }

  protected override updated(changed: Map<string, unknown>): void {
    const form = changed.has("open") ? this.renderRoot.querySelector("form") : null;
    form?.querySelector("input")?.focus();
    form?.scrollIntoView({ block: "nearest" });
  }

  private async save(event: Event, questionId: string): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const [text = "", answer = "", choices = ""] = [...form.values()] as string[];
    const question = { text, answer, choices: choices.split(/\r?\n/) };
    const { setId, connection } = this;
    const isSaved = questionId
      ? await this.done("set.edit", { setId, questionId, question })
      : await this.attempt(addQuestions(connection, { setId }, [question]));
    if (isSaved) this.open = undefined;
  }

  private async drop({ id: questionId, text }: StoredQuestion): Promise<void> {
    const [title, yes] = [say("sets.delete-question"), say("sets.delete-yes")];
    if (await confirmed({ title, says: [html`<bdi>${text}</bdi>`], yes }))
      await this.ask("set.edit", { setId: this.setId, questionId, question: null });
  }

  private async dropAll({ id: setId, name, questions }: QuestionSet): Promise<void> {
    const says = [say("sets.delete-says", { name, count: questions.length })];
    if (await confirmed({ title: say("sets.delete"), says, yes: say("sets.delete-yes") }))
      await this.ask("set.delete", { setId });
  }

  private form(question: StoredQuestion) {
    const { id, text, answer, choices = [] } = question;
    const field = (name: string, value: string) =>
      html`<label class="field">
        ${say(`sets.${name}`)} <input name=${name} dir="auto" autocomplete="off" .value=${value} />
      </label>`;
    return html`<form class="stack tight" @submit=${(event: Event) => this.save(event, id)}>
      ${field("question", text)} ${field("answer", answer)}
      <label class="field">
        ${say("sets.choices")}
        <textarea name="choices" dir="auto" rows="4" .value=${choices.join("\n")}></textarea>
      </label>
      <div class="row">
        <button class="primary" data-once>${say("sets.save")}</button>
        <button type="button" @click=${() => (this.open = undefined)}>${say("ui.cancel")}</button>
        <button
          type="button"
          class="danger push"
          ?hidden=${!id}
          @click=${() => this.drop(question)}
        >
          ${say("sets.delete-question")}
        </button>
      </div>
    </form>`;
  }

  private row(question: StoredQuestion, number: number) {
    const { open } = this;
    if (typeof open === "object" && open.id === question.id)
      return html`<td colspan="4">${this.form(open)}</td>`;
    const label = say("sets.edit-number", { number });
    return html`${questionCells(question, number)}
      <td class="narrow">
        ${button(say("sets.edit"), () => (this.open = question), { look: "slim", label })}
      </td>`;
  }

  protected override render() {
    const { open, setId } = this;
    const set = this.set.value;
    if (set?.id !== setId) return nothing;
    const rename = (name: string) => this.ask("set.rename", { setId, name });
    const many = html`<question-import
      .setId=${setId}
      @finished=${() => (this.open = undefined)}
    ></question-import>`;
    return html`<div class="row">
        ${nameField(say("sets.name"), set.name, rename)}
        ${button(say("sets.add-one"), () => (this.open = NEW))}
        ${button(say("sets.add-many"), () => (this.open = "import"))}
        ${button(say("sets.delete"), () => this.dropAll(set), { look: "danger push" })}
      </div>
      ${open === NEW ? this.form(NEW) : nothing}
      ${open === "import" ? many : questionTable(set.questions.map((one, at) => this.row(one, at + 1)))}`;
  }
}
