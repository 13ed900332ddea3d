// Both ends of the private way between a console and the projector's window that it has opened.
import type { Knock, KnockAnswer } from "../../host/protocol/index.ts";
import { PROJECTOR_WINDOW } from "../client/transport.ts";
import { EngineLink } from "../client/window-transport.ts";
import type { OwnEngine } from "./own-engine.ts";
import { remember, tabState } from "./tab-state.ts";

const KNOCK_MS = 500;

const build = document.documentElement.dataset["build"] ?? "";
/** A local file has no origin that a message could be addressed to. */
const targetOrigin = location.protocol === "file:" ? "*" : location.origin;

function consoleTicket(): string {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // After Back or Forward, another page has been in this tab, and has heard the projector knock.
  const ticket =
    (arrival?.type === "reload" && tabState.ticket) ||
    crypto.getRandomValues(new Uint32Array(4)).join("-");
  remember({ ticket });
  return ticket;
}

/** In the console: lets in the window that has its ticket. Returns the way to open that window. */
export function admitProjector(link: OwnEngine): () => void {
  const ticket = consoleTicket();
  let projector: Window | null = null;
  const tell = (to: Window | null, answer: KnockAnswer) => to?.postMessage(answer, targetOrigin);

  addEventListener("message", ({ data, source, ports: [line] }: MessageEvent<Knock | null>) => {
    if (data?.type !== "knock") return;
    if (data.ticket !== ticket) return tell(source as Window, { type: "wrong-ticket" });
    projector = source as Window;
    if (line) link.callAsProjector(line);
    else tell(projector, { type: "console", build, engine: link.engine });
  });
  addEventListener("pagehide", () => tell(projector, { type: "console", build, engine: null }));

  return () => {
    // Another page could take over a window that had a name.
    if (!projector || projector.closed) {
      projector = window.open(`#projector=${ticket}`, "_blank", PROJECTOR_WINDOW);
    }
    projector?.focus();
  };
}

/** Whether a console opened this window as its projector. The ticket leaves the address at once. */
export function isProjector(): boolean {
  const ticket = /^#projector=(.+)/.exec(location.hash)?.[1];
  if (ticket) remember({ ticket, isProjector: true }, location.href.replace(/#.*/, ""));
  return tabState.isProjector === true;
}

/** In the projector: the engine of the console that opened it. */
export class OpenersEngine extends EngineLink {
  private readonly opener = window.opener as Window | null;

  constructor() {
    super();
    addEventListener("message", ({ data, source }: MessageEvent<KnockAnswer>) => {
      if (source === this.opener) this.hear(data);
    });
    addEventListener("pagehide", () => this.engineIs(null));
    // A console that has been reloaded knows nothing of this window until it knocks.
    setInterval(() => this.knock(), KNOCK_MS);
    this.knock();
  }

  call(line: MessagePort): void {
    this.knock([line]);
  }

  private knock(transfer: MessagePort[] = []): void {
    const knock: Knock = { type: "knock", ticket: tabState.ticket ?? "" };
    if (this.opener?.closed === false) this.opener.postMessage(knock, { targetOrigin, transfer });
    // No later console could be told from another page, so there is nothing to wait for.
    else window.close();
  }

  private hear(answer: KnockAnswer): void {
    if (answer.type !== "console") window.close();
    // Only copies of one build are sure to understand each other.
    else if (answer.build === build) this.engineIs(answer.engine);
    else if (answer.build !== tabState.reloadedFor) {
      remember({ reloadedFor: answer.build });
      location.reload();
    }
  }
}
