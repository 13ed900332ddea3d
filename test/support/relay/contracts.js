// The port contracts, over the browser's ports: see test/host/browser/ports.test.ts.
import { EngineLink, windowTransport } from "../../../display/client/window-transport.ts";
import { taskWorkers } from "../../../display/one-file/task-workers.ts";
import { browserClock } from "../../../host/browser/clock.ts";
import { databaseStorage } from "../../../host/browser/database.ts";
import { folderStorage } from "../../../host/browser/folder-storage.ts";
import { passingStorage } from "../../../host/browser/passing-storage.ts";
import { WindowClients } from "../../../host/browser/window-clients.ts";
import { workers } from "../../../host/browser/workers.ts";
import * as all from "../port-contracts.ts";

const contracts = { ...all };

function windowClients() {
  const clients = new WindowClients();
  const link = new EngineLink();
  link.call = (line, post) => clients.take({ line, post, isTeacher: true });
  link.engineIs("the only one");
  const transport = windowTransport(link);
  const post = async (path, body) => (await transport.post(path, "", body)).json();
  return { clients, key: "", transport: () => transport, post };
}

const PORTS = {
  IndexedDB: () => databaseStorage(String(Math.random())),
  "storage that lasts as long as the tab": () => passingStorage(new Map(), () => {}),
  "a folder": async () => {
    const top = window.herFolder ?? (await navigator.storage.getDirectory());
    return folderStorage(await top.getDirectoryHandle(String(Math.random()), { create: true }));
  },
  "the clock": () => ({ clock: browserClock, run: (work) => work }),
  workers: () => workers(taskWorkers(() => window.printScript)),
  "lines between windows": windowClients,
};

Object.assign(window, { databaseStorage, folderStorage });

/** Resolves with a task that runs `script`, once it has first spoken or failed. */
window.startTask = (script) =>
  new Promise((resolve) => {
    const thread = workers(taskWorkers(() => script)).start("print", {
      message: () => resolve({ thread }),
      failed: ({ message }) => resolve({ failure: message }),
    });
  });

/** Gives each pair that the contract wants to be the same. */
window.check = async (port, contract, name) => {
  const pairs = [];
  await contracts[contract][name](await PORTS[port](), (...pair) =>
    pairs.push(structuredClone(pair)),
  );
  return pairs;
};
