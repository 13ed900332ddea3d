import {
  CLOSE_CODES,
  type HostMessage,
  type Parts,
  type RequestInput,
  type RequestType,
  type ResultOf,
  type Role,
} from "../../host/protocol/index.ts";

/** The host's "no", with a message fit to show. */
export class Refused extends Error {
  readonly reason: string;

  constructor(reason: string, message: string) {
    super(message);
    this.reason = reason;
  }
}

export type LinkState = "connecting" | "open" | "barred";
export type LinkEvent = HostMessage | { type: "link"; state: LinkState };

export interface ConnectionOptions {
  role: Role;
  key?: string;
  /** These three default to the browser's own. */
  url?: string;
  now?: () => number;
  openSocket?: (url: string) => WebSocket;
}

/** The host pings far more often than this, so a longer silence is a dead link. */
const SILENCE_MS = 6000;
const RETRY_MS = 500;

/** A page's link to the host. It reconnects by itself and holds the latest of every part. */
export class Connection {
  parts: Partial<Parts> = {};
  state: LinkState = "connecting";

  private readonly options: ConnectionOptions;
  private readonly now: () => number;
  private readonly listeners = new Set<(event: LinkEvent) => void>();
  private readonly waiting = new Map<number, (reply: HostMessage) => void>();
  private socket: WebSocket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastId = 0;
  private hostAhead = -Infinity;

  constructor(options: ConnectionOptions) {
    this.options = options;
    this.now = options.now ?? (() => performance.now());
    this.connect();
  }

  /** Returns a way to stop listening. */
  listen(listener: (event: LinkEvent) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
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
        if (reply.type === "refused") reject(new Refused(reply.reason, reply.message));
      });
      if (this.state === "open") this.send({ ...body, type, id });
      else this.giveUpWaiting();
    });
  }

  /** Drops the socket and opens another, as after sleep, when the old clock cannot be trusted. */
  reconnect(): void {
    this.close();
    this.connect();
  }

  close(state: LinkState = "connecting"): void {
    clearTimeout(this.timer);
    const socket = this.socket;
    this.socket = null;
    socket?.close();
    this.giveUpWaiting();
    if (state !== this.state) this.enter(state);
  }

  private connect(): void {
    const { role, key, openSocket = (address) => new WebSocket(address) } = this.options;
    const socket = openSocket(this.options.url ?? `ws://${location.host}/ws`);
    this.socket = socket;
    this.reconnectIn(SILENCE_MS);
    socket.addEventListener("open", () => this.send({ type: "hello", role, key }));
    socket.addEventListener("error", () => undefined); // A close always follows.
    socket.addEventListener("message", ({ data }) => {
      if (socket === this.socket) this.receive(JSON.parse(String(data)) as HostMessage);
    });
    socket.addEventListener("close", ({ code }) => {
      if (socket !== this.socket) return;
      const barred = code === CLOSE_CODES.notAllowed;
      this.close(barred ? "barred" : "connecting");
      if (!barred) this.reconnectIn(RETRY_MS * (1 + Math.random()));
    });
  }

  private receive(message: HostMessage): void {
    if (message.type === "ping") this.send({ type: "pong", n: message.n, at: this.now() });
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

  private giveUpWaiting(): void {
    const message = "The show cannot be reached. Check that it is still running, then try again.";
    this.waiting.forEach((answer) => answer({ type: "refused", reason: "offline", message }));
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
    this.socket?.send(JSON.stringify(message));
  }
}
