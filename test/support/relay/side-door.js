// Runs first in each window of a test's browser, by the debugger's privilege. The product lets no
// other page in, so this passes calls to the console's worker from the test's own pages.
import { DOOR, callAtDoor, joinUp, watchDoor } from "./door-lines.js";

const door = new BroadcastChannel(DOOR);

window.Worker = class extends Worker {
  constructor(address, options) {
    super(address, options);
    if (options?.name === "engine") this.addEventListener("message", (news) => hear(this, news));
  }
};

/** Makes the choice of a teacher who has no folder, so that a class outlasts a reload. */
function keepNames(worker) {
  const { port1, port2: line } = new MessageChannel();
  const say = (message) => port1.postMessage({ type: "text", text: JSON.stringify(message) });
  port1.onmessage = ({ data }) => {
    if (data.type === "opened") say({ type: "hello", role: "teacher", key: "" });
    const { type, id } = JSON.parse(data.text ?? "{}");
    if (type === "welcome") say({ type: "storage.keepNames", id: 1 });
    else if (id === 1) port1.postMessage({ type: "close" });
  };
  worker.postMessage({ type: "call", line, isTeacher: true }, [line]);
}

function hear(worker, { data: { type, engine } }) {
  if (type !== "ready") return;
  if (window.keepsNames) keepNames(worker);
  const announce = () => door.postMessage({ type: "engine", engine });
  door.onmessage = ({ data }) => {
    if (data.type === "who") announce();
    if (data.type !== "call") return;
    const { port1, port2: line } = new MessageChannel();
    joinUp(port1, data.line);
    worker.postMessage({ ...data, line }, [line]);
  };
  addEventListener("pagehide", () => door.postMessage({ type: "engine", engine: null }));
  announce();
}

// A projector that a test opens by its address has no console behind it, so this stands for one.
if (location.hash === "#projector=side-door" || history.state?.ticket === "side-door") {
  let engine = null;
  watchDoor((named) => (engine = named));
  const { port1: opener } = new MessageChannel();
  opener.closed = false;
  opener.postMessage = (_knock, { transfer: [line] }) => {
    if (line) return callAtDoor(line, { isTeacher: false });
    const data = { type: "console", build: document.documentElement.dataset.build, engine };
    queueMicrotask(() => dispatchEvent(new MessageEvent("message", { data, source: opener })));
  };
  window.opener = opener;
}
