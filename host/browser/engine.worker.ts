// The engine on a browser's ports. It has a worker to itself, so no drawing ever delays a race.
import "./node-globals.ts";
import { startEngine } from "../engine.ts";
import type { Call, WorkerNews, WorkerStart } from "../protocol/index.ts";
import { Files } from "../store/files.ts";
import { messageOf } from "../words/english.ts";
import { browserClock as clock } from "./clock.ts";
import { databaseStorage } from "./database.ts";
import { passingStorage } from "./passing-storage.ts";
import { becomeHost } from "./sole-host.ts";
import { webSerial } from "./web-serial.ts";
import { WindowClients } from "./window-clients.ts";
import { workers } from "./workers.ts";

const tell = (news: WorkerNews) => postMessage(news);

async function start({ lobby, query, tasks }: WorkerStart): Promise<void> {
  await becomeHost(clock, () => tell({ type: "waiting" }));
  const storage = await databaseStorage("tribulation").catch(passingStorage);
  const clients = new WindowClients(lobby);
  const given = new URLSearchParams(query);
  const seed = /^\d{1,9}$/.exec(given.get("seed") ?? "")?.[0];
  const board = ["none", "virtual"].find((choice) => choice === given.get("board"));
  await startEngine(
    {
      clock,
      files: new Files(storage, clock),
      clients,
      serial: webSerial(navigator.serial, clock),
      background: workers(tasks),
      platform: { serial: "serial" in navigator ? "granted" : "none", oneFile: null },
    },
    { board: board ?? "auto", seed: seed ? Number(seed) : undefined, lan: false },
  );
  onmessage = ({ data }: MessageEvent<Call>) => clients.take(data);
  tell({ type: "hosting", host: clients.id });
}

onmessage = ({ data }: MessageEvent<WorkerStart>) =>
  void start(data).catch((error: unknown) => tell({ type: "failed", said: messageOf(error) }));
