import type { Background, Task } from "../ports/background.ts";
import type { TaskOrder } from "../protocol/index.ts";

type FromTask<Out> = { message: Out } | { failed: string };

/** A console in a hidden tab is never drawn. */
const SETTLE_MS = 2000;

/**
 * Runs each task on a worker of its own, which `page` is asked to start. Firefox 153 now and then
 * never returns from `new Worker` inside a worker, and the engine would hang with it.
 */
export function workers(
  page: (order: TaskOrder, ports: MessagePort[]) => void,
  drawn?: Promise<void>,
): Background {
  return {
    settled: new Promise((resolve) => {
      setTimeout(resolve, SETTLE_MS);
      void drawn?.then(resolve);
    }),
    start(name, listener) {
      const { port1: toTask, port2: line } = new MessageChannel();
      const { port1: toPage, port2: control } = new MessageChannel();
      page({ type: "task", name, line, control }, [line, control]);
      const end = () => {
        toPage.postMessage("end");
        toTask.onmessage = toPage.onmessage = null;
        toTask.close();
        toPage.close();
      };
      const fail = (said: string) => {
        end();
        listener.failed(new Error(said));
      };
      toTask.onmessage = ({ data }: MessageEvent<FromTask<never>>) =>
        "failed" in data ? fail(data.failed) : listener.message(data.message);
      toPage.onmessage = ({ data }: MessageEvent<string>) => fail(data);
      return {
        send: (message) => toTask.postMessage(message),
        close: () => Promise.resolve(end()),
      };
    },
  };
}

/** The whole of a `<task>.worker.ts`. Its page hands it a line to the engine. */
export function serve<In, Out>(task: Task<In, Out>): void {
  onmessage = ({ data: line }: MessageEvent<MessagePort>) => {
    const tell = (news: FromTask<Out>) => line.postMessage(news);
    const receive = task((message) => tell({ message }));
    // Whoever started a worker is not told of a promise that was rejected in it.
    line.onmessage = ({ data }: MessageEvent<In>) =>
      void Promise.resolve(receive(data)).catch((error: unknown) =>
        tell({ failed: String(error) }),
      );
  };
}
