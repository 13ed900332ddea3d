// How a test's pages reach side-door.js. A port cannot be broadcast, so a channel stands in for it.
export const DOOR = "test.door";

const door = new BroadcastChannel(DOOR);

export function joinUp(port, name) {
  const channel = new BroadcastChannel(name);
  const passTo = (other) => (event) => {
    other.postMessage(event.data);
    if (!["close", "reply"].includes(event.data.type)) return;
    channel.onmessage = port.onmessage = null;
    channel.close();
  };
  channel.onmessage = passTo(port);
  port.onmessage = passTo(channel);
}

export function callAtDoor(port, more) {
  const line = `${DOOR}.${Math.random()}`;
  joinUp(port, line);
  door.postMessage({ type: "call", line, ...more });
}

/** `changed` is given the name of each engine, and null as its page closes. */
export function watchDoor(changed) {
  door.onmessage = ({ data }) => data.type === "engine" && changed(data.engine);
  door.postMessage({ type: "who" });
}
