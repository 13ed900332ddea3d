export type TaskName = "jobs" | "print" | "virtual-board";

/** What runs on a thread: it is given a way to send, and returns what receives. */
export type Task<In, Out> = (send: (message: Out) => void) => (message: In) => unknown;

export interface Thread<In> {
  /** Messages are copied, and arrive in order. */
  send(message: In): void;
  close(): Promise<void>;
}

export interface ThreadListener<Out> {
  message(message: Out): void;
  /** The task threw, and its thread is gone. */
  failed(error: unknown): void;
}

/** Long work, off the thread that runs the race. */
export interface Background {
  /** Resolves when work that nobody is waiting for will no longer slow the start. */
  readonly settled?: Promise<void>;
  start<In, Out>(task: TaskName, listener: ThreadListener<Out>): Thread<In>;
}

/** Does `work` as part of the start or, where the start is a race against the screen, after it. */
export async function atLeisure({ settled }: Background, work: () => Promise<void>): Promise<void> {
  if (settled) void settled.then(work);
  else await work();
}
