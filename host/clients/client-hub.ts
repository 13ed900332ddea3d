import { EventEmitter } from "eventemitter3";
import type { z } from "zod";
import type { ClientHandler, Connection, ConnectionListener, Post } from "../ports/clients.ts";
import type { PostReply } from "../ports/clients.ts";
import type { Clock } from "../ports/clock.ts";
import { CLOSE_CODES, envelopeSchema, helloSchema, PARTS, pongSchema } from "../protocol/index.ts";
import { REMOTE_PARTS, REMOTE_REQUESTS, REQUESTS, ROUTES } from "../protocol/index.ts";
import type { Audience, Download, PartName, Parts, RequestBody } from "../protocol/index.ts";
import type { RequestDeclaration, RequestType, ResultOf, Role } from "../protocol/index.ts";
import type { RouteBody, RouteDeclaration, RoutePath, RouteQuery } from "../protocol/index.ts";
import type { RemoteRequest, RouteReply } from "../protocol/index.ts";
import { phrase, type Phrase } from "../rules/phrase.ts";
import { Refusal, refuse, type Reason } from "../rules/refusal.ts";
import { textOf } from "../store/bytes.ts";
import type { Files } from "../store/files.ts";
import { Client, LIMITS } from "./client.ts";

/** What a client is told when its request throws. A fault of ours also goes to the log. */
export function explain(error: unknown): { reason: Reason; phrase: Phrase } {
  if (error instanceof Refusal) return { reason: error.reason, phrase: error.phrase };
  console.error(error);
  return { reason: "fault", phrase: phrase("fault.ours") };
}

function parseOrRefuse<Value>(schema: z.ZodType<Value>, data: unknown): Value {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const [field = "", detail = ""] = [issue?.path.join(".").slice(0, 80), issue?.message];
  return field ? refuse("malformed.field", { field, detail }) : refuse("malformed.all", { detail });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse("malformed.json");
  }
}

const HELLO_MS = 5000;
const HELLO_BYTES = 1024;

type ByReason = Partial<Record<Reason, number>>;
const HTTP_STATUSES: ByReason = { "not-allowed": 403, "too-big": 413, fault: 500 };
/** What a socket is closed with when its hello is refused. */
const CLOSINGS: ByReason = { "not-allowed": CLOSE_CODES.notAllowed, "too-many-devices": 1013 };

type Hello = z.output<typeof helloSchema>;
type Message = Parameters<ConnectionListener["message"]>[0];

export type Answerer<Type extends RequestType> = (
  body: RequestBody<Type>,
  client: Client,
) => ResultOf<Type> | Promise<ResultOf<Type>>;

type AnyAnswerer = (body: never, client: Client) => unknown;

/**
 * Where a request stands among its client's others. `next`: after any that is `holding`.
 * `holding`: those that follow wait for it, as they may name the game that it opens.
 * `at-once`: a press, which is stamped as it comes.
 */
type Turn = "next" | "holding" | "at-once";

function parseMessage({ text, bytes }: Message, limit: number): unknown {
  return bytes > limit ? refuse("too-big.message", { limit }) : parseJson(text);
}

const byRole = <Value>(make: () => Value): Record<Role, Value> => ({
  teacher: make(),
  projector: make(),
  player: make(),
  pairing: make(),
  remote: make(),
});

