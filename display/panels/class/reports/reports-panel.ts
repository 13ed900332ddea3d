import { html, nothing } from "lit";
import { gameName, MAX_TEAMS } from "../../../../host/protocol/index.ts";
import type {
  ClassLineUp,
  ClassView,
  ReportQuery,
  ReportView,
} from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { chooseClass } from "../next-lesson.ts";
import { Answer } from "../answer.ts";
import { choice, ClassPanel, valueOf } from "../panel.ts";
import { printSheet } from "../print-sheet.ts";
import { reportLook, reportPages } from "./report-pages.ts";

const TERM_MS = 14 * 7 * 86_400_000;
const PRACTICE_DISKS = 20;
const NO_CLASS = "-";

/** A date field's value: Swedish writes the local day as YYYY-MM-DD. */
const dayOf = (time: number) => new Date(time).toLocaleDateString("sv");
const instant = (day: string, time: string) =>
  /^\d{4}-/.test(day) ? new Date(`${day}T${time}`).toISOString() : undefined;
const when = (startedAt: string) =>
  new Date(startedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

class ReportsPanel extends ClassPanel {
  static override styles = [ClassPanel.styles, reportLook];

  private readonly report = new Answer<ReportView>(this);
  private wish = { classless: false, game: "", who: "", from: dayOf(Date.now() - TERM_MS), to: "" };
  private advice: ClassLineUp | undefined;

  /** Straight after a game, that game is what the teacher has come to see. */
  override connectedCallback(): void {
    super.connectedCallback();
    const { hall, featured } = this.parts;
    const game = hall?.running.find(({ id }) => id === featured?.id);
    if (game?.finished) this.showGame(game.id);
  }

  private showGame(game: string): void {
    const classId = this.report.value?.classId;
    // Leaving one game for its whole period stays with that game's class.
    if (classId) chooseClass(classId);
    this.change({ game, who: "", classless: classId === null });
  }

  private get subject(): ClassView | undefined {
    const { game, classless } = this.wish;
    if (game) return this.classes.find(({ id }) => id === this.report.value?.classId);
    return classless ? undefined : this.group;
  }

  /** Everyone, each team or seat, and each child. */
  private scopes(): { key: string; words: string; scope: Partial<ReportQuery> }[] {
    const { teams = [], pupils = [] } = this.subject ?? {};
    const sides = this.wish.game
      ? (this.report.value?.seats ?? []).map((words, seat) => ({
          key: `seat${seat}`,
          words,
          scope: { seat },
        }))
      : teams.map(({ name, pupils: ids }, at) => ({
          key: `team${at}`,
          words: name,
          scope: { pupils: ids },
        }));
    return [
      { key: "", words: "Everyone", scope: {} },
      ...sides,
      ...pupils
        .filter(({ name }) => !sides.some(({ words }) => words === name))
        .map(({ id, name }) => ({ key: id, words: name, scope: { pupils: [id] } })),
    ];
  }

  private get query(): ReportQuery {
    const { game, who, from, to, classless } = this.wish;
    return {
      classId: (classless ? undefined : this.group?.id) ?? null,
      game: game || undefined,
      from: instant(from, "00:00"),
      to: instant(to, "23:59:59.999"),
      ...this.scopes().find(({ key }) => key === who)?.scope,
    };
  }

  private change(part: Partial<ReportsPanel["wish"]>): void {
    this.wish = { ...this.wish, ...part };
    this.advice = undefined;
    this.requestUpdate();
  }

  override willUpdate(): void {
    const { query, parts } = this;
    if (parts.school)
      this.report.keepUp([parts.school.revision, query], () => this.ask("report.get", query));
  }

  private filters(report: ReportView | undefined) {
    const { wish, subject } = this;
    const classes = this.classes.map(({ id, name }) => [id, name] as const);
    const games = (report?.recent ?? []).map(
      ({ id, kind, startedAt, finished, between }) =>
        [
          id,
          `${when(startedAt)}, ${between || say(gameName(kind))}${finished ? "" : " (unfinished)"}`,
        ] as const,
    );
    const date = (label: string, end: "from" | "to") =>
      html`<label>
        ${label}
        <input
          type="date"
          .value=${wish[end]}
          @change=${(event: Event) => this.change({ [end]: valueOf(event), game: "" })}
        />
      </label>`;
    const chooseClass = (id: string) => {
      if (id !== NO_CLASS) chooseClass(id);
      this.change({ classless: id === NO_CLASS, game: "", who: "" });
    };
    const scopes = this.scopes().map(({ key, words }) => [key, words] as const);
    return html`<div class="row">
      ${choice("Class", [...classes, [NO_CLASS, "Games without a class"]], subject?.id ?? NO_CLASS, chooseClass)}
      ${choice("Who", scopes, wish.who, (who) => this.change({ who }))}
      ${choice("Games", [["", "All in these dates"], ...games], wish.game, (game) => this.showGame(game))}
      <div class="row">${date("From", "from")} ${date("To", "to")}</div>
    </div>`;
  }

  /** A child's report gives a game for that child alone. A class with no teams is given some. */
  private async practise(tables: number[]): Promise<void> {
    const { subject, parts, wish } = this;
    const here = subject?.pupils.filter(({ absent }) => !absent) ?? [];
    const child = here.length === 1 ? here[0] : subject?.pupils.find(({ id }) => id === wish.who);
    if (subject?.teams.length === 0 && !child && here.length > 1) {
      const count = Math.min(MAX_TEAMS, here.length);
      await this.ask("class.makeTeams", { classId: subject.id, count });
    }
    const plan = subject
      ? await this.seatsOf({ classId: subject.id, pupilId: child?.id })
      : { seats: parts.presets?.last?.seats ?? [{}, {}, {}, {}] };
    const { tieWindowMs, claimSeconds } = parts.presets?.last?.settings ?? {};
    const settings = { tables, diskCount: PRACTICE_DISKS, tieWindowMs, claimSeconds };
    if (plan) await this.ask("tribulation.start", { ...plan, settings, title: "Practice" });
  }

  private async advise(classId: string): Promise<void> {
    this.advice = await this.ask("class.lineUp", { classId });
    this.requestUpdate();
  }

  private print(report: ReportView): void {
    const { who, from, to, game } = this.wish;
    const one = report.recent.find(({ id }) => id === game);
    const period = one
      ? when(one.startedAt)
      : `${from || "the start"} to ${to || dayOf(Date.now())}`;
    const whose = who && this.scopes().find(({ key }) => key === who)?.words;
    const title = [whose, this.subject?.name, period].filter(Boolean).join(", ");
    printSheet(title, reportPages(report), reportLook);
  }

  private actions(report: ReportView) {
    const { subject } = this;
    const { tables } = report;
    const delimiter = (0.5).toLocaleString().includes(",") ? ";" : ",";
    const csv = (table: string) => {
      const body = JSON.stringify({ ...this.query, table, delimiter });
      return html`<button
        @click=${() => this.attempt(this.connection.download("/api/report", body))}
      >
        CSV of ${table}
      </button>`;
    };
    return html`<div class="row">
      <button
        class="primary"
        ?disabled=${tables.length === 0}
        @click=${() => this.practise(tables)}
      >
        Practise the weak facts${tables.length > 0 ? ` (tables: ${tables.join(", ")})` : ""}
      </button>
      ${subject && html`<button @click=${() => this.advise(subject.id)}>Suggest handicaps</button>`}
      <button class="push" @click=${() => this.print(report)}>Print</button>
      ${["players", "facts", "slips"].map(csv)}
    </div>`;
  }

  private handicaps({ names, suggestions, billing: { classId } }: ClassLineUp) {
    return html`<section class="box">
      <h2>Suggested handicaps</h2>
      <ul>
        ${names.map(
          (name, seat) =>
            html`<li>
              <b><bdi>${name}</bdi></b
              >: ${suggestions[seat]?.why}
            </li>`,
        )}
      </ul>
      <div class="row">
        <button class="primary" @click=${() => classId && this.openSetUp(classId, true)}>
          Play with these handicaps
        </button>
      </div>
    </section>`;
  }

  /** Every child should get to answer, so the teacher is told who has not. */
  private silent({ players }: ReportView) {
    const { game, who } = this.wish;
    const quiet = this.subject?.pupils.filter(({ id }) => !players.some((one) => one.id === id));
    if (game || who || !quiet?.length) return nothing;
    return html`<p class="note">
      No answers in these dates from:
      ${quiet.map(({ name }, at) => html`${at > 0 ? ", " : ""}<bdi>${name}</bdi>`)}
    </p>`;
  }

  override render() {
    const report = this.report.value;
    return html`
      ${this.filters(report)}
      ${report && report.unreadable > 0 ? html`<p role="alert">Saved games left out because they cannot be read: ${report.unreadable}.</p>` : nothing}
      ${
        report && report.games > 0
          ? html`${this.actions(report)} ${this.advice && this.handicaps(this.advice)}
              <section class="box">${reportPages(report)} ${this.silent(report)}</section>`
          : html`<p role="status">
              ${report ? "No answers yet. Play a game, or widen the dates." : "Reading the games…"}
            </p>`
      }
    `;
  }
}

customElements.define("reports-panel", ReportsPanel);
