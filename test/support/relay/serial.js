// Runs first in each window, and puts the stand-in for `navigator.serial` there and in its workers.
// Their "operating system" is in the test's process: see ../web-serial.ts.
import { serialStandIn } from "./serial-stand-in.js";

const me = Math.random();
const waiting = new Map();
const listeners = new Map();
const [asking, answers] = ["asks", "answers"].map((name) => new BroadcastChannel(`usb.${name}`));
let asked = 0;

answers.onmessage = ({ data: { to, number, id, event, value, failed } }) => {
  if (to !== me) return;
  if (event) return listeners.get(id)?.[event](value);
  waiting.get(number)?.[failed ? "reject" : "resolve"](value);
  waiting.delete(number);
};

const tell = (what, given, number) => asking.postMessage({ from: me, what, given, number });
const ask = (what, ...given) =>
  new Promise((resolve, reject) => {
    waiting.set(++asked, { resolve, reject });
    tell(what, given, asked);
  });

const serial = serialStandIn({
  ports: () => ask("ports"),
  grant: (filters) => ask("grant", filters),
  async open(id, baudRate, listener) {
    listeners.set(id, listener);
    await ask("open", id, baudRate);
    return {
      write: (bytes) => tell("write", [id, [...bytes]]),
      setLines: (lines) => ask("setLines", id, lines),
      close: () => ask("close", id),
    };
  },
});
Object.defineProperty(navigator, "serial", { value: serial });
