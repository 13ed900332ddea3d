// The one HTML file: the console with an engine of its own or, with `?projector`, the projector,
// or with `#homework`, a child's homework.
import "./web-storage.ts";
import type { Drawn, WorkerNews, WorkerStart } from "../../host/protocol/index.ts";
import { say } from "../../host/words/page.ts";
import { useTransport } from "../client/connection.ts";
import { windowTransport } from "../client/window-transport.ts";
import { taskWorkers } from "./task-workers.ts";

/** Long enough for another tab's engine to answer, if it is going to. */
const PATIENCE_MS = 3000;
const DRAWING_FRAMES = 8;

/** Only copies of one build are sure to understand each other. */
const lobby = `tribulation.${document.documentElement.dataset["build"]}`;

/** Made by a script further up the file: see `EARLY_START` in one-file.config.ts. */
declare const engine: { worker: Worker; failure?: string };

function startWorker(): Worker {
  const { worker } = engine;
  const startTask = taskWorkers(
    (name) => document.querySelector<HTMLScriptElement>(`[data-worker="${name}"]`)?.text ?? "",
  );
  worker.addEventListener("message", ({ data }: MessageEvent<WorkerNews>) => {
    if (data.type === "task") startTask(data);
  });
  worker.postMessage({ type: "start", lobby, query: location.search } satisfies WorkerStart);
  return worker;
}

/** The engine keeps its slower work until the console has had a few frames to draw itself in. */
function sayWhenDrawn(worker: Worker): void {
  const sayAfter = (frames: number): void => {
    if (frames === 0) worker.postMessage({ type: "drawn" } satisfies Drawn);
    else requestAnimationFrame(() => sayAfter(frames - 1));
  };
  worker.addEventListener("message", ({ data }: MessageEvent<WorkerNews>) => {
    if (data.type === "hosting") sayAfter(DRAWING_FRAMES);
  });
}

/** Says why there is no engine, for as long as there is none. */
function explainAbsence(worker: Worker, isReached: () => boolean): void {
  const notice = Object.assign(document.createElement("p"), { id: "no-engine", role: "alert" });
  notice.style.cssText = `position: fixed; inset: 0; z-index: 9; margin: 0; padding: 20vh 15vw;
    background: var(--page); font-size: var(--text-l)`;
  let why: (() => string) | null = null;
  const show = () => {
    if (!why || isReached()) return notice.remove();
    notice.textContent = why();
    if (!notice.isConnected) document.body.append(notice);
  };
  const failed = (said: string) => (why = () => say("one-file.failed", { said }));
  if (engine.failure !== undefined) failed(engine.failure);
  worker.addEventListener("error", ({ message }) => isReached() || failed(message || ""));
  worker.addEventListener("message", ({ data }: MessageEvent<WorkerNews>) => {
    if (data.type === "failed") failed(data.said);
    if (data.type === "waiting") why = () => say("one-file.other-copy");
    if (data.type === "hosting") {
      why = null;
      show();
    }
  });
  setInterval(show, PATIENCE_MS);
}

const isHomework = () => location.hash.startsWith("#homework");
const wasHomework = isHomework();
window.addEventListener("hashchange", () => isHomework() !== wasHomework && location.reload());

// A child at home gets no engine, and so none of what a teacher has stored in this browser.
if (wasHomework) await import("../homework/main.ts");
else if (new URLSearchParams(location.search).has("projector")) {
  useTransport(windowTransport(lobby));
  await import("../projector/main.ts");
} else {
  const worker = startWorker();
  const transport = windowTransport(lobby, worker);
  useTransport(transport);
  sayWhenDrawn(worker);
  explainAbsence(worker, transport.isReached);
  await import("../teacher/main.ts");
}
document.getElementById("loading")?.remove();
