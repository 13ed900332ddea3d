import { z } from "zod";
import type { Engine } from "../engine.ts";
import { soon, type Clock } from "../ports/clock.ts";
import type { Storage } from "../ports/storage.ts";
import type { BrowserStorageView } from "../protocol/index.ts";
import type { Files } from "../store/files.ts";
import { JsonFile } from "../store/json-file.ts";

const FOLDERS = ["classes", "competitions", "games"];
/** How long a change waits for its backup. A game may be left unfinished when the bell goes. */
const WAIT_MS = { finished: 1500, idle: 20_000, playing: 180_000 };

const schema = z.object({
  format: z.literal(1),
  savedAt: z.string().nullable(),
  /** Something has changed since then. */
  isBehind: z.boolean(),
  /** The last game that a class has finished since then. */
  played: z.string().nullable(),
});

/** The same storage, which calls `changing` before each change to the teacher's work. */
export function watched(storage: Storage, changing: () => void): Storage {
  const note = (path: string) => FOLDERS.includes(path.replace(/\/.*/, "")) && changing();
  return {
    ...storage,
    append: (path, ...rest) => (note(path), storage.append(path, ...rest)),
    replace: (path, bytes) => (note(path), storage.replace(path, bytes)),
    remove: (path) => (note(path), storage.remove(path)),
  };
}

interface Needs extends Pick<Engine, "hub" | "registry"> {
  files: Files;
  clock: Clock;
  trouble: BrowserStorageView["trouble"];
}

/**
 * A school's browser may be wiped at any time, so this says when a backup is due; a page makes it,
 * as only a page may ask for a folder. Returns what to call at each change.
 */
export async function watchForBackups({ hub, registry, files, clock, trouble }: Needs) {
  const file = new JsonFile(files, "backup.json", {
    schema,
    newest: 1,
    whenDamaged: "begin-again",
  });
  const stored = await file.load();
  let { savedAt = null, isBehind = false, played = null } = stored ?? {};
  let [revision, isDue] = [0, isBehind];
  let waiting: { since: number; cancel: () => void } | null = null;

  async function publish(): Promise<void> {
    let isEmpty = registry.running.length === 0;
    for (const folder of FOLDERS)
      isEmpty &&= (await files.list(folder).catch(() => [""])).length === 0;
    hub.publish("browserStorage", {
      trouble,
      isEmpty,
      backedUpAt: savedAt,
      revision: isBehind ? revision : null,
      isDue,
      played,
    });
  }

  const record = () =>
    void file.keep(() => ({ format: 1, savedAt, isBehind, played })).then(publish);

  function wait(ms: number, since = clock.now()): void {
    waiting?.cancel();
    const cancel = clock.after(ms, () => {
      const isPlaying = registry.running.some((game) => !game.isOver && !game.state.paused);
      if (isPlaying && clock.now() - since < WAIT_MS.playing) return wait(WAIT_MS.idle, since);
      [waiting, isDue] = [null, isBehind];
      void publish();
    });
    waiting = { since, cancel };
  }

  registry.on("outcome", (id) => {
    const game = registry.find(id);
    if (game?.isOver && game.classId) {
      [isBehind, played] = [true, id];
      record();
    }
    wait(WAIT_MS.finished, waiting?.since);
  });
  registry.on("games", () => void publish());
  hub.answer("backup.saved", (saved) => {
    [savedAt, isDue, played] = [clock.date().toISOString(), false, null];
    isBehind &&= saved.revision !== revision;
    if (isBehind && !waiting) wait(WAIT_MS.idle);
    record();
  });
  await publish();

  const publishSoon = soon(clock, 200, () => void publish());
  return () => {
    revision += 1;
    if (!isBehind) {
      isBehind = true;
      record();
    }
    if (!waiting) wait(WAIT_MS.idle);
    publishSoon();
  };
}
