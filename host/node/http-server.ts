import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import sirv from "sirv";
import type { Clock } from "../ports/clock.ts";
import { packagePath } from "./paths.ts";
import { refuse } from "../rules/refusal.ts";
import { errorCode } from "../store/file-trouble.ts";
import { isKey, isOurOwn } from "./access.ts";
import { Turnstile } from "../clients/limits.ts";
import { explain } from "../clients/parsing.ts";
import type { ClientHub } from "../clients/client-hub.ts";

export const LOOPBACK = "127.0.0.1";

export type Reply = { json: unknown } | { file: Uint8Array | string; name: string; type: string };

interface Route {
  mostBytes: number;
  answer(body: Buffer, query: URLSearchParams): Reply | Promise<Reply>;
}

const HEADERS_MS = 10_000;
const STATUS: Record<string, number> = { "not-allowed": 403, "too-big": 413, fault: 500 };

async function readBody(request: IncomingMessage, mostBytes: number): Promise<Buffer> {
  const check = (bytes: number) => {
    if (bytes <= mostBytes) return;
    const limit =
      mostBytes >= 2 ** 20 ? `${Math.round(mostBytes / 2 ** 20)} MB` : `${mostBytes} bytes`;
    refuse(
      "too-big",
      `That file is too big: the limit is ${limit}. Check that it is the right one.`,
    );
  };
  check(Number(request.headers["content-length"] ?? 0));
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    check((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function reply(response: ServerResponse, status: number, content: Reply): void {
  if ("json" in content) {
    response.writeHead(status, { "content-type": "application/json" });
    response.end(JSON.stringify(content.json));
    return;
  }
  const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(content.name)}`;
  response.writeHead(status, { "content-type": content.type, "content-disposition": disposition });
  response.end(content.file);
}

/** Serves the pages, their sockets and the teacher's file routes, on one port of each address. */
export class HttpServer {
  port: number;

  readonly #key: string;
  readonly #hub: ClientHub;
  readonly #servers = new Map<string, { server: Server; sockets: Set<Socket> }>();
  readonly #turnstile: Turnstile;
  readonly #routes = new Map<string, Route>();
  readonly #files = sirv(packagePath("dist", "display"), {
    etag: true,
    setHeaders: (response) => response.setHeader("cache-control", "no-cache"),
  });

  constructor(port: number, key: string, hub: ClientHub, clock: Clock) {
    this.#turnstile = new Turnstile(clock);
    this.port = port;
    this.#key = key;
    this.#hub = hub;
  }

  /** A POST that needs the teacher's key, for what is too big for a message. */
  route(path: `/api/${string}`, mostBytes: number, answer: Route["answer"]): void {
    this.#routes.set(path, { mostBytes, answer });
  }

  async listen(address: string): Promise<void> {
    if (this.#servers.has(address)) return;
    const server = createServer((request, response) => this.#serve(request, response));
    server.headersTimeout = HEADERS_MS;
    const sockets = new Set<Socket>();
    server.on("connection", (socket) => {
      const leave = this.#turnstile.enter(socket.remoteAddress ?? "");
      if (!leave) return void socket.destroy();
      sockets.add(socket);
      socket.on("close", () => {
        sockets.delete(socket);
        leave();
      });
    });
    server.on("upgrade", (request, stream, head) => {
      stream.on("error", () => undefined);
      if (request.url === "/ws" && isOurOwn(request)) this.#hub.upgrade(request, stream, head);
      else stream.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
    });
    try {
      await once(server.listen(this.port, address), "listening");
    } catch (error) {
      const cause = errorCode(error) === "EADDRINUSE" ? "is in use" : "cannot be opened";
      refuse(
        "port",
        `Port ${this.port} ${cause} on ${address}. Close the program that has it, or choose another with --port ${this.port < 1024 || this.port === 65535 ? 8080 : this.port + 1}.`,
      );
    }
    this.port = (server.address() as AddressInfo).port;
    this.#servers.set(address, { server, sockets });
  }

  stopListening(address: string): void {
    const listener = this.#servers.get(address);
    listener?.server.close();
    // The server has lost track of those that became WebSockets.
    listener?.sockets.forEach((socket) => socket.destroy());
    this.#servers.delete(address);
  }

  stop(): void {
    for (const address of this.#servers.keys()) this.stopListening(address);
  }

  #serve(request: IncomingMessage, response: ServerResponse): void {
    if (!isOurOwn(request)) {
      response.writeHead(403).end("Open the address that Tribulation printed when it started.");
      return;
    }
    response.setHeader("x-content-type-options", "nosniff");
    response.setHeader(
      "content-security-policy",
      `default-src 'self' data: blob:; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self' ws://${request.headers.host}; frame-ancestors 'none'`,
    );
    const [path = "", query] = (request.url ?? "").split("?");
    const route = request.method === "POST" && this.#routes.get(path);
    if (route) return void this.#answer(route, new URLSearchParams(query), request, response);
    // The bare address is what a child types.
    if (path === "/" && request.socket.localAddress !== LOOPBACK) {
      response.writeHead(302, { location: "/play/" }).end();
      return;
    }
    if (path === "/") request.url = "/projector/";
    if (path === "/play" || path === "/play/") request.url = "/player/";
    this.#files(request, response);
  }

  async #answer(
    route: Route,
    query: URLSearchParams,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    try {
      if (!isKey(request.headers.authorization?.replace(/^Bearer /, ""), this.#key)) {
        refuse("not-allowed", "Only the teacher's console may do that.");
      }
      reply(response, 200, await route.answer(await readBody(request, route.mostBytes), query));
    } catch (error) {
      const refusal = explain(error);
      reply(response, STATUS[refusal.reason] ?? 400, { json: refusal });
    }
  }
}
