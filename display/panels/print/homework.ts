import {
  isPrintable,
  isHomeworkAddress,
  MAX_HOMEWORK_ADDRESS,
  type Parts,
  type PrintOrderInput,
  type Settings,
  type Variant,
  type ClassView,
} from "../../../host/protocol/index.ts";
import type { Connection } from "../../client/connection.ts";
import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { chips, choice, fold, tick, worded } from "../../ui/fields.ts";
import { Kept } from "../../ui/kept.ts";
import { warnOfMissingFonts } from "../../ui/missing-font.ts";
import { panelStyles } from "../../ui/panel-styles.ts";
import { privately } from "../privacy/private-part.ts";

type HomeworkOrder = Omit<Extract<PrintOrderInput, { what: "homework" }>, "what" | "paper">;

const USES_LETTER = /-(US|CA|MX|PH|CL|CO)\b/.test(navigator.language);

export const paperOf = ({ preferences }: Partial<Parts>) =>
  preferences?.paper ?? (USES_LETTER ? "letter" : "a4");

export const variantIn = ({
  edition,
  focusTables,
  inOrder,
  brackets,
  four,
}: Settings): Variant => ({
  edition,
  focusTables,
  inOrder,
  brackets,
  four,
});

const PICTURE = { height: 84, widest: 1300, font: "48px Lexend, system-ui, sans-serif" };

/** The browser has the fonts, and knows how each script joins up and which way it runs. */
async function pictureOf(name: string): Promise<string | undefined> {
  await document.fonts.load(PICTURE.font, name).catch(() => undefined);
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) return undefined;
  pen.font = PICTURE.font;
  canvas.width = Math.min(PICTURE.widest, Math.ceil(pen.measureText(name).width)) + 8;
  canvas.height = PICTURE.height;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  // Resizing a canvas resets its font.
  pen.font = PICTURE.font;
  pen.fillStyle = "black";
  pen.fillText(name, 4, PICTURE.height * 0.78, PICTURE.widest);
  return canvas.toDataURL("image/jpeg", 0.7).split(",")[1];
}

/** A sheet at each level or, with `pupils`, one for each child. */
export async function downloadHomework(
  connection: Connection,
  order: HomeworkOrder,
): Promise<void> {
  const pupils = await Promise.all(
    (order.pupils ?? []).map(async (pupil) =>
      isPrintable(pupil.name) ? pupil : { ...pupil, picture: await pictureOf(pupil.name) },
    ),
  );
  warnOfMissingFonts(pupils.map(({ name }) => name));
  const whole = { ...order, pupils: order.pupils && pupils, paper: paperOf(connection.parts) };
  await connection.download("/api/print", JSON.stringify({ what: "homework", ...whole }));
}

const LEVELS = [1, 2, 3] as const;
type Level = (typeof LEVELS)[number];

const kept = new Kept("homework", {
  named: false,
  weakTables: true,
  level: 2 as Level,
});

const levelOptions = () => worded(LEVELS, (level) => say(`print.level.${level}`));

/** Homework at three levels, or a class set with each child's name. */
@customElement("homework-card")
export class HomeworkCard extends ConnectedElement {
  @property({ attribute: false }) declare variant: Variant;
  @property({ attribute: false }) declare group: ClassView | undefined;
  @state() declare private making: boolean;
  /** What was typed, while it is not a web address. */
  @state() declare private badAddress: string | undefined;

  static override styles = panelStyles;

  private keep(change: Partial<typeof kept.value>): void {
    kept.value = { ...kept.value, ...change };
    this.requestUpdate();
  }

  private get namedClass(): ClassView | undefined {
    return kept.value.named && this.group?.pupils.length ? this.group : undefined;
  }

  /** A table's sheet has the big grid, which a junior class does not use. */
  private get hasTables(): boolean {
    return this.variant.edition !== "junior";
  }

