import type { Background, Task } from "../ports/background.ts";

type FromTask<Out> = { message: Out } | { failed: string };

/** A console in a hidden tab is never drawn. */
const SETTLE_MS = 2000;

/** Runs each task's script on a worker of its own. */
export function workers(scripts: Record<string, string>, drawn?: Promise<void>): Background {
  const addresses = new Map<string, string>();
  function startWorker(name: string): Worker {
    const [script, type] = [scripts[name] ?? "", "text/javascript"];
    const address = addresses.get(name) ?? URL.createObjectURL(new Blob([script], { type }));
    addresses.set(name, address);
    try {
      return new Worker(address, { name });
    } catch {
      // In WebKit, a local file's worker may not read a blob, even its own.
      return new Worker(`data:${type};charset=utf-8,${encodeURIComponent(script)}`, { name });
    }
  }
  return {
    settled: new Promise((resolve) => {
      setTimeout(resolve, SETTLE_MS);
      void drawn?.then(resolve);
    }),
    start(task, listener) {
      const worker = startWorker(task);
      const fail = (said: string) => {
        worker.terminate();
        listener.failed(new Error(said));
      };
      worker.onmessage = ({ data }: MessageEvent<FromTask<never>>) =>
        "failed" in data ? fail(data.failed) : listener.message(data.message);
      worker.onerror = (event) => {
        event.preventDefault();
        fail(event.message);
      };
      return {
        send: (message) => worker.postMessage(message),
        close: () => Promise.resolve(worker.terminate()),
      };
    },
  };
}

/** The whole of a `<task>.worker.ts`. */
export function serve<In, Out>(task: Task<In, Out>): void {
  const tell = (news: FromTask<Out>) => postMessage(news);
  const receive = task((message) => tell({ message }));
  // Whoever started a worker is not told of a promise that was rejected in it.
  onmessage = ({ data }: MessageEvent<In>) =>
    void Promise.resolve(receive(data)).catch((error: unknown) => tell({ failed: String(error) }));
}
