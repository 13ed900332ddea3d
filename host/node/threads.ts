import { parentPort, Worker } from "node:worker_threads";
import type { Background, Task } from "../ports/background.ts";
import { packagePath } from "./paths.ts";

/** The virtual board runs all lesson, and a small nursery keeps an idle show's memory down. */
const LIMITS = { jobs: {}, print: {}, "virtual-board": { maxYoungGenerationSizeMb: 2 } };

export const threads: Background = {
  start(task, listener) {
    // The built form of `<task>.worker.ts`: Node cannot start a thread on TypeScript.
    const path = packagePath("dist", "host", `${task}.worker.js`);
    const worker = new Worker(path, { resourceLimits: LIMITS[task] });
    worker.on("message", (message) => listener.message(message));
    worker.on("error", (error) => listener.failed(error));
    return {
      send: (message) => worker.postMessage(message),
      close: () => worker.terminate().then(() => undefined),
    };
  },
};

/** The whole of a `<task>.worker.ts`. */
export function serve<In, Out>(task: Task<In, Out>): void {
  const receive = task((message) => parentPort?.postMessage(message));
  parentPort?.on("message", receive);
}
