import { parentPort, workerData } from "node:worker_threads";
import type { PrintJob } from "./pdf-queue.ts";
import { matsPdf } from "./mats.ts";
import { packPdf, wrongSidePdf } from "./pack.ts";

function make(job: PrintJob): Promise<Uint8Array> {
  switch (job.what) {
    case "pack":
      return packPdf(job);
    case "wrong-side":
      return wrongSidePdf(job.paper, job.grid, job.variant);
    case "mats":
      return matsPdf(job);
  }
}

parentPort?.postMessage(await make(workerData as PrintJob));
