import type { Answerer, ClientHub } from "../clients/client-hub.ts";
import type { Background } from "../ports/background.ts";
import { soon } from "../ports/clock.ts";
import { jobRunner } from "../ports/jobs.ts";
import type { CompetitionView, Parts, Projection } from "../protocol/index.ts";
import type { RequestType, ResultOf } from "../protocol/index.ts";
import { absentOn, isTaught, shownNames, type SchoolClass } from "../rules/classes/school-class.ts";
import { following } from "../rules/league/following.ts";
import type { Competition, Played } from "../rules/league/competition.ts";
import type { GameResult } from "../rules/reports/attempts.ts";
import { formFrom, type Form } from "../rules/reports/form.ts";
import { wallOf } from "../rules/reports/wall.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import { Deleted } from "../store/deleted.ts";
import type { Files } from "../store/files.ts";
import { newId, type JsonCollection } from "../store/json-collection.ts";

import { competitionView, standingsView, teamsView } from "./competition-view.ts";
import { classTeamName, withTeams } from "../rules/classes/teams.ts";
import type { QuestionSet } from "../rules/question-set.ts";
import { seededRandom } from "../rules/random.ts";
import { Progress } from "./progress.ts";
import { ofThoseLeft, ResultsCache } from "./results-cache.ts";
import type { Run } from "./jobs.ts";

const GATHER_MS = 100;
/** Troubles that go when their file is thrown away, which loses nothing that is in use. */
const DISCARDABLE = ["trouble.copy", "trouble.sync-copy", "trouble.parted", "trouble.stray"];

/** The classes, competitions, sets of questions and past games, and the parts that show them. */
export class School {
  readonly hub: ClientHub;
  readonly registry: GameRegistry;
  readonly classes: JsonCollection<SchoolClass>;
  readonly competitions: JsonCollection<Competition>;
  readonly sets: JsonCollection<QuestionSet>;
  readonly deleted: Deleted;
  readonly results: ResultsCache;
  readonly progress: Progress;
  /** Runs a long job, off the thread that runs the race. */
  readonly run: Run;
  /** Puts right what another program has done to the files. It never fails. */
  beforeTurn = (): Promise<void> => Promise.resolve();
  projected: Projection | null = null;
  readonly files: Files;
  /** What Today asks about earlier lessons can wait until it is on the screen. */
  readonly settled: Background["settled"];
  #revision = 0;

  constructor(
    hub: ClientHub,
    registry: GameRegistry,
    files: Files,
    classes: JsonCollection<SchoolClass>,
    competitions: JsonCollection<Competition>,
    sets: JsonCollection<QuestionSet>,
    background: Background,
  ) {
    this.settled = background.settled;
    this.run = jobRunner(background, registry.clock);
    this.hub = hub;
    this.registry = registry;
    this.files = files;
    this.classes = classes;
    this.competitions = competitions;
    this.sets = sets;
    files.onRewrite(() => this.sets.refresh());
    this.deleted = new Deleted(files);
    this.progress = new Progress(hub, registry.clock);
    this.results = new ResultsCache(registry, files, this.deleted, this.progress);

    const publishSoon = soon(registry.clock, GATHER_MS, () => this.publish());
    let featured = registry.featured?.id;
    let played: unknown;
    registry.on("change", (game) => {
      if (game !== registry.featured) return;
      // A game must not go on behind the teams or a league table.
      const isStep = played !== game.state && game.isPlaying;
      played = game.state;
      if (!isStep || !this.projected) return;
      this.projected = null;
      this.publish();
    });
    files.on("troubles", publishSoon);
    registry.on("outcome", publishSoon);
    registry.register.on("newDay", publishSoon);
    registry.on("forgotten", () => this.publish());
    registry.on("games", () => {
      // Standings must not hide a game that has just been put on the projector.
      if (registry.featured && registry.featured.id !== featured) this.projected = null;
      [featured, played] = [registry.featured?.id, registry.featured?.state];
      publishSoon();
    });
  }

  get today(): string {
    return this.registry.register.today;
  }

  get discardable(): string[] {
    return [...this.files.troubles].flatMap(([path, { code }]) =>
      DISCARDABLE.includes(code) ? path : [],
    );
  }

