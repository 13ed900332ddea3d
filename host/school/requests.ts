import type { ClientHub } from "../clients/client-hub.ts";

import type { SchoolClass } from "../rules/classes/school-class.ts";
import { atLeisure, type Background } from "../ports/background.ts";
import { refuse } from "../rules/refusal.ts";
import type { GameRegistry } from "../show/game-registry.ts";

import type { Files } from "../store/files.ts";
import type { JsonCollection } from "../store/json-collection.ts";
import { rememberClasses } from "./class-memory.ts";
import { answerClasses } from "./class-requests.ts";
import { Eraser } from "./eraser.ts";
import { answerLeagues } from "./league-requests.ts";
import { reportCopies, SAFETY_COPY } from "./leftovers.ts";
import type { Competition } from "../rules/league/competition.ts";
import { answerReports } from "./report-requests.ts";
import { School } from "./school.ts";

interface Needs {
  hub: ClientHub;
  registry: GameRegistry;

  files: Files;
  classes: JsonCollection<SchoolClass>;
  competitions: JsonCollection<Competition>;
  background: Background;
}

/** Replays new games while the teacher is still finding the tab, and never during a lesson's play. */
function readAhead({ hub, registry, results, settled }: School): void {
  async function readIfQuiet(): Promise<void> {
    await settled;
    if (registry.running.every((game) => game.isOver || game.state.paused)) await results.read();
  }
  // If it fails, so will the first report, which can say why.
  hub.on("open", ({ role }) => void (role === "teacher" && readIfQuiet().catch(() => undefined)));
}

function answerBackups(school: School, files: Files, eraser: Eraser): void {
  const { hub, registry, progress, run } = school;
  /** A backup would carry the names away, and a restore would be undone when the deletion went on. */
  const afterDeletions = <Result>(work: () => Promise<Result>) =>
    school.inTurn(async () => {
      await files.catchUp();
      return eraser.isFinished ? work() : refuse("not-saved.deletion");
    });

  hub.route("/api/backup", async () => {
    const { backUp } = await import("./backup.ts");
    const file = await progress.during("backup", (advance) =>
      afterDeletions(() => backUp(files, registry, run, advance)),
    );
    return { file, name: `tribulation-backup-${school.today}.zip` };
  });

  hub.route("/api/restore", (archive) =>
    progress.during("restore", async (advance) => {
      const { backUp, restore } = await import("./backup.ts");
      const step = (nth: number) => (done: number, total: number) =>
        advance(nth * total + done, 3 * total);
      const saved = new Map<string, Uint8Array>();
      await run("unzipBackup", archive, (some) => some.forEach((file) => saved.set(...file)));
      try {
        const changed = await afterDeletions(async () => {
          const copy = await backUp(files, registry, run, step(0));
          await files.save(SAFETY_COPY, () => files.replace(SAFETY_COPY, copy));
          return restore(files, registry, saved, step(1));
        });
        // Replayed now, while the teacher expects to wait, and not at the first report.
        await school.results.read("", step(2));
        return { files: changed };
      } finally {
        await school.inTurn(() => school.publish());
      }
    }),
  );
}

/** Classes, competitions, reports and backups. */
/** `serveMore` goes before any unfinished deletion is taken up, so that what it holds is erased too. */
export async function serveSchool(
  { hub, registry, files, classes, competitions, background }: Needs,
  serveMore: (school: School) => Promise<void>,
): Promise<void> {
  const school = new School(hub, registry, files, classes, competitions, background);
  const { results, progress, run } = school;
  const eraser = new Eraser({ registry, files, classes, competitions, results, progress, run });
  const lookRound = async () => {
    await reportCopies(files);
    await eraser.reportStrays();
  };
  school.onChange("school.refresh", lookRound);
  school.onChange("school.discard", async ({ file }) => {
    if (!school.discardable.includes(file)) refuse("not-found.copy");
    await files.discard(file);
    await lookRound();
  });
  school.onChange("school.project", ({ projection }) => void (school.projected = projection));
  answerClasses(school, eraser);
  answerLeagues(school);
  answerReports(school);
  answerBackups(school, files, eraser);

  readAhead(school);

  await school.inTurn(async () => {
    await atLeisure(background, () => reportCopies(files));
    await serveMore(school);
    await eraser.resume();
  });
  school.publish();
  rememberClasses(school);
}
