import { MemoryClock } from "./memory-ports.ts";
import { memoryStorage } from "./memory-storage.ts";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { setImmediate as nextTurn } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { startHost } from "../../host/node/node-host.ts";
import { connectPage } from "./host.ts";
import { joinDevice, openRoom } from "./room.ts";
import { scratchFolder } from "./scratch.ts";

/** Time that moves only when it is asked to, and only once every byte sent has been read. */
class StillClock extends MemoryClock {
  /** Both ends of each connection, by the caller's port. */
  ends = new Map();

  rest = () => nextTurn();
  storage = memoryStorage();

  settle = async () => {
    const inFlight = ({ host, page }) =>
      page?.writable &&
      host.writable &&
      (host.bytesWritten > page.bytesRead || page.bytesWritten > host.bytesRead);
    for (let quiet = 0; quiet < 3; quiet++) {
      await nextTurn();
      if ([...this.ends.values()].some(inFlight)) quiet = -1;
    }
  };
}

/** A real socket whose messages take `link.delayMs` each way, and stop while `link.asleep`. */
function slowSocket(url, clock, link) {
  const socket = new WebSocket(url);
  const later = (action) => {
    const pass = () => link.asleep || action();
    if (link.delayMs > 0) clock.after(link.delayMs, pass);
    else pass();
  };
  socket.on("upgrade", ({ socket: page }) => (clock.ends.get(page.localPort).page = page));
  socket.on("message", (bytes: Buffer) => link.heard.push(String(bytes)));
  return {
    send: (text) => later(() => socket.send(text)),
    close: () => socket.close(),
    addEventListener: (type, listener) =>
      socket.addEventListener(type, (event) =>
        type === "message" ? later(() => listener(event)) : listener(event),
      ),
  };
}

/**
 * The whole host in this process, with tablets let in, on a clock that the test moves. The sockets
 * are real, and what hangs on a few milliseconds comes out the same on a busy machine.
 */
export async function stillRoom() {
  const clock = new StillClock();
  const noteEnd = ({ socket }) => clock.ends.set(socket.remotePort, { host: socket });
  subscribe("net.server.socket", noteEnd);
  const options = { port: 0, board: "none", dataFolder: scratchFolder(), seed: 1, lan: false };
  const show = await startHost(options, { clock, storage: clock.storage });
  const { port, key } = show;
  const pages = [];
  onTestFinished(async () => {
    for (const page of pages) page.close();
    unsubscribe("net.server.socket", noteEnd);
    await show.stop();
  });

  async function open(connect, { delayMs = 0, aheadMs = 0, ...rest }) {
    const link = { delayMs, aheadMs, asleep: false, heard: [] };
    const now = () => clock.now() + link.aheadMs;
    const openSocket = (url) => slowSocket(url, clock, link);
    const page = await clock.run(connect({ port, now, openSocket, ...rest }));
    pages.push(page);
    const ask = (type, body = {}) => clock.run(page.request(type, body));
    return Object.assign(page, { link, ask });
  }
  const teacher = await open(connectPage, { role: "teacher", key });
  const { code } = await clock.run(openRoom(teacher));
  return {
    ...show,
    storage: clock.storage,
    key,
    code,
    clock,
    teacher,
    open,
    projector: await open(connectPage, { role: "projector" }),
    /** Another teacher's client. `options` are its Connection's, and the link's as below. */
    openConsole: (options = {}) => open(connectPage, { role: "teacher", key, ...options }),
    /** `link` may give `delayMs` each way, `aheadMs` for the device's clock, or another `code`. */
    join: (choice, link = {}) => open(joinDevice, { code, choice, ...link }),
  };
}
