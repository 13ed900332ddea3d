// Where the one file keeps her work: in her folder if she has opened one, or else until a backup.
import { z } from "zod";
import type { Engine } from "../engine.ts";
import type { Background } from "../ports/background.ts";
import type { Clock } from "../ports/clock.ts";
import { jobRunner } from "../ports/jobs.ts";
import type { Storage } from "../ports/storage.ts";
import type { BrowserStorageView } from "../protocol/index.ts";
import type { Run } from "../school/jobs.ts";
import { isSameBytes } from "../store/bytes.ts";
import { documentAt, isWork } from "../store/documents.ts";
import { Files } from "../store/files.ts";
import { JsonFile } from "../store/json-file.ts";
import type { BrowserStore } from "./browser-store.ts";
import { DatedBackups } from "./dated-backups.ts";
import { belongsInFolder, HerFolder } from "./her-folder.ts";

const schema = z.object({
  format: z.literal(1),
  savedAt: z.string().nullable(),
  /** Something has changed that neither that backup nor her folder holds. */
  isBehind: z.boolean(),
  /** Earlier releases need it to be there. */
  played: z.string().nullable(),
});

/** The same storage, which calls `changed` after each write. */
export function watched(storage: Storage, changed: (path: string) => void): Storage {
  return {
    ...storage,
    append: (path, ...rest) => storage.append(path, ...rest).finally(() => changed(path)),
    replace: (path, bytes) => storage.replace(path, bytes).finally(() => changed(path)),
    replaceAll:
      storage.replaceAll &&
      (async (files) => {
        await storage.replaceAll?.(files).finally(() => files.forEach(([path]) => changed(path)));
      }),
    remove: (path) => storage.remove(path).finally(() => changed(path)),
  };
}

interface Needs extends Pick<Engine, "hub" | "registry" | "copies"> {
  files: Files;
  store: BrowserStore;
  clock: Clock;
  background: Background;
  trouble: BrowserStorageView["trouble"];
}

/** A name leaves a shared database only once it has been read back from her folder. */
async function moveNamesOut({ store, files }: Needs, folder: Files): Promise<void> {
  for (const path of store.exposed().filter(isWork)) {
    await files.inTurn(path, async () => {
      const there = await folder.read(path);
      if (there && isSameBytes(await files.read(path), there)) await store.moveToMemory(path);
    });
  }
  for (const path of store.exposed().filter((one) => !isWork(one))) {
    await files.inTurn(path, () => store.moveToMemory(path));
  }
}

export async function keepHome(needs: Needs) {
  const { hub, registry, copies, files, store, clock, trouble } = needs;
  store.started();
  const run: Run = jobRunner(needs.background, clock);
  const format = { schema, newest: 1, whenDamaged: "begin-again" } as const;
  const file = new JsonFile(files, "backup.json", format);
  let { savedAt = null, isBehind = false } = (await file.load()) ?? {};
  let hasChangedSinceBegun = true;
  let home: { name: string; folder: HerFolder } | null = null;
  let shown = "";
  // Finding this out goes through every path, and it is asked at each read.
  let { namesIn } = store;

  function publish(): void {
    if (home?.folder.isInStep) isBehind = false;
    // A folder that is open is behind only for a moment, which is not worth a write at each step.
    const stored = { savedAt, isBehind: isBehind && home?.folder.state !== "open" };
    if (
      stored.isBehind !== (file.value?.isBehind ?? false) ||
      savedAt !== (file.value?.savedAt ?? null)
    ) {
      void file.keep(() => ({ format: 1, ...stored, played: null }));
    }
    ({ namesIn } = store);
    const view = {
      trouble,
      namesIn,
      folder: home && { name: home.name, ...home.folder.view },
      backedUpAt: savedAt,
      isBehind,
    };
    if (shown !== (shown = JSON.stringify(view))) hub.publish("browserStorage", view);
  }

  hub.answer("backup.begun", () => void (hasChangedSinceBegun = false));
  hub.answer("backup.saved", () => {
    savedAt = clock.date().toISOString();
    isBehind &&= hasChangedSinceBegun;
    publish();
  });
  hub.answer("storage.keepNames", async () => {
    if (!home) await store.keepNames(files);
    publish();
  });
  hub.answer("storage.answer", (answer) => home?.folder.answer(answer));
  registry.on("forgotten", (pupils, scrub) =>
    store.erasing((text) => scrub(text) !== text || [...pupils].some((id) => text.includes(id))),
  );
  publish();

  copies.allIn = async () => home?.folder.opening;

  return {
    /** Whether the browser's store has something that neither her folder nor a backup has. */
    isOnlyCopy: () => !home && (isBehind || namesIn !== "memory"),

    isTakingIn: (path: string) => home?.folder.isTakingIn(path) ?? false,

    changed(path: string): void {
      if (!belongsInFolder(path)) return;
      home?.folder.changed(path);
      if (documentAt(path)?.merges === "new-home") return;
      hasChangedSinceBegun = true;
      if (isBehind) return;
      isBehind = true;
      publish();
    },

    async openFolder(name: string, storage: Storage): Promise<void> {
      await store.stopKeepingNames();
      const folder = new Files(storage, clock);
      const backups = new DatedBackups(files, folder, run, clock);
      const inStep = () =>
        folder.inTurn("tidying", async () => {
          await moveNamesOut(needs, folder);
          if (!registry.running.some((game) => game.isPlaying)) {
            await backups.make(registry.register.today);
          }
          await backups.obeyDeletions();
        });
      home?.folder.close();
      const { found } = store;
      home = {
        name,
        folder: new HerFolder({
          files,
          folder,
          found,
          isBehind,
          copies,
          registry,
          clock,
          tell: publish,
          inStep,
        }),
      };
      publish();
    },
  };
}
