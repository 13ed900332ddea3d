import { TABLES } from "../../protocol/index.ts";
import { tidyName } from "../../rules/classes/school-class.ts";
import { LANGUAGES, voice } from "../../words/voices.ts";
import type { Reading } from "./reading.ts";
import type { SheetLine } from "./sheet.ts";

/** A table of pupils that we wrote ourselves, in any language. Its names need no guesswork. */
export function fromReport([heading, ...rows]: SheetLine[]): Reading | undefined {
  const isOurs = LANGUAGES.some((language) => {
    const { say } = voice({ language });
    const players = [say("csv.games"), say("csv.right"), say("csv.slow")];
    const tables = TABLES.map((table) => say("csv.table-right", { table }));
    const has = (cell: string) => heading?.cells.includes(tidyName(cell));
    return heading?.cells[0] === say("csv.name") && (players.every(has) || tables.every(has));
  });
  if (!isOurs) return undefined;
  const entries = rows.flatMap(({ row, cells: [name] }) =>
    name ? { row, name, leftOut: null, unsure: false, group: "" } : [],
  );
  return { columns: [], entries, notes: [], doubts: [], isReport: true };
}
