import type { Venue } from "../show/venue.ts";
import { writeAtomically } from "../store/json-file.ts";
import { openClassDesk } from "./class-requests.ts";
import { openLeagueDesk } from "./league-requests.ts";
import { openReportDesk } from "./report-requests.ts";
import { School, today } from "./school.ts";

const MAX_BACKUP_BYTES = 200 * 2 ** 20;

/** Replays new games while the teacher is still finding the tab, and never during a lesson's play. */
function readAhead({ venue: { hub, registry }, book }: School): void {
  hub.on("open", ({ role }) => {
    const isQuiet = registry.running.every((game) => game.isOver || game.state.paused);
    // Any trouble will come up again, with its message, when a report is asked for.
    if (role === "teacher" && isQuiet) book.read().catch(() => undefined);
  });
}

/** Classes, competitions, reports and backups. */
export function openSchoolDesk(venue: Venue): void {
  const { registry, site, options } = venue;
  const school = new School(venue);
  school.onChange("school.refresh", () => undefined);
  school.onChange("school.project", ({ projection }) => void (school.projected = projection));
  openClassDesk(school);
  openLeagueDesk(school);
  openReportDesk(school);
  readAhead(school);

  site.route("/api/backup", 0, async () => {
    const { backUp } = await import("./backup.ts");
    const name = `tribulation-backup-${today()}.zip`;
    return { file: await backUp(options.dataFolder), name, type: "application/zip" };
  });

  site.route("/api/restore", MAX_BACKUP_BYTES, async (archive) => {
    const { backUp, openBackup, restore } = await import("./backup.ts");
    const saved = openBackup(archive);
    writeAtomically(school.safetyCopy, await backUp(options.dataFolder));
    const files = await restore(registry, options.dataFolder, saved);
    // Replayed now, while the teacher expects to wait, and not at the first report.
    await school.book.read();
    school.publish();
    return { json: { files } };
  });
}