  /** Work that has the school to itself. The folders are read first: the command line writes too. */
  inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    this.registry.register.checkDay();
    return this.files.inTurn("school", async () => {
      await Promise.all([
        this.classes.refresh(),
        this.competitions.refresh(),
        this.sets.refresh(),
        this.deleted.refresh(),
      ]);
      await this.beforeTurn();
      return work();
    });
  }

  /** Takes a request that changes something. They go one at a time, so a double click acts once. */
  onChange<Type extends RequestType>(type: Type, change: Answerer<Type>): void {
    this.hub.answer(type, (body, client) =>
      this.change<ResultOf<Type>>(() => change(body, client)),
    );
  }

  /** Makes a change in the school's turn, and then shows it. */
  change<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return this.inTurn<Result>(async (): Promise<Result> => {
      const result = await work();
      await this.#keepLineUps();
      return result;
    }).finally(() => this.publish());
  }

  /** Takes a request that only reads. It sees every earlier change, and holds up no later one. */
  onQuestion<Type extends RequestType>(type: Type, answer: Answerer<Type>): void {
    this.hub.answer(type, async (body, client): Promise<ResultOf<Type>> => {
      this.registry.register.checkDay();
      await this.files.inTurn("school", () => Promise.resolve());
      return answer(body, client);
    });
  }

  async form(classId: string): Promise<Form> {
    return formFrom(await this.results.recent(classId));
  }

  /** New teams, which no league or game takes for the old ones. */
  async withNewTeams(group: SchoolClass, count: number): Promise<SchoolClass> {
    const { strengthOf } = await this.form(group.id);
    const random = seededRandom(this.registry.nextSeed());
    return withTeams(group, count, this.today, strengthOf, random, newId);
  }

  /** Her job-share may have played one since the folder was last looked at. */
  async matchesIn(competitionId: string): Promise<GameResult[]> {
    const { results } = this;
    results.lookAgain();
    return results.of(await results.games((game) => game.competitionId === competitionId));
  }

  async view(competitionId: string): Promise<CompetitionView> {
    // A game that was ended before anything had happened leaves its match to be played.
    const games = await ofThoseLeft(
      await this.matchesIn(competitionId),
      async (game): Promise<Played | null> => {
        const { store } = this.registry;
        if (game.finished) return game;
        if (await store.isFinished(game.id)) return null;
        const { onTablets } = this.registry.find(game.id) ?? (await store.read(game.id)).heading;
        return { ...game, onTablets };
      },
    );
    const competition = this.competitions.get(competitionId);
    return competitionView(competition, this.classes.get(competition.classId), games, this.today);
  }

  publish(): void {
    this.registry.register.refresh();
    const [classes, competitions] = [this.classes.list(), this.competitions.list()];
    const { projected } = this;
    const shown =
      projected && ("classId" in projected ? projected.classId : projected.competitionId);
    if (![...classes, ...competitions].some(({ id }) => id === shown)) this.projected = null;
    const troubles = [...this.files.troubles];
    const { discardable } = this;
    this.hub.publish("school", {
      revision: ++this.#revision,
      classes: classes.filter(isTaught).map((group) => {
        const absent = absentOn(group, this.today);
        const pupils = [...shownNames(group)].map(([id, name], at) => ({
          id,
          name,
          absent: absent.includes(id),
          level: group.pupils[at]?.level,
          hasLonger: group.pupils[at]?.hasLonger,
        }));
        const teams = group.teams.map((team, at) => ({
          ...team,
          name: classTeamName(at, team.name),
        }));
        return { id: group.id, name: group.name, pupils, teams };
      }),
      putAway: classes.flatMap(({ id, name, pupils, putAway }) =>
        putAway ? { id, name, size: pupils.length } : [],
      ),
      competitions: competitions.map(({ id, classId, name }) => ({ id, classId, name })),
      projected: this.projected,
      troubles: troubles.map(([, trouble]) => trouble),
      discardable: troubles.map(([path]) => (discardable.includes(path) ? path : null)),
    });
    this.hub.publish(
      "questionSets",
      this.sets.list().map(({ id, name, questions }) => ({ id, name, count: questions.length })),
    );
    void this.#project();
  }

  /** A competition shows its teams as they are today, and stores that for when they are remade. */
  async #keepLineUps(): Promise<void> {
    const upToDate = (competition: Competition) => {
      const group = this.classes.find(competition.classId);
      return group ? following(competition, group) : competition;
    };
    // A failure is tried again after the next change.
    await this.competitions.rewrite(upToDate).catch(() => undefined);
  }

  async #standingsFor(projection: Projection): Promise<Parts["standings"]> {
    if (!("classId" in projection))
      return standingsView(await this.view(projection.competitionId), projection.round);
    const group = this.classes.get(projection.classId);
    if (!projection.wall) return teamsView(group, this.today);
    const pupils = group.pupils.map(({ id }) => id);
    return { format: "wall", ...wallOf((await this.results.period(group.id)).results, pupils) };
  }

  async #project(): Promise<void> {
    const revision = this.#revision;
    const { projected } = this;
    const standings = projected && (await this.#standingsFor(projected).catch(() => null));
    if (revision === this.#revision) this.hub.publish("standings", standings);
  }
}
