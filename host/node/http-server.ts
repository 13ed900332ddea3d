import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { networkInterfaces } from "node:os";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { explain } from "../clients/client-hub.ts";
import { LOOPBACK } from "../ports/clients.ts";
import type { ClientHandler, Clients, Network, PostReply } from "../ports/clients.ts";
import type { Clock } from "../ports/clock.ts";
import { ROUTES } from "../protocol/index.ts";
import { Refusal, refuse } from "../rules/refusal.ts";
import { say } from "../words/english.ts";
import { ConnectionLimiter, connectSocket, isKey, isOurOwn } from "./web-socket.ts";
import { errorCode } from "./file-storage.ts";
import { packagePath } from "./paths.ts";

export const ONE_FILE = "/tribulation.html";

const HEADERS_MS = 10_000;
/** Past this a socket is closed with 1009, before the message is even read. */
const MOST_FRAME_BYTES = 4 * 1024 * 1024;

async function readBody(request: IncomingMessage, maxBytes: number): Promise<Uint8Array | null> {
  const most = Number(request.headers["content-length"] ?? maxBytes);
  if (most > maxBytes) return null;
  // Shared, so that a job's thread is given a backup without a copy being made.
  const body = new Uint8Array(new SharedArrayBuffer(most));
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    if (size + chunk.length > most) return null;
    body.set(chunk, size);
    size += chunk.length;
  }
  return body.subarray(0, size);
}

function reply(response: ServerResponse, content: PostReply): void {
  if ("json" in content) {
    response.writeHead(content.status, { "content-type": "application/json" });
    return void response.end(JSON.stringify(content.json));
  }
  const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(content.name)}`;
  response.writeHead(200, { "content-type": content.type, "content-disposition": disposition });
  response.end(content.file);
}

/** Serves the pages, their sockets and the teacher's file routes, on one port of each address. */
export class HttpServer implements Clients, Network {
  readonly network = this;

  private readonly servers = new Map<string, { server: Server; sockets: Set<Socket> }>();
  private readonly limiter: ConnectionLimiter;
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_FRAME_BYTES });
  private readonly files = sirv(packagePath("dist", "display"), {
    etag: true,
    setHeaders: (response) => response.setHeader("cache-control", "no-cache"),
  });
  private readonly oneFile = sirv(packagePath("dist"), {
    dev: true,
    setHeaders: (response) => response.setHeader("content-disposition", "attachment"),
  });
  private handler!: ClientHandler;

  constructor(
    public port: number,
    private readonly key: string,
    private readonly clock: Clock,
  ) {
    this.limiter = new ConnectionLimiter(clock);
  }

  open(handler: ClientHandler): Promise<void> {
    this.handler = handler;
    return this.listen(LOOPBACK);
  }

  close(): void {
    for (const address of this.servers.keys()) this.stopListening(address);
  }

  adapters() {
    try {
      return networkInterfaces();
    } catch {
      // Some locked-down systems will not list their adapters.
      return {};
    }
  }

  async listen(address: string): Promise<void> {
    if (this.servers.has(address)) return;
    const server = createServer((request, response) => this.serve(request, response));
    server.headersTimeout = HEADERS_MS;
    const sockets = new Set<Socket>();
    server.on("connection", (socket) => {
      const leave = this.limiter.enter(socket.remoteAddress ?? "");
      if (!leave) return void socket.destroy();
      sockets.add(socket);
      socket.on("close", () => {
        sockets.delete(socket);
        leave();
      });
    });
    server.on("upgrade", (request, stream, head) => {
      stream.on("error", () => undefined);
      if (request.url !== "/ws" || !isOurOwn(request)) {
        return void stream.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
      }
      this.sockets.handleUpgrade(request, stream, head, (socket) => {
        const address = request.socket.remoteAddress ?? "";
        connectSocket(socket, stream, address, this.handler, this.key, this.clock);
      });
    });
    try {
      await once(server.listen(this.port, address), "listening");
    } catch (error) {
      const { port } = this;
      const other = port < 1024 || port === 65535 ? 8080 : port + 1;
      refuse("port.listen", { port, address, other, inUse: errorCode(error) === "EADDRINUSE" });
    }
    this.port = (server.address() as AddressInfo).port;
    this.servers.set(address, { server, sockets });
  }

  stopListening(address: string): void {
    const listener = this.servers.get(address);
    listener?.server.close();
    // The server has lost track of those that became WebSockets.
    listener?.sockets.forEach((socket) => socket.destroy());
    this.servers.delete(address);
  }

  private serve(request: IncomingMessage, response: ServerResponse): void {
    if (!isOurOwn(request)) {
      return void response.writeHead(403).end(say("not-allowed.address"));
    }
    response.setHeader("x-content-type-options", "nosniff");
    response.setHeader(
      "content-security-policy",
      `default-src 'self' data: blob:; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self' ws://${request.headers.host}; frame-ancestors 'none'`,
    );
    const [path = "", query] = (request.url ?? "").split("?");
    if (request.method === "POST" && Object.hasOwn(ROUTES, path)) {
      return void this.post(path, query, request).then((content) => reply(response, content));
    }
    if (path === ONE_FILE) return this.oneFile(request, response);
    // The bare address is what a child types.
    if (path === "/" && request.socket.localAddress !== LOOPBACK) {
      return void response.writeHead(302, { location: "/play/" }).end();
    }
    if (path === "/") request.url = "/projector/";
    if (path === "/play" || path === "/play/") request.url = "/player/";
    this.files(request, response);
  }

  private async post(path: string, query = "", request: IncomingMessage): Promise<PostReply> {
    if (!isKey(request.headers.authorization?.replace(/^Bearer /, ""), this.key)) {
      return { status: 403, json: explain(new Refusal("not-allowed.route")) };
    }
    return this.handler.post({
      path,
      query: Object.fromEntries(new URLSearchParams(query)),
      body: (maxBytes) => readBody(request, maxBytes),
    });
  }
}
