// Any local page could have written the shared store, so she sees what it would do to her folder.
import type { MergeReport } from "../protocol/index.ts";
import { incoming } from "../school/incoming.ts";
import { classesIn, emptyReport, erasedFrom, readAll } from "../school/merge.ts";
import { isSameBytes } from "../store/bytes.ts";
import { copyOfFolder, pathsOf } from "../store/copy.ts";
import { DELETED_IDS, Retired } from "../store/deleted.ts";
import { documentAt, isWork } from "../store/documents.ts";
import type { Files } from "../store/files.ts";
import { QUESTION_SET } from "../store/question-sets.ts";
import { COMPETITION } from "../store/school-formats.ts";

/** What these files, and our deletions, would change in a folder. Null if nothing. */
export async function effectOn(folder: Files, files: Files, paths: readonly string[]) {
  const [ours, hers] = [await copyOfFolder(files), await copyOfFolder(folder)];
  const [here, there] = await Promise.all(
    [ours, hers].map(
      async (copy) => new Retired((await readAll(copy, "deleted", DELETED_IDS))[0]?.value),
    ),
  );
  const isRetired = (id: string, by = new Retired()) => by.isDeleted(id) || by.currentId(id) !== id;
  const goes = (id: string) => isRetired(id, here) && !isRetired(id, there);
  const idsOf = (...kinds: Parameters<typeof pathsOf>[1][]) =>
    pathsOf(hers, ...kinds).map((path) => documentAt(path)?.id ?? "");
  const leagues = (await readAll(hers, "competition", COMPETITION)).map(({ value }) => value);
  const sets = (await readAll(hers, "set", QUESTION_SET)).map(({ value }) => value);
  const lessons = idsOf("lesson", "names").filter(goes).length || idsOf("game").filter(goes).length;
  const erased = erasedFrom(await classesIn(hers), leagues, sets, lessons, goes);
  const report: MergeReport = { ...emptyReport(), erased };

  const setting = {
    copy: ours,
    isDeleted: (id: string) => isRetired(id, there),
    erasures: [],
    isNewHome: false,
    isUntrusted: true,
    clashing: [],
  };
  for (const found of paths.filter(isWork).flatMap((path) => documentAt(path) ?? [])) {
    if (found.kind === "deleted" || (found.id && setting.isDeleted(found.id))) continue;
    const [given, kept] = [await files.read(found.path), await folder.read(found.path)];
    if (!given || isSameBytes(kept, given)) continue;
    const change = await incoming(setting, found, kept, given);
    if (!change || typeof change === "string") continue;
    report.files++;
    change.tell?.(report);
    if (found.kind === "lesson" || found.kind === "names")
      report.games[kept ? "changed" : "added"]++;
  }
  const erases =
    [erased.classes, erased.pupils, erased.competitions, erased.sets].flat().length + lessons;
  return report.files + erases > 0 ? report : null;
}
