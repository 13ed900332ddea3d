import type { Background } from "../ports/background.ts";
import type { PrintOrder } from "../protocol/index.ts";
import type { Grid } from "../rules/tribulation/grid.ts";
import type { Variant } from "../rules/tribulation/sums.ts";
import type { Habits } from "../words/voices.ts";
import type { HomeworkOrder } from "./homework.ts";
import type { PackOrder } from "./pack.ts";
import type { Paper } from "./pdf.ts";

export type PrintJob =
  | ({ what: "pack" } & PackOrder)
  | ({ what: "homework" } & HomeworkOrder)
  | { what: "wrong-side"; paper: Paper; grid: Grid; variant: Variant }
  | Extract<PrintOrder, { what: "mats" }>;

function printOnThread(background: Background, job: PrintJob & Habits): Promise<Uint8Array> {
  return new Promise((resolve, failed) => {
    const message = (pdf: Uint8Array) => resolve(thread.close().then(() => pdf));
    const thread = background.start<PrintJob & Habits, Uint8Array>("print", { message, failed });
    thread.send(job);
  });
}

/**
 * Makes PDFs one at a time, each on a thread that ends with it. A pack takes a second or so, which
 * a race cannot wait for, and the PDF library is too big to keep in an idle show.
 */
export function pdfQueue(background: Background): (job: PrintJob & Habits) => Promise<Uint8Array> {
  let queue: Promise<unknown> = Promise.resolve();
  return (job) => {
    const pdf = queue.then(() => printOnThread(background, job));
    queue = pdf.catch(() => undefined);
    return pdf;
  };
}
