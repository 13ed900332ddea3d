import { startEngine } from "../../host/engine.ts";
import { Files } from "../../host/store/files.ts";
import { MEMORY_KEY, memoryBackground, memoryClients, MemoryClock } from "./memory-ports.ts";
import { MemorySerial } from "./memory-serial.ts";
import { memoryStorage } from "./memory-storage.ts";
import { watchedPage } from "./watched-page.ts";

/**
 * The whole engine on ports in memory, with a console connected. Time passes only in `clock.pass`,
 * and in `ask`, `post` and the like until they have their answers. It needs neither Node nor vitest.
 */
export async function memoryEngine({
  clock = new MemoryClock(),
  storage = memoryStorage({ date: () => clock.date() }),
  board = "none",
  background = memoryBackground,
  seed = 1,
} = {}) {
  let isAlive = true;
  // What a crashed engine was about to store never reaches the disk.
  const mortal = Object.fromEntries(
    ["list", "stat", "read", "append", "replace", "remove"].map((call) => [
      call,
      (...given) => (isAlive ? storage[call](...given) : new Promise(() => {})),
    ]),
  );
  const files = new Files({ ...mortal, nameOf: storage.nameOf }, clock);
  const [clients, serial] = [memoryClients(), new MemorySerial()];
  const platform = { serial: "listed", oneFile: null };
  const ports = { clock, files, clients, serial, background, platform };
  const engine = await clock.run(startEngine(ports, { board, seed, lan: false }));
  const pages = [];

  async function connect(role, options = {}) {
    const key = role === "teacher" ? MEMORY_KEY : undefined;
    const page = await clock.run(
      watchedPage({ role, key, now: clock.now, transport: clients.transport, ...options }),
    );
    // Its watch for silence runs on real time, which means nothing here.
    page.reconnectIn = () => clearTimeout(page.timer);
    page.reconnectIn();
    page.ask = (type, body = {}) => clock.run(page.request(type, body));
    pages.push(page);
    return page;
  }

  const teacher = await connect("teacher");

  /** Lets a device in, with tablets turned on if need be, and joins with `choice` if there is one. */
  async function join(choice, token = `device-${pages.length}-${seed}`.padEnd(16, "_")) {
    if (!teacher.parts.invitation) await teacher.ask("room.open", { address: "127.0.0.1" });
    const device = Object.assign(await connect("player"), { token });
    await device.ask("player.knock", { token, code: teacher.parts.invitation.code });
    if (choice) await device.ask("player.join", choice);
    return device;
  }

  /** Ends it at once, as a power cut would. */
  function crash() {
    isAlive = false;
    for (const page of pages) page.close();
    clock.timers.clear();
  }

  /** Gives the files that could not be saved. */
  const stop = () => clock.run(engine.stop()).finally(crash);

  /** Another engine on the same storage, after a clean stop unless this one has crashed. */
  async function restart({ laterMs = 1000 } = {}) {
    if (isAlive) await stop();
    await clock.settle();
    clock.timers.clear();
    clock.time += laterMs;
    return memoryEngine({ clock, storage, board, seed: seed + 1000 });
  }

  const post = (path, body) => clock.run(clients.post(path, body));
  return {
    ...engine,
    clock,
    storage,
    files,
    serial,
    teacher,
    connect,
    join,
    post,
    crash,
    stop,
    restart,
  };
}
