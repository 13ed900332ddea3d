// The engine on a browser's ports. It has a worker to itself, so no drawing ever delays a race.
import "./no-eval.ts";
import "./node-globals.ts";
import { BOARD_USB_IDS } from "../board/find-boards.ts";
import { startEngine, type EngineOptions, type Ports } from "../engine.ts";
import { randomHex } from "../ports/crypto.ts";
import type { ToWorker, WorkerNews, WorkerStart } from "../protocol/index.ts";
import { Files } from "../store/files.ts";
import { messageOf } from "../words/english.ts";
import { browserStore } from "./browser-store.ts";
import { browserClock as clock } from "./clock.ts";
import { databaseStorage } from "./database.ts";
import { folderStorage } from "./folder-storage.ts";
import { keepHome, watched } from "./home.ts";
import { passingStorage } from "./passing-storage.ts";
import { webSerial } from "./web-serial.ts";
import { WindowClients } from "./window-clients.ts";
import { workers } from "./workers.ts";

const tell = (news: WorkerNews, transfer: MessagePort[] = []) => postMessage(news, { transfer });

/**
 * Firefox keeps its file system from a private window. Chromium gives no sign, and is the only one
 * with `userAgentData`: it refuses in the same words whenever the page is a local file.
 */
async function isPrivate(): Promise<boolean> {
  if ("userAgentData" in navigator) return false;
  const refusal = await navigator.storage?.getDirectory?.().then(
    () => null,
    (error: Error) => error.name,
  );
  return refusal === "SecurityError";
}

async function openDatabase(settled: Promise<unknown> | undefined) {
  try {
    // The classes are read before her home is known.
    const isOnlyCopy = () => home?.isOnlyCopy() ?? true;
    const database = await databaseStorage("tribulation", settled, isOnlyCopy);
    return { database, trouble: (await isPrivate()) ? "private" : null } as const;
  } catch (error) {
    const isNewer = (error as DOMException).name === "VersionError";
    return { database: null, trouble: isNewer ? "newer" : "blocked" } as const;
  }
}

/** The address may say `board` and `seed`, as the command line does. */
function optionsIn(query: string): EngineOptions {
  const given = new URLSearchParams(query);
  const seed = /^\d{1,9}$/.exec(given.get("seed") ?? "")?.[0];
  const board = ["none", "virtual"].find((choice) => choice === given.get("board"));
  return { board: board ?? "auto", seed: seed ? Number(seed) : undefined, lan: false };
}

const clients = new WindowClients();
let isDrawn = () => {};
const drawn = new Promise<void>((resolve) => (isDrawn = resolve));

let home: Awaited<ReturnType<typeof keepHome>> | undefined;

async function start({ query, held, isStoreShared }: WorkerStart): Promise<void> {
  const background = workers(tell, drawn);
  const { database, trouble } = await openDatabase(background.settled);
  const memory = passingStorage(held, (path, bytes, isNew) => {
    // The next engine would read it from her folder too, so the page is spared years of lessons.
    if (!(isNew && home?.isTakingIn(path))) tell({ type: "hold", path, bytes });
  });
  const store = await browserStore({ database, memory, isShared: isStoreShared });
  const files = new Files(
    watched(store.storage, (path) => home?.changed(path)),
    clock,
  );
  const serial = "serial" in navigator ? "granted" : "none";
  const ports: Ports = {
    clock,
    files,
    clients,
    serial: webSerial(navigator.serial, clock, navigator.userAgent.includes("Windows")),
    background,
    platform: { serial, usbIds: BOARD_USB_IDS, oneFile: null },
  };
  const engine = await startEngine(ports, optionsIn(query));
  home = await keepHome({ ...engine, files, store, clock, background, trouble });
  tell({ type: "ready", engine: randomHex(8) });
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "call") clients.take(data);
  else if (data.type === "folder")
    void home?.openFolder(data.folder.name, folderStorage(data.folder));
  else if (data.type === "ping") tell({ type: "pong" });
  else if (data.type === "drawn") isDrawn();
  else start(data).catch((error: unknown) => tell({ type: "failed", said: messageOf(error) }));
};
