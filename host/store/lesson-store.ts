import { z } from "zod";
import { storedName } from "../protocol/fields.ts";
import { lessonSchema, playedAs, roundSchema, showProgressSchema } from "../protocol/index.ts";
import { refuse } from "../rules/refusal.ts";
import { cellsOf, cellsUnder, inOrderOf, stampsAfter, under } from "./cells.ts";
import type { Cell, IsDeleted, StampedCells } from "./cells.ts";
import { inBatches, type Files } from "./files.ts";
import type { JournalLines } from "../rules/record.ts";
import { DAMAGED, JsonFile, type SharedFormat, type Stamped } from "./json-file.ts";
import { lessonAround, NAMES, namesPath } from "./migrations/games.ts";

const ids = z.array(z.string());
const schema = z.object({
  format: z.literal(1),
  id: z.string(),
  classId: z.string().nullable(),
  startedAt: z.string(),
  /** It was made up from its journals while its own file was not to be had. */
  isStandIn: z.literal(true).optional(),
  title: storedName,
  lineUp: z.object({
    here: ids,
    teams: z.array(
      z.object({
        id: z.string(),
        number: z.int(),
        name: storedName.optional(),
        pupils: ids.optional(),
      }),
    ),
    guests: z.record(z.string(), storedName),
  }),
  /** Its maths, and whatever else its rounds leave unsaid. */
  plan: lessonSchema,
  /** One that has yet to begin has no games. */
  rounds: z.array(roundSchema.extend({ games: ids })),
  show: showProgressSchema.optional(),
});

/** A line-up, its maths and its rounds. Every name that its games need and no class has is here. */
export type Lesson = z.infer<typeof schema>;

export const LESSON: SharedFormat<Lesson> = {
  schema,
  newest: 1,
  whenDamaged: "begin-again",
  cells: {
    flatten: ({ id, classId, startedAt, isStandIn, title, lineUp, plan, rounds, show }) =>
      cellsOf([
        ["is", { id, classId, startedAt, isStandIn }],
        ["title", title],
        ["plan", plan],
        ["show", show],
        ["here", lineUp.here],
        ["order", lineUp.teams.map((team) => team.id)],
        ...lineUp.teams.map((team): Cell => [`team/${team.id}`, team]),
        ...cellsUnder("guest", lineUp.guests),
        // A round's place is its id: its games' journals say which round they are in.
        ...rounds.flatMap(({ games, ...round }, at): Cell[] => [
          [`round/${at}`, round],
          ...games.map((game): Cell => [`game/${at}/${game}`, true]),
        ]),
      ]),
    build(cells) {
      const idsUnder = (start: string) => under(cells, start).map(([id]) => id);
      const teams = inOrderOf(cells.get("order"), idsUnder("team"));
      return {
        format: 1,
        ...(cells.get("is") as object),
        title: cells.get("title"),
        lineUp: {
          here: cells.get("here"),
          teams: teams.map((id) => cells.get(`team/${id}`)),
          guests: Object.fromEntries(under(cells, "guest")),
        },
        plan: cells.get("plan"),
        show: cells.get("show"),
        rounds: idsUnder("round").map((_, at) => ({
          ...(cells.get(`round/${at}`) as object),
          games: idsUnder(`game/${at}`),
        })),
      };
    },
  },
};

export const lessonPath = (id: string) => `lessons/${id}.json`;

/** With a game in one of its rounds. A crash may have kept the round itself from being stored. */
export function withGame(lesson: Lesson, round: number, game: string): Lesson {
  const known = lesson.rounds[round] ?? { activity: playedAs(lesson.plan), worth: 1, games: [] };
  if (known.games.includes(game)) return lesson;
  const rounds = lesson.rounds.toSpliced(round, 1, { ...known, games: [...known.games, game] });
  return { ...lesson, rounds };
}

/** The real lesson, with the rounds that were played in its stand-in and whoever joined them. */
function withPlayOf(standIn: Lesson, real: Lesson): Lesson {
  const rounds = [...real.rounds];
  for (const [at, played] of standIn.rounds.entries()) {
    const known = rounds[at];
    const isThatRound =
      known && (known.games.length > 0 || !played.games[0] || known.activity === played.activity);
    if (!isThatRound) rounds.splice(at, 0, played);
    else rounds[at] = { ...known, games: [...new Set([...known.games, ...played.games])] };
  }
  const { here, teams, guests } = real.lineUp;
  const joined = standIn.lineUp.teams.filter(({ id }) => !teams.some((team) => team.id === id));
  const lineUp = {
    here: [...new Set([...here, ...standIn.lineUp.here])],
    teams: [...teams, ...joined],
    guests: { ...standIn.lineUp.guests, ...guests },
  };
  return { ...real, lineUp, rounds };
}

