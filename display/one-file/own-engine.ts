import type { Call, ToWorker, WorkerNews } from "../../host/protocol/index.ts";
import { EngineLink } from "../client/window-transport.ts";
import { taskWorkers } from "./task-workers.ts";
import { isStoreShared } from "./web-storage.ts";

/** An engine that misses this many pings in a row, a second apart, has hung. */
const MISSED_PINGS = 10;
const DRAWING_FRAMES = 8;

/** Made by a script further up the file: see `EARLY_START` in one-file.config.ts. */
declare const early: { worker: Worker; failure?: string };

const scriptOf = (name: string) =>
  document.querySelector<HTMLScriptElement>(`[data-worker="${name}"]`)?.text ?? "";

const newWorker = (name: string) =>
  new Worker(URL.createObjectURL(new Blob([scriptOf(name)], { type: "text/javascript" })), {
    name,
  });

/** The engine in this console's worker, which is started again if it hangs. */
export class OwnEngine extends EngineLink {
  /** The browser's words, if the engine could not start. */
  failure = early.failure;

  private worker = early.worker;
  private missed = 0;
  private patience = MISSED_PINGS;
  private readonly held = new Map<string, Uint8Array>();
  private folder: FileSystemDirectoryHandle | undefined;
  private readonly startTask = taskWorkers(scriptOf);
  private readonly tasks: MessagePort[] = [];

  start(): void {
    this.run();
    // Pings are counted, and not seconds. The next is timed only once this page has dealt with the
    // last, so however long the computer sleeps or the page is held up, at most one is missed.
    const beat = newWorker("beat");
    beat.onmessage = () => {
      if (this.missed++ >= this.patience && this.failure === undefined) this.restart();
      this.send({ type: "ping" });
      beat.postMessage(null);
    };
    beat.postMessage(null);
  }

  call(line: MessagePort, post?: Call["post"]): void {
    this.send({ type: "call", line, post, isTeacher: true }, [line]);
  }

  callAsProjector(line: MessagePort): void {
    this.send({ type: "call", line, isTeacher: false }, [line]);
  }

  openFolder(folder: FileSystemDirectoryHandle): void {
    this.folder = folder;
    if (this.engine) this.send({ type: "folder", folder });
  }

  private run(): void {
    this.worker.onmessage = ({ data }: MessageEvent<WorkerNews>) => this.hear(data);
    this.worker.onerror = ({ message }) => {
      if (!this.engine) this.failure = message || "";
    };
    this.send({ type: "start", query: location.search, held: this.held, isStoreShared });
  }

  private restart(): void {
    // One that never got as far as starting may only need longer, on this computer.
    if (!this.engine) this.patience *= 2;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    // The engine would have ended each of its tasks with a message on this port.
    for (const control of this.tasks.splice(0)) control.dispatchEvent(new MessageEvent("message"));
    this.engineIs(null);
    this.worker = newWorker("engine");
    this.missed = 0;
    this.run();
  }

  private hear(news: WorkerNews): void {
    this.missed = 0;
    if (news.type === "task") {
      this.tasks.push(news.control);
      this.startTask(news);
    } else if (news.type === "hold") {
      if (news.bytes) this.held.set(news.path, news.bytes);
      else this.held.delete(news.path);
    } else if (news.type === "ready") {
      this.failure = undefined;
      this.engineIs(news.engine);
      if (this.folder) this.openFolder(this.folder);
      this.sayDrawnAfter(DRAWING_FRAMES);
    } else if (news.type === "failed") this.failure = news.said;
  }

  /** The engine keeps its slower work until the console has had a few frames to draw itself in. */
  private sayDrawnAfter(frames: number): void {
    if (frames === 0) this.send({ type: "drawn" });
    else requestAnimationFrame(() => this.sayDrawnAfter(frames - 1));
  }

  private send(message: ToWorker, ports: MessagePort[] = []): void {
    this.worker.postMessage(message, ports);
  }
}
