/** One page or program, and the messages to and from it. */
export interface Connection {
  readonly address: string;
  /** It is on the teacher's own computer. */
  readonly isLocal: boolean;
  isTeacherKey(key: string | undefined): boolean;

  send(text: string): void;
  /** How much has been sent and not yet taken. */
  unreadBytes(): number;
  /** Asks for a sign of life that needs no help from the page's script. */
  probe(): void;
  /** With a code, the other end hears what was sent first. Without one it is simply dropped. */
  close(code?: number): void;

  /** Lifts the limits on how much it may send. */
  trust(): void;
  /** Does not count the last message, which the host asked for. */
  refund(): void;
}

export interface ConnectionListener {
  message(message: { text: string; bytes: number; tooFast: boolean }): void;
  /** The answer to a probe. */
  alive(): void;
  closed(): void;
}

/** A request from the teacher that is too big for a message. */
export interface Post {
  path: string;
  query: Record<string, string>;
  /** Null as soon as it is known to be longer. */
  body(maxBytes: number): Promise<Uint8Array | null>;
}

export type PostReply =
  { status: number; json: unknown } | { file: Uint8Array | string; name: string; type: string };

/** The engine's side. */
export interface ClientHandler {
  connect(connection: Connection): ConnectionListener;
  post(post: Post): Promise<PostReply>;
}

export interface Adapter {
  address: string;
  family: string;
  internal: boolean;
  mac: string;
  netmask: string;
}

/** How other devices reach this computer. */
export interface Network {
  readonly port: number;
  adapters(): Record<string, Adapter[] | undefined>;
  listen(address: string): Promise<void>;
  stopListening(address: string): void;
}

export const LOOPBACK = "127.0.0.1";

export interface Clients {
  /** Starts to hand over connections and posts. */
  open(handler: ClientHandler): Promise<void>;
  close(): void;
  /** Null where no other device can connect. */
  readonly network: Network | null;
}
