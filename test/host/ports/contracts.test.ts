import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { webTransport } from "../../../display/client/transport.ts";
import { systemClock } from "../../../host/node/clock.ts";
import { fileStorage } from "../../../host/node/file-storage.ts";
import { HttpServer } from "../../../host/node/http-server.ts";
import { threads } from "../../../host/node/threads.ts";
import {
  MEMORY_KEY,
  memoryBackground,
  memoryClients,
  MemoryClock,
} from "../../support/memory-ports.ts";
import { memoryStorage } from "../../support/memory-storage.ts";
import * as contracts from "../../support/port-contracts.ts";
import { scratchFolder } from "../../support/scratch.ts";

const key = MEMORY_KEY;

function nodeClients() {
  const clients = new HttpServer(0, key, systemClock);
  onTestFinished(() => clients.close());
  const at = () => `127.0.0.1:${clients.port}`;
  const headers = { authorization: `Bearer ${key}` };
  return {
    clients,
    key,
    transport: () =>
      webTransport({ url: `ws://${at()}/ws`, openSocket: (url) => new WebSocket(url) }),
    post: async (path, body) =>
      (await fetch(`http://${at()}${path}`, { method: "POST", headers, body })).json(),
  };
}

function clientsInMemory(clients = memoryClients()) {
  const post = async (path, body) => (await clients.post(path, body)).json;
  return { clients, key, transport: () => clients.transport, post };
}

const clockInMemory = (clock = new MemoryClock()) => ({ clock, run: (work) => clock.run(work) });

describe.each([
  ["Node's storage", contracts.storageContract, () => fileStorage(scratchFolder())],
  ["storage in memory", contracts.storageContract, () => memoryStorage()],
  ["Node's clock", contracts.clockContract, () => ({ clock: systemClock, run: (work) => work })],
  ["the clock in memory", contracts.clockContract, () => clockInMemory()],
  ["Node's threads", contracts.backgroundContract, () => threads],
  ["background work in memory", contracts.backgroundContract, () => memoryBackground],
  ["Node's server", contracts.clientsContract, nodeClients],
  ["clients in memory", contracts.clientsContract, () => clientsInMemory()],
])("%s", (_, contract, make) => {
  test.each(Object.keys(contract))("%s", (name) =>
    contract[name](make(), (actual, wanted) => expect(actual).toEqual(wanted)),
  );
});