  private async classSet({ id: classId, pupils }: ClassView) {
    const isAimed = kept.value.weakTables && this.hasTables;
    const report = isAimed ? await this.connection.request("report.get", { classId }) : null;
    // Those with no table of their own to mend keep the maths that she has chosen here.
    const toMend = (id: string) => {
      const { table } = report?.advice.homework.find((sheet) => sheet.id === id) ?? {};
      const { weak } = report?.evidence.pupils.find((pupil) => pupil.id === id) ?? {};
      return weak?.filter((one) => one === table);
    };
    return pupils.map(({ id, name, level = kept.value.level }) => ({
      name,
      level,
      focusTables: toMend(id),
    }));
  }

  private async download(): Promise<void> {
    if (this.making) return;
    this.making = true;
    const { variant, namedClass } = this;
    const make = async () =>
      downloadHomework(this.connection, {
        variant,
        pupils: namedClass && (await this.classSet(namedClass)),
      });
    await this.attempt(make());
    this.making = false;
  }

  private eachChild({ id: classId, pupils }: ClassView) {
    const options: [Level | null, string][] = [[null, say("print.level.usual")], ...levelOptions()];
    return html`<div class="fields">
      ${pupils.map((pupil) =>
        choice(pupil.name, pupil.level ?? null, options, (level) => {
          void this.ask("pupil.level", { classId, pupilId: pupil.id, level });
        }),
      )}
    </div>`;
  }

  private setOptions(group: ClassView) {
    const { weakTables, level } = kept.value;
    const own = say("print.homework.own-levels");
    return html`${chips(say("print.homework.level"), levelOptions(), level, (chosen) => this.keep({ level: chosen }))}
    ${this.hasTables ? tick(say("print.homework.weak-tables"), weakTables, (on) => this.keep({ weakTables: on })) : nothing}
    ${fold(this, "own-levels", own, () => privately(own, () => this.eachChild(group)))}`;
  }

  private saveAddress({ target }: Event): void {
    const typed = (target as HTMLInputElement).value.trim();
    // People leave the start off an address.
    const homeworkAddress = /^[\w-]+(\.[\w-]+)+\//.test(typed) ? `https://${typed}` : typed;
    const isGood = typed === "" || isHomeworkAddress(homeworkAddress);
    this.badAddress = isGood ? undefined : typed;
    if (isGood) void this.ask("preferences.set", { homeworkAddress });
  }

  private link() {
    const address = this.parts.preferences?.homeworkAddress ?? "";
    const heading = html`${say("print.link")}
      <b>${say(address ? "print.link.on" : "print.link.off")}</b>`;
    return fold(
      this,
      "homework-link",
      heading,
      () =>
        html`<div class="stack tight">
          <p class="note">${say("print.link.about")}</p>
          <label class="field">
            ${say("print.link.address")}
            <input
              inputmode="url"
              spellcheck="false"
              maxlength=${MAX_HOMEWORK_ADDRESS}
              placeholder="https://"
              .value=${this.badAddress ?? address}
              @change=${(event: Event) => this.saveAddress(event)}
            />
          </label>
          <p class="bad" role="status">${this.badAddress ? say("print.link.not-web") : nothing}</p>
        </div>`,
    );
  }

  protected override render() {
    const { group, namedClass } = this;
    const kinds: [boolean, string][] = [
      [false, say("print.homework.three-levels")],
      [true, say("print.homework.class-set", { name: group?.name ?? "" })],
    ];
    return html`<section class="card stack tight">
      <h2>${say("print.homework")}</h2>
      <p class="soft">${say("print.homework.about")}</p>
      ${group?.pupils.length ? chips(say("print.homework"), kinds, !!namedClass, (named) => this.keep({ named })) : nothing}
      ${namedClass ? this.setOptions(namedClass) : nothing} ${this.link()}
      <div class="row">
        <button class="primary" @click=${() => this.download()}>
          ${say(this.making ? "print.making" : "print.homework.download")}
        </button>
      </div>
      <span class="spoken" role="status">${this.making ? say("print.making") : ""}</span>
    </section>`;
  }
}
