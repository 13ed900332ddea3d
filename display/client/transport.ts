import { CLOSE_CODES, type HostMessage } from "../../host/protocol/index.ts";

/** One connection's worth of messages. Once closed, it is replaced and never opened again. */
export interface Channel {
  send(message: object): void;
  close(): void;
}

export interface ChannelEvents {
  opened(): void;
  received(message: HostMessage): void;
  /** `barred` when the host has refused this role, so that trying again cannot help. */
  closed(barred: boolean): void;
}

/** Each gives false if she thinks better of it, and fails if the browser may not write in folders. */
export interface FolderAccess {
  /** The name of a folder that is remembered, but that the browser wants her to allow again. */
  readonly waiting: string | undefined;
  choose(isAnother: boolean): Promise<boolean>;
  takeDropped(item: DataTransferItem): Promise<boolean>;
}

/** Every way in which a page reaches the host. No other file knows that there is a network. */
export interface Transport {
  /** None of the events comes before this has returned. */
  open(events: ChannelEvents): Channel;
  /** Calls one of the teacher's routes, and gives its answer even when that is a refusal. */
  post(path: string, key: string, body?: Blob | string): Promise<Response>;
  saveFile(name: string, file: Blob): void;
  openProjector(): void;
  /** In the one file, if the browser has folders: gives the engine hers. */
  folder?: FolderAccess;
}

/** A WebSocket and HTTP, by default to the host that served the page. */
export function webTransport({
  url = `ws://${location.host}/ws`,
  openSocket = (address: string) => new WebSocket(address),
} = {}): Transport {
  return {
    open(events) {
      const socket = openSocket(url);
      socket.addEventListener("open", () => events.opened());
      socket.addEventListener("error", () => undefined); // A close always follows.
      socket.addEventListener("message", ({ data }) =>
        events.received(JSON.parse(String(data)) as HostMessage),
      );
      socket.addEventListener("close", ({ code }) =>
        events.closed(code === CLOSE_CODES.notAllowed),
      );
      return {
        send: (message) => socket.send(JSON.stringify(message)),
        close: () => socket.close(),
      };
    },

    post: (path, key, body) =>
      fetch(path, { method: "POST", headers: { authorization: `Bearer ${key}` }, body }),

    saveFile,
    openProjector: () => window.open("/", "projector", PROJECTOR_WINDOW)?.focus(),
  };
}

export function saveFile(name: string, file: Blob): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(file);
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** Its own window, unlike a tab, can be dragged straight to the other screen. */
export const PROJECTOR_WINDOW = "popup,width=1024,height=576";
