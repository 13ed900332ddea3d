// USB sockets for the one file, behind a stand-in for `navigator.serial`. Nothing here needs vitest.
import { existsSync } from "node:fs";
import { systemClock } from "../../host/node/clock.ts";
import { packagePath } from "../../host/node/paths.ts";
import { nodeSerial } from "../../host/node/serial.ts";
import { classicScript } from "../../one-file.config.ts";
import { relayPage } from "./one-file.ts";

let script;

/** Runs in each window: its workers get the stand-in too. */
function install(code) {
  const addressOf = URL.createObjectURL.bind(URL);
  URL.createObjectURL = (blob) =>
    addressOf(blob.type === "text/javascript" ? new Blob([code, ";", blob]) : blob);
}

/**
 * Call it before the file is opened. `plug(arduino)` takes a simulated Arduino, whose own `unplug`
 * and `replug` then work as a cable does. A board is hidden until it is `granted` or picked in
 * "Connect buzzers". The browser forgets it on unplugging unless it is `remembered`, as it forgets
 * a clone that has no serial number.
 */
export async function usbSockets(context) {
  const { code } = await (script ??= classicScript(packagePath("test/support/relay/serial.js")));
  const serial = nodeSerial(systemClock);
  const [sockets, open] = [[], new Map()];
  let plugs = 0;

  function pluggedIn() {
    for (const socket of sockets.filter(({ arduino, cable }) => arduino.socat !== cable)) {
      socket.granted &&= !socket.cable || socket.remembered;
      Object.assign(socket, { cable: socket.arduino.socat, id: ++plugs });
    }
    return sockets.filter(({ cable, arduino }) => cable && existsSync(arduino.path));
  }

  const system = {
    ports: () => pluggedIn().flatMap(({ granted, id, usbId }) => (granted ? { id, usbId } : [])),
    grant(_, filters) {
      const fits = ({ usbId }) => {
        const [vendor, product] = usbId.split(":").map((hex) => parseInt(hex, 16));
        const matches = ({ usbVendorId, usbProductId = product }) =>
          usbVendorId === vendor && usbProductId === product;
        return filters?.some(matches) ?? true;
      };
      const picked = pluggedIn().find((socket) => !socket.granted && fits(socket));
      return Boolean(picked && (picked.granted = true));
    },
    async open(to, id, baudRate) {
      // Another worker's hold on the port ended with that worker.
      if (open.get(id)?.to !== to) await open.get(id)?.close();
      const { path } = pluggedIn().find((socket) => socket.id === id).arduino;
      const line = Object.assign(await serial.open(path, baudRate), { to });
      line.onBytes = (bytes) => send({ to, id, event: "bytes", value: [...bytes] });
      line.onGone = () => send({ to, id, event: "fault", value: "NetworkError" });
      open.set(id, line);
    },
    write: (_, id, bytes) => open.get(id).write(Uint8Array.from(bytes)),
    setLines: (_, id, lines) => open.get(id).setLines(lines),
    close: (_, id) => open.get(id).close(),
  };

  async function answer({ from: to, what, given, number }) {
    const reply = await (async () => system[what](to, ...given))().then(
      (value) => ({ value }),
      () => ({ failed: true }),
    );
    if (number) send({ to, number, ...reply });
  }
  const { page, run } = await relayPage(context, (asked) => void answer(asked));
  const send = (message) => run("answers.postMessage", message);
  await page.evaluate(() => {
    window.answers = new BroadcastChannel("usb.answers");
    window.asks = new BroadcastChannel("usb.asks");
    asks.onmessage = ({ data }) => tell(JSON.stringify(data));
  });
  await context.addInitScript(`${code};(${String(install)})(${JSON.stringify(code)})`);
  context.on("close", () => open.forEach((line) => void line.close()));

  return {
    plug(arduino, { usbId = "2341:0043", granted = true, remembered = true } = {}) {
      sockets.push({ arduino, usbId, granted, remembered });
      return sockets.at(-1);
    },
  };
}
