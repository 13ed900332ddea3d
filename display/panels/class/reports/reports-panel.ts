import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { everyDisk, PLAIN_SEAT, withMaths, withSettings } from "../../../../host/protocol/index.ts";
import type {
  SuggestedHandicap,
  ClassView,
  CsvTable,
  ReportView,
  Settings,
} from "../../../../host/protocol/index.ts";
import { locale, say } from "../../../../host/words/page.ts";
import { fold } from "../../../ui/fields.ts";
import { go } from "../../../ui/place.ts";
import { toast } from "../../../ui/window.ts";
import { downloadHomework, variantIn } from "../../print/homework.ts";
import { privately } from "../../privacy/private-part.ts";
import { Fetched, changeLesson, chooseClass, lessonOf, ClassPanel } from "../panel.ts";
import { printSheet } from "../print-sheet.ts";
import { printParentPages } from "./parent-pages.ts";
import { advicePage, evidencePages, gamePages } from "./report-pages.ts";
import { NO_CLASS, ReportFilter, thisTerm, roundWords, type Wish } from "./report-filter.ts";
import { reportLook } from "./report-look.ts";
import "./lesson-extras.ts";

/** A table's first eleven disks hold each of its facts. */
const SOLO_DISKS = 11;

/** The junior grid cannot be aimed at a table, so a junior class keeps its own maths. */
const isJunior = (settings?: Settings) => settings?.edition === "junior";

const aimedAt = (settings: Settings, table: number) =>
  isJunior(settings)
    ? settings
    : withMaths(settings, { focusTables: [table], inOrder: settings.inOrder });

/** The spreadsheets that would have something in them. */
function filledTables({ evidence, players, facts, slips }: ReportView): CsvTable[] {
  const rows = {
    tables: evidence.answers,
    players: players.length,
    facts: facts.length,
    slips: slips.length,
  };
  return (Object.keys(rows) as CsvTable[]).filter((table) => rows[table] > 0);
}

@customElement("reports-panel")
export class ReportsPanel extends ClassPanel {
  static override styles = [ClassPanel.styles, reportLook];

  private readonly report = new Fetched<ReportView>(this);
  private wish = thisTerm();
  /** The class that `wish` was made for, so that choosing another starts afresh. */
  private wishedFor: string | undefined;
  private isClassless = false;
  private handicaps: SuggestedHandicap[] | undefined;
  private remarking: string | undefined;

  /** Straight after a game, that game is what the teacher has come to see. */
  override connectedCallback(): void {
    super.connectedCallback();
    const { games, featured } = this.parts;
    const game = games?.running.find(({ id }) => id === featured?.id);
    if (game?.finished && (game.kind === "tribulation" || game.kind === "battle-dice"))
      this.change({ game: game.id });
  }

  private get subject(): ClassView | undefined {
    return this.isClassless ? undefined : this.group;
  }

  private get filter(): ReportFilter {
    return new ReportFilter(this.wish, this.subject, this.report.value);
  }

  private readonly change = (part: Partial<Wish>): void => {
    const isSwitch = part.who === NO_CLASS || (part.who === "" && this.isClassless);
    if (isSwitch) this.isClassless = part.who === NO_CLASS;
    this.wish = { ...this.wish, ...(isSwitch ? { who: "", game: "" } : part) };
    this.handicaps = this.remarking = undefined;
    this.requestUpdate();
  };

  /** A report on one game is about that game's class, whichever was chosen. */
  private followGame({ classId }: ReportView): void {
    this.isClassless = !this.classes.some(({ id }) => id === classId);
    if (this.isClassless || !classId) return;
    this.wishedFor = classId;
    chooseClass(classId);
  }

  override willUpdate(): void {
    const { school } = this.parts;
    if (!school) return;
    if (this.wishedFor && this.wishedFor !== this.group?.id) {
      this.isClassless = false;
      this.change({ who: "", game: "" });
    }
    this.wishedFor = this.group?.id;
    const { query } = this.filter;
    this.report.keepUp([school.revision, query], async () => {
      const report = await this.ask("report.get", query);
      if (report && query.game && query.game === this.wish.game) this.followGame(report);
      return report;
    });
  }

  /** One child's report gives a game for that child, at once. Any other sets the next lesson. */
  private async practise({ classId, advice: { table } }: ReportView): Promise<void> {
    const child = this.subject?.pupils.find(({ id }) => id === this.wish.who);
    const before = lessonOf(this.parts, classId);
    if (classId && child && before) {
      const maths = aimedAt(before.settings, table);
      const settings = {
        ...maths,
        ...everyDisk(maths),
        diskCount: SOLO_DISKS,
        timeLimitMinutes: null,
      };
      const plan = {
        ...withSettings(before, settings),
        player: PLAIN_SEAT,
        pupilId: child.id,
        gridFrom: "fresh",
      } as const;
      await this.ask("lesson.start", { classId, plan, rounds: [{ activity: "solo" }] });
      return;
    }
    const set = this.connection.request("lesson.practise", { classId, table });
    if (!before || !(await this.attempt(set.then(() => true)))) return;
    chooseClass(classId);
    const done = isJunior(before.settings)
      ? say("report.facts-set")
      : say("report.lesson-set", { table });
    toast(done, () => this.attempt(changeLesson(this.connection, classId, before)));
    go("today");
  }

