// What passes between the one HTML file's windows and its engine, in place of HTTP and sockets.

/** Asks for a connection or, with `post`, for a route's answer. Each has a line to itself. */
export interface Call {
  type: "call";
  line: MessagePort;
  /** The console sets this, and never the caller. Without it, the line has a projector's rights. */
  isTeacher: boolean;
  /** Not a blob, which WebKit does not let a local file's worker read. */
  post?: { address: string; body: Uint8Array };
}

export type ToHost = { type: "text"; text: string } | { type: "alive" } | { type: "close" };

export type FromHost =
  | { type: "opened" }
  | { type: "text"; text: string }
  | { type: "probe" }
  | { type: "close"; code?: number }
  | { type: "reply"; status: number; body: Blob; name?: string };

/** From the projector's window to the console that opened it. A port that comes with it is a call. */
export interface Knock {
  type: "knock";
  ticket: string;
}

export type KnockAnswer =
  /** `engine` differs each time that one starts, and is null while there is none. */
  { type: "console"; build: string; engine: string | null } | { type: "wrong-ticket" };

/** A console's first message to its worker. Calls follow, once the engine is `ready`. */
export interface WorkerStart {
  type: "start";
  /** The address's query, which may hold `board` and `seed` as the command line does. */
  query: string;
  /** The files that an earlier engine of this page had only in memory. */
  held: Map<string, Uint8Array>;
  /** Whether other pages can read and write this one's database. */
  isStoreShared: boolean;
}

export type ToWorker =
  | WorkerStart
  | Call
  /** Her folder, which the browser has allowed. Sent only once the engine is `ready`. */
  | { type: "folder"; folder: FileSystemDirectoryHandle }
  /** The console is on the screen. */
  | { type: "drawn" }
  | { type: "ping" };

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
  | { type: "ready"; engine: string }
  | { type: "pong" }
  /** A file that is only in memory has changed, or with null has gone. The page keeps a copy. */
  | { type: "hold"; path: string; bytes: Uint8Array | null }
  | { type: "failed"; said: string };
