import type { Task } from "../ports/background.ts";
import type { PrintJob } from "./pdf-queue.ts";
import { homeworkPdf } from "./homework.ts";
import { matsPdf } from "./mats.ts";
import { packPdf, wrongSidePdf } from "./pack.ts";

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

export const printTask: Task<PrintJob, Uint8Array> = (send) => async (job) => send(await make(job));
