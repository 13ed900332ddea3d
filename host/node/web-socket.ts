// Who may connect, and how much: the teacher's key, the limits on a device, and its WebSocket.
import { createHash, timingSafeEqual, randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import { z } from "zod";
import { LIMITS } from "../clients/client.ts";
import type { ClientHandler, Connection } from "../ports/clients.ts";
import type { Clock } from "../ports/clock.ts";
import type { Files } from "../store/files.ts";
import { JsonFile } from "../store/json-file.ts";

const schema = z.object({ format: z.literal(1), key: z.string().min(16) });

/**
 * The secret that makes a page the teacher's. It is stored so that an open console reconnects
 * after a restart; where it cannot be, it lasts for this run.
 */
export async function teacherKey(files: Files): Promise<string> {
  const file = new JsonFile(files, "key.json", { schema, newest: 1, whenDamaged: "begin-again" });
  const stored = await file.load();
  if (stored) return stored.key;
  const key = randomBytes(18).toString("base64url");
  await file.keep(() => ({ format: 1, key }));
  return key;
}

const digest = (text: string) => createHash("sha256").update(text).digest();

export function isKey(offered: string | undefined, key: string): boolean {
  return timingSafeEqual(digest(offered ?? ""), digest(key));
}

function isLaptop(address: string): boolean {
  return /^(::1|(::ffff:)?127\.0\.0\.1)$/.test(address);
}

/**
 * Keeps other sites out. The origin stops a foreign page's script, and the host's name stops a
 * foreign domain that has been pointed at this laptop.
 */
export function isOurOwn({ headers: { host = "", origin } }: IncomingMessage): boolean {
  const name = host.replace(/:\d+$/, "").replace(/^\[|\]$/g, "");
  const ours = name === "localhost" || isIP(name) !== 0;
  return ours && (origin === undefined || origin === `http://${host}`);
}

type Rate = typeof LIMITS.messages;

/** A balance that spending lowers, even below nothing, and that time tops up. */
class Allowance {
  private left: number;
  private at: number;

  constructor(
    private readonly rate: Rate,
    private readonly clock: Clock,
  ) {
    this.left = rate.burst;
    this.at = clock.now();
  }

  /** Returns what is left. */
  spend(amount: number): number {
    const now = this.clock.now();
    const earned = ((now - this.at) * this.rate.perSecond) / 1000;
    this.at = now;
    return (this.left = Math.min(this.rate.burst, this.left + earned) - amount);
  }
}

/** Counts the network's connections, so that no device can use up the laptop's. */
export class ConnectionLimiter {
  private readonly callers = new Map<string, { open: number; arrivals: Allowance }>();
  private open = 0;

  constructor(private readonly clock: Clock) {}

  /** Gives what to call when the connection closes, or null if it may not come in. */
  enter(address: string): (() => void) | null {
    if (isLaptop(address)) return () => {};
    if (this.callers.size > LIMITS.connections) {
      for (const [idle, { open }] of this.callers) if (open === 0) this.callers.delete(idle);
    }
    const caller = this.callers.get(address) ?? {
      open: 0,
      arrivals: new Allowance(LIMITS.newConnections, this.clock),
    };
    this.callers.set(address, caller);
    const isFull = caller.open >= LIMITS.connectionsPerAddress || this.open >= LIMITS.connections;
    if (isFull || caller.arrivals.spend(0) < 1) return null;
    caller.arrivals.spend(1);
    const count = (change: number) => {
      caller.open += change;
      this.open += change;
    };
    count(1);
    return () => count(-1);
  }
}

const POLICY_VIOLATION = 1008;
/** Time for the page to read why, before its socket goes. */
const LINGER_MS = 1000;

/** Hands a socket to the engine, and holds it to the limits until it proves to be the teacher's. */
export function connectSocket(
  socket: WebSocket,
  stream: Duplex,
  address: string,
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
