// The one HTML file, driven as the Node host is. Nothing here needs vitest, so benchmarks use it too.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { packagePath } from "../../host/node/paths.ts";
import { classicScript } from "../../one-file.config.ts";
import { SEED } from "./host.ts";
import { watchedPage } from "./watched-page.ts";

const RELAY_PAGE = pathToFileURL(packagePath("test/support/relay/relay.html")).href;
const { code: SIDE_DOOR } = await classicScript(packagePath("test/support/relay/side-door.js"));
const withSideDoor = new WeakSet();
let relayScript, isBuilt;

/** The built file's path. It is built first if it is out of date. */
export function oneFile() {
  const env = { ...process.env, NODE_ENV: "production" };
  isBuilt ??= execFileSync(process.execPath, [packagePath(".ci/ready.js"), "--one-file"], { env });
  return packagePath("dist/tribulation.html");
}

/**
 * A blank local page, which shares the one file's storage and channels. `heard` is given what it
 * passes to `tell` as JSON, and `run` calls a function there, in order and without waiting.
 */
export async function relayPage(context, heard = (_message) => {}) {
  const page = await context.newPage();
  await page.goto(RELAY_PAGE);
  const session = await context.newCDPSession(page);
  await session.send("Runtime.enable");
  await session.send("Runtime.addBinding", { name: "tell" });
  session.on("Runtime.bindingCalled", ({ payload }) => heard(JSON.parse(payload)));
  const run = (name, ...given) =>
    void session
      .send("Runtime.evaluate", { expression: `${name}(...${JSON.stringify(given)})` })
      .catch(() => undefined);
  return { page, run };
}

/** A `Transport` for this process, by way of a page that has the real one. */
async function relayedTransport(context) {
  relayScript ??= classicScript(packagePath("test/support/relay/relay.js"));
  const channels = [];
  const { page, run } = await relayPage(context, ([id, event, value]) =>
    channels[id]?.[event](value),
  );
  await page.addScriptTag({ content: (await relayScript).code });
  const order = (name, ...given) => run(`relay.${name}`, ...given);
  return {
    open(events) {
      const id = channels.push(events) - 1;
      order("open", id);
      return {
        send: (message) => order("send", id, message),
        close: () => ((channels[id] = null), order("close", id)),
      };
    },
    async post(path, _key, body = "") {
      const sent = Buffer.from(await new Blob([body]).arrayBuffer()).toString("base64");
      const { bytes, ...reply } = await page.evaluate(
        (given) => relay.post(...given),
        [path, sent],
      );
      return new Response(Buffer.from(bytes, "base64"), reply);
    },
  };
}

/**
 * What `launchHost` gives, as far as it can. The host runs while `teacherUrl` is open in `context`.
 * Call it before that is opened: `connect` and `projectorUrl` go by relay/side-door.js.
 * With `keepsNames`, she has chosen to keep names in the browser.
 */
export function oneFileHost(
  { context },
  { board = "none", seed = SEED, file = oneFile(), keepsNames = true } = {},
) {
  const { href } = pathToFileURL(file);
  if (!withSideDoor.has(context)) {
    void context.addInitScript(`window.keepsNames = ${keepsNames};${SIDE_DOOR}`);
  }
  withSideDoor.add(context);
  let transport;
  function listen() {
    // A new page takes the keyboard's focus, which the journey expects to stay where it was.
    const front = context.pages().at(-1);
    return (transport ??= relayedTransport(context).finally(() => front?.bringToFront()));
  }
  return {
    fileUrl: href,
    teacherUrl: `${href}?board=${board}&seed=${seed}`,
    projectorUrl: `${href}#projector=side-door`,
    /** Makes `connect` quick, for a benchmark. */
    listen,
    async connect(role = "teacher") {
      const page = await watchedPage({ transport: await listen(), role });
      context.on("close", () => page.close());
      return page;
    },
  };
}
