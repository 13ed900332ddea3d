import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { LIST_ENCODINGS, MAX_QUESTION_FILE_BYTES } from "../../../host/protocol/index.ts";
import type { OwnQuestion, QuestionsPreview } from "../../../host/protocol/index.ts";
import { locale, say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import type { Connection } from "../../client/connection.ts";
import { button, worded, sheetField } from "../../ui/fields.ts";
import { Kept } from "../../ui/kept.ts";
import { panelStyles } from "../../ui/panel-styles.ts";
import { choice, LONGEST_NAME, valueOf } from "../class/panel.ts";
import { questionCells, questionStyles, questionTable } from "./question-list.ts";

/** A longer text might not fit where drafts are kept. */
const MOST_KEPT = 100_000;

/** Gives the id of the set that they went into. */
export async function addQuestions(
  connection: Connection,
  into: { setId?: string; name?: string },
  questions: OwnQuestion[],
): Promise<string> {
  const response = await connection.post("/api/questions", JSON.stringify({ ...into, questions }));
  return ((await response.json()) as { setId: string }).setId;
}

/**
 * Reads typed, pasted or chosen questions, and shows them before anything is stored. It makes a set,
 * or adds to the one with `setId`, and then fires `finished` with the set's id, or with null.
 */
@customElement("question-import")
export class QuestionImport extends ConnectedElement {
  static override styles = [panelStyles, questionStyles];

  @property({ attribute: false }) declare setId: string | undefined;
  @state() declare private name: string | undefined;
  @state() declare private preview: QuestionsPreview | Error | undefined;
  @state() declare private busy: boolean | undefined;
  private asked: { source: Blob; choices: Record<string, string> } | undefined;
  private text = "";

  /** What she has typed, until it is saved or cancelled. */
  private get draft(): Kept<string> {
    return new Kept(`questions.${this.setId}`, "");
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.typed(this.draft.value);
  }

  /** Otherwise Save and the preview may lie under the Start button at the foot of Change. */
  protected override firstUpdated(): void {
    this.scrollIntoView({ block: "center" });
  }

  private typed(text: string): void {
    this.text = text;
    this.draft.value = text.length < MOST_KEPT ? text : "";
    if (text.trim()) return void this.read(new Blob([text]));
    this.asked = this.preview = undefined;
  }

  private chose({ target }: Event): void {
    const file = (target as HTMLInputElement).files?.[0];
    if (file) void this.read(file);
  }

  private async read(source: Blob, choices: Record<string, string> = {}): Promise<void> {
    const asked = (this.asked = { source, choices });
    const query = new URLSearchParams({ ...choices, locale: locale() });
    this.busy = true;
    // One byte past the limit is enough for the host to refuse the file.
    const preview = await this.connection
      .post(`/api/question-preview?${query}`, source.slice(0, MAX_QUESTION_FILE_BYTES + 1))
      .then((response) => response.json() as Promise<QuestionsPreview>)
      .catch((error: unknown) => error as Error);
    if (asked === this.asked) [this.preview, this.busy] = [preview, false];
  }

  private get usualName(): string {
    const { source } = this.asked ?? {};
    const file = source instanceof File ? source.name.replace(/\.\w+$/, "") : "";
    return file.slice(0, LONGEST_NAME).trim() || say("sets.usual-name");
  }

  private async save(questions: OwnQuestion[]): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const into = { setId: this.setId, name: this.name?.trim() || this.usualName };
    const setId = await this.attempt(addQuestions(this.connection, into, questions));
    this.busy = false;
    if (setId) this.finish(setId);
  }

  private finish(detail: string | null): void {
    this.draft.forget();
    this.dispatchEvent(new CustomEvent("finished", { detail }));
  }

  private choices({ sheets, sheet, encoding }: QuestionsPreview) {
    const choose = (name: string) => (value: string) =>
      this.asked && void this.read(this.asked.source, { [name]: value });
    const pages = worded(LIST_ENCODINGS, (page) => say(`code-page.${page}`));
    if (encoding) return choice(say("import.encoding"), pages, encoding, choose("encoding"));
    if (!sheet || sheets.length < 2) return nothing;
    return choice(say("import.sheet"), worded(sheets, String), sheet, choose("sheet"));
  }

  private found(preview: QuestionsPreview) {
    const { questions, problem, notes } = preview;
    const said = problem
      ? html`<p role="alert">${say(problem)}</p>`
      : html`<h3 role="status">${say("sets.count", { count: questions.length })}</h3>`;
    return html`${this.choices(preview)} ${said}
    ${notes.slice(0, 20).map((note) => html`<p class="note">${say(note)}</p>`)}
    ${problem ? nothing : questionTable(questions.map((one, at) => questionCells(one, at + 1)))}`;
  }

  protected override render() {
    const { preview } = this;
    const read = preview instanceof Error ? undefined : preview;
    const { questions = [] } = read ?? {};
    const name = html`<label>
      ${say("sets.name")}
      <input
        dir="auto"
        maxlength=${LONGEST_NAME}
        placeholder=${this.usualName}
        @input=${(event: Event) => (this.name = valueOf(event))}
      />
    </label>`;
    return html`<div class="row">
        ${this.setId ? nothing : name} ${sheetField(say("sets.file"), (event) => this.chose(event))}
      </div>
      <textarea
        dir="auto"
        rows="4"
        ?hidden=${this.asked?.source instanceof File}
        aria-label=${say("sets.typed")}
        placeholder=${say("sets.type-how")}
        .value=${this.text}
        @input=${(event: Event) => this.typed(valueOf(event))}
      ></textarea>
      <div class="row">
        ${button(say("sets.save"), () => this.save(questions), { look: "primary", disabled: this.busy || questions.length === 0 })}
        ${button(say("ui.cancel"), () => this.finish(null))}
      </div>
      ${preview instanceof Error ? html`<p role="alert">${preview.message}</p>` : nothing}
      ${read && this.found(read)}`;
  }
}