  private homework({ classId, pupils, advice }: ReportView): void {
    const settings = lessonOf(this.parts, classId)?.settings;
    if (!settings) return;
    const sheets = advice.homework.map(({ id, table, level }) => ({
      name: pupils.find((pupil) => pupil.id === id)?.name ?? "",
      focusTables: aimedAt(settings, table).focusTables,
      level: this.subject?.pupils.find((pupil) => pupil.id === id)?.level ?? level,
    }));
    const order = {
      variant: variantIn(aimedAt(settings, advice.table)),
      pupils: sheets.length > 0 ? sheets : undefined,
    };
    void this.attempt(downloadHomework(this.connection, order));
  }

  private nextSteps(report: ReportView) {
    const { table, isWeak } = report.advice;
    const untried = isJunior(lessonOf(this.parts, report.classId)?.settings)
      ? "report.try-junior"
      : "report.try";
    return html`<section class="card stack">
      <h2>${say("report.next")}</h2>
      <div class="sheet">${advicePage(report)}</div>
      <div class="row">
        <button class="primary" @click=${() => this.practise(report)}>
          ${say(isWeak ? "report.practise" : untried, { table })}
        </button>
        <button data-once @click=${() => this.homework(report)}>${say("report.homework")}</button>
        ${this.forParents(report)}
        <button class="push" data-once @click=${() => this.print(report)}>
          ${say("report.print")}
        </button>
      </div>
    </section>`;
  }

  private forParents(report: ReportView) {
    const { subject } = this;
    if (!subject || report.evidence.answers === 0) return nothing;
    return html`<button data-once @click=${() => printParentPages(report, subject.name)}>
      ${say("parents.print", { count: report.pupils.length })}
    </button>`;
  }

  private print(report: ReportView): void {
    const { title, gamesHeading } = this.filter;
    const games =
      report.games > 0
        ? html`<h3>${gamesHeading}</h3>
            ${gamePages(report)}`
        : nothing;
    printSheet(
      title,
      html`<div class="sheet">${advicePage(report)} ${evidencePages(report)} ${games}</div>`,
      reportLook,
    );
  }

  private rounds({ rounds }: ReportView) {
    const open = (game?: string) => {
      this.remarking = game;
      this.requestUpdate();
    };
    const game = rounds.find(({ id }) => id === this.remarking)?.id;
    if (game)
      return keyed(
        game,
        html`<facts-marking .game=${game} @close=${() => open()}></facts-marking>`,
      );
    const list = () =>
      html`<div class="tiles">
        ${rounds.map((round) => html`<button @click=${() => open(round.id)}>${roundWords(round)}</button>`)}
      </div>`;
    return rounds.length === 0
      ? nothing
      : fold(this, "rounds", say("report.rounds", { count: rounds.length }), list);
  }

  private async suggest(classId: string): Promise<void> {
    this.handicaps = await this.ask("class.handicaps", { classId });
    this.requestUpdate();
  }

  private suggested(suggestions: SuggestedHandicap[]) {
    return html`<h3>${say("report.handicaps")}</h3>
      <ul>
        ${suggestions.map(({ name, why }) => html`<li>${say("report.handicap", { team: name, why })}</li>`)}
      </ul>
      <div class="row">
        <button
          class="primary"
          @click=${() => this.subject && this.openSetUp(this.subject.id, true)}
        >
          ${say("report.play-handicaps")}
        </button>
      </div>`;
  }

  private games(report: ReportView) {
    const { subject, filter } = this;
    if (report.recent.length + report.games === 0) return nothing;
    return html`<section class="card stack">
      <h2>${say("report.in-games")}</h2>
      <div class="row" ?hidden=${report.recent.length === 0}>
        ${filter.games((game) => this.change({ game, ...(this.wish.who.startsWith("seat") && { who: "" }) }))}
        ${subject?.teams[0] ? html`<button class="push" @click=${() => this.suggest(subject.id)}>${say("report.suggest")}</button>` : nothing}
      </div>
      ${this.handicaps ? this.suggested(this.handicaps) : nothing}
      <div class="sheet">${gamePages(report)}</div>
    </section>`;
  }

  private csv(table: CsvTable) {
    // Excel splits on semicolons wherever the decimal mark is a comma, and in Switzerland.
    const isComma = [locale(), undefined].some((tag) => (0.5).toLocaleString(tag).includes(","));
    const delimiter = isComma || /-(CH|LI)$/.test(locale()) ? ";" : ",";
    const habits = { language: locale(), timesSign: this.parts.preferences?.timesSign };
    const body = JSON.stringify({ ...this.filter.query, table, delimiter, ...habits });
    const save = () => this.attempt(this.connection.download("/api/report", body));
    return html`<button data-once @click=${save}>${say(`report.csv.${table}`)}</button>`;
  }

  private results() {
    const report = this.report.value;
    const filter = this.filter.whoAndWhen(this.change, this.classes.length > 0);
    // The last class's results must not stand under the next one's name.
    if (!report || (!this.wish.game && report.classId !== (this.subject?.id ?? null)))
      return html`<div class="stack">
        ${filter}
        <p>${say("report.reading")}</p>
      </div>`;
    const { unreadable, evidence, rounds } = report;
    return html`<div class="stack">
      ${filter}
      ${unreadable > 0 ? html`<p role="alert">${say("report.unreadable", { count: unreadable })}</p>` : nothing}
      ${this.nextSteps(report)}
      <section class="card stack" ?hidden=${evidence.answers + rounds.length === 0}>
        <div class="sheet">${evidencePages(report)}</div>
        ${this.rounds(report)}
      </section>
      ${this.games(report)}
      <div class="row">${filledTables(report).map((table) => this.csv(table))}</div>
    </div>`;
  }

  override render() {
    const { subject } = this;
    return html`${subject ? html`<unmarked-slips .classId=${subject.id}></unmarked-slips>` : nothing}
    ${privately(say("report.private"), () => this.results())}`;
  }
}
