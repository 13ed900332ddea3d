import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { withPlan } from "../../host/protocol/index.ts";
import type {
  LessonPlan,
  SavedLesson,
  LessonListing,
  LessonView,
  PastLesson,
  ResultOf,
} from "../../host/protocol/index.ts";
import { say, locale, isolated, sayName } from "../../host/words/page.ts";
import { LessonPanel, Fetched } from "../panels/class/panel.ts";
import { printCertificates } from "../panels/honours/certificates.ts";
import { card, button } from "../ui/fields.ts";
import { toast } from "../ui/window.ts";
import { classCanSee, mayShow } from "../panels/privacy/private-part.ts";
import { confirmed } from "../ui/confirm.ts";
import { Kept } from "../ui/kept.ts";
import { go } from "../ui/place.ts";
import { seatMark } from "../ui/seats.ts";

/** The presets. One tap makes one the next lesson. */
@customElement("saved-lessons")
export class SavedLessons extends LessonPanel {
  static override styles = [
    LessonPanel.styles,
    css`
      .preset {
        display: flex;
        max-width: 100%;
      }
    `,
  ];

  private use(preset: SavedLesson, lesson: LessonPlan): void {
    const { classId } = this;
    this.change(withPlan(lesson, preset.plan, classId !== null));
    toast(say("today.preset-used", { name: preset.name }), () => this.change(lesson, classId));
  }

  private async delete(preset: SavedLesson): Promise<void> {
    const { name } = preset;
    if (await this.done("lesson.unsave", { name }))
      toast(say("today.preset-deleted", { name }), () => this.ask("lesson.save", preset));
  }

  protected override draw(lesson: LessonPlan) {
    const saved = this.parts.savedLessons ?? [];
    this.hidden = saved.length === 0;
    const one = (preset: SavedLesson) => {
      const label = say("class.delete-named", { name: preset.name });
      const name = html`<bdi>${preset.name}</bdi>`;
      return html`<span class="preset">
        ${button(name, () => this.use(preset, lesson), { look: "chip", once: true })}
        ${button("×", () => this.delete(preset), { look: "chip quiet", once: true, label })}
      </span>`;
    };
    return card(say("today.presets"), html`<div class="row">${saved.map(one)}</div>`);
  }
}

const PAGE = 5;

function titleOf({ title, maths, rounds }: LessonListing): string {
  const ways = [...new Set(rounds)].map((round) =>
    say(round === "quick-facts" ? "name.game.quick-facts" : `activity.${round}`),
  );
  return [title ? isolated(sayName(title)) : "", maths ? say(maths) : "", ...(title ? [] : ways)]
    .filter(Boolean)
    .join(" · ");
}

const idOf = ({ id }: LessonListing) => id;

const namesIn = ({ names }: LessonListing) =>
  names.map((name) => isolated(sayName(name))).join(", ");

const certificates = ({ id, hasHonours }: LessonListing) =>
  hasHonours ? button(say("honours.certificates"), () => printCertificates(id)) : nothing;

const when = ({ startedAt }: LessonListing) =>
  new Date(startedAt).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

/** The lessons that are running, and all the earlier ones of the chosen class, a page at a time. */
@customElement("lesson-list")
export class LessonList extends LessonPanel {
  static override styles = [
    LessonPanel.styles,
    css`
      :host {
        display: contents;
      }
      article {
        padding-top: var(--space-s);
        border-top: 1px solid var(--raised);
      }
      .leader {
        margin-inline-end: var(--space-m);
      }
    `,
  ];

  private readonly earlier = new Fetched<ResultOf<"lesson.earlier"> & { classId: string | null }>(
    this,
  );

  private get skipped(): Kept<number> {
    return new Kept(`earlier.${this.classId}`, 0);
  }

  protected override willUpdate(): void {
    const { school, lessons } = this.parts;
    const { classId } = this;
    const question = { classId, skip: this.skipped.value, count: PAGE };
    const changes = [school?.revision, lessons?.length, this.connection.state];
    if (this.connection.state !== "open") return;
    this.earlier.keepUp([question, changes], async () => {
      const page = await this.ask("lesson.earlier", question);
      // The last lesson of the last page has been deleted.
      if (page && question.skip > 0 && question.skip >= page.total) this.skipped.forget();
      return page && { ...page, classId };
    });
  }

  private async show(listing: LessonListing): Promise<void> {
    // A finished game may be one child's, and opens on its result.
    const isResult = listing.finished && !this.isOnShow(listing);
    const what = say("games.result-of", { title: titleOf(listing) });
    if (isResult && !(await mayShow(this.parts, what))) return;
    if (this.isOnShow(listing) || (await this.ask("lesson.open", { lesson: listing.id })))
      go("game");
  }

  private isOnShow({ id }: LessonListing): boolean {
    const { lessons, featured } = this.parts;
    return lessons?.find((one) => one.id === id)?.games.includes(featured?.id ?? "") ?? false;
  }

