import { EventEmitter } from "eventemitter3";
import { z } from "zod";
import type { Clock } from "../ports/clock.ts";
import { isSame, itemAt } from "../rules/lists.ts";
import type { GameKind, GameRecord } from "../rules/record.ts";
import { refuse } from "../rules/refusal.ts";
import type { Files } from "../store/files.ts";
import { GameStore, journalPath } from "../store/game-store.ts";
import { JOURNAL_FORMAT, type Journal } from "../store/journal.ts";
import { sidesAfter } from "../rules/record.ts";
import type { Heading, JournalLines } from "../rules/record.ts";
import { JsonFile } from "../store/json-file.ts";
import { lessonPath, LessonStore, withGame, type Lesson } from "../store/lesson-store.ts";
import { gameFrom, recordFrom, recordOf, type Game, type GameOf } from "./games.ts";
import { namesIn, sidesToday } from "./people.ts";
import type { Register } from "./register.ts";
import { watchSleep, type SleepWatch } from "./sleep-watch.ts";
import { callOnPressers } from "./speakers.ts";

const MAX_RUNNING_GAMES = 100;
/** Games from the same school day come back by themselves; older ones wait to be asked for. */
const SAME_DAY_MS = 6 * 60 * 60 * 1000;

const runningSchema = z.object({
  format: z.literal(1),
  running: z.array(z.string()),
  featured: z.string().nullable(),
});

interface RegistryEvents {
  /** A running game took a step, has other names, or has just been opened. */
  change: [Game];
  /** A game has finished, has changed since it did, or has been deleted. */
  outcome: [id: string];
  /** The games that are running or stored, or the featured one, have changed. */
  games: [];
  /** These pupils are being erased: nothing may show or store them again. */
  forgotten: [pupils: ReadonlySet<string>, scrub: (text: string) => string];
  /** The host was frozen, and the games in play have been paused. */
  slept: [];
}

export type NewGame = Pick<Heading, "kind" | "setup" | "sides" | "fixture" | "onTablets" | "dealt">;

const standingOf = (game: Game) => ({
  halted: !game.isPlaying,
  answers: game.sides.some(({ rota }) => rota) ? game.outcome.answers.length : 0,
});

/**
 * The lessons that are running, and their games. A lesson's earlier rounds run for as long as its
 * latest does. The featured game has the projector, the buzzers and the keys.
 */
export class GameRegistry extends EventEmitter<RegistryEvents> {
  readonly store: GameStore;
  readonly lessonStore: LessonStore;
  readonly register: Register;
  readonly clock: Clock;
  /** The seed for the next game. */
  readonly nextSeed: () => number;
  featured: Game | null = null;

  readonly #files: Files;
  readonly #runningFile: JsonFile<z.infer<typeof runningSchema>>;
  readonly #running = new Map<string, Game>();
  readonly #lessons = new Map<string, Lesson>();
  readonly #sleep: SleepWatch;
  /** What is set aside while its files are rewritten. */
  #aside: { games: string[]; featured: Game | null } | null = null;

