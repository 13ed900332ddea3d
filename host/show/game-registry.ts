import { EventEmitter } from "node:events";
import { join } from "node:path";
import { z } from "zod";
import type { Clock } from "../ports/clock.ts";
import type { Billing, GameRecord } from "../rules/record.ts";
import { refuse, unlessRefused } from "../rules/refusal.ts";
import { GameStore, type Names } from "../store/game-store.ts";
import { Journal, JOURNAL_FORMAT, type JournalContents } from "../store/journal.ts";
import { JsonFile } from "../store/json-file.ts";
import { gameFrom, isOnTablets, outcomeOf, recordFrom } from "./games.ts";
import type { Game, GameOf, Setups } from "./games.ts";

const MAX_RUNNING_GAMES = 100;
const RETRY_SAVING_MS = 2000;
/** Games from the same school day come back by themselves; older ones wait to be asked for. */
const SAME_DAY_MS = 6 * 60 * 60 * 1000;

const floorPlanSchema = z.object({
  format: z.literal(1),
  running: z.array(z.string()),
  featured: z.string().nullable(),
});

interface RegistryEvents {
  /** A running game took a step, was renamed, or has just been opened. */
  change: [Game];
  /** A game has finished, or has changed since it did. */
  outcome: [id: string];
  /** The games that are running or stored, the featured one, or the state of saving has changed. */
  games: [];
  /** Stored games have been rewritten. */
  shelf: [];
}

/** Every game of one data folder. The featured game has the projector, the buzzers and the keys. */
export class GameRegistry extends EventEmitter<RegistryEvents> {
  readonly shelf: GameStore;
  featured: Game | null = null;

  readonly #clock: Clock;
  readonly #floorPlan: JsonFile<z.infer<typeof floorPlanSchema>>;
  readonly #running = new Map<string, Game>();
  readonly #unsavedNames = new Set<Game>();
  #cancelRetry: (() => void) | null = null;

  constructor(dataFolder: string, clock: Clock) {
    super();
    this.setMaxListeners(0);
    this.shelf = new GameStore(dataFolder);
    this.#clock = clock;
    this.#floorPlan = new JsonFile(join(dataFolder, "hall.json"), floorPlanSchema);
  }

