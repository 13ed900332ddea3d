import { html, LitElement } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import {
  editionOf,
  mathsName,
  MOST_TABLES,
  TABLES,
  withMaths,
} from "../../../host/protocol/index.ts";
import type { Maths, Settings } from "../../../host/protocol/index.ts";
import { listOf, say } from "../../../host/words/page.ts";
import { chips, tick, worded, button } from "../../ui/fields.ts";
import { panelStyles } from "../../ui/panel-styles.ts";

/** From the easiest to the hardest. */
const MIXTURES = ["junior", "classic", "twelve", "negatives"] as const;

function about(maths: Maths): string {
  const { size, digits, lowestDisk, highestDisk } = editionOf(maths);
  if (maths.focusTables?.length) {
    return say("maths.about.tables", { tables: listOf("or", maths.focusTables) });
  }
  const [lowest, highest] = [Math.min(...digits), Math.max(...digits)];
  return say("maths.about.edition", { size, lowest, highest, lowestDisk, highestDisk });
}

/**
 * "What maths": a table, a few tables or an edition, and whether in order. Fires `change` with the
 * whole of the new settings, from which whatever cannot go with the choice has been taken.
 */
@customElement("maths-choice")
export class MathsChoice extends LitElement {
  @property({ attribute: false }) declare settings: Settings;
  /** A tap on a table adds it to the others, instead of taking their place. */
  @state() declare private adding: boolean;

  static override styles = panelStyles;

  private get tables(): number[] {
    return this.settings.focusTables ?? [];
  }

  private get isSeveral(): boolean {
    return this.adding || this.tables.length > 1;
  }

  private choose(maths: Maths): void {
    const detail = withMaths(this.settings, { inOrder: this.settings.inOrder, ...maths });
    this.dispatchEvent(new CustomEvent("change", { detail }));
  }

  private tap(table: number): void {
    const others = this.isSeveral ? this.tables.filter((other) => other !== table) : [];
    const drops = this.tables.includes(table) && others.length > 0;
    this.adding = this.isSeveral;
    this.choose({ focusTables: drops ? others : [...others, table] });
  }

  private switchSeveral(): void {
    this.adding = !this.isSeveral;
    if (this.tables.length > 1) this.choose({ focusTables: this.tables.slice(0, 1) });
  }

  private tableRow() {
    const { tables, isSeveral } = this;
    const heading = isSeveral
      ? say("maths.tables-together", { most: MOST_TABLES })
      : say("maths.tables");
    const chip = (table: number) =>
      button(say("maths.table", { table }), () => this.tap(table), {
        look: "chip",
        label: say("maths.table-spoken", { table }),
        pressed: tables.includes(table),
        disabled: tables.length >= MOST_TABLES && !tables.includes(table),
      });
    return html`<p class="note">${heading}</p>
      <div class="row" role="group" aria-label=${heading}>
        ${TABLES.map(chip)} ${tick(say("maths.several"), isSeveral, () => this.switchSeveral())}
      </div>`;
  }

  protected override render() {
    const { edition = "classic", inOrder = false } = this.settings;
    const { tables: focusTables } = this;
    return html`<div class="stack tight">
      ${this.tableRow()}
      <p class="note">${say("maths.editions")}</p>
      ${chips(
        say("maths.editions"),
        worded(MIXTURES, (each) => say(mathsName({ edition: each }))),
        focusTables.length > 0 ? undefined : edition,
        (chosen) => this.choose({ edition: chosen }),
      )}
      <p class="note" role="status">${about(this.settings)}</p>
      ${tick(say("maths.in-order"), inOrder, (on) => this.choose({ edition, focusTables, inOrder: on }))}
    </div>`;
  }
}