/** Checks who each client is, routes its requests as the protocol declares, and shows it parts. */
export class ClientHub
  extends EventEmitter<{ open: [Client]; close: [Client] }>
  implements ClientHandler
{
  readonly clients = byRole(() => new Set<Client>());

  /** Whether a key is the paired phone's. */
  isRemoteKey = (_key: string): boolean => false;
  /** Refuses a request from that phone which is not for the step that the lesson is at. */
  checkRemote = (_type: RemoteRequest, _fields: Record<string, unknown>): void => {};

  private readonly published = byRole(() => new Map<PartName, string>());
  private readonly answers = new Map<string, { answer: AnyAnswerer; turn: Turn }>();
  private readonly routes = new Map<string, (body: never, query: never) => unknown>();
  private readonly holds = new Map<Client, Promise<unknown>>();

  constructor(
    private readonly clock: Clock,
    private readonly whenSaved: Files["whenSaved"],
  ) {
    super();
  }

  /** Takes one type of request. `answer` returns the result, or refuses. */
  answer<Type extends RequestType>(type: Type, answer: Answerer<Type>, turn: Turn = "next"): void {
    this.answers.set(type, { answer, turn });
  }

  route<Path extends RoutePath>(
    path: Path,
    answer: (
      body: RouteBody<Path>,
      query: RouteQuery<Path>,
    ) => RouteReply<Path> | Promise<RouteReply<Path>>,
  ): void {
    this.routes.set(path, answer);
  }

  /** Shows a part to every client that may see it, or to `roles`, now and when they connect. */
  publish<Name extends PartName>(
    name: Name,
    value: Parts[Name],
    roles: readonly Audience<Name>[] = PARTS[name].roles,
  ): void {
    const json = JSON.stringify(value);
    const named: readonly Role[] = roles;
    const isRemotesToo = named.includes("teacher") && REMOTE_PARTS.includes(name);
    for (const role of isRemotesToo ? [...named, "remote" as const] : named) {
      this.published[role].set(name, json);
      for (const client of this.clients[role]) client.showJson(name, json);
    }
  }

  /** A part as the teacher was last shown it. */
  latest<Name extends PartName>(name: Name): Parts[Name] | undefined {
    const json = this.published.teacher.get(name);
    return json === undefined ? undefined : (JSON.parse(json) as Parts[Name]);
  }

  /** At once, though its socket may linger. */
  shutOutRemote(): void {
    for (const { connection } of this.clients.remote) connection.close(CLOSE_CODES.notAllowed);
    this.clients.remote.clear();
  }

  connect(connection: Connection): ConnectionListener {
    /** Null once it has been turned away. */
    let client: Client | null | undefined;
    const cancel = this.clock.after(HELLO_MS, () => connection.close(CLOSE_CODES.badHello));
    return {
      message: (message) => {
        if (client) return void this.receive(client, message);
        cancel();
        if (client === undefined) client = this.greet(connection, message);
      },
      alive: () => client?.heard(),
      closed: () => {
        cancel();
        if (!client) return;
        client.closed();
        this.clients[client.role].delete(client);
        this.emit("close", client);
      },
    };
  }

  async post(post: Post): Promise<PostReply> {
    try {
      const answer = this.routes.get(post.path) ?? refuse("unknown.request");
      const route: RouteDeclaration = ROUTES[post.path as RoutePath];
      const { maxBytes } = route;
      const bytes =
        (await post.body(maxBytes)) ??
        (maxBytes >= 2 ** 20
          ? refuse("too-big.megabytes", { limit: Math.round(maxBytes / 2 ** 20) })
          : refuse("too-big.bytes", { limit: maxBytes }));
      const body = route.body ? parseOrRefuse(route.body, parseJson(textOf(bytes))) : bytes;
      const query = route.query && parseOrRefuse(route.query, post.query);
      const reply = await answer(body as never, query as never);
      await new Promise<void>(this.whenSaved);
      if ("file" in route) return { ...(reply as Download), type: route.file };
      return { status: 200, json: reply };
    } catch (error) {
      const refusal = explain(error);
      return { status: HTTP_STATUSES[refusal.reason] ?? 400, json: refusal };
    }
  }

  private roleOf(connection: Connection, { role, key }: Hello): Role {
    if (role === "remote") return this.isRemoteKey(key ?? "") ? role : refuse("not-allowed.remote");
    if (role === "player" || role === "pairing") {
      this.checkRoomFor(connection, role);
      return role;
    }
    // The projector shows the joining code, so the network sees it only with the key.
    const open = role === "projector" && connection.isLocal;
    return open || connection.isTeacherKey(key) ? role : refuse("not-allowed.address");
  }

  private checkRoomFor({ address, isLocal }: Connection, role: Role): void {
    const pages = [...this.clients[role]];
    const fromThere = pages.filter(({ connection }) => !isLocal && connection.address === address);
    if (pages.length >= LIMITS.playerPages || fromThere.length >= LIMITS.playersPerAddress) {
      refuse("too-many-devices.connected");
    }
  }

  private greet(connection: Connection, message: Message): Client | null {
    let hello: Hello;
    let role: Role;
    try {
      hello = parseOrRefuse(helloSchema, parseMessage(message, HELLO_BYTES));
      role = this.roleOf(connection, hello);
    } catch (error) {
      const refusal = explain(error);
      connection.send(JSON.stringify({ type: "refused", ...refusal }));
      connection.close(CLOSINGS[refusal.reason] ?? CLOSE_CODES.badHello);
      return null;
    }
    const client = new Client(connection, role, this.clock, this.whenSaved);
    client.catchesUp = client.isHonest && hello.catchesUp === true;
    this.clients[role].add(client);
    if (role === "teacher") connection.trust();
    for (const [name, json] of this.published[role]) client.showJson(name, json);
    this.emit("open", client);
    return client;
  }

  private async receive(client: Client, message: Message): Promise<void> {
    let id: number | undefined;
    try {
      client.heard();
      const data = parseMessage(message, LIMITS.messageBytes[client.role]);
      const envelope = parseOrRefuse(envelopeSchema, data);
      id = envelope.id;
      if (envelope.type === "pong") {
        const { n, at } = parseOrRefuse(pongSchema, data);
        if (client.takePong(n, at)) client.connection.refund();
        return;
      }
      if (message.tooFast) refuse("too-fast.messages");
      const result = await this.carryOut(client, envelope.type, data);
      if (id !== undefined) client.send({ type: "done", id, result });
    } catch (error) {
      client.send({ type: "refused", id, ...explain(error) });
    }
  }

  private carryOut(client: Client, type: string, data: unknown): unknown {
    if (!Object.hasOwn(REQUESTS, type)) refuse("unknown.request");
    const { roles, body: schema }: RequestDeclaration = REQUESTS[type as RequestType];
    if (this.clients.remote.has(client) && Object.hasOwn(REMOTE_REQUESTS, type)) {
      this.checkRemote(type as RemoteRequest, data as Record<string, unknown>);
    } else if (!roles.includes(client.role)) refuse("not-allowed.role", { role: client.role });
    // Some requests belong to one edition.
    const { answer, turn } = this.answers.get(type) ?? refuse("unknown.request");
    const body = parseOrRefuse(schema as z.ZodType<never>, data);
    const hold = turn === "at-once" ? undefined : this.holds.get(client);
    const result = hold ? hold.then(() => answer(body, client)) : answer(body, client);
    if (turn === "holding") {
      const over: Promise<unknown> = Promise.allSettled([result]).then(
        () => this.holds.get(client) === over && this.holds.delete(client),
      );
      this.holds.set(client, over);
    }
    return result;
  }
}