  get running(): Game[] {
    return [...this.#running.values()];
  }

  /** How many more games can start. A finished one gives way. */
  get vacancies(): number {
    return MAX_RUNNING_GAMES - this.running.filter(({ isOver }) => !isOver).length;
  }

  /** Why something is not yet on disk. */
  get saveTrouble(): string | null {
    const trouble = this.running.find(({ journal }) => journal.trouble)?.journal.trouble;
    return trouble ?? (this.#unsavedNames.size > 0 ? "the names cannot be written" : null);
  }

  find(id: string): Game | undefined {
    return this.#running.get(id);
  }

  get<Kind extends Game["kind"] = Game["kind"]>(id: string, kind?: Kind): GameOf<Kind> {
    const game = this.find(id);
    if (game && game.kind === (kind ?? game.kind)) return game as GameOf<Kind>;
    return refuse("no-such-game", "That game is not running. Open it from the saved games.");
  }

  start<Kind extends Game["kind"]>(
    kind: Kind,
    setup: Setups[Kind],
    { names, billing, feature }: { names: Names; billing?: Billing; feature: boolean },
  ): GameOf<Kind> {
    this.#makeRoom();
    const startedAt = new Date().toISOString();
    const id = this.shelf.newId(startedAt);
    billing ??= { classId: null, fixtureId: null, pupils: [] };
    const heading = { format: JOURNAL_FORMAT, kind, startedAt, billing, setup };
    const journal = new Journal(this.shelf.journalPath(id));
    journal.append(heading);
    const game = this.#admit(id, { heading, entries: [] }, names, journal);
    this.rename(game, names);
    if (feature) this.#takeStage(game);
    this.#rearranged();
    return this.get(id, kind);
  }

  /** Brings a stored game back, paused. */
  open(id: string, feature: boolean): Game {
    const game = this.find(id) ?? this.#readBack(id);
    if (feature) this.#takeStage(game);
    this.#rearranged();
    return game;
  }

  /** Brings back what was running when the host last stopped. */
  reopenRecent(): void {
    const plan = unlessRefused(() => this.#floorPlan.read());
    for (const id of plan?.running ?? []) {
      const recent = Date.now() - this.shelf.lastChange(id).at < SAME_DAY_MS;
      if (recent) unlessRefused(() => this.#readBack(id));
    }
    this.featured = this.find(plan?.featured ?? "") ?? null;
    this.emit("games");
  }

  feature(game: Game | null): void {
    this.featured = game;
    this.#rearranged();
  }

  rename(game: Game, names: Names): void {
    game.names = names;
    this.#unsavedNames.add(game);
    this.#saveNames();
    this.#changed(game);
  }

  close(game: Game): void {
    if (!this.#putAway(game)) {
      refuse("not-saved", "This game is not saved yet, so it stays open. Free some disk space.");
    }
    this.#rearranged();
  }

  delete(id: string): void {
    const game = this.find(id);
    if (game) this.#dismiss(game);
    this.shelf.delete(id);
    this.#rearranged();
    this.emit("outcome", id);
  }

  /** Every stored game, oldest first, with a stamp that changes whenever the game does. */
  stored(): { id: string; stamp: string }[] {
    return this.shelf.ids().map((id) => ({ id, stamp: this.shelf.lastChange(id).stamp }));
  }

  record(id: string): GameRecord {
    const game = this.find(id);
    if (!game) return this.shelf.reading(id, () => recordFrom(id, this.shelf.read(id)));
    const { kind, startedAt, billing } = game;
    return { id, kind, startedAt, billing, ...outcomeOf(game) };
  }

  /** Erases pupils from every journal and file of names. Games that they are in are paused. */
  forget(pupils: readonly string[]): void {
    const gone = new Set(pupils);
    const theirs = this.running.filter(({ billing }) =>
      billing.pupils.flat().some((pupil) => gone.has(pupil)),
    );
    this.whileClosed(() => {
      for (const id of this.shelf.ids()) unlessRefused(() => this.shelf.forget(id, gone));
    }, theirs);
  }

  /** Closes games so that `work` may replace their files, then opens those that are still there. */
  whileClosed(work: () => void, games = this.running): void {
    const featured = this.featured?.id ?? "";
    try {
      for (const game of games) {
        if (!this.#putAway(game)) refuse("not-saved", "A game is not saved yet. Free some space.");
      }
      work();
    } finally {
      this.emit("shelf");
      for (const { id } of games) if (!this.find(id)) unlessRefused(() => this.#readBack(id));
      this.feature(this.find(featured) ?? null);
    }
  }

  /** For the host's last moment: the games stay listed, to be opened at the next start. */
  stop(): void {
    this.#cancelRetry?.();
    for (const game of this.running) game.close();
  }

  #readBack(id: string): Game {
    this.#makeRoom();
    const contents = this.shelf.read(id);
    const journal = new Journal(this.shelf.journalPath(id), contents);
    const game = this.shelf.reading(id, () => {
      // A game that cannot be scored fails here, before it is among the running ones.
      recordFrom(id, contents);
      return this.#admit(id, contents, this.shelf.names(id), journal);
    });
    game.holdStill();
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
      this.#changed(game);
      if (wasOver || game.isOver) this.emit("outcome", id);
      wasOver = game.isOver;
    };
    const game = gameFrom(lines, { id, names, journal, clock: this.#clock, changed });
    let wasOver = game.isOver;
    this.#running.set(id, game);
    return game;
  }

  #changed(game: Game): void {
    this.emit("change", game);
    const failing = game.journal.trouble !== null || this.#unsavedNames.size > 0;
    if (failing && !this.#cancelRetry) this.#keepTrying();
  }

  #keepTrying(): void {
    this.emit("games");
    this.#cancelRetry = this.saveTrouble
      ? this.#clock.after(RETRY_SAVING_MS, () => {
          for (const { journal } of this.running) journal.write();
          this.#saveNames();
          this.#saveFloorPlan();
          this.#keepTrying();
        })
      : null;
  }

  #saveNames(): void {
    for (const game of this.#unsavedNames) {
      unlessRefused(() => {
        this.shelf.writeNames(game.id, game.names);
        this.#unsavedNames.delete(game);
      });
    }
  }

  /** The game that gives way is put away if it is finished, and paused unless tablets play it. */
  #takeStage(game: Game): void {
    const old = this.featured;
    this.featured = game;
    if (!old || old === game) return;
    if (old.isOver) this.#putAway(old);
    else if (!isOnTablets(old)) old.act({ type: "pause" });
  }

  #makeRoom(): void {
    const isFull = () => this.#running.size >= MAX_RUNNING_GAMES;
    for (const game of this.running) if (isFull() && game.isOver) this.#putAway(game);
    if (isFull()) {
      refuse("too-many-games", `${MAX_RUNNING_GAMES} games are running. Close some of them first.`);
    }
  }

  /** A game with steps that are only in memory is never let go. */
  #putAway(game: Game): boolean {
    game.journal.write();
    if (game.journal.trouble) return false;
    this.#dismiss(game);
    return true;
  }

  #dismiss(game: Game): void {
    game.close();
    this.#running.delete(game.id);
    this.#unsavedNames.delete(game);
    if (this.featured === game) this.featured = null;
  }

  #rearranged(): void {
    this.#saveFloorPlan();
    this.emit("games");
  }

  /** If this fails nothing is lost: the games are still among the saved ones. */
  #saveFloorPlan(): void {
    const plan = { running: [...this.#running.keys()], featured: this.featured?.id ?? null };
    unlessRefused(() => this.#floorPlan.write({ format: 1, ...plan }));
  }
}