  constructor(files: Files, clock: Clock, nextSeed: () => number, register: Register) {
    super();
    this.store = new GameStore(files);
    this.lessonStore = new LessonStore(files);
    this.register = register;
    register.on("change", () => this.running.forEach((game) => this.#follow(game)));
    this.clock = clock;
    this.nextSeed = nextSeed;
    this.#files = files;
    const format = { schema: runningSchema, newest: 1, whenDamaged: "begin-again" } as const;
    this.#runningFile = new JsonFile(files, "hall.json", format);
    files.on("vanished", () => void this.#runningFile.saveAgain());
    const slept = (since: number) => {
      const playing = this.running.filter((game) => game.isPlaying);
      for (const game of playing) game.holdStill(since);
      if (playing.length > 0) this.emit("slept");
    };
    this.#sleep = watchSleep(clock, slept, () => register.checkDay());
  }

  /** In the order in which they were started or opened. */
  get running(): Game[] {
    return [...this.#running.values()];
  }

  get lessons(): Lesson[] {
    return [...this.#lessons.values()];
  }

  /** How many more games can start. A finished one gives way. */
  get vacancies(): number {
    return MAX_RUNNING_GAMES - this.running.filter(({ isOver }) => !isOver).length;
  }

  find(id: string): Game | undefined {
    return this.#running.get(id);
  }

  get<Kind extends GameKind = GameKind>(id: string, kind?: Kind): GameOf<Kind> {
    const game = this.find(id);
    if (game && game.kind === (kind ?? game.kind)) return game as Game & GameOf<Kind>;
    return refuse("no-such-game.running");
  }

  findLesson(id: string): Lesson | undefined {
    return this.#lessons.get(id);
  }

  lesson(id: string): Lesson {
    return this.findLesson(id) ?? refuse("no-such-game.running");
  }

  gamesOf(lessonId: string): Game[] {
    return this.running.filter((game) => game.lessonId === lessonId);
  }

  /** The games of the round that a lesson is in. */
  roundOf(lessonId: string): Game[] {
    const games = this.gamesOf(lessonId);
    const latest = Math.max(...games.map(({ round }) => round));
    return games.filter(({ round }) => round === latest);
  }

  /** Starts games in one of a lesson's rounds. Its line-up must have everyone whom they name. */
  start(lesson: Lesson, round: number, wanted: NewGame[]): Game[] {
    // A sleep that is noticed only after the start would pause the new games.
    this.#sleep.check();
    this.#makeRoom(wanted.length);
    const startedAt = this.clock.date().toISOString();
    const ids = wanted.map(() => this.store.newId(startedAt));
    this.keepLesson(ids.reduce((sofar, id) => withGame(sofar, round, id), lesson));
    const occasion = { lessonId: lesson.id, round, classId: lesson.classId };
    const games = ids.map((id, at) => {
      const heading = { format: JOURNAL_FORMAT, startedAt, ...occasion, ...itemAt(wanted, at) };
      const journal = this.store.open(id);
      journal.append(heading);
      return this.#admit(id, { heading, entries: [] }, journal);
    });
    for (const game of games) this.emit("change", game);
    this.#rearranged();
    return games;
  }

  /** Stores a running lesson whose line-up or rounds have changed. */
  keepLesson(lesson: Lesson): void {
    this.#lessons.set(lesson.id, lesson);
    this.lessonStore.keep(lesson);
    for (const game of this.gamesOf(lesson.id)) if (this.#lookUp(game)) this.emit("change", game);
  }

  /** Brings a stored game back, paused, with its lesson's other rounds. */
  async open(id: string): Promise<Game> {
    const game = await this.#readRounds(id);
    this.#rearranged();
    return game;
  }

  /** Brings back what was running when the host last stopped. */
  async reopenRecent(): Promise<void> {
    // The games are listed too, as the next one's id must follow theirs.
    const [last] = await Promise.all([this.#runningFile.load(), this.store.ids()]);
    for (const id of last?.running ?? []) {
      const age = this.clock.date().getTime() - (await this.store.lastChange(id)).at;
      if (age < SAME_DAY_MS) await this.#readRounds(id).catch(() => undefined);
    }
    // A crash may have stored a new round but not that it is on show, or the other way about.
    const shown = last?.featured && (this.find(last.featured) ?? this.running.at(-1));
    const round = shown ? this.roundOf(shown.lessonId) : [];
    this.featured = round.find((game) => game === shown) ?? round[0] ?? null;
    this.emit("games");
  }

  /** For a step in a game that may be stored, which is not left running for it. */
  async actOn(id: string, act: (game: Game) => void): Promise<void> {
    const wasRunning = this.#running.has(id);
    const game = await this.#readBack(id);
    try {
      act(game);
    } finally {
      if (!wasRunning) this.#dismiss([game]);
    }
  }

  feature(game: Game | null): void {
    this.featured = game;
    this.#rearranged();
  }

  /** Features a game, or none. The one before it is put away if finished, or else paused unless tablets play it. */
  bringForward(game: Game | null): void {
    const old = this.featured;
    this.featured = game;
    if (old && old !== game) {
      if (!old.isOver && !old.onTablets) old.act({ type: "pause" });
      if (
        old.isOver &&
        old.lessonId !== game?.lessonId &&
        this.roundOf(old.lessonId).includes(old)
      ) {
        this.close(old);
      }
    }
    this.#rearranged();
  }

  /** Puts a game away. Any steps that are not yet stored stay in memory until they are. */
  close(game: Game): void {
    const isLast = this.roundOf(game.lessonId).every((other) => other === game);
    this.#dismiss(isLast ? this.gamesOf(game.lessonId) : [game]);
  }

  /** Puts games away for the teacher, who must not think them safe while saving fails. */
  async putAway(games: Game[]): Promise<void> {
    await this.#files.catchUp();
    const paths = games.flatMap(({ id, lessonId }) => [journalPath(id), lessonPath(lessonId)]);
    if (paths.some((path) => this.#files.failure(path))) refuse("not-saved.game");
    for (const game of games) if (this.find(game.id) === game) this.close(game);
  }

  /** Puts games away until `bringBack`. Their screens stay as they are, paused, and do not move on. */
  async setAside(games: Game[]): Promise<void> {
    if (games.length === 0) return;
    for (const game of games) if (game.isPlaying) game.holdStill(this.clock.now());
    (this.#aside ??= { games: [], featured: this.featured }).games.push(
      ...games.map(({ id }) => id),
    );
    await this.putAway(games);
  }

  async bringBack(): Promise<void> {
    const { games = [], featured } = this.#aside ?? {};
    for (const id of games) await this.#readRounds(id).catch(() => undefined);
    this.#aside = null;
    this.feature(this.featured ?? this.find(games.find((id) => id === featured?.id) ?? "") ?? null);
  }

  /** The lesson's file goes last, so that a failure leaves every remaining game its names. */
  async delete(lessonId: string, games: string[]): Promise<void> {
    for (const id of games) await this.deleteGame(id);
    await this.lessonStore.delete(lessonId);
  }

  async deleteGame(id: string): Promise<void> {
    const gone = () => this.#dismiss(this.running.filter((game) => game.id === id));
    await this.alone(id, () => this.store.delete(id, gone));
    this.emit("outcome", id);
  }

  async record(id: string): Promise<GameRecord & { damaged: boolean }> {
    const game = this.find(id);
    if (game) return { ...recordOf(game), damaged: false };
    const contents = await this.store.read(id);
    return this.store.reading(id, () => ({
      ...recordFrom(id, contents),
      damaged: contents.damaged,
    }));
  }

  /** A game's lesson and names, whether it is running or stored. */
  async describe(id: string) {
    const game = this.find(id);
    if (game) return { lesson: this.lesson(game.lessonId), names: game.names };
    const lines = await this.store.read(id);
    const lesson = await this.#lessonAround(id, lines);
    const seated = { ...lines.heading, id, sides: sidesAfter(lines) };
    return { lesson, names: namesIn(this.register, lesson, seated) };
  }

  /** Work on a game's files, during which nothing else opens, rewrites or deletes it. */
  alone<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    return this.#files.inTurn(`game ${id}`, work);
  }

  /** For the host's last moment: the games stay listed, to be opened at the next start. */
  stop(): void {
    this.#sleep.stop();
    for (const game of this.running) game.close();
  }

  async #lessonAround(id: string, lines: JournalLines): Promise<Lesson> {
    const stored = await this.store.reading(id, () => this.lessonStore.around(id, lines));
    return withGame(this.findLesson(stored.id) ?? stored, lines.heading.round, id);
  }

  async #readRounds(id: string): Promise<Game> {
    const game = await this.#readBack(id);
    const others = this.lesson(game.lessonId).rounds.toSpliced(game.round, 1);
    for (const other of others.flatMap(({ games }) => games)) {
      // One that cannot be read is among the files' troubles.
      await this.#readBack(other).catch(() => undefined);
    }
    return game;
  }

  #readBack(id: string): Promise<Game> {
    return this.alone(id, async () => {
      const running = this.find(id);
      if (running) return running;
      const contents = await this.store.read(id);
      // A game that cannot be scored fails here, before it is among the running ones.
      await this.store.reading(id, () => recordFrom(id, contents));
      const lesson = await this.#lessonAround(id, contents);
      this.#makeRoom(1);
      this.#lessons.set(lesson.id, lesson);
      const journal = this.store.open(id, contents.bytes.subarray(0, contents.wholeBytes));
      const game = this.#admit(id, contents, journal);
      callOnPressers(game);
      game.recover();
      this.register.checkDay();
      this.#follow(game);
      this.emit("change", game);
      return game;
    });
  }

  #admit(id: string, lines: JournalLines, journal: Journal): Game {
    const changed = () => {
      // Carrying on, or an undo, may bring round a speaker who is no longer here.
      const was = standing;
      standing = standingOf(game);
      if (standing.halted !== was.halted) this.register.checkDay();
      if (standing.halted !== was.halted || standing.answers < was.answers) this.#follow(game);
      if (game.sides !== named) this.#lookUp(game);
      named = game.sides;
      this.emit("change", game);
      if (wasOver || game.isOver) this.emit("outcome", id);
      wasOver = game.isOver;
    };
    const game = gameFrom(lines, { id, journal, clock: this.clock, sleep: this.#sleep, changed });
    let [wasOver, standing, named] = [game.isOver, standingOf(game), game.sides];
    this.#running.set(id, game);
    this.#lookUp(game);
    return game;
  }

  /** Gives a game today's names, and says whether any differ. */
  #lookUp(game: Game): boolean {
    const names = namesIn(this.register, this.lesson(game.lessonId), game);
    if (isSame(names, game.names)) return false;
    game.names = names;
    return true;
  }

  #follow(game: Game): void {
    const sides = sidesToday(this.register, this.lesson(game.lessonId), game);
    const isRenamed = this.#lookUp(game);
    if (sides !== game.sides) game.changeSides(sides);
    else if (isRenamed) this.emit("change", game);
  }

  #makeRoom(wanted: number): void {
    const free = this.vacancies;
    if (wanted > free) refuse("too-many-games.round", { wanted, free });
    // Games at tables go first, as no scoreboard needs them.
    const finished = this.running.filter(({ isOver }) => isOver);
    finished.sort((a, b) => Number(b.onTablets) - Number(a.onTablets));
    const tooMany = this.#running.size + wanted - MAX_RUNNING_GAMES;
    if (tooMany > 0) this.#dismiss(finished.slice(0, tooMany));
  }

  #dismiss(games: Game[]): void {
    for (const game of games) {
      game.close();
      this.store.close(game.id);
      this.#running.delete(game.id);
      if (this.featured === game) this.featured = null;
      if (this.gamesOf(game.lessonId).length === 0) this.#lessons.delete(game.lessonId);
    }
    this.lessonStore.release(this.#lessons);
    this.#rearranged();
  }

  #rearranged(): void {
    if (this.#aside) return;
    const now = { running: [...this.#running.keys()], featured: this.featured?.id ?? null };
    void this.#runningFile.keep(() => ({ format: 1, ...now }));
    this.emit("games");
  }
}
