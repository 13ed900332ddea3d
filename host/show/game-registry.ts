import { EventEmitter } from "eventemitter3";
import { z } from "zod";
import type { Clock } from "../ports/clock.ts";
import type { Billing, GameKind, GameRecord } from "../rules/record.ts";
import { refuse } from "../rules/refusal.ts";
import { credited } from "../rules/rota.ts";
import type { Files } from "../store/files.ts";
import { GameStore, newGameId, type Names } from "../store/game-store.ts";
import { JOURNAL_FORMAT, type Journal, type JournalContents } from "../store/journal.ts";
import { JsonFile } from "../store/json-file.ts";
import { classCollection } from "../store/school-formats.ts";
import { gameFrom, recordFrom, type Game, type GameOf, type SetupOf } from "./games.ts";
import { changesFor, startingPeople } from "./people.ts";
import { Register } from "./register.ts";
import { SleepWatch } from "./sleep-watch.ts";

const MAX_RUNNING_GAMES = 100;
/** Games from the same school day come back by themselves; older ones wait to be asked for. */
const SAME_DAY_MS = 6 * 60 * 60 * 1000;

const runningSchema = z.object({
  format: z.literal(1),
  running: z.array(z.string()),
  featured: z.string().nullable(),
});

interface RegistryEvents {
  /** A running game took a step, was renamed, or has just been opened. */
  change: [Game];
  /** A game has finished, has changed since it did, or has been deleted. */
  outcome: [id: string];
  /** The games that are running or stored, or the featured one, have changed. */
  games: [];
  /** Stored games have been rewritten. */
  rewritten: [];
  /** These pupils are being erased: nothing may show or store them again. */
  forgotten: [pupils: ReadonlySet<string>, scrub: (text: string) => string];
  /** The host was frozen, and the games in play have been paused. */
  slept: [];
}

interface Start {
  names: Names;
  billing?: Billing;
  feature: boolean;
  onTablets?: boolean;
}

const standingOf = (game: Game) => ({
  halted: game.state.paused || game.isOver,
  answers: game.billing.rotas ? game.outcome.answers.length : 0,
});

/** Every game of one data folder. The featured game has the projector, the buzzers and the keys. */
export class GameRegistry extends EventEmitter<RegistryEvents> {
  readonly store: GameStore;
  readonly register: Register;
  readonly clock: Clock;
  /** The seed for the next game. */
  readonly nextSeed: () => number;
  featured: Game | null = null;

  readonly #files: Files;
  readonly #runningFile: JsonFile<z.infer<typeof runningSchema>>;
  readonly #running = new Map<string, Game>();
  readonly #sleep: SleepWatch;

