import { expect, onTestFinished, test, vi } from "vitest";
import { chooseFolder, writeToFolder } from "../../../display/panels/storage/backup-folder.ts";

/** A chosen folder that holds these files. As in a browser, one changes only once it is closed. */
async function folderWith(files) {
  const folder = {
    isSameEntry: async () => false,
    removeEntry: async (name) => {
      delete files[name];
    },
    async getFileHandle(name, { create = false } = {}) {
      if (!create && !(name in files)) throw new DOMException("", "NotFoundError");
      files[name] ??= "";
      let text = "";
      const write = (bytes) => void (text += Buffer.from(bytes).toString());
      return {
        getFile: async () => new Blob([files[name]]),
        createWritable: async () =>
          new WritableStream({ write, close: () => void (files[name] = text) }),
      };
    },
  };
  vi.stubGlobal("window", { showDirectoryPicker: async () => folder });
  onTestFinished(() => void vi.unstubAllGlobals());
  await chooseFolder();
  return files;
}

test("the last five days' backups are kept, and no file of anyone else's is touched", async () => {
  const files = await folderWith({ "day-1.zip": "before the wipe", "notes.txt": "hers" });
  const save = (day, text) => writeToFolder(`day-${day}.zip`, new Blob([text]));
  await save(1, "morning");
  await save(1, "afternoon");
  const others = { "day-1.zip": "before the wipe", "notes.txt": "hers" };
  expect(files).toEqual({ ...others, "day-1-2.zip": "afternoon" });
  const days = [2, 3, 4, 5, 6, 7];
  for (const day of days) await save(day, `${day}`);
  const kept = days.slice(1).map((day) => [`day-${day}.zip`, `${day}`]);
  expect(files).toEqual({ ...others, ...Object.fromEntries(kept) });
});
