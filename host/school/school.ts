import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import type {
  CompetitionView,
  Parts,
  Projection,
  RequestBody,
  RequestType,
  ResultOf,
} from "../protocol/index.ts";
import { absentOn, shownNames } from "../rules/classes/school-class.ts";
import { unlessRefused } from "../rules/refusal.ts";
import { formFrom, type Form } from "../rules/reports/form.ts";
import { soon } from "../ports/clock.ts";
import type { Venue } from "../show/venue.ts";
import { competitionView, standingsView } from "./competition-view.ts";
import { ResultsCache } from "./results-cache.ts";
import { teamsView } from "./line-up.ts";
import { classCollection, competitionCollection } from "../store/json-collection.ts";

const GATHER_MS = 100;

/** The local date: Swedish writes it as YYYY-MM-DD. */
export const today = (): string => new Date().toLocaleDateString("sv");

/** The classes, competitions and past games that the desks share, and the parts that show them. */
export class School {
  readonly venue: Venue;
  readonly classes;
  readonly competitions;
  readonly book: ResultsCache;
  /** Where everything is saved just before a restore replaces any of it. */
  readonly safetyCopy: string;
  projected: Projection | null = null;
  #revision = 0;

  constructor(venue: Venue) {
    const { registry, clock, options } = venue;
    this.venue = venue;
    this.classes = classCollection(options.dataFolder);
    this.competitions = competitionCollection(options.dataFolder);
    this.book = new ResultsCache(registry, options.dataFolder);
    this.safetyCopy = join(options.dataFolder, "before-restore.zip");

    const publishSoon = soon(clock, GATHER_MS, () => this.publish());
    let featured = registry.featured?.id;
    registry.on("outcome", publishSoon);
    registry.on("games", () => {
      // Standings must not hide a game that has just been put on the projector.
      if (registry.featured && registry.featured.id !== featured) this.projected = null;
      featured = registry.featured?.id;
      publishSoon();
    });
    this.publish();
  }

  /** Takes a teacher's request that changes something. */
  onChange<Type extends RequestType>(
    type: Type,
    change: (body: RequestBody<Type>) => ResultOf<Type> | Promise<ResultOf<Type>>,
  ): void {
    this.venue.hub.answer(type, ["teacher"], async (body): Promise<ResultOf<Type>> => {
      try {
        return await change(body);
      } finally {
        this.publish();
      }
    });
  }

  async form(classId: string): Promise<Form> {
    const { lessons } = await this.book.read();
    return formFrom(lessons.filter(({ billing }) => billing.classId === classId));
  }

  async view(competitionId: string): Promise<CompetitionView> {
    const { lessons } = await this.book.read();
    const competition = this.competitions.get(competitionId);
    // A game that was ended before anything had happened leaves its match to be played.
    const { shelf } = this.venue.registry;
    const games = lessons.filter(
      ({ id, billing, finished }) => billing.fixtureId && (finished || !shelf.isFinished(id)),
    );
    return competitionView(competition, this.classes.get(competition.classId), games, today());
  }

  /** Erases pupils from all but their class, which goes last so that a failure can be retried. */
  async forget(pupils: readonly string[]): Promise<void> {
    const { registry } = this.venue;
    const gone = new Set(pupils);
    // Rewriting a year's journals in one go would keep every page waiting until it hung up.
    for (const id of registry.shelf.ids()) {
      await breathe();
      const isStored = !registry.find(id) && existsSync(registry.shelf.journalPath(id));
      if (isStored) unlessRefused(() => registry.shelf.forget(id, gone));
    }
    registry.forget(pupils);
    this.book.forget(pupils);
    rmSync(this.safetyCopy, { force: true });
  }

  publish(): void {
    const [classes, competitions] = [this.classes.list(), this.competitions.list()];
    const { projected } = this;
    const shown =
      projected && ("classId" in projected ? projected.classId : projected.competitionId);
    if (![...classes.items, ...competitions.items].some(({ id }) => id === shown))
      this.projected = null;
    this.venue.hub.publish(["teacher"], "school", {
      revision: ++this.#revision,
      classes: classes.items.map((group) => {
        const absent = absentOn(group, today());
        const pupils = [...shownNames(group)].map(([id, name]) => ({
          id,
          name,
          absent: absent.includes(id),
        }));
        return { id: group.id, name: group.name, pupils, teams: group.teams };
      }),
      competitions: competitions.items.map(({ id, classId, name }) => ({ id, classId, name })),
      projected: this.projected,
      troubles: [...classes.troubles, ...competitions.troubles],
    });
    void this.#project();
  }

  async #standingsFor(projection: Projection): Promise<Parts["standings"]> {
    return "classId" in projection
      ? teamsView(this.classes.get(projection.classId), today())
      : standingsView(await this.view(projection.competitionId), projection.round);
  }

  async #project(): Promise<void> {
    const revision = this.#revision;
    const { projected } = this;
    const standings = projected && (await this.#standingsFor(projected).catch(() => null));
    if (revision !== this.#revision) return;
    this.venue.hub.publish(["teacher", "projector"], "standings", standings);
  }
}
