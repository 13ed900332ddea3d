import type { Task } from "../ports/background.ts";
import type { Habits } from "../words/voices.ts";
import type { PrintJob } from "./pdf-queue.ts";
import { homeworkPdf } from "./homework.ts";
import { matsPdf } from "./mats.ts";
import { packPdf, wrongSidePdf } from "./pack.ts";
import { printIn } from "./pdf.ts";

function make(job: PrintJob): Promise<Uint8Array> {
  switch (job.what) {
    case "pack":
      return packPdf(job);
    case "homework":
      return homeworkPdf(job);
    case "wrong-side":
      return wrongSidePdf(job.paper, job.grid, job.variant);
    case "mats":
      return matsPdf(job);
  }
}

export const printTask: Task<PrintJob & Habits, Uint8Array> = (send) => async (job) => {
  printIn(job);
  send(await make(job));
};
