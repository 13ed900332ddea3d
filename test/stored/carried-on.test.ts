// What a release stored is not only read: it is played on, restored over newer work, and erased from.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { DAY_MS } from "../support/classroom.ts";
import { scoresOn } from "../support/lesson.ts";
import { memoryEngine } from "../support/memory-engine.ts";
import { memoryStorage } from "../support/memory-storage.ts";
import { readClasses, readGames, readTroubles } from "./reading.ts";

const stored = (name) => join(import.meta.dirname, name);

async function opened(format) {
  const folder = stored(format);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => [
      relative(folder, path).replaceAll(sep, "/"),
      new Uint8Array(readFileSync(path)),
    ]);
  const engine = await memoryEngine({ storage: memoryStorage({ files: new Map(files) }) });
  onTestFinished(engine.crash);
  return engine;
}

const read = ({ clock, teacher }, reader) => clock.run(reader(teacher));

describe.each([
  ["format-1", "20261225030643054-fa9dcc", [2, 2, 0], ["Owls", "Foxes", "Hares"], "Emmy Noether"],
  ["format-2", "20270102134456369-03dd7e", [1, 1], ["Owls", "Foxes"], "Sophie Germain"],
])("%s", (format, lesson, scores, names, erased) => {
  test("a game is carried on, and a restore of the old backup does not take it back", async () => {
    const engine = await opened(format);
    const before = await read(engine, readGames);
    await engine.teacher.ask("lesson.open", { lesson });
    await engine.teacher.ask("game.resume", { game: lesson });
    if (engine.teacher.parts.tribulation.phase.name !== "ready")
      await engine.teacher.ask("tribulation.pass", { game: lesson });
    await engine.teacher.ask("tribulation.turn", { game: lesson });
    await engine.clock.pass(4000);
    await engine.teacher.ask("tribulation.floor", { game: lesson, seat: 0 });
    const { lines } = await engine.teacher.ask("tribulation.answers", { game: lesson });
    await engine.teacher.ask("tribulation.claim", { game: lesson, cells: lines[0].cells });
    // The backup brings back the game that was lost, and not the one that she deleted.
    const [deleted, lost] = before.filter(({ id }) => id !== lesson);
    await engine.teacher.ask("lesson.delete", { lesson: deleted.id });
    await engine.teacher.ask("lesson.close", { lesson: lost.id });
    for (const ending of ["journal", "names.json"])
      engine.storage.files.delete(`games/${lost.id}.${ending}`);
    await engine.post("/api/restore", readFileSync(stored(`${format}-backup.zip`)));
    engine.crash();

    const again = await engine.restart({ laterMs: 7 * DAY_MS });
    await again.teacher.ask("lesson.open", { lesson });
    expect(scoresOn(again)).toEqual(scores);
    expect(again.teacher.parts.tribulation.seats.map(({ name }) => name)).toEqual(names);
    const others = (games) => games.filter(({ id }) => id !== lesson);
    expect(others(await read(again, readGames))).toEqual(others(before).slice(1));
    expect(await read(again, readTroubles)).toEqual([]);
  });

  test("an erased pupil is in no file, and every game keeps its scores and other names", async () => {
    const engine = await opened(format);
    const before = await read(await opened(format), readGames);
    const classes = await read(engine, readClasses);
    const group = classes.find(({ pupils }) => pupils.some(({ name }) => name === erased));
    const pupilId = group.pupils.find(({ name }) => name === erased).id;
    await engine.teacher.ask("pupil.delete", { classId: group.id, pupilId });
    expect(engine.storage.everything()).not.toMatch(new RegExp(`${erased}|${pupilId}`));

    const again = await engine.restart();
    const after = await read(again, readGames);
    // With no class, a guest who typed her first name cannot be told from her.
    const isHers = (name) => [erased, erased.split(" ")[0]].includes(name);
    const without = ({ seats, credited, ...game }) => ({
      ...game,
      seats: seats.flatMap((seat) =>
        !isHers(seat.name) ? seat : seat.missed ? [] : { ...seat, name: "(deleted)" },
      ),
      credited: credited.filter(({ name }) => !isHers(name)),
    });
    // A game's own report may still list her seat, under no name.
    for (const game of after)
      game.credited = game.credited.filter(({ name }) => name !== "(deleted)");
    expect(after).toEqual(before.map(without));
    expect(await read(again, readTroubles)).toEqual([]);
  });
});
