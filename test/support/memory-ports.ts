// The clock, clients and background ports in memory. Like the engine, they need nothing from Node.
import { sha256 } from "@noble/hashes/sha2.js";
import { virtualChip } from "../../host/board/virtual-chip.ts";
import { jobsTask } from "../../host/ports/jobs.ts";
// Loading a module takes real time, during which the clock here would race ahead of a job.
import { JOBS } from "../../host/school/jobs.ts";
import "../../host/school/lists/questions.ts";
import "../../host/school/lists/read.ts";
import "../../host/school/report-csv.ts";
import "../../host/school/report-job.ts";
import { bytesOf } from "../../host/store/bytes.ts";

/** The ports in memory use only promises, so one turn of the event loop finishes all their work. */
const settle = () => new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));

// The platform makes its sums on another thread, and the clock here would race ahead of those too.
if (crypto.subtle) crypto.subtle.digest = async (_, bytes) => sha256(bytes);

/** Time that moves only when it is asked to. `dateAt` is the calendar at its zero. */
export class MemoryClock {
  time = 0;
  timers = new Set<{ at: number; action: () => void }>();

  constructor(public dateAt = Date.now()) {}

  now = () => this.time;
  date = () => new Date(this.dateAt + this.time);
  rest = async () => {};
  settle = settle;

  after(ms, action) {
    const timer = { at: this.time + Math.max(0, ms), action };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  async pass(ms) {
    for (const end = this.time + ms; ;) {
      await this.settle();
      let next;
      for (const timer of this.timers) if (timer.at <= end && !(next?.at <= timer.at)) next = timer;
      this.time = Math.max(this.time, next?.at ?? end);
      if (!next) return;
      this.timers.delete(next);
      next.action();
    }
  }

  /** Lets time pass until the work is done. */
  async run(work) {
    const state = { done: false };
    const finished = work.finally(() => (state.done = true));
    finished.catch(() => undefined);
    await this.settle();
    while (!state.done) await this.pass(10);
    return finished;
  }
}

export const MEMORY_KEY = "the-teachers-key";

/** The clients port, and for each page the transport that reaches it. */
export function memoryClients() {
  let handler;
  const ends = new Set<() => void>();

  function open(events) {
    const later = (action) => queueMicrotask(() => ends.has(end) && action());
    const end = (code?) => {
      if (!ends.delete(end)) return;
      listener.closed();
      events.closed(code === 4403);
    };
    const listener = handler.connect({
      address: "127.0.0.1",
      isLocal: true,
      isTeacherKey: (key) => key === MEMORY_KEY,
      send: (text) => later(() => events.received(JSON.parse(text))),
      unreadBytes: () => 0,
      probe: () => later(() => listener.alive()),
      close: (code) => later(() => end(code)),
      trust() {},
      refund() {},
    });
    ends.add(end);
    later(() => events.opened());
    return {
      send(message) {
        const text = JSON.stringify(message);
        later(() => listener.message({ text, bytes: bytesOf(text).length, tooFast: false }));
      },
      close: () => later(end),
    };
  }

  /** Gives `{status, json}` or `{file, name, type}`. */
  function post(address, body: string | Uint8Array = "") {
    const [path, query] = address.split("?");
    const bytes = typeof body === "string" ? bytesOf(body) : body;
    return handler.post({
      path,
      query: Object.fromEntries(new URLSearchParams(query)),
      body: async (maxBytes) => (bytes.length > maxBytes ? null : bytes),
    });
  }

  return {
    transport: { open },
    post,
    open: async (given) => void (handler = given),
    close: () => ends.forEach((end) => end()),
    network: { port: 7749, adapters: () => ({}), listen: async () => {}, stopListening() {} },
  };
}

const TASKS = {
  jobs: async () => jobsTask(async () => ({ JOBS })),
  print: async () => (await import("../../host/print/print-task.ts")).printTask,
  "virtual-board": async () => virtualChip,
};

/** Runs each task on this thread, with its messages copied as a real thread's are. */
export const memoryBackground = {
  start(name, listener) {
    let isOpen = true;
    const receive = TASKS[name]().then((task) =>
      task((message) => isOpen && listener.message(structuredClone(message))),
    );
    return {
      send(message) {
        const copy = structuredClone(message);
        receive.then((take) => take(copy)).catch((error) => listener.failed(error));
      },
      close: async () => void (isOpen = false),
    };
  },
};
