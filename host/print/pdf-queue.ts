import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { workerPath } from "../node/paths.ts";
import type { PrintOrder } from "../protocol/index.ts";
import type { Grid } from "../rules/tribulation/grid.ts";
import type { Variant } from "../rules/tribulation/sums.ts";
import type { PackOrder } from "./pack.ts";
import type { Paper } from "./pdf.ts";

export type PrintJob =
  | ({ what: "pack" } & PackOrder)
  | { what: "wrong-side"; paper: Paper; grid: Grid; variant: Variant }
  | Extract<PrintOrder, { what: "mats" }>;

async function printOnThread(job: PrintJob): Promise<Uint8Array> {
  const worker = new Worker(workerPath("print"), { workerData: job });
  try {
    const [pdf] = (await once(worker, "message")) as [Uint8Array];
    return pdf;
  } finally {
    await worker.terminate();
  }
}

/**
 * Makes PDFs one at a time, each on a thread that ends with it. A pack takes a second or so, which
 * a race cannot wait for, and the PDF library is too big to keep in an idle show.
 */
export function openPress(): (job: PrintJob) => Promise<Uint8Array> {
  let queue: Promise<unknown> = Promise.resolve();
  return (job) => {
    const pdf = queue.then(() => printOnThread(job));
    queue = pdf.catch(() => undefined);
    return pdf;
  };
}
