import { startEngine, type EngineOptions, type Ports } from "../engine.ts";
import type { Storage } from "../ports/storage.ts";
import { Files } from "../store/files.ts";
import { systemClock } from "./clock.ts";
import { fileStorage, lockFolder } from "./file-storage.ts";
import { HttpServer, ONE_FILE } from "./http-server.ts";
import { nodeSerial } from "./serial.ts";
import { teacherKey } from "./web-socket.ts";
import { threads } from "./threads.ts";

/** The engine on Node's ports. A test may give it another clock or storage. */
export async function startHost(
  options: EngineOptions & { port: number; dataFolder: string },
  given: Partial<Pick<Ports, "clock"> & { storage: Storage }> = {},
) {
  const { clock = systemClock, storage = fileStorage(options.dataFolder) } = given;
  let origin = "";
  const unlock = await lockFolder(options.dataFolder, () => origin);
  try {
    const files = new Files(storage, clock);
    const key = await teacherKey(files);
    const clients = new HttpServer(options.port, key, clock);
    const platform = { serial: "listed", oneFile: ONE_FILE } as const;
    const machine = { serial: nodeSerial(clock), background: threads, platform };
    const engine = await startEngine({ ...machine, clock, files, clients }, options);
    origin = `http://localhost:${clients.port}`;
    const stop = async () => (await engine.stop().finally(unlock)).map(files.nameOf);
    return { ...engine, port: clients.port, key, origin, stop };
  } catch (error) {
    unlock();
    throw error;
  }
}
