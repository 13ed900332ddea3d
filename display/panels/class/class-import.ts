import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { MAX_LIST_BYTES } from "../../../host/protocol/index.ts";
import type { ClassView, ListChoices, ListPreview } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { listStyles, listNames, picksIn, listChoices } from "./list-preview.ts";
import type { Edit, Pick } from "./list-preview.ts";
import { tick, button, sheetField } from "../../ui/fields.ts";
import { confirmed } from "../../ui/confirm.ts";
import { Kept } from "../../ui/kept.ts";
import { place } from "../../ui/place.ts";
import { hasErased } from "./erased-names.ts";
import { chooseClass, ClassPanel, LONGEST_NAME, valueOf } from "./panel.ts";
import { leavers, sameChildren, unlistedIn } from "./same-child.ts";

/** A longer text might not fit where drafts are kept. */
const MOST_KEPT = 100_000;

/**
 * Reads a typed, pasted or chosen list, and shows the names before anything is stored. It makes a
 * class, or adds to the one given as `into`, or moves that up to a `newYear`, and then fires
 * `finished`.
 */
@customElement("class-import")
export class ClassImport extends ClassPanel {
  static override styles = [ClassPanel.styles, listStyles];

  @property({ attribute: false }) declare into: ClassView | undefined;
  @property({ attribute: false }) declare newYear: boolean | undefined;
  /** Those who stay in the class, though next year's list lacks them. */
  @state() declare private staying: string[] | undefined;
  @state() declare private name: string | undefined;
  @state() declare private preview: ListPreview | Error | undefined;
  /** Her ticks and corrections, which outlast another reading of the same list. */
  @state() declare private edits: Record<string, Edit> | undefined;
  /** She has looked at what the reader was unsure of. */
  @state() declare private checked: boolean | undefined;
  @state() declare private busy: boolean | undefined;
  private asked: { source: Blob; choices: ListChoices } = { source: new Blob(), choices: {} };
  private fileName = "";

  /** What she has typed, until it is saved or cancelled. A file has to be chosen again. */
  private get draft(): Kept<{ name?: string; text: string; edits?: Record<string, Edit> }> {
    return new Kept(`${this.newYear ? "year" : "list"}.${this.into?.id}`, { text: "" });
  }

