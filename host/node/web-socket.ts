import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import { LIMITS } from "../clients/limits.ts";
import type { ClientHandler, Connection } from "../ports/clients.ts";
import type { Clock } from "../ports/clock.ts";
import { isKey, isLaptop } from "./access.ts";
import { Allowance } from "./rate-limits.ts";

const POLICY_VIOLATION = 1008;
/** Time for the page to read why, before its socket goes. */
const LINGER_MS = 1000;

interface Caller {
  socket: WebSocket;
  stream: Duplex;
  address: string;
}

/** Hands a socket to the engine, and holds it to the limits until it proves to be the teacher's. */
export function connectSocket(
  { socket, stream, address }: Caller,
  handler: ClientHandler,
  key: string,
  clock: Clock,
): void {
  const messages = new Allowance(LIMITS.messages, clock);
  const bytes = new Allowance(LIMITS.bytes, clock);
  let [isTrusted, isCutOff] = [false, false];

  function cutOff(): void {
    if (isTrusted || isCutOff) return;
    isCutOff = true;
    socket.close(POLICY_VIOLATION, "Too much, too fast");
    socket.pause();
    clock.after(LINGER_MS, () => socket.terminate());
  }

  /** True if this message is over the limit. */
  function count(): boolean {
    const left = messages.spend(1);
    if (left < -LIMITS.overdraft) cutOff();
    return !isTrusted && left < 0;
  }

  const connection: Connection = {
    address,
    isLocal: isLaptop(address),
    isTeacherKey: (offered) => isKey(offered, key),
    send: socket.send.bind(socket),
    unreadBytes: () => socket.bufferedAmount,
    probe: () => socket.ping(),
    close: (code) => (code === undefined ? socket.terminate() : socket.close(code)),
    trust: () => void (isTrusted = true),
    refund: () => void messages.spend(-1),
  };
  const listener = handler.connect(connection);
  let isFirst = true;

  // The socket closes itself after an error.
  socket.on("error", () => undefined);
  // Bytes are counted as they come, since a message that never ends is never delivered.
  stream.on("data", ({ length }: Buffer) => {
    if (bytes.spend(length) < 0) cutOff();
  });
  socket.on("ping", count);
  socket.on("pong", () => {
    count();
    listener.alive();
  });
  socket.on("message", (data: Buffer) => {
    if (isCutOff) return;
    const tooFast = !isFirst && count();
    isFirst = false;
    listener.message({ text: data.toString(), bytes: data.length, tooFast });
  });
  socket.on("close", () => listener.closed());
}
