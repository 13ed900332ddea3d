// Makes any of the PDFs: on a thread for the console, and directly for the command line.
import type { Task } from "../ports/background.ts";
import type { PrintOrder } from "../protocol/index.ts";
import type { Grid } from "../rules/tribulation/grid.ts";
import type { Variant } from "../rules/variant.ts";
import type { Habits } from "../words/voices.ts";
import { buildCardsPdf } from "./build-cards.ts";
import { checkPdf, type CheckOrder } from "./check.ts";
import { homeworkPdf, type HomeworkOrder } from "./homework.ts";
import { matsPdf } from "./mats.ts";
import { packPdf, wrongSidePdf, type PackOrder } from "./pack.ts";
import { printIn, type Paper } from "./pdf.ts";

export type PrintJob =
  | ({ what: "pack" } & PackOrder)
  | ({ what: "homework" } & HomeworkOrder)
  | ({ what: "check" } & CheckOrder)
  | { what: "wrong-side"; paper: Paper; grid: Grid; variant: Variant }
  | Extract<PrintOrder, { what: "mats" | "build" }>;

export function pdfOf(job: PrintJob & Habits): Promise<Uint8Array> {
  printIn(job);
  if (job.what === "pack") return packPdf(job);
  if (job.what === "homework") return homeworkPdf(job);
  if (job.what === "check") return checkPdf(job);
  if (job.what === "build") return buildCardsPdf(job);
  return job.what === "mats" ? matsPdf(job) : wrongSidePdf(job.paper, job.grid, job.variant);
}

export const printTask: Task<PrintJob & Habits, Uint8Array> = (send) => async (job) =>
  send(await pdfOf(job));
