// The one HTML file, driven as the Node host is. Nothing here needs vitest, so benchmarks use it too.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { packagePath } from "../../host/node/paths.ts";
import { workerScript } from "../../one-file.config.ts";
import { watchedPage } from "./watched-page.ts";

const RELAY_PAGE = pathToFileURL(packagePath("test/support/relay/relay.html")).href;
let relayScript, isBuilt;

/** The built file's path. It is built first if it is out of date. */
export function oneFile() {
  const env = { ...process.env, NODE_ENV: "production" };
  isBuilt ??= execFileSync(process.execPath, [packagePath(".ci/ready.js"), "--one-file"], { env });
  return packagePath("dist/tribulation.html");
}

/** A `Transport` for this process, by way of a blank local page that has the real one. */
export async function relayedTransport(context, file = oneFile()) {
  const [, build] = /data-build="(.+?)"/.exec(readFileSync(file, "latin1"));
  relayScript ??= workerScript(packagePath("test/support/relay/relay.js"));
  const page = await context.newPage();
  const channels = [];
  await page.exposeFunction("tell", (id, event, value) => channels[id]?.[event](value));
  await page.goto(`${RELAY_PAGE}#tribulation.${build}`);
  await page.addScriptTag({ content: (await relayScript).code });
  // Straight through the protocol, which keeps their order and is quicker than `evaluate`.
  const session = await context.newCDPSession(page);
  const order = (name, ...given) =>
    void session
      .send("Runtime.evaluate", { expression: `relay.${name}(...${JSON.stringify(given)})` })
      .catch(() => undefined);
  return {
    page,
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

/** What `launchHost` gives, as far as it can. The host runs while `teacherUrl` is open in `context`. */
export function oneFileHost({ context }, { board = "none", args = [], file = oneFile() } = {}) {
  const seed = args.includes("--seed") ? `&seed=${args[args.indexOf("--seed") + 1]}` : "";
  const { href } = pathToFileURL(file);
  let transport;
  return {
    teacherUrl: `${href}?board=${board}${seed}`,
    projectorUrl: `${href}?projector`,
    async connect(role = "teacher") {
      // A new page takes the keyboard's focus, which the journey expects to stay where it was.
      const front = context.pages().at(-1);
      transport ??= relayedTransport(context, file).finally(() => front?.bringToFront());
      const page = await watchedPage({ transport: await transport, role });
      context.on("close", () => page.close());
      return page;
    },
  };
}
