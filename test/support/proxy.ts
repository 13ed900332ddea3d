import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Passes bytes on late but in order, as TCP does: a slow packet holds up those behind it. */
function relay(from, to, delay, tap) {
  const queue = [];
  const deliver = () => {
    while (queue.length > 0 && queue[0].due <= performance.now()) {
      const { chunk } = queue.shift();
      if (chunk) to.write(chunk);
      else to.end();
    }
    if (queue.length > 0) setTimeout(deliver, queue[0].due - performance.now());
  };
  const pass = (chunk) => {
    if (queue.push({ chunk, due: performance.now() + delay() }) === 1) deliver();
  };
  from.on("data", (chunk) => {
    tap?.(chunk);
    pass(chunk);
  });
  from.on("close", () => pass(null));
  from.on("error", () => undefined);
}

/** A stand-in for the Wi-Fi, on loopback. `down` and `up` give each packet's delay in ms. */
export async function startProxy(hostPort, { down = () => 0, up = () => 0, tap = null } = {}) {
  const sockets = new Set();
  let isCut = false;
  const server = createServer({ noDelay: true }, (device) => {
    if (isCut) return void device.destroy();
    const host = connect({ port: hostPort, host: "127.0.0.1", noDelay: true });
    for (const socket of [device, host]) {
      sockets.add(socket.on("close", () => sockets.delete(socket)));
    }
    relay(device, host, up);
    relay(host, device, down, tap);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    isCut = true;
    sockets.forEach((socket) => socket.destroy());
  };
  return {
    port: server.address().port,
    cut,
    mend: () => void (isCut = false),
    close() {
      cut();
      server.close();
    },
  };
}
