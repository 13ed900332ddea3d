import type { ClientHub } from "../clients/client-hub.ts";

import type { SchoolClass } from "../rules/classes/school-class.ts";
import { atLeisure, type Background } from "../ports/background.ts";
import { phrase } from "../rules/phrase.ts";
import type { QuestionSet } from "../rules/question-set.ts";
import { refuse } from "../rules/refusal.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { Quizmaster } from "../show/quizmaster.ts";

import type { Files } from "../store/files.ts";
import type { JsonCollection } from "../store/json-collection.ts";
import { rememberClasses } from "./class-memory.ts";
import { answerClasses } from "./class-requests.ts";
import { Copies } from "./copies.ts";
import { Eraser } from "./eraser.ts";
import { answerLeagues } from "./league-requests.ts";
import { hasLeftovers, reportCopies } from "./leftovers.ts";
import type { Competition } from "../rules/league/competition.ts";
import { answerReports } from "./report-requests.ts";
import { School } from "./school.ts";
import { answerSets } from "./set-requests.ts";

interface Needs {
  hub: ClientHub;
  registry: GameRegistry;
  quizmaster: Quizmaster;
  files: Files;
  classes: JsonCollection<SchoolClass>;
  competitions: JsonCollection<Competition>;
  sets: JsonCollection<QuestionSet>;
  background: Background;
}

/** The class cannot see a step that is taken behind the teams or a table, so those go first. */
function answerProjection(school: School, quizmaster: Quizmaster): void {
  function project(projection: School["projected"]): void {
    school.projected = projection;
    quizmaster.changed();
  }
  const takeDown = {
    label: phrase("playing.uncover"),
    run: () => school.change(() => project(null)),
  };
  school.onChange("school.project", ({ projection }) => project(projection));
  quizmaster.covers.push(() => school.projected && { occasion: "projected", forward: takeDown });
}

function answerBackups(school: School, copies: Copies): void {
  const { hub, files, registry, progress, run } = school;

  hub.route("/api/backup", async () => {
    const { backUp } = await import("./backup.ts");
    const file = await progress.during("backup", async (advance) => {
      await copies.allIn();
      return copies.afterDeletions(() => backUp(files, registry, run, advance));
    });
    return { file, name: `tribulation-backup-${school.today}.zip` };
  });

  hub.route("/api/restore", (archive, { preview, same, bringBack }) =>
    progress.during(preview ? "file" : "restore", async (advance) => {
      const { openBackup } = await import("./backup.ts");
      const wish = { dryRun: preview, same, bringBack, advance };
      return copies.merge(await openBackup(archive, run), wish);
    }),
  );
}

/** Classes, competitions, reports and backups. */
/** `serveMore` goes before any unfinished deletion is taken up, so that what it holds is erased too. */
export async function serveSchool(
  { hub, registry, quizmaster, files, classes, competitions, sets, background }: Needs,
  serveMore: (school: School) => Promise<void>,
): Promise<Copies> {
  const school = new School(hub, registry, files, classes, competitions, sets, background);
  const { deleted, results, progress, run } = school;
  const eraser = new Eraser({
    registry,
    files,
    classes,
    competitions,
    sets,
    deleted,
    results,
    progress,
    run,
  });
  const copies = new Copies(school, eraser);
  const lookRound = async () => {
    await copies.takeConflictCopies();
    await reportCopies(files);
    await eraser.reportStrays();
  };
  hub.answer("school.refresh", async () => {
    // She may be about to tap Start, which must not wait for years of files to be listed.
    const isNeeded = await hasLeftovers(files);
    results.lookAgain();
    await school.change(isNeeded ? lookRound : () => eraser.reportStrays());
  });
  school.onChange("school.discard", async ({ file }) => {
    if (!school.discardable.includes(file)) refuse("not-found.copy");
    await files.discard(file);
    await lookRound();
  });
  answerProjection(school, quizmaster);
  answerClasses(school, eraser);
  answerLeagues(school);
  answerSets(school);
  answerReports(school);
  answerBackups(school, copies);

  await school.inTurn(async () => {
    await serveMore(school);
    await eraser.resume();
    await copies.watch();
    await atLeisure(background, async () => {
      if (await hasLeftovers(files)) await lookRound();
    });
  });
  school.publish();
  rememberClasses(school);
  return copies;
}
