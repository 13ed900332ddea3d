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
import { reportCopies } from "./leftovers.ts";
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

/** Replays new games while the teacher is still finding the tab, and never during a lesson's play. */
function readAhead({ hub, registry, results, settled }: School): void {
  async function readIfQuiet(): Promise<void> {
    await settled;
    if (!registry.running.some((game) => game.isPlaying)) await results.read();
  }
  // If it fails, so will the first report, which can say why.
  hub.on("open", ({ role }) => void (role === "teacher" && readIfQuiet().catch(() => undefined)));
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
    const file = await progress.during("backup", (advance) =>
      copies.afterDeletions(() => backUp(files, registry, run, advance)),
    );
    return { file, name: `tribulation-backup-${school.today}.zip` };
  });

  hub.route("/api/restore", (archive, { preview, same, bringBack }) =>
    progress.during("restore", async (advance) => {
      const { openBackup } = await import("./backup.ts");
      const half = (nth: number) => (done: number, total: number) =>
        advance(nth * total + done, (preview ? 1 : 2) * total);
      const wish = { dryRun: preview, same, bringBack, advance: half(0) };
      const report = await copies.merge(await openBackup(archive, run), wish);
      // Replayed now, while the teacher expects to wait, and not at the first report.
      if (!preview) await school.results.read("", half(1));
      return report;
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
  school.onChange("school.refresh", lookRound);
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

  readAhead(school);

  await school.inTurn(async () => {
    await serveMore(school);
    await eraser.resume();
    await copies.watch();
    await atLeisure(background, lookRound);
  });
  school.publish();
  rememberClasses(school);
  return copies;
}
