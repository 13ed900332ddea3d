import type { TaskOrder } from "../../host/protocol/index.ts";

/** Starts and ends the workers that the engine orders, which then talk to it without this page. */
export function taskWorkers(scriptOf: (name: string) => string): (order: TaskOrder) => void {
  const addresses = new Map<string, string>();
  function addressOf(name: string): string {
    const address =
      addresses.get(name) ??
      URL.createObjectURL(new Blob([scriptOf(name)], { type: "text/javascript" }));
    addresses.set(name, address);
    return address;
  }
  return ({ name, line, control }) => {
    try {
      // The jobs are in the engine's script: see host/browser/jobs.worker.ts.
      const worker = new Worker(addressOf(name === "jobs" ? "engine" : name), { name });
      worker.postMessage(line, [line]);
      worker.onerror = (event) => {
        event.preventDefault();
        control.postMessage(event.message ?? "");
      };
      control.onmessage = () => {
        worker.terminate();
        control.close();
      };
    } catch (error) {
      control.postMessage(String(error));
    }
  };
}
