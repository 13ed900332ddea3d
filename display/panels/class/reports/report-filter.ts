import { html } from "lit";
import { dayOf, gameName } from "../../../../host/protocol/index.ts";
import type { ClassView, ReportQuery, ReportView } from "../../../../host/protocol/index.ts";
import { say, sayName, locale } from "../../../../host/words/page.ts";
import { choice, valueOf } from "../panel.ts";
import type { FactsRound, Question } from "../../../../host/protocol/index.ts";

const TERM_MS = 14 * 7 * 86_400_000;
export const NO_CLASS = "-";

/** What the teacher has asked for. `who` is empty for everyone, and the dates are a field's values. */
export interface Wish {
  who: string;
  game: string;
  from: string;
  to: string;
}

export const thisTerm = (): Wish => ({
  who: "",
  game: "",
  from: dayOf(new Date(Date.now() - TERM_MS)),
  to: "",
});

const instant = (day: string, time: string) =>
  /^\d{4}-/.test(day) ? new Date(`${day}T${time}`).toISOString() : undefined;

/** A wish, with the class that it is about and the latest report on it. */
export class ReportFilter {
  private readonly wish: Wish;
  private readonly group: ClassView | undefined;
  private readonly report: ReportView | undefined;

  constructor(wish: Wish, group: ClassView | undefined, report: ReportView | undefined) {
    this.wish = wish;
    this.group = group;
    this.report = report;
  }

  /** Everyone, each team or seat, and each child. */
  private get scopes(): { key: string; words: string; scope: Partial<ReportQuery> }[] {
    const { teams = [], pupils = [] } = this.group ?? {};
    const sides = this.wish.game
      ? (this.report?.seats ?? []).map((name, seat) => ({
          key: `seat${seat}`,
          words: sayName(name),
          scope: { seat },
        }))
      : teams.map(({ name, pupils }, at) => ({
          key: `team${at}`,
          words: sayName(name),
          scope: { pupils },
        }));
    // A child who had a seat alone is listed once, as the pupil.
    const isPupil = (words: string) => pupils.some(({ name }) => name === words);
    return [
      { key: "", words: say("report.everyone"), scope: {} },
      ...sides.filter(({ words }) => !isPupil(words)),
      ...pupils.map(({ id, name }) => ({ key: id, words: name, scope: { pupils: [id] } })),
    ];
  }

  get query(): ReportQuery {
    const { game, who, from, to } = this.wish;
    return {
      classId: this.group?.id ?? null,
      game: game || undefined,
      from: instant(from, "00:00"),
      to: instant(to, "23:59:59.999"),
      ...this.scopes.find(({ key }) => key === who)?.scope,
    };
  }

  /** Each name is a value of its own, which `say` keeps from reordering the words round it. */
  get title(): string {
    const { who } = this.wish;
    const { from, to } = this.query;
    const whose = who && this.scopes.find(({ key }) => key === who)?.words;
    const period = say(from ? "report.period" : "report.until", {
      from: dateOf(from ?? 0),
      to: dateOf(to ?? Date.now()),
    });
    const group = this.group?.name ?? say("report.no-class");
    return whose
      ? say("report.title-for", { whose, group, period })
      : say("report.title", { group, period });
  }

  get gamesHeading(): string {
    const one = this.report?.recent.find(({ id }) => id === this.wish.game);
    return one ? say("report.in-game", { when: momentOf(one.startedAt) }) : say("report.in-games");
  }

  whoAndWhen(change: (part: Partial<Wish>) => void, hasClasses: boolean) {
    const { wish, group } = this;
    const date = (end: "from" | "to") =>
      html`<label>
        ${say(`report.dates.${end}`)}
        <input
          type="date"
          .value=${wish[end]}
          @change=${(event: Event) => change({ [end]: valueOf(event), game: "" })}
        />
      </label>`;
    const scopes = this.scopes.map(({ key, words }) => [key, words] as const);
    const classless = hasClasses ? [[NO_CLASS, say("report.no-class")] as const] : [];
    const chosen = hasClasses && !group && !wish.who ? NO_CLASS : wish.who;
    return html`<div class="row">
      ${choice(say("report.who"), [...scopes, ...classless], chosen, (who) => change({ who }))}
      ${date("from")} ${date("to")}
    </div>`;
  }

  games(choose: (game: string) => void) {
    const games = (this.report?.recent ?? []).map(({ id, kind, startedAt, finished, sides }) => {
      const [first, second] = sides;
      const what = first && second ? say("report.between", { first, second }) : say(gameName(kind));
      return [id, say("report.game", { when: momentOf(startedAt), what, finished })] as const;
    });
    return choice(
      say("report.games"),
      [["", say("report.all-games")], ...games],
      this.wish.game,
      choose,
    );
  }
}

export const nameIn = ({ pupils }: ReportView, id: string): string =>
  pupils.find((one) => one.id === id)?.name ?? "";

export const sumOf = ([a, b]: Question): string => say("facts.sum", { a, b });

export const momentOf = (time: string): string =>
  new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

const dateOf = (time: string | number): string =>
  new Date(time).toLocaleDateString(locale(), { dateStyle: "medium" });

export const roundWords = ({ tables, isCheck, startedAt }: FactsRound): string =>
  say("marking.round", {
    what: say(isCheck ? "name.round.check" : "facts.tables", { tables, count: tables.length }),
    when: momentOf(startedAt),
  });
