import { css, html, nothing } from "lit";
import { MAX_LIST_BYTES } from "../../../host/protocol/index.ts";
import type { ClassView, NameList, NameOrder } from "../../../host/protocol/index.ts";
import { Refused } from "../../client/connection.ts";
import { counted } from "../../ui/counted.ts";
import { ClassPanel, valueOf } from "./panel.ts";

/** Reads a typed, pasted or chosen list, and shows the names before anything is stored. */
class ClassImport extends ClassPanel {
  static override properties = {
    into: { attribute: false },
    name: { state: true },
    preview: { state: true },
  };
  static override styles = [
    ClassPanel.styles,
    css`
      textarea {
        box-sizing: border-box;
        width: 100%;
        font: inherit;
      }
      li {
        display: flex;
        gap: 0.3rem;
        align-items: center;
      }
      li input {
        flex: 1;
        min-width: 0;
      }
    `,
  ];

  declare into: ClassView | undefined;
  declare private name: string | undefined;
  declare private preview: NameList | Error | undefined;
  private source: Blob = new Blob();

  private async read(source: Blob, order?: NameOrder): Promise<void> {
    this.source = source;
    let preview: NameList | Error | undefined;
    try {
      // One byte past the limit is enough for the host to refuse the file.
      const path = `/api/class-list${order ? `?order=${order}` : ""}`;
      const response = await this.connection.post(path, source.slice(0, MAX_LIST_BYTES + 1));
      preview = (await response.json()) as NameList;
    } catch (error) {
      preview = error as Error;
    }
    if (source === this.source) this.preview = preview;
  }

  private chose({ target }: Event): void {
    const file = (target as HTMLInputElement).files?.[0];
    if (!file) return;
    this.name ||= file.name.replace(/\.\w+$/, "");
    void this.read(file);
  }

  private async save({ names }: NameList): Promise<void> {
    const name = this.into?.name ?? (this.name || "My class");
    const kept = names.filter((one) => one.trim() !== "");
    const saved = await this.ask("class.add", { classId: this.into?.id, name, names: kept });
    if (!saved) return;
    this.chooseClass(saved.classId);
    this.dispatchEvent(new Event("finished"));
  }

  private trouble(error: Error) {
    const order = (words: string, chosen: NameOrder) =>
      html`<button @click=${() => this.read(this.source, chosen)}>${words}</button>`;
    return html`<p role="alert">${error.message}</p>
      ${
        error instanceof Refused && error.reason === "name-order"
          ? html`<div class="row">
              ${order("First names come first", "first-last")}
              ${order("Last names come first", "last-first")}
            </div>`
          : nothing
      }`;
  }

  private names(list: NameList) {
    const edit = (names: string[]) => (this.preview = { ...list, names });
    const line = (name: string, at: number) =>
      html`<li>
        <input
          dir="auto"
          aria-label="Name ${at + 1}"
          .value=${name}
          @input=${(event: Event) => edit(list.names.map((old, place) => (place === at ? valueOf(event) : old)))}
        />
        <button
          class="slim"
          aria-label="Leave out ${name}"
          @click=${() => edit(list.names.filter((_, place) => place !== at))}
        >
          ×
        </button>
      </li>`;
    return html`
      <h3 role="status">${counted(list.names.length, "name")} found</h3>
      <ul class="tiles">
        ${list.names.map(line)}
      </ul>
      <div>${list.notes.map((note) => html`<p class="note">${note}</p>`)}</div>
      ${this.into ? html`<p class="note">Names that the class has already are not added again.</p>` : nothing}
    `;
  }

  override render() {
    const { preview, into } = this;
    const list = preview instanceof Error ? undefined : preview;
    return html`<section class="box">
      <h2>${into ? html`Add pupils to <bdi>${into.name}</bdi>` : "New class"}</h2>
      <div class="row">
        ${
          into
            ? nothing
            : html`<label>
                Class name
                <input
                  placeholder="My class"
                  .value=${this.name ?? ""}
                  @input=${(event: Event) => (this.name = valueOf(event))}
                />
              </label>`
        }
        <label>
          CSV, xlsx or text file
          <input
            type="file"
            accept=".csv,.tsv,.txt,.xlsx"
            @change=${(event: Event) => this.chose(event)}
          />
        </label>
      </div>
      <textarea
        rows="5"
        aria-label="Names"
        placeholder="Or type or paste the names, one on each line"
        @input=${(event: Event) => this.read(new Blob([valueOf(event)]))}
      ></textarea>
      ${preview instanceof Error ? this.trouble(preview) : preview && this.names(preview)}
      <div class="row">
        <button
          class="primary"
          ?disabled=${!list?.names.length}
          @click=${() => list && this.save(list)}
        >
          Save names
        </button>
        ${this.group && html`<button @click=${() => this.dispatchEvent(new Event("finished"))}>Cancel</button>`}
        <span class="note">Only the names are kept, and only on this computer.</span>
      </div>
    </section>`;
  }
}

customElements.define("class-import", ClassImport);
