import { EventEmitter } from "node:events";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer, type RawData, type WebSocket } from "ws";
import type { z } from "zod";
import type { Clock } from "../ports/clock.ts";
import { CLOSE_CODES, envelopeSchema, helloSchema, pongSchema } from "../protocol/index.ts";
import { REQUESTS, type PartName, type Parts, type RequestBody } from "../protocol/index.ts";
import type { RequestType, ResultOf, Role } from "../protocol/index.ts";
import { refuse } from "../rules/refusal.ts";
import { isKey, isLaptop } from "../node/access.ts";
import { FloodGuard } from "../node/flood-guard.ts";
import { LIMITS } from "./limits.ts";
import { Client } from "./client.ts";
import { explain, parseJson, parseOrRefuse } from "./parsing.ts";

/** Past this the socket is closed with 1009, before the message is even read. */
const MOST_FRAME_BYTES = 4 * 1024 * 1024;
const HELLO_MS = 5000;
const TRY_LATER = 1013;
const CLOSINGS: Record<string, number> = {
  "not-allowed": CLOSE_CODES.notAllowed,
  "too-many-devices": TRY_LATER,
};

interface Answerer {
  roles: readonly Role[];
  answer(data: unknown, client: Client): unknown;
}

function textOf(data: RawData, limit: number): string {
  const bytes = data as Buffer;
  if (bytes.length > limit) refuse("too-big", `A message may be at most ${limit} bytes.`);
  return bytes.toString();
}

/** Connects pages to the show: checks who they are, routes their requests, and shows them parts. */
export class ClientHub extends EventEmitter<{ open: [Client]; close: [Client] }> {
  readonly clients: Record<Role, Set<Client>> = {
    teacher: new Set(),
    projector: new Set(),
    player: new Set(),
  };

  readonly #published: Record<Role, Map<PartName, string>> = {
    teacher: new Map(),
    projector: new Map(),
    player: new Map(),
  };
  readonly #playersFrom = new Map<string, number>();
  readonly #answerers = new Map<string, Answerer>();
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_FRAME_BYTES });
  readonly #key: string;
  readonly #clock: Clock;

  constructor(key: string, clock: Clock) {
    super();
    this.#key = key;
    this.#clock = clock;
  }

  /** Takes one type of request from the given roles. `answer` returns the result, or refuses. */
  answer<Type extends RequestType>(
    type: Type,
    roles: readonly Role[],
    answer: (body: RequestBody<Type>, client: Client) => ResultOf<Type> | Promise<ResultOf<Type>>,
  ): void {
    const schema: z.ZodType = REQUESTS[type].body;
    this.#answerers.set(type, {
      roles,
      answer: (data, client) => answer(parseOrRefuse(schema, data) as RequestBody<Type>, client),
    });
  }

  /** Shows a part to every page of these roles, now and when they connect. */
  publish<Name extends PartName>(roles: readonly Role[], name: Name, value: Parts[Name]): void {
    const json = JSON.stringify(value);
    for (const role of roles) {
      this.#published[role].set(name, json);
      for (const client of this.clients[role]) client.showJson(name, json);
    }
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#sockets.handleUpgrade(request, stream, head, (socket) => {
      // The socket closes itself after an error.
      socket.on("error", () => undefined);
      const guard = new FloodGuard(socket, stream, this.#clock);
      const cancel = this.#clock.after(HELLO_MS, () => socket.close(CLOSE_CODES.badHello));
      socket.on("close", cancel);
      socket.once("message", (data) => {
        cancel();
        this.#greet(socket, guard, data, request.socket.remoteAddress ?? "");
      });
    });
  }

  stop(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  #roleOf(data: RawData, address: string): Role {
    const { role, key } = parseOrRefuse(helloSchema, parseJson(textOf(data, 1024)));
    if (role === "player") this.#checkRoomFor(address);
    // The projector shows the joining code, so the network sees it only with the key.
    const open = role === "player" || (role === "projector" && isLaptop(address));
    if (open || isKey(key, this.#key)) return role;
    return refuse("not-allowed", "Open the address that Tribulation printed when it started.");
  }

  #checkRoomFor(address: string): void {
    const fromThere = isLaptop(address) ? 0 : (this.#playersFrom.get(address) ?? 0);
    if (this.clients.player.size >= LIMITS.playerPages || fromThere >= LIMITS.playersPerAddress) {
      refuse("too-many-devices", "Too many devices are connected. Tell your teacher.");
    }
  }

  #count({ role, address }: Client, change: 1 | -1): void {
    if (role !== "player") return;
    const count = (this.#playersFrom.get(address) ?? 0) + change;
    if (count > 0) this.#playersFrom.set(address, count);
    else this.#playersFrom.delete(address);
  }

  #greet(socket: WebSocket, guard: FloodGuard, hello: RawData, address: string): void {
    let client: Client;
    try {
      client = new Client(socket, this.#roleOf(hello, address), address, this.#clock);
    } catch (error) {
      const refusal = explain(error);
      socket.send(JSON.stringify({ type: "refused", ...refusal }));
      socket.close(CLOSINGS[refusal.reason] ?? CLOSE_CODES.badHello);
      return;
    }
    this.clients[client.role].add(client);
    this.#count(client, 1);
    if (client.role === "teacher") guard.standDown();
    socket.on("message", (data) => {
      if (!guard.hasCutOff) void this.#receive(client, guard, data);
    });
    socket.on("close", () => {
      this.#count(client, -1);
      this.clients[client.role].delete(client);
      this.emit("close", client);
    });
    for (const [name, json] of this.#published[client.role]) client.showJson(name, json);
    this.emit("open", client);
  }

  async #receive(client: Client, guard: FloodGuard, raw: RawData): Promise<void> {
    let id: number | undefined;
    try {
      const inTime = guard.count();
      const data = parseJson(textOf(raw, LIMITS.messageBytes[client.role]));
      const envelope = parseOrRefuse(envelopeSchema, data);
      id = envelope.id;
      if (envelope.type === "pong") {
        const { n, at } = parseOrRefuse(pongSchema, data);
        if (client.takePong(n, at)) guard.refund();
        return;
      }
      if (!inTime) refuse("too-fast", "That is too many messages at once. Slow down.");
      const answerer =
        this.#answerers.get(envelope.type) ?? refuse("unknown", "There is no such request.");
      if (!answerer.roles.includes(client.role)) {
        refuse("not-allowed", `The ${client.role}'s page may not do that.`);
      }
      const result: unknown = await answerer.answer(data, client);
      if (id !== undefined) client.send({ type: "done", id, result });
    } catch (error) {
      client.send({ type: "refused", id, ...explain(error) });
    }
  }
}