  constructor(
    files: Files,
    clock: Clock,
    nextSeed: () => number,
    classes = classCollection(files),
  ) {
    super();
    this.store = new GameStore(files);
    this.register = new Register(classes, clock);
    this.register.on("change", () => this.running.forEach((game) => this.#follow(game)));
    this.register.on("renamed", () => {
      this.emit("rewritten");
      this.emit("games");
    });
    this.store.lookUp = (names) => this.register.named(names, null);
    this.clock = clock;
    this.nextSeed = nextSeed;
    this.#files = files;
    const format = { schema: runningSchema, newest: 1, whenDamaged: "begin-again" } as const;
    this.#runningFile = new JsonFile(files, "hall.json", format);
    files.on("vanished", () => void this.#runningFile.saveAgain());
    this.#sleep = new SleepWatch(clock, (since) => {
      const playing = this.running.filter((game) => !game.isOver && !game.state.paused);
      for (const game of playing) game.holdStill(since);
      if (playing.length > 0) this.emit("slept");
    });
  }

  /** In the order in which they were started or opened. */
  get running(): Game[] {
    return [...this.#running.values()];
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

  start<Kind extends GameKind>(kind: Kind, setup: SetupOf<Kind>, start: Start): GameOf<Kind> {
    const { billing: sent = { classId: null, fixtureId: null, pupils: [] } } = start;
    const { names, billing } = startingPeople(this.register, { names: start.names, billing: sent });
    const { onTablets = false } = start;
    this.#makeRoom();
    const startedAt = this.clock.date().toISOString();
    const id = newGameId(startedAt);
    const heading = { format: JOURNAL_FORMAT, kind, startedAt, billing, setup, onTablets };
    const journal = this.store.open(id);
    journal.append(heading);
    const game = this.#admit(id, { heading, entries: [] }, names, journal);
    this.rename(game, names);
    if (start.feature) this.#takeStage(game);
    this.#rearranged();
    return this.get(id, kind);
  }

  /** Brings a stored game back, paused. */
  async open(id: string, feature: boolean): Promise<Game> {
    const game = this.find(id) ?? (await this.alone(id, () => this.#readBack(id)));
    if (feature) this.#takeStage(game);
    this.#rearranged();
    return game;
  }

  /** Features a running game, and has the one before it give way. */
  bringForward(game: Game): void {
    this.#takeStage(game);
    this.#rearranged();
  }

  /** Brings back what was running when the host last stopped. */
  async reopenRecent(): Promise<void> {
    const last = await this.#runningFile.load();
    for (const id of last?.running ?? []) {
      const age = this.clock.date().getTime() - (await this.store.lastChange(id)).at;
      // One that cannot be read is among the files' troubles.
      if (age < SAME_DAY_MS) await this.#readBack(id).catch(() => undefined);
    }
    this.featured = this.find(last?.featured ?? "") ?? null;
    this.emit("games");
  }

  feature(game: Game | null): void {
    this.featured = game;
    this.#rearranged();
  }

  rename(game: Game, names: Names): void {
    game.names = names;
    this.store.keepNames(game.id, names);
    this.emit("change", game);
  }

  /** Puts a game away. Any steps that are not yet stored stay in memory until they are. */
  close(game: Game): void {
    this.#dismiss(game);
    this.#rearranged();
  }

  async delete(id: string): Promise<void> {
    await this.alone(id, async () => {
      await this.store.delete(id, () => {
        const game = this.find(id);
        if (game) this.#dismiss(game);
      });
    }).finally(() => this.#rearranged());
    this.emit("outcome", id);
  }

  async record(id: string): Promise<GameRecord & { damaged: boolean }> {
    const game = this.find(id);
    if (game) {
      const { kind, startedAt, billing, outcome } = game;
      const answers = credited(billing, outcome.answers);
      return { id, kind, startedAt, billing, ...outcome, answers, damaged: false };
    }
    const contents = await this.store.read(id);
    return this.store.reading(id, () => ({
      ...recordFrom(id, contents),
      damaged: contents.damaged,
    }));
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

  async #readBack(id: string): Promise<Game> {
    const [contents, names] = [await this.store.read(id), await this.store.names(id)];
    // A game that cannot be scored fails here, before it is among the running ones.
    await this.store.reading(id, () => recordFrom(id, contents));
    const opened = this.find(id);
    if (opened) return opened;
    this.#makeRoom();
    const journal = this.store.open(id, contents.bytes.subarray(0, contents.wholeBytes));
    const game = this.#admit(id, contents, names, journal);
    game.recover();
    this.register.checkDay();
    this.#follow(game);
    this.emit("change", game);
    return game;
  }

  #admit(
    id: string,
    lines: Pick<JournalContents, "heading" | "entries">,
    names: Names,
    journal: Journal,
  ): Game {
    const changed = () => {
      // Carrying on, or an undo, may bring round a speaker who is no longer here.
      const was = standing;
      standing = standingOf(game);
      if (standing.halted !== was.halted) this.register.checkDay();
      if (standing.halted !== was.halted || standing.answers < was.answers) this.#follow(game);
      this.emit("change", game);
      if (wasOver || game.isOver) this.emit("outcome", id);
      wasOver = game.isOver;
    };
    const game = gameFrom(lines, {
      id,
      names,
      journal,
      clock: this.clock,
      sleep: this.#sleep,
      changed,
    });
    let wasOver = game.isOver;
    let standing = standingOf(game);
    this.#running.set(id, game);
    return game;
  }

  #follow(game: Game): void {
    const { names, billing } = changesFor(this.register, game);
    if (names) game.names = names;
    if (billing) game.rebill(billing);
    if (names) this.rename(game, names);
  }

  /** The game that gives way is put away if it is finished, and paused unless tablets play it. */
  #takeStage(game: Game): void {
    const old = this.featured;
    this.featured = game;
    if (!old || old === game) return;
    if (old.isOver) this.#dismiss(old);
    else if (!old.onTablets) old.act({ type: "pause" });
  }

  #makeRoom(): void {
    const isFull = () => this.#running.size >= MAX_RUNNING_GAMES;
    for (const game of this.running) if (isFull() && game.isOver) this.#dismiss(game);
    if (isFull()) refuse("too-many-games.running", { most: MAX_RUNNING_GAMES });
  }

  #dismiss(game: Game): void {
    game.close();
    this.store.close(game.id);
    this.#running.delete(game.id);
    if (this.featured === game) this.featured = null;
  }

  #rearranged(): void {
    const now = { running: [...this.#running.keys()], featured: this.featured?.id ?? null };
    void this.#runningFile.keep(() => ({ format: 1, ...now }));
    this.emit("games");
  }
}
