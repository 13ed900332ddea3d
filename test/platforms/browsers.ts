// Firefox and WebKit as Debian ships them, which Playwright cannot drive. Both take the W3C's input
// actions, so each needs only a way to open a window, run a script in it, and perform them.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { scratchFolder } from "../support/scratch.ts";
import { startProgram } from "./programs.ts";

const PATIENCE = { timeout: 60_000, interval: 200 };
export const ENTER = "\uE006";

const FIREFOX_PREFERENCES = {
  // With no sound card, an audio context would never start.
  "media.cubeb.force_mock_context": true,
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

const awaitOutput = (program, pattern) =>
  vi.waitFor(() => pattern.exec(program.output())?.[1] ?? expect.fail(program.output()), PATIENCE);

/** Runs in the page: everything that matches, inside shadow roots too. */
function findAll(selector, root = document) {
  return [...root.querySelectorAll("*")].flatMap((element) => [
    ...(element.matches(selector) ? [element] : []),
    ...(element.shadowRoot ? findAll(selector, element.shadowRoot) : []),
  ]);
}

function noteErrors() {
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
}

/** `run` takes an expression that gives a string, or a promise of one. */
async function drive({ run, perform }) {
  const page = {
    /** `script` may use `findAll`. Its arguments and result pass as JSON. */
    async evaluate(script, ...args) {
      const call = `(${script})(...${JSON.stringify(args)})`;
      const body = `${String(findAll)}; return JSON.stringify((await ${call}) ?? null)`;
      return JSON.parse(await run(`(async () => { ${body} })()`));
    },
    texts: (selector) =>
      page.evaluate((wanted) => findAll(wanted).map((found) => found.textContent.trim()), selector),
    /** Resolves with the middle of the first match that is drawn and holds the text. */
    see: (selector, text = "") =>
      vi.waitFor(async () => {
        const middle = await page.evaluate(
          (wanted, words) => {
            const found = findAll(wanted).find(
              (one) => one.textContent.includes(words) && one.getClientRects().length > 0,
            );
            found?.scrollIntoView({ block: "nearest" });
            const box = found?.getBoundingClientRect();
            return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
          },
          selector,
          text,
        );
        return middle ?? expect.fail(`Never saw ${selector} ${text}`);
      }, PATIENCE),
    async click(selector, text) {
      const [x, y] = await page.see(selector, text);
      const click = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [{ type: "pointerMove", x, y }, ...click];
      await perform({ type: "pointer", id: "mouse", actions });
    },
    async type(text) {
      for (const value of text) {
        const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
        await perform({ type: "key", id: "keyboard", actions });
      }
    },
    /** What has been thrown since the page loaded. */
    errors: () => page.evaluate(() => window.errors),
  };
  await page.evaluate(noteErrors);
  return page;
}

/**
 * Resolves with `open(url)`, which gives a page in a window of its own. Any URL will do.
 * `open(url, action)` gives the window that a page opens in `action`.
 */
export async function launchFirefox(preferences = {}) {
  const profile = scratchFolder();
  const lines = Object.entries({ ...FIREFOX_PREFERENCES, ...preferences }).map(
    ([k, v]) => `user_pref("${k}", ${v});`,
  );
  writeFileSync(join(profile, "user.js"), lines.join("\n"));
  const flags = ["--headless", "--profile", profile, "--remote-debugging-port", "0"];
  const firefox = startProgram("firefox-esr", flags, { HOME: profile });
  const socket = new WebSocket(`${await awaitOutput(firefox, /listening on (ws:\S+)\s/)}/session`);
  onTestFinished(() => socket.terminate());
  await once(socket, "open");

  const waiting = [];
  socket.on("message", (text) => {
    const reply = JSON.parse(text);
    waiting[reply.id]?.(reply);
  });
  async function ask(method, params) {
    const reply = await new Promise((resolve) => {
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params }));
    });
    const fault = reply.message ?? reply.result.exceptionDetails?.text;
    return fault === undefined ? reply.result : expect.fail(`${method}: ${fault}`);
  }

  await ask("session.new", { capabilities: {} });
  const windows = async () => (await ask("browsingContext.getTree", { maxDepth: 0 })).contexts;
  async function newWindow(url) {
    const { context } = await ask("browsingContext.create", { type: "window" });
    await ask("browsingContext.navigate", { context, url, wait: "complete" });
    return context;
  }
  async function windowOpenedBy(action, url) {
    const before = (await windows()).map(({ context }) => context);
    await action();
    const isIt = (one) => !before.includes(one.context) && one.url.startsWith(url);
    return (await vi.waitUntil(async () => (await windows()).find(isIt), PATIENCE)).context;
  }
  return async (url, openIt?) => {
    const context = await (openIt ? windowOpenedBy(openIt, url) : newWindow(url));
    const where = { target: { context }, awaitPromise: true };
    return drive({
      run: async (expression) =>
        (await ask("script.evaluate", { expression, ...where })).result.value,
      async perform(source) {
        await ask("browsingContext.activate", { context });
        await ask("input.performActions", { context, actions: [source] });
      },
    });
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** As `launchFirefox`. Use one of its pages at a time. Its screenshots can be stale. */
export async function launchWebKit() {
  const screen = startProgram("Xvfb", ["-displayfd", "1", "-screen", "0", "1366x768x24"]);
  const DISPLAY = `:${await awaitOutput(screen, /^(\d+)$/m)}`;
  const port = await freePort();
  startProgram("WebKitWebDriver", [`--port=${port}`], { DISPLAY, HOME: scratchFolder() });

  async function ask(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    return value?.error ? expect.fail(`${path}: ${value.error} ${value.message}`) : value;
  }

  await vi.waitFor(() => ask("/status"), PATIENCE);
  const session = `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
  let current;
  async function windowOpenedBy(action) {
    const before = await ask(`${session}/window/handles`);
    await action();
    const isNew = (handle) => !before.includes(handle);
    const look = async () => (await ask(`${session}/window/handles`)).find(isNew);
    return vi.waitUntil(look, PATIENCE);
  }
  return async (url, openIt?) => {
    const handle = openIt
      ? await windowOpenedBy(openIt)
      : (await ask(`${session}/window/new`, { type: "window" })).handle;
    async function askWindow(path, body) {
      if (current !== handle) await ask(`${session}/window`, { handle: (current = handle) });
      return ask(session + path, body);
    }
    if (openIt) await vi.waitUntil(async () => (await askWindow("/url")) === url, PATIENCE);
    else await askWindow("/url", { url });
    return drive({
      run: (expression) => askWindow("/execute/sync", { script: `return ${expression}`, args: [] }),
      perform: (source) => askWindow("/actions", { actions: [source] }),
    });
  };
}
