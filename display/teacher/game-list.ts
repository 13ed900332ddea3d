import { css, html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { gameName } from "../../host/protocol/index.ts";
import type {
  GameListing,
  LessonPlan,
  PastGame,
  ResultOf,
  RunningGame,
} from "../../host/protocol/index.ts";
import { locale, isolated, say } from "../../host/words/page.ts";
import { Fetched } from "../panels/class/fetched.ts";
import { LessonPanel } from "../panels/class/lesson-panel.ts";
import { classCanSee, mayShow } from "../panels/privacy/private-part.ts";
import { confirmed } from "../ui/confirm.ts";
import { Kept } from "../ui/kept.ts";
import { go } from "../ui/place.ts";
import { seatMark } from "../ui/seats.ts";
import { toast } from "../ui/toast.ts";

const PAGE = 5;

function titleOf({ title, kind, maths, mode }: GameListing & Partial<PastGame>): string {
  if (title) return title;
  return maths && mode ? [say(maths), say(`activity.${mode}`)].join(" · ") : say(gameName(kind));
}

const when = ({ startedAt }: GameListing) =>
  new Date(startedAt).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

/** The games that are running, and all the earlier ones of the chosen class, a page at a time. */
class GameList extends LessonPanel {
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
    const { school, games } = this.parts;
    const { classId } = this;
    const question = { classId, skip: this.skipped.value, count: PAGE };
    const changes = [
      school?.revision,
      games?.running.length,
      games?.saved.length,
      this.connection.state,
    ];
    if (this.connection.state !== "open") return;
    this.earlier.keepUp([question, changes], async () => {
      const page = await this.ask("lesson.earlier", question);
      // The last game of the last page has been deleted.
      if (page && question.skip > 0 && question.skip >= page.total) this.skipped.forget();
      return page && { ...page, classId };
    });
  }

  private async show(type: "game.open" | "game.feature", listing: GameListing): Promise<void> {
    const { id: game, finished } = listing;
    // A finished game may be one child's, and opens on its result.
    const isResult = finished && this.parts.featured?.id !== game;
    if (
      isResult &&
      !(await mayShow(this.parts, say("games.result-of", { title: titleOf(listing) })))
    )
      return;
    await this.ask(type, { game });
    if (this.parts.featured?.id === game) go("game");
  }

  private async delete(listing: PastGame): Promise<void> {
    const { decides } = listing;
    const says = [
      say("games.delete-reports"),
      ...(decides ? [say(`games.delete-${decides}`)] : []),
    ];
    const title = say("games.delete-question", { title: titleOf(listing), when: when(listing) });
    if (await confirmed({ title, says, yes: say("games.delete-yes") }))
      await this.ask("game.delete", { game: listing.id });
  }

  private async again({ id: game }: PastGame, lesson: LessonPlan): Promise<void> {
    const { classId } = this;
    if (!(await this.done("lesson.repeat", { classId, game }))) return;
    toast(say("games.repeated"), () => this.change(lesson, classId));
    this.dispatchEvent(new Event("to-top", { bubbles: true, composed: true }));
  }

  private about(listing: GameListing, state: string, who: unknown) {
    return html`<div class="about grow">
      <b><bdi>${titleOf(listing)}</bdi></b>
      <span class="note">${[when(listing), state].filter(Boolean).join(" · ")}</span>
      <p class="note clip">${who}</p>
    </div>`;
  }

  private running(listing: RunningGame) {
    const { id: game, paused, finished, leaders } = listing;
    const scores = leaders.map(
      ({ seat, name, score }) =>
        html`<span class="leader">${seatMark(seat)} <b>${score}</b> <bdi>${name}</bdi></span>`,
    );
    const state = finished ? say("games.finished") : paused ? say("games.paused") : "";
    const who = classCanSee(this.parts) ? listing.names.map(isolated).join(", ") : scores;
    return html`<article class="row" data-game=${game}>
      ${this.about(listing, state, who)}
      <button @click=${() => this.show("game.feature", listing)}>
        ${say(this.parts.featured?.id === game ? "games.back" : "games.project")}
      </button>
      <button
        ?hidden=${!listing.actions.includes(paused ? "game.resume" : "game.pause")}
        @click=${() => this.ask(paused ? "game.resume" : "game.pause", { game })}
      >
        ${say(paused ? "games.resume" : "games.pause")}
      </button>
      <button data-once @click=${() => this.ask("game.close", { game })}>
        ${say("games.put-away")}
      </button>
    </article>`;
  }

  private saved(listing: PastGame, lesson: LessonPlan) {
    const { finished, names } = listing;
    return html`<article class="row" data-game=${listing.id}>
      ${this.about(listing, finished ? "" : say("games.unfinished"), names.map(isolated).join(", "))}
      <button data-once @click=${() => this.show("game.open", listing)}>
        ${say(finished ? "games.result" : "games.carry-on")}
      </button>
      <button data-once ?hidden=${!listing.repeats} @click=${() => this.again(listing, lesson)}>
        ${say("games.again")}
      </button>
      <button class="quiet soft" @click=${() => this.delete(listing)}>
        ${say("games.delete")}
      </button>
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
    const running = this.parts.games?.running ?? [];
    const page = this.earlier.value;
    const { games = [], total = 0 } = page?.classId === this.classId ? page : {};
    const saved = games.filter(({ id }) => !running.some((game) => game.id === id));
    return html`<section class="card stack tight" ?hidden=${running.length === 0}>
        <h2>${say("games.running")}</h2>
        ${repeat(
          running,
          ({ id }) => id,
          (listing) => this.running(listing),
        )}
      </section>
      <section class="card stack tight" ?hidden=${saved.length === 0}>
        <div class="row">
          <h2>${say("games.earlier")}</h2>
          ${total > PAGE ? this.pages(total) : nothing}
        </div>
        ${repeat(
          saved,
          ({ id }) => id,
          (listing) => this.saved(listing, lesson),
        )}
      </section>`;
  }
}

customElements.define("game-list", GameList);
