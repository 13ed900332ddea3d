// What passes between the one HTML file's windows and its engine, in place of HTTP and sockets.

/** A MessagePort or a BroadcastChannel. Each connection, and each post, has one to itself. */
export interface MessageLink<In, Out> {
  postMessage(message: Out): void;
  onmessage: ((event: MessageEvent<In>) => void) | null;
  close(): void;
}

/** Asks for a connection or, with `post`, for a route's answer. A string names a BroadcastChannel. */
export interface Call {
  type: "call";
  line: MessagePort | string;
  /** Not a blob, which WebKit does not let a local file's worker read. */
  post?: { address: string; body: Uint8Array };
}

export type ToHost = { type: "text"; text: string } | { type: "alive" } | { type: "close" };

export type FromHost =
  /** `host` differs each time that an engine starts. */
  | { type: "opened"; host: string }
  | { type: "text"; text: string }
  | { type: "probe" }
  | { type: "close"; code?: number }
  | { type: "reply"; status: number; body: Blob; name?: string };

/** On the one BroadcastChannel that every window of one copy of the file hears. */
export type LobbyMessage = Call | { type: "hosting"; host: string } | { type: "leaving" };

/** A console tells its worker that it is on the screen. */
export interface Drawn {
  type: "drawn";
}

/** A console's first message to its worker. Calls follow, once that worker is the host. */
export interface WorkerStart {
  type: "start";
  lobby: string;
  /** The address's query, which may hold `board` and `seed` as the command line does. */
  query: string;
}

/** The engine asks its page for a worker, to run a background task. */
export interface TaskOrder {
  type: "task";
  name: string;
  /** For the worker. */
  line: MessagePort;
  /** For the page, which says on it what the worker threw, and hears when to end the worker. */
  control: MessagePort;
}

export type WorkerNews =
  | TaskOrder
  | { type: "hosting"; host: string }
  /** Another tab is the host, and this one takes over when it closes. */
  | { type: "waiting" }
  | { type: "failed"; said: string };
