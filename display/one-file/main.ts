// The one HTML file: the console with an engine of its own, or the projector that it has opened,
// or with `#homework`, a child's homework.
import "./web-storage.ts";
import { say } from "../../host/words/page.ts";
import { pageConnection, useTransport } from "../client/connection.ts";
import { windowTransport } from "../client/window-transport.ts";
import { folderAccess } from "./folder-access.ts";
import { OwnEngine } from "./own-engine.ts";
import { admitProjector, isProjector, OpenersEngine } from "./projector-window.ts";
import { becomeSoleConsole } from "./sole-console.ts";
import { keepInstalled } from "./updates.ts";

/** Long enough for the page to have its words, and for a tab that is closing to go. */
const PATIENCE_MS = 2000;

/** Says why there is no engine, for as long as there is none. */
function explainAbsence(link: OwnEngine, isWaiting: () => boolean): void {
  const notice = Object.assign(document.createElement("p"), { id: "no-engine", role: "alert" });
  notice.style.cssText = `position: fixed; inset: 0; z-index: 9; margin: 0; padding: 20vh 15vw;
    background: var(--page); font-size: var(--text-l)`;
  const show = () => {
    const said = link.failure;
    if (said === undefined && !isWaiting()) return notice.remove();
    const why = said === undefined ? say("one-file.other-copy") : say("one-file.failed", { said });
    if (notice.textContent !== why) notice.textContent = why;
    if (!notice.isConnected) document.body.append(notice);
  };
  link.watchers.add(show);
  setInterval(show, PATIENCE_MS);
}

async function startConsole(): Promise<void> {
  const link = new OwnEngine();
  useTransport({ ...windowTransport(link, admitProjector(link)), folder: folderAccess(link) });
  let isWaiting = false;
  explainAbsence(link, () => isWaiting);
  // The engine sets off before the console's own script takes up this thread.
  await new Promise<void>((settled) => {
    void becomeSoleConsole(() => ((isWaiting = true), settled())).then(() => {
      isWaiting = false;
      link.start();
      settled();
    });
  });
  await import("../teacher/main.ts");
  void keepInstalled(pageConnection());
}

const isHomework = () => location.hash.startsWith("#homework");
const wasHomework = isHomework();
window.addEventListener("hashchange", () => isHomework() !== wasHomework && location.reload());

// A child at home gets no engine, and so none of what a teacher has stored in this browser.
if (wasHomework) await import("../homework/main.ts");
else if (isProjector()) {
  useTransport(windowTransport(new OpenersEngine()));
  await import("../projector/main.ts");
} else await startConsole();
document.getElementById("loading")?.remove();
