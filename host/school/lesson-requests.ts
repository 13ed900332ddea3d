import { z } from "zod";
import { lessonSchema, MAX_NAME_LENGTH, MAX_TEAMS } from "../protocol/index.ts";
import type { LessonPlan, PastGame, Preferences } from "../protocol/index.ts";
import { mathsName, planSchema, withSetUp } from "../protocol/index.ts";
import { refuse } from "../rules/refusal.ts";
import type { SetupOf } from "../show/games.ts";
import type { Files } from "../store/files.ts";
import { JsonFile } from "../store/json-file.ts";
import { migrateTables } from "../store/migrations/settings.ts";
import { startLesson } from "./lesson-start.ts";
import { answerLessonTables } from "./lesson-tables.ts";
import { ofThoseLeft } from "./results-cache.ts";
import type { School } from "./school.ts";

const storedLesson = z.preprocess(migrateTables, lessonSchema);
const schema = z.object({
  format: z.literal(1),
  classes: z.record(z.string(), storedLesson),
  noClass: storedLesson.nullable(),
});
type Stored = z.infer<typeof schema>;
const NONE: Stored = { format: 1, classes: {}, noClass: null };

/** Each class's next lesson, and its earlier ones. */
export async function answerLessons(
  school: School,
  files: Files,
  preferences: () => Preferences,
): Promise<void> {
  const { hub, registry, classes } = school;
  const format = { schema, newest: 1, whenDamaged: "begin-again" } as const;
  const file = new JsonFile(files, "next-lessons.json", format);
  const usual = lessonSchema.parse({});
  // A teacher who has played before lessons were stored finds her last set-up waiting.
  let last = hub.latest("presets")?.last;

  const noClass = () => file.value?.noClass ?? (last ? withSetUp(usual, last) : usual);
  const lessonOf = (classId: string | null): LessonPlan =>
    classId === null ? noClass() : (file.value?.classes[classes.get(classId).id] ?? usual);
  const tables = answerLessonTables(school, { lessonOf, store });
  function publish(): void {
    hub.publish("lessons", { classes: file.value?.classes ?? {}, noClass: noClass(), usual });
    tables.offerFacts();
  }

  function store(classId: string | null, lesson: LessonPlan): void {
    if (classId !== null) classes.get(classId);
    void file.keep((stored) => {
      const old = stored ?? NONE;
      if (classId === null) return { ...old, noClass: lesson };
      return { ...old, classes: { ...old.classes, [classId]: lesson } };
    });
    publish();
  }

  async function like(game: string, lesson: LessonPlan): Promise<LessonPlan> {
    const { kind, setup, billing } = (await registry.store.read(game)).heading;
    const { seats: names } = await registry.store.names(game);
    const nameOf = (seat: number) =>
      billing.classId ? "" : (names[seat] ?? "").slice(0, MAX_NAME_LENGTH);
    if (kind === "battle-dice") {
      const { settings: dice } = setup as SetupOf<"battle-dice">;
      return { ...lesson, activity: kind, dice, sides: [{ name: nameOf(0) }, { name: nameOf(1) }] };
    }
    if (kind !== "tribulation") return refuse("bad-plan.repeat");
    const { settings, seats } = setup as SetupOf<"tribulation">;
    const named = seats.slice(0, MAX_TEAMS).map((seat, at) => ({ ...seat, name: nameOf(at) }));
    return withSetUp(lesson, planSchema.parse(migrateTables({ settings, seats: named })));
  }

  async function listing(id: string): Promise<PastGame> {
    const { kind, startedAt, billing, setup } = (await registry.store.read(id)).heading;
    const { title, seats } = await registry.store.names(id);
    const game: PastGame = {
      id,
      kind,
      startedAt,
      title,
      names: seats.slice(0, MAX_TEAMS),
      finished: await registry.store.isFinished(id),
      decides: billing.fixtureId ? "match" : null,
      repeats: kind === "tribulation" || kind === "battle-dice",
    };
    if (kind !== "tribulation") return game;
    const plan = await like(id, usual);
    const isSolo = plan.activity === "solo";
    return {
      ...game,
      decides: game.decides ?? (isSolo ? "best" : null),
      maths: mathsName((setup as SetupOf<"tribulation">).settings),
      mode: plan.activity,
    };
  }

  hub.answer("lesson.set", ({ classId, lesson }) => store(classId, lesson));
  hub.answer("lesson.repeat", async ({ classId, game }) =>
    store(classId, lessonSchema.parse(await like(game, lessonOf(classId)))),
  );
  hub.answer("lesson.start", async ({ classId }, client) => {
    await tables.follow(classId);
    const lesson = lessonOf(classId);
    const settings = { ...lesson.settings, ...preferences().ties };
    // Stored now, so that the last set-up no longer stands in for it.
    if (classId === null) store(null, lesson);
    return { games: await startLesson(school, client, classId, { ...lesson, settings }) };
  });
  school.onQuestion("lesson.earlier", async ({ classId, skip, count }) => {
    await school.settled;
    const known = new Set<string | null>(classes.list().map(({ id }) => id));
    const all = (await school.results.read()).lessons
      .filter(({ billing }) => classId === (known.has(billing.classId) ? billing.classId : null))
      .filter(({ id }) => !registry.find(id))
      .reverse();
    const page = all.slice(skip, skip + count);
    const games = await ofThoseLeft(page, ({ id }) => listing(id));
    return { games, total: all.length - page.length + games.length };
  });

  registry.on("forgotten", (pupils, scrub) => {
    const edit = (key: string, value: unknown) => {
      if (key === "name") return scrub(String(value)).slice(0, MAX_NAME_LENGTH);
      return key === "pupilId" && pupils.has(String(value)) ? null : value;
    };
    const left = new Set(classes.list().map(({ id }) => id));
    last &&= JSON.parse(JSON.stringify(last), edit) as typeof last;
    const erased = (stored: Stored | null): Stored => {
      const old = JSON.parse(JSON.stringify(stored ?? NONE), edit) as Stored;
      const kept = Object.entries(old.classes).filter(([id]) => left.has(id));
      return { ...old, classes: Object.fromEntries(kept) };
    };
    if (file.value) void file.keep(erased);
    publish();
  });
  const reload = () => file.load().then(publish);
  files.onRewrite(reload);
  await reload();
}