  private text = "";

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    ({ name: this.name, text: this.text, edits: this.edits } = this.draft.value);
    if (this.newYear) this.name ??= this.into?.name;
    if (this.text) void this.read(new Blob([this.text]));
  }

  private keep(): void {
    const { name, text, edits, draft } = this;
    const isTyped = !(this.asked.source instanceof File) && text.length < MOST_KEPT;
    draft.value = isTyped ? { name, text, edits } : { name, text: "" };
  }

  private readonly type = (event: Event): void => {
    this.text = valueOf(event);
    void this.read(new Blob([this.text]));
    this.keep();
  };

  private async read(source: Blob, choices: ListChoices = {}): Promise<void> {
    const asked = (this.asked = { source, choices });
    const query = new URLSearchParams();
    for (const [key, value] of Object.entries({ ...choices, classId: this.into?.id }))
      if (value !== undefined) query.set(key, value);
    this.busy = true;
    // One byte past the limit is enough for the host to refuse the file.
    const preview = await this.connection
      .post(`/api/class-preview?${query}`, source.slice(0, MAX_LIST_BYTES + 1))
      .then((response) => response.json() as Promise<ListPreview>)
      .catch((error: unknown) => error as Error);
    if (asked !== this.asked) return;
    this.preview = source.size === 0 && !(source instanceof File) ? undefined : preview;
    this.busy = this.checked = false;
  }

  private chose({ target }: Event): void {
    const file = (target as HTMLInputElement).files?.[0];
    if (!file) return;
    const fileName = file.name.replace(/\.\w+$/, "");
    if (!this.name || this.name === this.fileName) this.name = fileName;
    this.fileName = fileName;
    this.edits = {};
    void this.read(file);
  }

  private readonly choose = (choices: ListChoices) => {
    // Another sheet has columns of its own.
    const earlier = choices.sheet === undefined ? this.asked.choices : {};
    void this.read(this.asked.source, { ...earlier, ...choices });
  };

  private readonly edit = (picks: Pick[], change: Edit) => {
    const edits = { ...this.edits };
    for (const { key } of picks) edits[key] = { ...edits[key], ...change };
    this.edits = edits;
    this.keep();
  };

  private async save(picks: Pick[]): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const saved = await this.ask("class.add", {
      classId: this.into?.id,
      name: this.into?.name ?? (this.name || say("import.my-class")),
      names: picks.map(({ name }) => name),
      listedAs: picks.map(({ entry }) => entry.name.slice(0, 200)),
      others: picks.flatMap(({ entry, pupilId }, at) => (entry.pupilId && !pupilId ? at : [])),
    });
    this.busy = false;
    if (!saved) return;
    chooseClass(saved.classId);
    this.finish();
  }

  private async moveUp(group: ClassView, picks: Pick[]): Promise<void> {
    const classId = group.id;
    const unlisted = picks.length > 0 ? unlistedIn(group, picks) : [];
    const left = unlisted.filter(({ id }) => !this.staying?.includes(id));
    const [count, names] = [left.length, left.map(({ name }) => name)];
    const says = [say("year.erase-says", { count, names }), say("class.delete-backups")];
    const question = { title: say("year.erase-question", { count }), says };
    if (count > 0 && !(await confirmed({ ...question, yes: say("year.erase-yes") }))) return;
    this.busy = true;
    const moved = await this.ask("class.moveUp", {
      classId,
      name: this.name ?? group.name,
      list: picks.map(({ name, entry, pupilId = null }) => {
        return { name, listedAs: entry.name.slice(0, 200), pupilId };
      }),
      leavers: left.map(({ id }) => id),
    });
    this.busy = false;
    if (!moved) return;
    hasErased(classId).value = moved.erased > 0;
    this.finish();
  }

  private readonly stay = (pupilId: string, stays: boolean) => {
    const others = (this.staying ?? []).filter((id) => id !== pupilId);
    this.staying = stays ? [...others, pupilId] : others;
  };

  private putAway({ id: classId }: ClassView) {
    const putAway = async () => {
      // Once it is gone, this page would be about the next class.
      this.finish();
      await this.ask("class.putAway", { classId });
    };
    return html`<section class="card row">
      ${button(say("year.put-away"), putAway, { once: true })}
      <span class="note">${say("year.put-away-how")}</span>
    </section>`;
  }

  private finish(): void {
    this.draft.forget();
    this.dispatchEvent(new Event("finished"));
  }

  private doubts({ doubts, entries }: ListPreview) {
    if (doubts.length === 0) return nothing;
    const checked = tick(say("import.checked"), this.checked ?? false, (on) => (this.checked = on));
    return html`<div class="doubts outlined flagged stack tight">
      <div role="status">
        ${doubts.slice(0, 4).map(({ why }) => html`<p>${say(why)}</p>`)}
        ${doubts.length > 4 ? html`<p>${say("import.more-doubts")}</p>` : nothing}
      </div>
      ${entries.length === 0 ? nothing : checked}
    </div>`;
  }

  private sources() {
    const named = (event: Event) => {
      this.name = valueOf(event);
      this.keep();
    };
    const nameField = html`<label>
      ${say(this.newYear ? "year.name" : "import.class-name")}
      <input
        dir="auto"
        maxlength=${LONGEST_NAME}
        placeholder=${say("import.my-class")}
        .value=${this.name ?? ""}
        @input=${named}
      />
    </label>`;
    return html`<div class="row">
        ${this.into && !this.newYear ? nothing : nameField}
        ${sheetField(say("import.file"), (event) => this.chose(event))}
      </div>
      <textarea
        rows=${this.asked.source instanceof File ? 1 : 5}
        aria-label=${say("import.names")}
        placeholder=${say("import.type-names")}
        .value=${this.text}
        @input=${this.type}
      ></textarea>`;
  }

  override render() {
    const { preview, into } = this;
    const list = preview instanceof Error ? undefined : preview;
    const movingUp = this.newYear ? into : undefined;
    const { entries = [], unlisted = [] } = list ?? {};
    // A list that has most of the class is its own list again.
    const isAssumed = !movingUp && entries.filter((one) => one.pupilId).length > unlisted.length;
    const picks = picksIn(entries, this.edits ?? {}, isAssumed);
    const taken = picks.filter(({ taken, name }) => taken && name.trim() !== "");
    const settled = !list?.doubts.length || this.checked;
    const answered = taken.every(({ pupilId }) => pupilId !== undefined);
    const hasNews = movingUp
      ? !preview || taken.length > 0
      : taken.some(({ pupilId }) => pupilId === null);
    const ready = settled && answered && !this.busy && hasNews;
    const save = () => (movingUp ? this.moveUp(movingUp, taken) : this.save(taken));
    const cancel = () => this.finish();
    const waiting = settled ? "year.answer-first" : "import.check-first";
    const advice = say(taken.length > 0 && !(settled && answered) ? waiting : "import.only-names");
    const heading = movingUp ? "year.heading" : into ? "import.add-to" : "import.new-class";
    return html`<section class="card stack">
        <h2>${say(heading, { name: into?.name ?? "" })}</h2>
        ${movingUp && html`<p>${say("year.how")}</p>`} ${this.sources()}
        ${preview instanceof Error ? html`<p role="alert">${preview.message}</p>` : nothing}
        ${list && this.doubts(list)} ${list && listChoices(list, this.asked.choices, this.choose)}
        ${sameChildren(picks, isAssumed, this.edit)}
        ${list && listNames(list, picks, movingUp ? [] : unlisted, this.edit)}
        ${movingUp && taken.length > 0 ? leavers(movingUp, taken, this.staying ?? [], this.edit, this.stay) : nothing}
        <div class="row">
          ${button(say(movingUp ? "year.move-up" : "import.save"), save, { look: "primary", disabled: !ready })}
          ${button(say("import.cancel"), cancel, { hidden: !this.group && place() !== "today/new" })}
          <span class="note">${advice}</span>
        </div>
      </section>
      ${movingUp && this.putAway(movingUp)}`;
  }
}
