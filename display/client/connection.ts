import type {
  HostMessage,
  Parts,
  RequestInput,
  RequestType,
  ResultOf,
  Role,
} from "../../host/protocol/index.ts";
import { phrase, say } from "../../host/words/page.ts";
import { webTransport, type Channel, type Transport } from "./transport.ts";

type Refusal = Omit<Extract<HostMessage, { type: "refused" }>, "type" | "id">;

/** The host's "no", with a message fit to show. */
export class Refused extends Error {
  readonly reason: string;

  constructor({ reason, phrase: why }: Refusal) {
    super(say(why));
    this.reason = reason;
  }
}

export type LinkState = "connecting" | "open" | "barred";
export type LinkEvent = HostMessage | { type: "link"; state: LinkState };

export interface ConnectionOptions {
  role: Role;
  key?: string;
  /** These two default to the browser's own. */
  transport?: Transport;
  now?: () => number;
  /** Resolves once every press made so far is sent. A verdict then waits for that, and no longer. */
  catchUp?: () => Promise<void>;
}

/** The host pings far more often than this, so a longer silence is a dead link. */
const SILENCE_MS = 6000;
const RETRY_MS = 500;
const OFFLINE: Refusal = { reason: "offline", phrase: phrase("connection.offline") };

/** A page's link to the host. It reconnects by itself and holds the latest of every part. */
export class Connection {
  parts: Partial<Parts> = {};
  state: LinkState = "connecting";
  readonly transport: Transport;

  private readonly options: ConnectionOptions;
  private readonly now: () => number;
  private readonly listeners = new Set<(event: LinkEvent) => void>();
  private readonly waiting = new Map<number, (reply: HostMessage) => void>();
  private channel: Channel | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastId = 0;

  private hostAhead = -Infinity;

  constructor(options: ConnectionOptions) {
    this.options = options;
    this.transport = options.transport ?? webTransport();
    this.now = options.now ?? (() => performance.now());
    this.connect();
  }

  /** Returns a way to stop listening. */
  listen(listener: (event: LinkEvent) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Tells listeners what they missed, for a page that connected before it had its elements. */
  repeat(): void {
    this.tell({ type: "link", state: this.state });
    for (const [name, value] of Object.entries(this.parts)) {
      this.tell({ type: "part", name, value, at: this.hostNow() } as HostMessage);
    }
  }

  /** The host's clock, near enough to draw a timer. Verdicts never use it. */
  hostNow(): number {
    return this.now() + this.hostAhead;
  }

  /** Rejects with `Refused`. */
  request<Type extends RequestType>(type: Type, body: RequestInput<Type>): Promise<ResultOf<Type>> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      this.waiting.set(id, (reply) => {
        if (reply.type === "done") resolve(reply.result as ResultOf<Type>);
        if (reply.type === "refused") reject(new Refused(reply));
      });
      if (this.state === "open") this.send({ ...body, type, id });
      else this.giveUpWaiting();
    });
  }

  /** Sends a file to one of the teacher's routes, or asks for one. Rejects with `Refused`. */
  async post(path: string, body?: Blob | string): Promise<Response> {
    const response = await this.transport.post(path, this.options.key ?? "", body).catch(() => {
      throw new Refused(OFFLINE);
    });
    if (response.ok) return response;
    throw new Refused((await response.json()) as Refusal);
  }

  /** What a route returns, and the name that it gives. */
  async fetchFile(path: string, body?: string): Promise<{ name: string; file: Blob }> {
    const response = await this.post(path, body);
    const name = /filename\*=UTF-8''(.+)$/.exec(response.headers.get("content-disposition") ?? "");
    return { name: decodeURIComponent(name?.[1] ?? ""), file: await response.blob() };
  }

  async download(path: string, body?: string): Promise<void> {
    const { name, file } = await this.fetchFile(path, body);
    this.transport.saveFile(name, file);
  }

  /** Drops the channel and opens another, as after sleep, when the old clock cannot be trusted. */
  reconnect(): void {
    this.close();
    this.connect();
  }

  close(state: LinkState = "connecting"): void {
    clearTimeout(this.timer);
    const channel = this.channel;
    this.channel = null;
    channel?.close();
    this.giveUpWaiting();
    if (state !== this.state) this.enter(state);
  }

  private connect(): void {
    const { role, key, catchUp } = this.options;
    const channel = this.transport.open({
      opened: () => this.send({ type: "hello", role, key, catchesUp: catchUp && true }),
      received: (message) => {
        if (channel === this.channel) this.receive(message);
      },
      closed: (barred) => {
        if (channel !== this.channel) return;
        this.close(barred ? "barred" : "connecting");
        if (!barred) this.reconnectIn(RETRY_MS * (1 + Math.random()));
      },
    });
    this.channel = channel;
    this.reconnectIn(SILENCE_MS);
  }

  private receive(message: HostMessage): void {
    if (message.type === "ping") void this.pong(message);
    this.reconnectIn(SILENCE_MS);
    if (message.type === "ping") return;
    if (message.type === "welcome") {
      this.hostAhead = -Infinity;
      this.enter("open");
    } else if (message.type === "part") {
      // The quickest message so far gives the best estimate.
      this.hostAhead = Math.max(this.hostAhead, message.at - this.now());

      this.parts = { ...this.parts, [message.name]: message.value };
    } else if ((message.type === "done" || message.type === "refused") && message.id) {
      this.waiting.get(message.id)?.(message);
      this.waiting.delete(message.id);
    }
    this.tell(message);
  }

  private async pong({ n, catchUp }: Extract<HostMessage, { type: "ping" }>): Promise<void> {
    const { channel } = this;
    if (catchUp) await this.options.catchUp?.();
    if (channel === this.channel) this.send({ type: "pong", n, at: this.now() });
  }

  private giveUpWaiting(): void {
    this.waiting.forEach((answer) => answer({ type: "refused", ...OFFLINE }));
    this.waiting.clear();
  }

  private reconnectIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.reconnect(), ms);
  }

  private enter(state: LinkState): void {
    this.state = state;
    this.tell({ type: "link", state });
  }

  private tell(event: LinkEvent): void {
    this.listeners.forEach((listener) => listener(event));
  }

  private send(message: object): void {
    this.channel?.send(message);
  }
}

let current: Connection | null = null;
let pageTransport: Transport | undefined;

/** For a page that was not served by a host, before it connects. */
export function useTransport(transport: Transport): void {
  pageTransport = transport;
}

/** Each page calls this once, before it shows any element. */
export function connect(options: ConnectionOptions): Connection {
  current = new Connection({ transport: pageTransport, ...options });
  return current;
}

export function pageConnection(): Connection {
  if (!current) throw new Error("The page has not called connect().");
  return current;
}