/** Merges two copies of which just one is a stand-in, whose stamps count for nothing. Otherwise null. */
export function overStandIn(copies: Stamped<Lesson>[], isDeleted: IsDeleted): StampedCells | null {
  const standIn = copies.find(({ value }) => value.isStandIn);
  const real = copies.find(({ value }) => !value.isStandIn);
  if (!standIn || !real) return null;
  const before = { cells: LESSON.cells.flatten(real.value), stamps: real.stamps };
  const cells = LESSON.cells.flatten(withPlayOf(standIn.value, real.value));
  return { cells, stamps: stampsAfter(before, cells, 0, isDeleted) };
}

export class LessonStore {
  /** What is shown of a lesson while its file has yet to be rewritten. */
  mask: (lesson: Lesson) => Lesson = (lesson) => lesson;

  readonly #files: Files;
  /** Those that are running, or are not yet stored. */
  readonly #held = new Map<string, JsonFile<Lesson>>();

  constructor(files: Files) {
    this.#files = files;
    files.on("vanished", () => this.#held.forEach((file) => void file.saveAgain()));
  }

  /** The lesson of a game. One whose file is lost still opens, as its scores are in the journal. */
  async around(game: string, lines: JournalLines): Promise<Lesson> {
    const file = this.#file(lines.heading.lessonId);
    const stored = file.value ?? (await file.load());
    if (stored && !stored.isStandIn) return this.mask(stored);
    const names = await this.#names(game).load();
    if (!names) return this.mask(stored ?? { ...lessonAround(game, lines, null), isStandIn: true });
    const named = lessonAround(game, lines, names);
    return this.mask(stored ? withPlayOf(stored, named) : named);
  }

  /** As its file lists them, which includes those whose journals cannot be read. */
  async gamesIn(id: string): Promise<string[] | undefined> {
    const file = this.#file(id);
    return (file.value ?? (await file.load()))?.rounds.flatMap(({ games }) => games);
  }

  keep(lesson: Lesson): void {
    const file = this.#file(lesson.id);
    this.#held.set(lesson.id, file);
    void file.keep(() => lesson);
  }

  /** Stops holding those that are stored, other than these. */
  release(running: ReadonlyMap<string, unknown>): void {
    for (const [id, { path }] of this.#held) {
      if (!running.has(id) && this.#files.isSaved(path)) this.#held.delete(id);
    }
  }

  /** The files that may be ahead of the disk. */
  *heldFiles(): Generator<[path: string, bytes: Uint8Array]> {
    for (const { path, bytes } of this.#held.values()) {
      if (bytes) yield [path, bytes];
    }
  }

  async delete(id: string): Promise<void> {
    this.#held.delete(id);
    for (const path of [lessonPath(id), namesPath(id)].flatMap((one) => [one, one + DAMAGED])) {
      this.#files.report(path, null);
      await this.#files.keep(path, () => this.#files.remove(path));
    }
  }

  /** Those of its lessons, or of these, that have a file of their own which can be read. */
  async ofClass(classId: string, ids?: string[]): Promise<Lesson[]> {
    const lessons = await inBatches(ids ?? (await this.everyId()), async (id) => {
      const file = this.#file(id);
      return file.value ?? (await file.load());
    });
    return lessons.flatMap((lesson) => (lesson?.classId === classId ? this.mask(lesson) : []));
  }

  /** With those that an earlier format's file of names stands for. Fails if a folder cannot be read. */
  async everyId(): Promise<string[]> {
    const [own, earlier] = [await this.#files.list("lessons"), await this.#files.list("games")];
    const stored = [
      ...own.flatMap((name) => /^(\d{17}-[\da-f]{6})\.json$/.exec(name)?.[1] ?? []),
      ...earlier.flatMap((name) => /^(\d{17}-[\da-f]{6})\.names\.json$/.exec(name)?.[1] ?? []),
    ];
    return [...new Set([...stored, ...this.#held.keys()])];
  }

  /**
   * Edits a stored lesson. An earlier format's file of names gives way to a lesson's file if it
   * `holdsName`; `journal` is then asked for the game of the same id.
   */
  async rewrite(
    id: string,
    edit: (lesson: Lesson) => Lesson,
    holdsName: (text: string) => boolean,
    journal: () => Promise<JournalLines | null>,
  ): Promise<void> {
    const [file, names] = [this.#file(id), this.#names(id)];
    const [own, earlier] = [file.value ?? (await file.load()), await names.load()];
    for (const { problem } of [file, names]) {
      if (problem?.code === "unreadable.cause") refuse(problem);
    }
    const isReplaced = earlier !== null && holdsName(JSON.stringify(earlier));
    const lines = !own && isReplaced && (await journal());
    const lesson = lines ? lessonAround(id, lines, earlier) : own;
    if (lesson && JSON.stringify(edit(lesson)) !== JSON.stringify(own)) {
      const edited = (latest: Lesson | null) => edit(latest ?? lesson);
      await (this.#held.has(id) ? file.keep(edited) : file.change(edited));
    }
    if (isReplaced) await this.#files.discard(names.path);
  }

  #file(id: string): JsonFile<Lesson> {
    return this.#held.get(id) ?? new JsonFile(this.#files, lessonPath(id), LESSON);
  }

  #names(game: string) {
    return new JsonFile(this.#files, namesPath(game), NAMES);
  }
}
