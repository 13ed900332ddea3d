import { LOOPBACK, type ClientHandler, type Clients } from "../ports/clients.ts";
import { randomHex } from "../ports/crypto.ts";
import type { Call, FromHost, MessageLink, LobbyMessage, ToHost } from "../protocol/index.ts";

type PageLine = MessageLink<ToHost, FromHost>;

/** The pages are windows of this browser: the worker's own, and any that call through the lobby. */
export class WindowClients implements Clients {
  readonly network = null;
  readonly id = randomHex(8);

  readonly #lobby: BroadcastChannel;
  readonly #hangUps = new Set<() => void>();
  #handler: ClientHandler | null = null;

  constructor(lobby: string) {
    this.#lobby = new BroadcastChannel(lobby);
    this.#lobby.onmessage = ({ data }: MessageEvent<LobbyMessage>) => {
      if (data.type === "call") this.take(data);
    };
  }

  open(handler: ClientHandler): Promise<void> {
    this.#handler = handler;
    this.#lobby.postMessage({ type: "hosting", host: this.id } satisfies LobbyMessage);
    return Promise.resolve();
  }

  close(): void {
    this.#handler = null;
    this.#lobby.close();
    for (const hangUp of this.#hangUps) hangUp();
  }

  /** A call that comes too early is dropped: its page calls again on hearing of this host. */
  take({ line: given, post }: Call): void {
    if (!this.#handler) return;
    const line: PageLine = typeof given === "string" ? new BroadcastChannel(given) : given;
    if (post) void answer(this.#handler, line, post);
    else this.#connect(this.#handler, line);
  }

  #connect(handler: ClientHandler, line: PageLine): void {
    const send = (message: FromHost) => {
      if (this.#hangUps.has(hangUp)) line.postMessage(message);
    };
    const hangUp = (code?: number) => {
      send({ type: "close", code });
      if (!this.#hangUps.delete(hangUp)) return;
      line.close();
      // As with a socket, the engine hears of it after whatever it is doing now.
      queueMicrotask(() => listener.closed());
    };
    this.#hangUps.add(hangUp);
    send({ type: "opened", host: this.id });
    const listener = handler.connect({
      address: LOOPBACK,
      isLocal: true,
      // Whatever can reach the lobby can read the browser's storage too, so a key would guard nothing.
      isTeacherKey: () => true,
      send: (text) => send({ type: "text", text }),
      unreadBytes: () => 0,
      probe: () => send({ type: "probe" }),
      close: hangUp,
      trust() {},
      refund() {},
    });
    line.onmessage = ({ data }) => {
      if (data.type === "close") hangUp();
      else if (data.type === "alive") listener.alive();
      else
        listener.message({ text: data.text, bytes: utf8.encode(data.text).length, tooFast: false });
    };
  }
}

const utf8 = new TextEncoder();

async function answer(handler: ClientHandler, line: PageLine, post: NonNullable<Call["post"]>) {
  const { pathname: path, searchParams } = new URL(post.address, "file:///");
  const reply = await handler.post({
    path,
    query: Object.fromEntries(searchParams),
    body: (maxBytes) => Promise.resolve(post.body.length > maxBytes ? null : post.body),
  });
  if ("json" in reply) {
    const body = new Blob([JSON.stringify(reply.json)], { type: "application/json" });
    line.postMessage({ type: "reply", status: reply.status, body });
  } else {
    const body = new Blob([reply.file as BlobPart], { type: reply.type });
    line.postMessage({ type: "reply", status: 200, body, name: reply.name });
  }
  line.close();
}