  /** A game at the front must not run on unseen. */
  private async resume(listing: LessonView): Promise<void> {
    const [game = "", another] = listing.games;
    const isAtFront = !another && !this.parts.room?.tables.includes(game);
    if (isAtFront) await this.show(listing);
    await Promise.all(listing.games.map((game) => this.ask("game.resume", { game })));
  }

  private async delete(listing: PastLesson): Promise<void> {
    const { decides } = listing;
    const says = [
      say("games.delete-reports"),
      ...(decides ? [say(`games.delete-${decides}`)] : []),
    ];
    const title = say("games.delete-question", { title: titleOf(listing), when: when(listing) });
    if (await confirmed({ title, says, yes: say("games.delete-yes") }))
      await this.ask("lesson.delete", { lesson: listing.id });
  }

  private async again({ id }: PastLesson, lesson: LessonPlan): Promise<void> {
    const { classId } = this;
    if (!(await this.done("lesson.repeat", { classId, lesson: id }))) return;
    toast(say("games.repeated"), () => this.change(lesson, classId));
    this.dispatchEvent(new Event("to-top", { bubbles: true, composed: true }));
  }

  private about(listing: LessonListing, notes: (string | undefined)[], who: unknown) {
    return html`<div class="about grow">
      <b><bdi>${titleOf(listing)}</bdi></b>
      <span class="note">${[when(listing), ...notes].filter(Boolean).join(" · ")}</span>
      <p class="note clip">${who}</p>
    </div>`;
  }

  private running(listing: LessonView) {
    const { id: lesson, classId, finished, scoreboard } = listing;
    const going =
      this.parts.games?.running.filter((game) => game.lesson === lesson && !game.finished) ?? [];
    const paused = going.every((game) => game.paused);
    const pause = () => Promise.all(going.map(({ id }) => this.ask("game.pause", { game: id })));
    const toggle = () => (paused ? this.resume(listing) : pause());
    const scores = scoreboard.map(
      ({ team, name, points }) =>
        html`<span class="leader"
          >${seatMark(team)} <b>${points}</b> <bdi>${sayName(name)}</bdi></span
        >`,
    );
    const group = this.parts.school?.classes.find(({ id }) => id === classId);
    const state = finished ? say("games.finished") : paused ? say("games.paused") : "";
    const who = classCanSee(this.parts) || scores.length === 0 ? namesIn(listing) : scores;
    return html`<article class="row" data-lesson=${lesson}>
      ${this.about(listing, [group && isolated(group.name), state], who)}
      ${button(say(this.isOnShow(listing) ? "games.back" : "games.project"), () => this.show(listing))}
      ${button(say(paused ? "games.resume" : "games.pause"), toggle, { hidden: finished })}
      ${certificates(listing)}
      ${button(say("games.put-away"), () => this.ask("lesson.close", { lesson }), { once: true })}
    </article>`;
  }

  private saved(listing: PastLesson, lesson: LessonPlan) {
    const { finished, here } = listing;
    const notes = [
      here > 0 ? say("today.here", { here }) : "",
      finished ? "" : say("games.unfinished"),
    ];
    const [show, again] = [() => this.show(listing), () => this.again(listing, lesson)];
    return html`<article class="row" data-lesson=${listing.id}>
      ${this.about(listing, notes, namesIn(listing))}
      ${button(say(finished ? "games.result" : "games.carry-on"), show, { once: true })}
      ${certificates(listing)}
      ${button(say("games.again"), again, { once: true, hidden: !listing.repeats })}
      ${button(say("games.delete"), () => this.delete(listing), { look: "quiet soft" })}
    </article>`;
  }

  private pages(total: number) {
    const skip = this.skipped.value;
    const turn = (words: string, to: number) => {
      const choose = () => {
        this.skipped.value = to;
        this.requestUpdate();
      };
      return html`<button ?disabled=${to < 0 || to >= total} @click=${choose}>${words}</button>`;
    };
    return html`<span class="note push">
        ${say("games.page", { first: skip + 1, last: Math.min(skip + PAGE, total), total })}
      </span>
      ${turn(say("games.newer"), skip - PAGE)} ${turn(say("games.older"), skip + PAGE)}`;
  }

  protected override draw(lesson: LessonPlan) {
    const running = this.parts.lessons ?? [];
    const page = this.earlier.value;
    const { lessons = [], total = 0 } = page?.classId === this.classId ? page : {};
    const saved = lessons.filter(({ id }) => !running.some((one) => one.id === id));
    return html`<section class="card stack tight" ?hidden=${running.length === 0}>
        <h2>${say("games.running")}</h2>
        ${repeat(running, idOf, (listing) => this.running(listing))}
      </section>
      <section class="card stack tight" ?hidden=${saved.length === 0}>
        <div class="row">
          <h2>${say("games.earlier")}</h2>
          ${total > PAGE ? this.pages(total) : nothing}
        </div>
        ${repeat(saved, idOf, (listing) => this.saved(listing, lesson))}
      </section>`;
  }
}
