// Runs in relay.html, and lends its transport to the test's process: see ../one-file.ts.
import { windowTransport } from "../../../display/client/window-transport.ts";

let transport;
const channels = [];

window.relay = {
  join: (lobby) => (transport = windowTransport(lobby)),
  open(id) {
    const pass = (event) => (value) => window.tell(JSON.stringify([id, event, value]));
    const events = { opened: pass("opened"), received: pass("received"), closed: pass("closed") };
    channels[id] = transport.open(events);
  },
  send: (id, message) => channels[id].send(message),
  close: (id) => channels[id].close(),
  async post(path, base64) {
    const body = await (await fetch(`data:;base64,${base64}`)).blob();
    const response = await transport.post(path, "", body);
    const reader = new FileReader();
    reader.readAsDataURL(await response.blob());
    await new Promise((resolve) => (reader.onload = resolve));
    const bytes = reader.result.slice(reader.result.indexOf(",") + 1);
    return { status: response.status, headers: [...response.headers], bytes };
  },
};
