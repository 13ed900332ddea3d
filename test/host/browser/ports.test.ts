import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { packagePath } from "../../../host/node/paths.ts";
import { classicScript } from "../../../one-file.config.ts";
import { launchBrowser } from "../../support/browser.ts";
import { oneFile, relayPage } from "../../support/one-file.ts";
import * as all from "../../support/port-contracts.ts";

const contracts = { ...all };
let browser, page, served;
beforeAll(async () => {
  const [, print] = /data-worker="print">(.*?)<\/script>/s.exec(readFileSync(oneFile(), "utf8"));
  const { code } = await classicScript(packagePath("test/support/relay/contracts.js"));
  browser = await launchBrowser();
  ({ page } = await relayPage(await browser.newContext()));
  await page.evaluate((script) => void (window.printScript = script), print);
  // A local file is given a folder only through a dialog, as in test/platforms/folder.platform.ts.
  const server = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  served = await browser.newPage();
  await served.goto(`http://127.0.0.1:${server.address().port}/`);
  server.close().closeAllConnections();
  for (const each of [page, served]) await each.addScriptTag({ content: code });
});
afterAll(() => browser.close());

describe.each([
  ["IndexedDB", "storageContract"],
  ["storage that lasts as long as the tab", "storageContract"],
  ["a folder", "storageContract"],
  ["the clock", "clockContract"],
  ["workers", "backgroundContract"],
  ["lines between windows", "clientsContract"],
])("in a browser, %s", (port, contract) => {
  test.each(Object.keys(contracts[contract]))("%s", async (name) => {
    const where = port === "a folder" ? served : page;
    const pairs = await where.evaluate((given) => window.check(...given), [port, contract, name]);
    for (const [actual, wanted] of pairs) expect(actual).toEqual(wanted);
  });
});

// Clearing the site's data aborts whatever is under way.
test.each(["createObjectStore", "getAllKeys", "get", "put"])(
  "IndexedDB that is aborted during %s fails that one call, and nothing else",
  async (during) => {
    const outcome = await page.evaluate(async (method) => {
      const [name, unhandled] = [String(Math.random()), []];
      window.onunhandledrejection = ({ reason }) => unhandled.push(reason.name);
      const isFresh = method === "createObjectStore";
      if (!isFresh) await (await window.databaseStorage(name)).replace("a", new Uint8Array(9000));

      const { prototype } = isFresh ? IDBDatabase : IDBObjectStore;
      const real = prototype[method];
      prototype[method] = function (...given) {
        prototype[method] = real;
        const asked = real.apply(this, given);
        queueMicrotask(() => asked.transaction.abort());
        return asked;
      };
      const use = async () => {
        const storage = await window.databaseStorage(name);
        await storage.read("a");
        await storage.replace("b", new Uint8Array(1));
      };
      const [first] = await Promise.allSettled([use()]);
      await use();
      return { first: first.status, unhandled };
    }, during);
    expect(outcome).toEqual({ first: "rejected", unhandled: [] });
  },
);

describe("a task's worker", () => {
  test("is ended when its thread is closed, even while it is busy", async () => {
    const script = "onmessage = ({ data }) => { data.postMessage({ message: 1 }); for (;;); }";
    const started = await page.evaluateHandle((given) => window.startTask(given), script);
    await expect.poll(() => page.workers().length).toBe(1);
    await started.evaluate(({ thread }) => thread.close());
    await expect.poll(() => page.workers().length).toBe(0);
  });

  test("is reported and ended if it fails as it loads", async () => {
    const outcome = await page.evaluate(() => window.startTask("throw new Error('no room')"));
    expect(outcome.failure).toContain("no room");
    await expect.poll(() => page.workers().length).toBe(0);
  });
});
