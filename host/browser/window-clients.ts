import { LOOPBACK, type ClientHandler, type Clients } from "../ports/clients.ts";
import type { Call, FromHost, ToHost } from "../protocol/index.ts";

/** The pages are the worker's own console, and the projector whose calls that console hands on. */
export class WindowClients implements Clients {
  readonly network = null;

  readonly #hangUps = new Set<() => void>();
  #handler: ClientHandler | null = null;

  open(handler: ClientHandler): Promise<void> {
    this.#handler = handler;
    return Promise.resolve();
  }

  close(): void {
    this.#handler = null;
    for (const hangUp of this.#hangUps) hangUp();
  }

  take({ line, post, isTeacher }: Call): void {
    if (!this.#handler) line.close();
    else if (!post) this.#connect(this.#handler, line, isTeacher);
    else if (isTeacher) void answer(this.#handler, line, post);
    else line.close();
  }

  #connect(handler: ClientHandler, line: MessagePort, isTeacher: boolean): void {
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
    send({ type: "opened" });
    const listener = handler.connect({
      address: LOOPBACK,
      isLocal: true,
      // The console's own line needs no key, and no key makes a teacher of another.
      isTeacherKey: () => isTeacher,
      send: (text) => send({ type: "text", text }),
      unreadBytes: () => 0,
      probe: () => send({ type: "probe" }),
      close: hangUp,
      trust() {},
      refund() {},
    });
    line.onmessage = ({ data }: MessageEvent<ToHost>) => {
      if (data.type === "close") hangUp();
      else if (data.type === "alive") listener.alive();
      else
        listener.message({ text: data.text, bytes: utf8.encode(data.text).length, tooFast: false });
    };
  }
}

const utf8 = new TextEncoder();

async function answer(handler: ClientHandler, line: MessagePort, post: NonNullable<Call["post"]>) {
  const send = (message: FromHost) => line.postMessage(message);
  const { pathname: path, searchParams } = new URL(post.address, "file:///");
  const reply = await handler.post({
    path,
    query: Object.fromEntries(searchParams),
    body: (maxBytes) => Promise.resolve(post.body.length > maxBytes ? null : post.body),
  });
  if ("json" in reply) {
    const body = new Blob([JSON.stringify(reply.json)], { type: "application/json" });
    send({ type: "reply", status: reply.status, body });
  } else {
    const body = new Blob([reply.file as BlobPart], { type: reply.type });
    send({ type: "reply", status: 200, body, name: reply.name });
  }
  line.close();
}
