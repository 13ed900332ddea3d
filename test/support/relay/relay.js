// Runs in relay.html, and lends its transport to the test's process: see ../one-file.ts.
import { EngineLink, windowTransport } from "../../../display/client/window-transport.ts";
import { callAtDoor, watchDoor } from "./door-lines.js";

const link = new EngineLink();
link.call = (line, post) => callAtDoor(line, { post, isTeacher: true });
watchDoor((engine) => link.engineIs(engine));
const transport = windowTransport(link);
const channels = [];

window.relay = {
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
